"""What a cipher computes, as plain data that the checks interpret.

A key or a block is a row of bits, with bit j of byte i at 8i + j: a little-endian number.

A circuit is XORs and look-ups, which state any function. Its look-ups are also where the proof
cuts it: code may compute each by any gates, and may arrange the XORs between them in any way.
So an S-box is one look-up, and so is each AND of a Feistel round, or each carry of a sum.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

from fixgen.errors import FixgenError

Sum = frozenset[int]  # the XOR of these wires. Wire 0 is the constant 1, and the inputs follow it
MOST_INPUTS = 8  # of a look-up


class Lookup(NamedTuple):
    name: str  # for messages, such as "S-box 5 of round 3"
    inputs: tuple[Sum, ...]
    outputs: Mapping[int, int]  # each new wire's truth table: bit x is its value for the input x


class Circuit(NamedTuple):
    inputs: int
    lookups: tuple[Lookup, ...]  # each reads the inputs and the outputs of earlier ones
    outputs: tuple[Sum, ...]


class CipherCircuits(NamedTuple):
    """Decryption needs none: it is proved to undo these."""

    schedule: Circuit  # from the key to the bits of all round keys
    rounds: Circuit  # from a block, followed by those bits, to the ciphertext


class Inexpressible(FixgenError):
    """A cipher's description does something for which no circuit is made."""


KEY_BYTES = NONCE_BYTES = TAG_BYTES = 16  # of a Duplex

Bytes = TypeVar("Bytes")


class Machine(Protocol[Bytes]):
    """Its strings of bytes can be joined with +, sliced, and XORed with one as long."""

    def constant(self, data: bytes) -> Bytes: ...

    def permute(self, state: Bytes, rounds: int) -> Bytes:
        """By the permutation's last so many rounds."""


@dataclass(frozen=True, kw_only=True)
class Duplex:
    """Authenticated encryption, with a key, a nonce and a tag of 16 bytes each.

    Associated data, if there is any, and then the text are padded with 01 and zeros. Each block is
    XORed into the state's first `rate` bytes, which are then the ciphertext. `rounds` follow each
    block but the text's last.
    """

    title: str
    rate: int
    rounds: int
    start: Callable[[Machine[Any], Any, Any], Any]  # the state, from the key and the nonce
    separate: Callable[[Machine[Any], Any], Any]  # the state, between the data and the text
    tag: Callable[[Machine[Any], Any, Any], Any]  # from the state and the key


@dataclass(frozen=True, kw_only=True)
class Sponge:
    """A hash of `size` bytes. The state starts as the permutation of `initial`.

    The message is padded and absorbed as a Duplex's associated data is, even if it is empty. The
    first `rate` bytes are then read as often as it takes, with `rounds` between.
    """

    title: str
    rate: int
    rounds: int
    initial: bytes
    size: int


class PermutationModel(NamedTuple):
    size: int  # in bytes
    rounds: int
    last: Callable[[int], "Specification"]  # of so many rounds, as a cipher with an empty key
    aead: Duplex | None
    hash: Sponge | None
    sealed: tuple[tuple[bytes, ...], ...] = ()  # key, nonce, associated data, text, result
    digests: tuple[tuple[bytes, ...], ...] = ()  # message, hash


@dataclass(frozen=True)
class Specification:
    reference_name: str
    encrypt: Callable[[bytes, bytes], bytes]  # from a key and one block
    vectors: tuple[tuple[bytes, bytes, bytes], ...] = ()  # key, plaintext, ciphertext
    # Made when asked for. Without them, code is tested but not proved.
    circuits: Callable[[], CipherCircuits] | None = None
    described: bool = False  # the circuits come from the description that the code does
    has_reference: bool = True  # or else `encrypt` only runs the circuits
    # For a cipher that takes its key's length at run time. The fields above are the longest's.
    by_key_bytes: Mapping[int, "Specification"] = field(default_factory=dict)
    permutation: PermutationModel | None = None  # the fields above are then of all its rounds
