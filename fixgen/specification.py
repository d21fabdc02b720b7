"""What a cipher computes, as plain data that the checks interpret.

A key or a block is a row of bits, with bit j of byte i at 8i + j: a little-endian number.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Substitution:
    """An S-box on each of some adjacent cells. Other bits stay as they are."""

    name: str  # for messages, such as "round 3"
    table: tuple[int, ...]
    starts: range  # the lowest bit of each cell; its step is a cell's width


@dataclass(frozen=True)
class AffineMap:
    """A linear map, such as a permutation of bits, followed by the XOR of a constant."""

    columns: tuple[int, ...]  # for each bit of the input, the bits of the result that it flips
    width: int  # of the result
    constant: int = 0

    @classmethod
    def of(cls, function: Callable[[int], int], inputs: int, outputs: int) -> "AffineMap":
        """From a function on numbers, which must be affine."""
        constant = function(0)
        return cls(tuple(function(1 << n) ^ constant for n in range(inputs)), outputs, constant)


@dataclass(frozen=True)
class KeyExtraction:
    """In a key schedule: the next round key is this map of the schedule's state."""

    of_state: AffineMap


@dataclass(frozen=True)
class KeyAddition:
    """In the rounds: XOR the next round key into the state."""


class CipherSteps(NamedTuple):
    schedule: tuple[Substitution | AffineMap | KeyExtraction, ...]  # starts from the key
    rounds: tuple[Substitution | AffineMap | KeyAddition, ...]  # decryption undoes each in turn


@dataclass(frozen=True)
class Specification:
    reference_name: str
    encrypt: Callable[[bytes, bytes], bytes]  # the reference: from a key and one block
    vectors: tuple[tuple[bytes, bytes, bytes], ...] = ()  # key, plaintext, ciphertext
    steps: CipherSteps | None = None  # without them, code is tested but not proved
    # For a cipher that takes its key's length at run time. The fields above are the longest's.
    by_key_bytes: Mapping[int, "Specification"] = field(default_factory=dict)
