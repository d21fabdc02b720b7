"""The sliced forms of AES. Everything that differs between them is on this page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fixgen.ir.builder import Word
from fixgen.layout.layout import Home, Layout

Substitution = Callable[[Sequence[Word]], list[Word]]


@dataclass(frozen=True)
class Representation:
    staged: Layout  # one block, with its bytes arranged for the transposition into slices
    sliced: Layout
    period: int  # ShiftRows is absorbed, and the layout is restored every so many rounds
    sbox: Substitution  # both without the constant 0x63
    inverse_sbox: Substitution


def staging_for(sliced: Layout) -> Layout:
    """Each cell goes to the byte of a word in which its slices will lie, as far as that can be."""
    homes = [sliced.homes[0, cell, 0] for cell in range(16)]
    order = sorted(homes, key=lambda home: (home[1] // 8, home))
    ranks = [order.index(home) for home in homes]
    return Layout.of(1, 16, 8, lambda _, cell, bit: (ranks[cell] % 4, ranks[cell] // 4 * 8 + bit))


def _layout(blocks: int, place: Callable[[int, int, int, int], Home]) -> Layout:
    return Layout.of(blocks, 16, 8, lambda block, cell, bit: place(block, cell % 4, cell // 4, bit))


def _position(row: int, column: int, skew: int) -> int:
    """Skewing spares MixColumns a word rotation in two rounds of four, and costs packing some."""
    return 8 * ((row - skew * column) % 4) + 2 * column


def two_blocks(skew: int) -> Layout:
    return _layout(2, lambda block, row, column, bit: (bit, _position(row, column, skew) + block))


def single_block(skew: int) -> Layout:
    """A word holds slices n and n + 4, a nibble each, so doubling mostly renames words."""
    return _layout(
        1, lambda _, row, col, bit: (bit % 4, 8 * ((row - skew * col) % 4) + 4 * (bit // 4) + col)
    )


def barrel_shiftrows() -> Layout:
    """A word holds one row, so ShiftRows rotates whole words."""
    return _layout(8, lambda block, row, column, bit: (8 * row + bit, 8 * column + block))
