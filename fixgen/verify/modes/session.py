"""What a scenario sees: buffers, calls that are held to their results, and the block cipher."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fixgen.contract import REFUSED, Holds, Interface, Role, Signature
from fixgen.verify.modes.text import Text
from fixgen.verify.rules import Rejection, Rule


class Arrangement(NamedTuple):
    """How far past a word boundary each buffer starts. None stands for every alignment at once."""

    out: int | None = 0
    source: int | None = 0
    others: int | None = 0
    distance: int | None = None  # of out from in, if they share memory

    def __str__(self) -> str:
        offsets = zip(("out", "in", "the others"), self, strict=False)
        parts = [f"{name} misaligned by {by}" for name, by in offsets if by]
        parts += ["any alignment"] * (self.out is None)
        if self.distance is not None:
            parts += [f"out at in{self.distance:+}" if self.distance else "in place"]
        return ", ".join(parts) or "aligned"


@dataclass(eq=False)
class Allocation:
    size: int
    misalign: int | None = 0
    content: Text | None = None  # at first; None for garbage
    writable: bool = True
    secret: bool = True
    opaque: bool = False  # a call may leave anything in it


class Place(NamedTuple):
    allocation: Allocation
    start: int
    size: int

    @classmethod
    def of(cls, allocation: Allocation) -> "Place":
        return cls(allocation, 0, allocation.size)

    def part(self, start: int, size: int) -> "Place":
        return Place(self.allocation, self.start + start, size)


Argument = int | Place


class Session(ABC):
    """One scenario's run. Its methods raise Rejection, for which `function` is to blame."""

    def __init__(self, interface: Interface, arrangement: Arrangement) -> None:
        self.interface, self.arrangement = interface, arrangement
        self.function, self.called = "", set[str]()

    @abstractmethod
    def unknown(self, size: int, *, secret: bool = True) -> Text: ...

    @abstractmethod
    def nonzero(self, size: int) -> Text:
        """A secret of which at least one bit is set."""

    @abstractmethod
    def keys(self, role: Role = Role.ENCRYPT) -> Place: ...

    @abstractmethod
    def read(self, place: Place) -> Text: ...

    @abstractmethod
    def encrypt(self, block: Text) -> Text: ...

    @abstractmethod
    def permute(self, state: Text, rounds: int) -> Text: ...

    def constant(self, data: bytes) -> Text:
        return Text.of(data)

    @abstractmethod
    def multiply(self, block: Text, key: Text) -> Text: ...

    @abstractmethod
    def both(self, a: int, b: int) -> int: ...

    @abstractmethod
    def _execute(self, signature: Signature, arguments: Sequence[Argument]) -> int | None:
        """It adds fill and its context, if the function takes them. Gives the result's word."""

    def given(self, content: Text, *, secret: bool = True, writable: bool = False) -> Place:
        offset = self.arrangement.others
        return Place.of(Allocation(len(content), offset, content, writable, secret))

    def empty(self, size: int) -> Place:
        return Place.of(Allocation(size, self.arrangement.others))

    def aligned(self, size: int, content: Text | None = None) -> Place:
        return Place.of(Allocation(size, 0, content, opaque=True))

    def state(self, struct: str) -> Place:
        return self.aligned(next(it.size for it in self.interface.structs if it.name == struct))

    def texts(self, text: Text, size: int) -> tuple[Place, Place]:
        """The arguments out, with room for `size` bytes, and in."""
        out, source, _, distance = self.arrangement
        if distance is None:
            given = Allocation(len(text), source, text, writable=False)
            return Place.of(Allocation(size, out)), Place.of(given)
        before = max(0, -distance)
        content = self.unknown(before) + text + self.unknown(max(0, distance + size - len(text)))
        shared = Allocation(len(content), source, content)
        return Place(shared, before + distance, size), Place(shared, before, len(text))

    def call(
        self,
        name: str,
        *arguments: Argument,
        returns: int = 0,
        writes: Mapping[Place, Text | None] = {},
    ) -> None:
        """`writes` has None where anything may be written. rk is added if it is missing."""
        self.function, signature = name, self.interface.signatures[name]
        self.called.add(name)
        if len(arguments) < sum(it.holds not in _FOR_FILL for it in signature.parameters):
            arguments = (*arguments, self.keys())
        allocations = dict.fromkeys(it.allocation for it in arguments if isinstance(it, Place))
        watched = [
            it for it in allocations if it.writable and (returns == REFUSED or not it.opaque)
        ]
        kept = {part: self.read(part) for it in watched for part in _apart_from(it, [*writes])}
        result = self._execute(signature, arguments)
        if signature.can_fail and result != returns % 2**32:
            found = "a value that is not fixed" if result is None else result - (result >> 31 << 32)
            raise Rejection(Rule.RESULTS, f"returns {found}, not {returns}")
        if any(self.read(place) != text for place, text in kept.items()):
            raise Rejection(Rule.BOUNDS, "changes bytes that it must leave alone")
        for place, wanted in writes.items():
            if wanted is not None and (found_text := self.read(place)) != wanted:
                pairs = enumerate(zip(found_text.bits, wanted.bits, strict=True))
                at = next(n for n, (a, b) in pairs if a != b) // 8
                raise Rejection(Rule.RESULTS, f"byte {at} of the result is wrong")


_FOR_FILL = (Holds.FILL, Holds.FILL_CONTEXT)


def _apart_from(allocation: Allocation, written: Sequence[Place]) -> list[Place]:
    """No allocation holds two places that one call writes."""
    _, start, size = next((it for it in written if it.allocation is allocation), (allocation, 0, 0))
    end = start + size
    return [Place(allocation, 0, start), Place(allocation, end, allocation.size - end)]
