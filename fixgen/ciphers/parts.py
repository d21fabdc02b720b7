"""Some of a state's cells, as a state of their own."""

import functools

from fixgen.ciphers.layers import Cells
from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Layout
from fixgen.layout.state import State


@functools.cache
def part_layout(layout: Layout, cells: Cells) -> Layout:
    """The cells stay where they are, in those of the words that hold them."""
    homes = {
        (block, number, bit): layout.homes[block, cell, bit]
        for block in range(layout.blocks)
        for number, cell in enumerate(cells)
        for bit in range(layout.bits)
    }
    return packed(Layout(homes))


def packed(layout: Layout) -> Layout:
    """Without its empty words."""
    homes = layout.homes
    words = sorted({word for word, _ in homes.values()})
    return Layout({bit: (words.index(word), position) for bit, (word, position) in homes.items()})


@functools.cache
def number_layout(cells: int, bits: int, blocks: int = 1) -> Layout:
    """Each block is a number, with cell 0 and word 0 at its low end."""
    one = Layout.of(1, cells, bits, lambda _, cell, bit: divmod(bits * cell + bit, WORD_BITS))
    return one.repeated(blocks)


def picked(state: State, cells: Cells, layout: Layout) -> State:
    return state.gathered(lambda cell, bit: (cells[cell], bit), layout)


def placed(part: State, cells: Cells, layout: Layout) -> State:
    """The other cells are zero."""
    numbers = {cell: number for number, cell in enumerate(cells)}
    return part.gathered(lambda c, bit: (numbers[c], bit) if c in numbers else None, layout)


def without(state: State, cells: Cells) -> State:
    return state.gathered(lambda cell, bit: None if cell in cells else (cell, bit))
