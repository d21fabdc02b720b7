"""What the generated functions take and promise, as plain data.

The header, the stack frame, the tests, the proof and the meter all read these records, so a new
function is described once.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

WORD_BYTES = 4


class Holds(StrEnum):
    """What an argument is, or points at."""

    BYTES = "bytes"  # data, of any alignment
    KEY = "key"  # bytes too, which masked code takes in shares
    ROUND_KEYS = "round keys"  # a P_keys
    RANDOM = "random"  # fresh words
    LENGTH = "length"  # a public count, and no pointer
    WORDS = "words"  # aligned, and of no type of their own
    STATE = "state"  # a struct in which a mode keeps its place between calls
    FILL = "fill"  # the user's function that gives masked modes their randomness
    FILL_CONTEXT = "fill's context"


@dataclass(frozen=True)
class Parameter:
    name: str
    holds: Holds
    size: int | None = None  # in bytes; None where a length argument decides it
    read: bool = True
    written: bool = False
    secret: bool = True
    struct: str = ""  # the type of a state, without the prefix

    @property
    def any_alignment(self) -> bool:
        return self.holds in (Holds.BYTES, Holds.KEY)


KEY_LEN = Parameter("key_len", Holds.LENGTH, secret=False)


class Role(StrEnum):
    """What a function computes, and so what it is checked against."""

    SCHEDULE = "schedule"  # round keys from a key
    PART = "part"  # the same for one length of key, where the length is given at run time
    REKEY = "rekey"  # the round keys that a change of the key's first bytes gives
    ENCRYPT = "encrypt"
    DECRYPT = "decrypt"
    MODE = "mode"  # and what modes share, apart from the parts below
    KEYSTREAM = "keystream"  # CTR around its own copy of the rounds
    HASH_KEY = "hash key"  # GHASH's table, from H
    HASH = "hash"  # GHASH over whole blocks
    FRESH_ENCRYPT = "fresh encrypt"  # draws randomness, and calls the masked block function
    FRESH_DECRYPT = "fresh decrypt"
    ROUNDS = "rounds"  # of a permutation without a key


CIPHER_ROLES = (Role.SCHEDULE, Role.PART, Role.REKEY, Role.ENCRYPT, Role.DECRYPT)
# The block function that each of these calls.
FRESH_ROLES = {Role.FRESH_ENCRYPT: Role.ENCRYPT, Role.FRESH_DECRYPT: Role.DECRYPT}
FORGED, REFUSED = -1, -2  # what a mode returns, if not 0


class Struct(NamedTuple):
    """A mode's state."""

    name: str  # without the prefix
    size: int
    summary: str
    members: tuple[str, ...] = ()  # in C, if they are not just opaque words

    def parameter(self, name: str) -> Parameter:
        return Parameter(name, Holds.STATE, self.size, written=True, struct=self.name)


class Passing(NamedTuple):
    """The registers of a function that takes a state in them, and gives it back there."""

    arguments: tuple[str, ...]  # the state's words, and then one more
    scratch: tuple[str, ...]  # all that it may leave secrets in. It keeps the others


class RoundsContract(NamedTuple):
    counts: tuple[tuple[int, int], ...]  # each number of last rounds, with the len that asks for it
    places: tuple[int, ...]  # of each bit of the state's bytes, among the bits of its words
    passing: Passing | None  # or else it takes a pointer, under the platform's convention


@dataclass(frozen=True)
class Signature:
    name: str  # without the prefix
    role: Role
    parameters: tuple[Parameter, ...]
    summary: str  # for the header
    serves: Role | None = None  # the block function that can use the round keys that it writes
    keys: int = 1  # that a schedule takes: one for all blocks, or one for each
    alias_of: str | None = None
    parts: tuple[str, ...] = ()  # the functions that a schedule calls, one for each length of key
    table_lookups: bool = False  # whether its addresses depend on secrets
    maskable: bool = False  # whether masked selections have it too
    can_fail: bool = False  # it then returns an int
    exported: bool = True
    prefixed: bool = True
    rounds: RoundsContract | None = None

    def bytes_of(self, holds: Holds) -> int:
        return sum(it.size or 0 for it in self.parameters if it.holds is holds)

    def masked(self, shares: int, keys_words: int, random_words: int) -> "Signature":
        """The same function with its key in shares, and fresh words as one more argument."""

        def shared(it: Parameter) -> Parameter:
            if it.holds is Holds.KEY:
                return replace(it, name=f"{it.name}_shares", size=shares * (it.size or 0))
            return replace(it, size=WORD_BYTES * keys_words) if it.holds is Holds.ROUND_KEYS else it

        summary = [self.summary]
        if self.bytes_of(Holds.KEY):
            summary += [
                f"key_shares is {shares} consecutive, uniformly random keys whose XOR is the key."
            ]
        summary += [f"random holds {random_words} fresh words."]
        random = Parameter("random", Holds.RANDOM, WORD_BYTES * random_words)
        parameters = (*map(shared, self.parameters), random)
        return replace(self, parameters=parameters, summary="\n".join(summary))


@dataclass(frozen=True)
class Sizes:
    block_bytes: int
    blocks: int  # that one call handles
    key_bytes: int
    keys_words: int  # in a P_keys
    key_lengths: tuple[int, ...] = ()  # if schedules take one. `key_bytes` is then the longest

    def round_keys(self, *, read: bool = True, written: bool = False) -> Parameter:
        return Parameter("rk", Holds.ROUND_KEYS, WORD_BYTES * self.keys_words, read, written)

    def schedule(
        self, name: str, summary: str, *, serves: Role = Role.ENCRYPT, keys: int = 1
    ) -> Signature:
        key = Parameter("key" if keys == 1 else "keys", Holds.KEY, keys * self.key_bytes)
        parameters = (self.round_keys(read=False, written=True), key)
        signature = Signature(name, Role.SCHEDULE, parameters, summary, serves, keys)
        if not self.key_lengths:
            return signature
        lengths = ", ".join(map(str, self.key_lengths))
        summary += (
            f"\nReturns 0 or, if key_len is none of {lengths}, {REFUSED} with nothing written."
        )
        return replace(signature, parameters=(*parameters, KEY_LEN), summary=summary, can_fail=True)

    def block_function(self, role: Role, summary: str) -> Signature:
        size = self.blocks * self.block_bytes
        out = Parameter("out", Holds.BYTES, size, read=False, written=True)
        parameters = (out, Parameter("in", Holds.BYTES, size), self.round_keys())
        return Signature(role.value, role, parameters, summary, maskable=True)


@dataclass(frozen=True)
class Masking:
    scheme: str
    order: int = 1
    leakage: str = "transitions"  # the model in which the code is secure
    products: int = 4  # that go into one share of an AND: a hint, on which no verdict rests

    @property
    def shares(self) -> int:
        return self.order + 1

    @property
    def hides_transitions(self) -> bool:
        return self.leakage == "transitions"


@dataclass(frozen=True)
class Interface:
    """Everything that the generated header states."""

    prefix: str
    isa: str
    cpu: str  # the core that it is scheduled for, and metered on
    sizes: Sizes
    functions: Mapping[str, Signature]  # the cipher's own, by name
    reserved: tuple[str, ...] = ()  # registers that are never touched
    wipe: bool = True
    masking: Masking | None = None
    modes: tuple[str, ...] = ()
    mode_functions: Mapping[str, Signature] = field(default_factory=dict)  # not all are exported
    structs: tuple[Struct, ...] = ()
    portable: bool = False  # it is C, whose machine code is its compiler's
    parts: Mapping[str, Signature] = field(default_factory=dict)  # that schedules call

    @property
    def signatures(self) -> dict[str, Signature]:
        return {**self.parts, **self.functions, **self.mode_functions}

    @property
    def exported(self) -> dict[str, Signature]:
        return {name: it for name, it in self.signatures.items() if it.exported}

    @property
    def shares(self) -> int:
        return self.masking.shares if self.masking else 1

    def symbol(self, name: str) -> str:
        is_bare = name in self.mode_functions and not self.mode_functions[name].prefixed
        return name if is_bare else f"{self.prefix}_{name}"

    def c_type(self, it: Parameter) -> str:
        """Of the argument, or of what it points at."""
        return {
            Holds.LENGTH: "size_t",
            Holds.ROUND_KEYS: self.symbol("keys"),
            Holds.STATE: self.symbol(it.struct),
            Holds.FILL: self.symbol("fill"),
            Holds.FILL_CONTEXT: "void",
        }.get(it.holds, "uint8_t" if it.any_alignment else "uint32_t")

    def declarations(self, signature: Signature) -> Iterator[str]:
        """A buffer of fixed size is an array, so that a compiler can warn of a smaller one."""
        for it in signature.parameters:
            name, kind = it.name, self.c_type(it)
            is_fixed = it.size and not (it.holds is Holds.KEY and self.sizes.key_lengths)
            if it.size and is_fixed and signature.exported and kind in ("uint8_t", "uint32_t"):
                name += f"[{it.size // (1 if it.any_alignment else WORD_BYTES)}]"
            elif it.holds is not Holds.LENGTH:
                name = f"*{name}"
            is_constant = it.holds not in (Holds.LENGTH, Holds.FILL, Holds.FILL_CONTEXT)
            yield "const " * (is_constant and not it.written) + f"{kind} {name}"

    def with_role(self, *roles: Role) -> list[Signature]:
        return [it for it in self.signatures.values() if it.role in roles]

    @property
    def random_words(self) -> int:
        return self._most_random_words(Role.ENCRYPT, Role.DECRYPT)

    @property
    def keyschedule_random_words(self) -> int:
        return self._most_random_words(Role.SCHEDULE)

    def _most_random_words(self, *roles: Role) -> int:
        sizes = (it.bytes_of(Holds.RANDOM) for it in self.with_role(*roles))
        return max(sizes, default=0) // WORD_BYTES
