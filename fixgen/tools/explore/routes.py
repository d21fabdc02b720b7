"""Choose the layout that follows each permutation, by a beam search through the rounds."""

import functools
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fixgen.ciphers.description import Layered
from fixgen.ciphers.drift import Drift, followed
from fixgen.ciphers.layers import Linear
from fixgen.ciphers.sbox import Sbox
from fixgen.ir.nodes import WORD_BITS, Costs
from fixgen.layout.layout import Layout
from fixgen.layout.state import wiring_cost
from fixgen.layout.wiring import ANYTHING, ZERO
from fixgen.tools.explore.exchanges import Homes, Shape, homes_of

# How many routes go on after each permutation. It takes many to find a way back to the start.
_BEAMS = (32,) * 6 + (8,)
_GLANCE_BEAMS = (2,) * 4
_ENDINGS = 3  # routes whose unpacking is priced


class _Leg(NamedTuple):
    """A permutation, and the layers up to the next whose cost depends on the layout."""

    permutation: Linear
    mixes: tuple[Linear, ...]
    sboxes: int


class _Route(NamedTuple):
    cost: float
    stops: tuple[int, ...]  # the numbers of its layouts, from the first
    steps: frozenset[tuple[_Leg, int, int]]  # that differ, and so need code of their own


def _legs(cipher: Layered) -> list[_Leg]:
    legs: list[_Leg] = []
    for layer in cipher.layers:
        if isinstance(layer, Linear) and layer.permutes:
            legs.append(_Leg(layer, (), 0))
        elif legs and isinstance(layer, Linear):
            legs[-1] = legs[-1]._replace(mixes=(*legs[-1].mixes, layer))
        elif legs and isinstance(layer, Sbox):
            legs[-1] = legs[-1]._replace(sboxes=legs[-1].sboxes + 1)
    return legs


class Router:
    """For the layouts that have the shape of `sample`. Its prices are operations for a call."""

    def __init__(self, cipher: Layered, sample: Layout, costs: Costs) -> None:
        self._legs, self._shape = _legs(cipher), Shape(sample)
        self._encoding = homes_of(cipher.block.repeated(sample.blocks))
        self._numbers: dict[Homes, int] = {}
        self._homes: list[Homes] = []
        self._wiring_cost = functools.cache(functools.partial(wiring_cost, costs=costs))
        self._options = functools.cache(self._options_at)
        self._step = functools.cache(self._step_cost)
        self._known = functools.cache(lambda it: self._numbered(self._shape.tidied(homes_of(it))))
        self._absorbed = functools.cache(self._absorbed_by)
        self._stay = functools.cache(self._stay_cost)
        self._terms = functools.cache(self._terms_of)

    @property
    def changes_slices(self) -> bool:
        """Whether a permutation takes bits to other slices, as PRESENT's does."""
        matrices = (leg.permutation.matrix for leg in set(self._legs))
        return any(bit != old for it in matrices for (_, bit), ((_, old),) in it.items())

    def glance(self, start: Layout) -> float:
        """A rough price, from a few rounds of exchanges alone. It is infinite if there are none."""
        homes, legs = homes_of(start), self._legs[: len(_GLANCE_BEAMS)]
        routes = self._search(self._known(start), legs, thorough=False)
        rounds = min((it.cost for it in routes), default=math.inf) * len(self._legs) / len(legs)
        # A stage of SWAPMOVEs costs two operations a word, and at most doubles the pieces.
        words = self._shape.words
        return rounds + 4 * words * math.log2(_pieces(self._encoding, homes) / words)

    def route(self, start: Layout) -> tuple[Layout, ...]:
        """The cheapest that it finds, cut short where it repeats."""
        first = self._known(start)
        best = min(
            self._search(first, self._legs, thorough=True)[:_ENDINGS],
            key=lambda it: it.cost + self._moving(self._homes[it.stops[-1]], self._encoding),
        )
        stops = best.stops[1:]
        length = next(n for n in itertools.count(1) if stops[n:] == stops[:-n])
        layouts = {it: self._shape.layout(self._homes[it]) for it in set(stops)} | {first: start}
        return tuple(layouts[it] for it in stops[:length])

    def price(self, drift: Sequence[Drift]) -> int:
        """Of any way through the rounds, and of the unpacking that follows."""
        moves = (it for it in drift if isinstance(it.layer, Linear) and it.layer.permutes)
        steps = zip(self._legs, moves, strict=True)
        cost = sum(
            self._step(leg, self._known(it.before), self._known(it.after)) for leg, it in steps
        )
        return cost + self._moving(self._homes[self._known(drift[-1].after)], self._encoding)

    def _search(self, first: int, legs: Sequence[_Leg], *, thorough: bool) -> list[_Route]:
        """New steps and layouts are charged for flash and masks, which makes routes come round."""
        routes, charge = [_Route(0, (first,), frozenset())], thorough * self._shape.words / 2
        beams = _BEAMS if thorough else _GLANCE_BEAMS
        for number, leg in enumerate(legs):
            ways: dict[int, tuple[float, _Route]] = {}
            for route in routes:
                here = route.stops[-1]
                for there, price in self._options(leg, here, first if thorough else None):
                    novelty = ((leg, here, there) not in route.steps) + (there not in route.stops)
                    cost = route.cost + price + charge * novelty
                    if there not in ways or cost < ways[there][0]:
                        ways[there] = cost, route
            ranked = sorted(ways.items(), key=lambda it: it[1][0])
            routes = [
                _Route(cost, (*it.stops, there), it.steps | {(leg, it.stops[-1], there)})
                for there, (cost, it) in ranked[: beams[min(number, len(beams) - 1)]]
            ]
        return routes

    def _options_at(self, leg: _Leg, here: int, first: int | None) -> list[tuple[int, int]]:
        """Exchange digits, follow one slice, or go back to the `first` layout; with the prices."""
        homes, shape = self._homes[here], self._shape
        absorbed = self._absorbed(leg, here)
        goals = list(shape.exchanges(absorbed, every_order=first is not None))
        if first is not None:
            others = [
                self._homes[first],
                *map(shape.tidied, self._following(leg.permutation, homes)),
            ]
            # Where digits can be exchanged, what takes more pieces is slow to price and no use.
            most = max((_pieces(absorbed, it) for it in goals[:1]), default=0)
            goals += (it for it in others if most <= shape.words or _pieces(absorbed, it) <= most)
        return [(it, self._step(leg, here, it)) for it in dict.fromkeys(map(self._numbered, goals))]

    def _absorbed_by(self, leg: _Leg, here: int) -> Homes:
        return tuple(self._homes[here][n] for n in self._terms(leg.permutation)[0] if n is not None)

    def _step_cost(self, leg: _Leg, here: int, there: int) -> int:
        return self._moving(self._absorbed(leg, here), self._homes[there]) + self._stay(leg, there)

    def _following(self, permutation: Linear, homes: Homes) -> Iterator[Homes]:
        cells, bits = self._shape.cells, self._shape.bits
        for origins in dict.fromkeys(followed(permutation, fixed) for fixed in range(bits)):
            if origins:
                blocks = range(0, len(homes), cells * bits)
                starts = (block + bits * cell for block in blocks for cell in origins)
                yield tuple(home for start in starts for home in homes[start : start + bits])

    def _stay_cost(self, leg: _Leg, there: int) -> int:
        homes = self._homes[there]
        terms = (term for mix in leg.mixes for term in self._terms(mix))
        cost = sum(
            self._moving([None if n is None else homes[n] for n in it], homes) for it in terms
        )
        if self._shape.shared > 1 and leg.sboxes:
            spread = self._shape.spread(homes)
            cost += leg.sboxes * (self._moving(homes, spread) + self._moving(spread, homes))
        return cost

    def _terms_of(self, layer: Linear) -> list[list[int | None]]:
        """For each term of the layer's sums, the index in a `Homes` that each bit takes, if any."""
        cells, bits = self._shape.cells, self._shape.bits
        blocks = range(0, self._shape.blocks * cells * bits, cells * bits)
        return [
            [it and block + bits * it[0] + it[1] for block in blocks for it in term]
            for term in itertools.zip_longest(*layer.matrix.values())
        ]

    def _moving(self, old: Iterable[int | None], new: Homes) -> int:
        rows = [[ANYTHING] * WORD_BITS for _ in range(max(new) // WORD_BITS + 1)]
        for source, goal in zip(old, new, strict=True):
            rows[goal // WORD_BITS][goal % WORD_BITS] = ZERO if source is None else source
        return self._wiring_cost(tuple(map(tuple, rows)))

    def _numbered(self, homes: Homes) -> int:
        if homes not in self._numbers:
            self._numbers[homes] = len(self._homes)
            self._homes.append(homes)
        return self._numbers[homes]


def _pieces(old: Homes, new: Homes) -> int:
    """Sets of bits that travel together."""
    pairs = zip(old, new, strict=True)
    return len({(a // WORD_BITS, b // WORD_BITS, (a - b) % WORD_BITS) for a, b in pairs})
