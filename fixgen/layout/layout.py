"""Where each bit of a cipher's state lives."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Mapping

from fixgen.errors import FixgenError
from fixgen.ir.nodes import WORD_BITS

Bit = tuple[int, int, int]  # block, cell, bit
Home = tuple[int, int]  # word, position


class Layout:
    """A home for every (block, cell, bit). Positions that are nobody's home may hold anything."""

    def __init__(self, homes: Mapping[Bit, Home]) -> None:
        if not homes:
            raise FixgenError("the layout has no bits")
        if len(set(homes.values())) < len(homes):
            raise FixgenError("the layout gives two bits the same word and position")
        if not all(word >= 0 and 0 <= position < WORD_BITS for word, position in homes.values()):
            raise FixgenError("the layout puts a bit outside its words")
        self.homes = dict(sorted(homes.items()))
        self.blocks, self.cells, self.bits = (1 + last for last in next(reversed(self.homes)))
        self.words = 1 + max(homes.values())[0]
        self._hash = hash(tuple(self.homes.values()))

    @classmethod
    def of(
        cls, blocks: int, cells: int, bits: int, place: Callable[[int, int, int], Home]
    ) -> Layout:
        every = itertools.product(range(blocks), range(cells), range(bits))
        return cls({bit: place(*bit) for bit in every})

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Layout) and self.homes == other.homes)

    def __hash__(self) -> int:
        return self._hash

    def absorbing(self, source: Callable[[int, int], tuple[int, int]]) -> Layout:
        """The layout of the same words after each (cell, bit) has taken that of `source`.

        This is fixslicing: the permutation costs nothing, and the layout drifts.
        """
        return Layout({(b, c, i): self.homes[b, *source(c, i)] for b, c, i in self.homes})

    def repeated(self, blocks: int) -> Layout:
        """A one-block layout for several blocks, one after another."""
        return Layout(
            {
                (block, cell, bit): (block * self.words + word, position)
                for block in range(blocks)
                for (_, cell, bit), (word, position) in self.homes.items()
            }
        )

    @functools.cached_property
    def by_bit(self) -> Layout:
        """The nearest layout whose words each hold one bit of their cells, as gates need.

        Word `bits * group + bit` holds that bit of the cells of one group.
        """
        groups = sorted({word for (_, _, bit), (word, _) in self.homes.items() if bit == 0})
        homes = {}
        for block, cell, bit in self.homes:
            word, position = self.homes[block, cell, 0]
            homes[block, cell, bit] = (self.bits * groups.index(word) + bit, position)
        return Layout(homes)
