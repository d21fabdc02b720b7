"""What a function's signature says about calling it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import TypeVar

from fixgen.contract import Holds, Interface, Parameter, Role, Signature
from fixgen.errors import FixgenError

BLOCK_ROLES = (Role.ENCRYPT, Role.DECRYPT)
Content = TypeVar("Content")


@dataclass(frozen=True)
class KeyLength(Parameter):
    """An argument, for one size of key."""

    value: int = 0


@dataclass(frozen=True)
class SizedKeys(Parameter):
    """Round keys, some words of which depend on the size of the key alone."""

    public: tuple[tuple[int, int], ...] = ()  # each word's index and value


def public_words(parameter: Parameter) -> dict[int, int]:
    return dict(parameter.public) if isinstance(parameter, SizedKeys) else {}


def public_error(parameter: Parameter, words: Sequence[object]) -> str | None:
    """Given what a schedule has written."""
    for index, value in public_words(parameter).items():
        if words[index] != value:
            return f"word {index} of {parameter.name} is public, but is not always {value:#x}"
    return None


@dataclass(frozen=True)
class Placement:
    """Where the byte buffers of a call lie."""

    offsets: Mapping[str, int] = field(default_factory=dict)  # past a word boundary, by parameter
    in_place: bool = False  # the result overwrites the input

    def offset(self, name: str) -> int:
        return self.offsets.get(name, 0)

    def __str__(self) -> str:
        parts = [f"{name} misaligned by {by}" for name, by in self.offsets.items() if by]
        return ", ".join([*parts, "in place"] if self.in_place else parts) or "aligned"


def placements(signature: Signature) -> Iterator[Placement]:
    """Every combination of alignments, the aligned one first."""
    names = [it.name for it in signature.parameters if it.any_alignment]
    for offsets in product(range(4), repeat=len(names)):
        yield Placement(dict(zip(names, offsets, strict=True)))
    for source in read_by(signature, Holds.BYTES):
        yield from (Placement({source.name: offset}, in_place=True) for offset in range(4))


def placed(signature: Signature, placement: Placement) -> list[Parameter]:
    """For each argument, the parameter whose buffer it points to."""
    result = result_of(signature)
    target = read_by(signature, Holds.BYTES)[0] if placement.in_place else result
    return [target if it is result else it for it in signature.parameters]


def result_of(signature: Signature) -> Parameter:
    return next(it for it in signature.parameters if it.written)


def read_by(signature: Signature, holds: Holds) -> list[Parameter]:
    return [it for it in signature.parameters if it.read and it.holds is holds]


def named(
    signature: Signature,
    *,
    keys: Sequence[Content] = (),
    data: Content | None = None,
    round_keys: Content | None = None,
) -> dict[str, Content]:
    """The contents by the names of the parameters that take them."""
    contents = {it.name: key for it, key in zip(read_by(signature, Holds.KEY), keys, strict=True)}
    for holds, content in ((Holds.BYTES, data), (Holds.ROUND_KEYS, round_keys)):
        if content is not None:
            contents |= {it.name: content for it in read_by(signature, holds)}
    return contents


def pair_of(interface: Interface, signature: Signature) -> tuple[Signature, Signature]:
    """The key schedule and the block function with which a function is checked.

    The layout of round keys is private, so they are right if a block function's results then are.
    """
    role = signature.serves or signature.role
    schedules = [it for it in interface.with_role(Role.SCHEDULE) if it.serves is role]
    schedules.sort(key=lambda it: (it != signature, it.keys, it.table_lookups))
    if not schedules or not interface.with_role(role):
        raise FixgenError(f"cannot check {signature.name} without a key schedule and {role}")
    return schedules[0], interface.with_role(role)[0]
