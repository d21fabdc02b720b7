"""Layouts that assign each bit of the index (block, cell, bit) to words and to positions."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Home, Layout

_POSITION_BITS = WORD_BITS.bit_length() - 1


class Digit(NamedTuple):
    """One bit of an index."""

    name: str  # block, cell or bit
    number: int


class Skew(NamedTuple):
    """Add a multiple of one two-bit field of the cell's number to another, as rows to columns."""

    changed: int
    added: int
    times: int


@dataclass(frozen=True)
class IndexLayout:
    blocks: int
    cells: int
    bits: int
    groups: tuple[Digit, ...]  # which choose a group of slices, the lowest first
    positions: tuple[Digit, ...]
    order: tuple[int, ...] = ()  # another number for each cell
    skew: Skew | None = None

    @property
    def shared(self) -> int:
        """How many slices share each word."""
        return 1 << sum(digit.name == "bit" for digit in self.positions)

    @property
    def _flips(self) -> int:
        """What `order` XORs with each cell's number, if that is all that it does."""
        differences = {old ^ new for old, new in enumerate(self.order)}
        return differences.pop() if len(differences) == 1 else 0

    def place(self, block: int, cell: int, bit: int) -> Home:
        cell = self.order[cell] if self.order else cell
        if self.skew:
            changed, added, times = self.skew
            field = ((cell >> changed) + times * (cell >> added)) % 4
            cell = cell & ~(3 << changed) | field << changed
        values = {"block": block, "cell": cell, "bit": bit}
        group, position = (
            sum((values[index] >> number & 1) << n for n, (index, number) in enumerate(digits))
            for digits in (self.groups, self.positions)
        )
        return self.bits * group + bit // self.shared, position

    def layout(self) -> Layout:
        return Layout.of(self.blocks, self.cells, self.bits, self.place)

    def statements(self) -> list[str]:
        """`place` as Python."""
        lines = [f"cell ^= {self._flips}" if self._flips else f"cell = {self.order}[cell]"]
        lines *= bool(self.order)
        if self.skew:
            changed, added, times = self.skew
            fields = [_field("cell", start, 2) for start in (changed, added)]
            lines.append(f"skewed = ({fields[0]} + {times} * {fields[1]}) % 4")
            kept = self.cells - 1 ^ 3 << changed
            lines.append(f"cell = cell & {kept:#b} | skewed" + f" << {changed}" * bool(changed))
        word = f"bit // {self.shared}" if self.shared > 1 else "bit"
        if self.groups:
            word = f"{_expression(self.groups, self.bits)} + {word}"
        return [*lines, f"word = {word}", f"return word, {_expression(self.positions, 1)}"]

    def __str__(self) -> str:
        """The digits of the position, the highest first, after any that choose a word."""
        letters = {"block": "B", "cell": "c", "bit": "s"}
        groups, positions = (
            " ".join(f"{letters[index]}{number}" for index, number in reversed(digits))
            for digits in (self.groups, self.positions)
        )
        notes = [f"c^{self._flips}" if self._flips else "as loaded"] * bool(self.order)
        notes += ["skewed"] * bool(self.skew)
        return ", ".join([f"{groups} | " * bool(groups) + positions, *notes])

    def skewed(self) -> Iterator["IndexLayout"]:
        starts = range(self.cells.bit_length() - 2)
        for changed, added in itertools.permutations(starts, 2):
            if abs(changed - added) > 1:
                yield from (replace(self, skew=Skew(changed, added, n)) for n in (3, 1, 2))


def index_layouts(blocks: int, cells: int, bits: int) -> Iterator[IndexLayout]:
    """All of them, but for the order of blocks and of words, which costs nothing."""

    def digits(index: str, count: int) -> list[Digit]:
        return [Digit(index, number) for number in range(count.bit_length() - 1)]

    lanes = [*digits("block", blocks), *digits("cell", cells)]
    spare = _POSITION_BITS - len(lanes)
    lanes += digits("bit", bits & -bits)[: max(spare, 0)]
    for groups in itertools.combinations(digits("cell", cells), max(-spare, 0)):
        for positions in itertools.permutations(it for it in lanes if it not in groups):
            numbers = [digit.number for digit in positions if digit.name == "block"]
            if numbers == sorted(numbers):
                yield IndexLayout(blocks, cells, bits, groups, positions)


def memory_order(encoding: Layout) -> tuple[int, ...]:
    """Each cell's place among the others in memory, or nothing if that is its number."""
    homes = [encoding.homes[0, cell, 0] for cell in range(encoding.cells)]
    return () if homes == sorted(homes) else tuple(map(sorted(homes).index, homes))


def index_layout_of(layout: Layout, order: tuple[int, ...]) -> IndexLayout | None:
    """If it is one, perhaps with its cells in this order, and with their numbers XORed."""
    shape = layout.blocks, layout.cells, layout.bits
    for numbers in (range(layout.cells), order or range(layout.cells)):
        zeros = [cell for cell in range(layout.cells) if layout.homes[0, cell, 0] == (0, 0)]
        flipped = tuple(it ^ numbers[cell] for cell in zeros for it in numbers)
        for plain in index_layouts(*shape):
            it = replace(plain, order=flipped if flipped != tuple(range(layout.cells)) else ())
            if all(it.place(*bit) == home for bit, home in layout.homes.items()):
                return it
    return None


def _expression(digits: tuple[Digit, ...], scale: int) -> str:
    runs = itertools.groupby(enumerate(digits), lambda it: (it[1].name, it[1].number - it[0]))
    terms = []
    for _, run in runs:
        (place, first), *rest = run
        factor = f"{scale << place} * " * (scale << place > 1)
        terms.append(factor + _field(first.name, first.number, 1 + len(rest)))
    return " + ".join(reversed(terms))


def _field(index: str, start: int, width: int) -> str:
    return f"({index}{f' >> {start}' * bool(start)} & {(1 << width) - 1})"
