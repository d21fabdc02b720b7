"""The layouts that gates can take and that lie near one which has absorbed a permutation."""

import functools
import itertools
import operator
from collections.abc import Iterator, Sequence

from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Layout

# 32 * word + position for each (block, cell, bit), in that order. A Layout is too slow to make.
Homes = tuple[int, ...]

_DIGITS = (1, 2, 4, 8, 16)
_MOST_ORDERS = 48


def homes_of(layout: Layout) -> Homes:
    return tuple(WORD_BITS * word + position for word, position in layout.homes.values())


class Shape:
    """What all the layouts of a variant have in common: the bits of a cell that each word holds."""

    def __init__(self, layout: Layout) -> None:
        self.blocks, self.cells, self.bits = layout.blocks, layout.cells, layout.bits
        self.words, self._groups = layout.words, len(layout.words_with([0]))
        self.shared = self._groups * self.bits // self.words  # slices in each word
        self._starts = [
            [WORD_BITS * (self.bits * group + bit // self.shared) for bit in range(self.bits)]
            for group in range(self._groups)
        ]

    def layout(self, homes: Homes) -> Layout:
        every = itertools.product(range(self.blocks), range(self.cells), range(self.bits))
        return Layout({it: divmod(home, WORD_BITS) for it, home in zip(every, homes, strict=True)})

    def exchanges(self, absorbed: Homes, *, every_order: bool) -> Iterator[Homes]:
        """Bit 0 may now lie in too many words, and then leaves some digits of the position unused.

        Those take over the number of its word, so that the word can stand for the slice again.
        """
        firsts = absorbed[:: self.bits]
        holders = sorted({home // WORD_BITS for home in firsts})
        team, left_over = divmod(len(holders), self._groups)
        if left_over or team.bit_count() != 1:
            return
        varying = (home ^ firsts[n // self.bits] for n, home in enumerate(absorbed))
        apart = functools.reduce(operator.or_, varying)
        for digits in itertools.combinations(
            (d for d in _DIGITS if d & apart), team.bit_length() - 1
        ):
            kept = WORD_BITS - 1 - sum(digits)
            if self.shared == 1 and apart & kept:
                continue
            values = [sum(d for n, d in enumerate(digits) if k >> n & 1) for k in range(team)]
            for order in _orders(len(holders), every_order) if digits else [range(len(holders))]:
                ranks = dict(zip(holders, order, strict=True))
                lanes = [divmod(ranks[home // WORD_BITS], team) for home in firsts]
                positions = [
                    home & kept | values[lanes[n // self.bits][1]]
                    for n, home in enumerate(absorbed)
                ]
                homes = self._placed([group for group, _ in lanes], positions)
                if len(set(homes)) == len(homes):
                    yield homes

    def tidied(self, homes: Homes) -> Homes:
        """With its groups of words in one order, since renaming words costs nothing."""
        groups = [home // WORD_BITS for home in homes[:: self.bits]]
        return self._placed(groups, [home % WORD_BITS for home in homes])

    def spread(self, homes: Homes) -> Homes:
        """As `Layout.by_bit`, where slices share words."""
        return tuple(it + WORD_BITS * bit for it in homes[:: self.bits] for bit in range(self.bits))

    def _placed(self, groups: Sequence[int], positions: Sequence[int]) -> Homes:
        numbers = {group: n for n, group in enumerate(dict.fromkeys(groups))}
        words = itertools.chain.from_iterable(self._starts[numbers[group]] for group in groups)
        return tuple(map(operator.add, words, positions))


@functools.cache
def _orders(count: int, every: bool) -> list[Sequence[int]]:
    """Of the words that exchange bits. They cost alike, but only some lead back to the start."""
    if (every and count <= 4) or count.bit_count() > 1:
        return list(itertools.islice(itertools.permutations(range(count)), _MOST_ORDERS))
    orders = (
        [
            sum((word >> old & 1) << n for n, old in enumerate(digits)) ^ flips
            for word in range(count)
        ]
        for flips in range(count if every else 1)
        for digits in itertools.permutations(range(count.bit_length() - 1))
    )
    return list(itertools.islice(orders, _MOST_ORDERS))
