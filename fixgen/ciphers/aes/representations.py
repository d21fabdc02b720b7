"""The sliced forms of AES. Everything that differs between them is on this page."""

from collections.abc import Callable
from dataclasses import dataclass

from fixgen.layout.layout import Home, Layout


@dataclass(frozen=True)
class Representation:
    staged: Layout  # one block, with its bytes arranged for the transposition into slices
    sliced: Layout
    period: int  # ShiftRows is absorbed, and the layout is restored every so many rounds


def _layout(blocks: int, place: Callable[[int, int, int, int], Home]) -> Layout:
    return Layout.of(blocks, 16, 8, lambda block, cell, bit: place(block, cell % 4, cell // 4, bit))


def _staged(skew: int) -> Layout:
    return _layout(1, lambda _, row, column, bit: (column, _byte(row, column, skew) + bit))


def _byte(row: int, column: int, skew: int) -> int:
    """Skewing spares MixColumns a word rotation in two rounds of four, and costs packing some."""
    return 8 * ((row - skew * column) % 4)


def two_blocks(period: int, skew: int) -> Representation:
    def place(block: int, row: int, column: int, bit: int) -> Home:
        return bit, _byte(row, column, skew) + 2 * column + block

    return Representation(_staged(skew), _layout(2, place), period)


def single_block(skew: int) -> Representation:
    """The odd bits of each byte take the second block's place."""

    def place(_: int, row: int, column: int, bit: int) -> Home:
        return bit // 2, _byte(row, column, skew) + 2 * column + bit % 2

    return Representation(_staged(skew), _layout(1, place), period=4)


def barrel_shiftrows() -> Representation:
    """A word holds one row, so ShiftRows rotates whole words."""
    staged = _layout(1, lambda _, row, column, bit: (row, 8 * column + bit))
    sliced = _layout(8, lambda block, row, column, bit: (8 * row + bit, 8 * column + block))
    return Representation(staged, sliced, period=1)
