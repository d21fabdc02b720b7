"""A quick price for the linear layers, which is all that differs much between layouts.

How cells move through the rounds does not depend on where they lie, so it is worked out once.
"""

import functools
import itertools
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from fixgen.ciphers.description import Branch, Description, Layer
from fixgen.ciphers.drift import cell_drift
from fixgen.ciphers.layers import AddKey, Linear
from fixgen.ciphers.sbox import PartialSbox, Sbox
from fixgen.ir.nodes import WORD_BITS, Costs
from fixgen.layout.gathering import cheapest_gathering
from fixgen.layout.wiring import ANYTHING, ZERO
from fixgen.tools.explore.index_layout import IndexLayout

PERIODS = (None, *range(1, 9))

# For the home of each cell in the first round, the home that one slice fetches from, if any.
Move = tuple[int | None, ...]


class DriftChoice(NamedTuple):
    """What stays fixed and when the layout is restored, and the moves that follow from that."""

    period: int | None
    fixed: int
    moves: tuple[tuple[Move, int], ...]  # with how often they are made, the commonest first
    layouts: int  # that the rounds go through


def drifts(cipher: Description) -> list[DriftChoice]:
    """Those that differ in their moves. Fewer layouts need fewer masks and less key schedule."""
    choices = itertools.product(PERIODS, range(cipher.block.bits))
    found: dict[frozenset[tuple[Move, int]], DriftChoice] = {}
    for choice in (_choice(cipher, *it) for it in choices):
        key = frozenset(choice.moves)
        found[key] = min(found.get(key, choice), choice, key=lambda it: it.layouts)
    return list(found.values())


@functools.cache
def _fetches(layer: Layer, count: int, bits: int) -> Counter[Move]:
    """The different ways in which each slice fetches from other cells, of so many.

    Picking out some cells is a fetch too, which is free if they have words to themselves.
    """
    fetches = Counter[Move]()

    def fetch(origins: Iterable[tuple[int, int | None]], times: int) -> None:
        fetches[tuple(map(dict(origins).get, range(count)))] += times

    if isinstance(layer, Linear):
        for bit in range(bits):
            cells = ([cell for cell, _ in layer.matrix[goal, bit]] for goal in range(count))
            fetches.update(set(itertools.zip_longest(*cells)))
    elif isinstance(layer, PartialSbox):
        fetch(zip(layer.cells, layer.cells, strict=True), bits)
    elif isinstance(layer, Branch):
        own = layer.sources[0]  # where the copy lies
        for goals, sources in (*((own, it) for it in layer.sources), (layer.goal, own)):
            fetch(zip(goals, sources, strict=True), bits)
        for inner in layer.layers:
            for move, times in _fetches(inner, len(own), bits).items():
                fetch(zip(own, (it if it is None else own[it] for it in move), strict=True), times)
    return fetches


def _choice(cipher: Description, period: int | None, fixed: int) -> DriftChoice:
    drift, moves = list(cell_drift(cipher, period, fixed)), Counter[Move]()
    layers = Counter(it[1:] for it in drift if not isinstance(it[1], Sbox | AddKey))
    for (layer, before, after), times in layers.items():
        for origins, count in _fetches(layer, len(after), cipher.block.bits).items():
            pairs = sorted(zip(after, origins, strict=True))
            moves[tuple(None if cell is None else before[cell] for _, cell in pairs)] += (
                times * count
            )
    del moves[drift[0][2]]
    return DriftChoice(period, fixed, tuple(moves.most_common()), len({it[3] for it in drift}))


class Estimator:
    def __init__(self, indexed: IndexLayout, costs: Costs) -> None:
        self._indexed, self._costs = indexed, costs
        lanes = list(itertools.product(range(indexed.blocks), range(indexed.shared)))
        self._homes = [
            [indexed.place(block, cell, bit) for block, bit in lanes]
            for cell in range(indexed.cells)
        ]
        self._move_cost = functools.cache(self._cost_of)

    def cost(self, drift: DriftChoice, limit: float) -> float:
        """In operations for each block. It gives up once that passes `limit`."""
        total = 0.0
        for move, count in drift.moves:
            total += count * self._move_cost(move) / (self._indexed.blocks * self._indexed.shared)
            if total > limit:
                break
        return total

    def _cost_of(self, move: Move) -> int:
        rows: dict[int, list[int]] = {}
        for goals, origin in zip(self._homes, move, strict=True):
            for lane, (word, position) in enumerate(goals):
                home = None if origin is None else self._homes[origin][lane]
                row = rows.setdefault(word, [ANYTHING] * WORD_BITS)
                row[position] = WORD_BITS * home[0] + home[1] if home else ZERO
        needed = (tuple(row) for row in rows.values() if max(row) >= 0)
        return sum(cheapest_gathering(row, self._costs).cost for row in needed)
