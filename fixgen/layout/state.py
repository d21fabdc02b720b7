"""A cipher's state: words, and the layout that says what they hold."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fixgen.errors import FixgenError
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import ONES, WORD_BITS, Costs, Kind, Stage
from fixgen.ir.steps import Bundle, call_step
from fixgen.layout.layout import Bit, Layout
from fixgen.layout.sums import Sums, cheapest_additions
from fixgen.layout.synthesis import Network, synthesise
from fixgen.layout.wiring import (
    ANYTHING,
    ZERO,
    Component,
    Wiring,
    independent_parts,
    permutes_index,
    side_by_side,
)

Source = Callable[[int, int], tuple[int, int] | None]


@dataclass(frozen=True, eq=False)
class State(Bundle):
    layout: Layout
    words: tuple[Word, ...]

    @classmethod
    def load(cls, source: Pointer, layout: Layout) -> State:
        words = call_step("load", Pointer.words, source, layout.words, stage=Stage.PACKING)
        return cls(layout, tuple(words))

    @classmethod
    def joined(cls, blocks: Sequence[State]) -> State:
        """Single blocks of one layout, one after another."""
        words = tuple(word for block in blocks for word in block.words)
        return cls(blocks[0].layout.repeated(len(blocks)), words)

    def store(self, destination: Pointer) -> None:
        call_step("store", Pointer.write, destination, self.words, stage=Stage.PACKING)

    @property
    def description(self) -> Layout:
        return self.layout

    @property
    def _costs(self) -> Costs:
        return self.words[0].builder.library.costs

    def holding(self, words: Sequence[Word]) -> State:
        return State(self.layout, tuple(words))

    def __xor__(self, other: State) -> State:
        if other.layout != self.layout:
            raise FixgenError("cannot XOR states of different layouts: use into() on one")
        return self.holding([a ^ b for a, b in zip(self.words, other.words, strict=True)])

    def with_constant(self, cell_value: Callable[[int], int]) -> State:
        """XOR each cell with a constant."""
        return self.flipped(constant_words(self.layout, cell_value))

    def flipped(self, masks: Sequence[int]) -> State:
        """XOR each word with a constant."""
        pairs = zip(self.words, masks, strict=True)
        return self.holding([~word if mask == ONES else word ^ mask for word, mask in pairs])

    def concealed(self) -> State:
        """Where masking, if there is any, puts the data under its masks."""
        return self._marked(Kind.CONCEAL, "mask")

    def revealed(self) -> State:
        return self._marked(Kind.REVEAL, "unmask")

    def _marked(self, kind: Kind, title: str) -> State:
        if not self._costs.masked:
            return self
        return self.holding(call_step(title, _mark, self.words, kind, stage=Stage.MASKING))

    def substituted(self, sbox: Callable[[Sequence[Word]], Sequence[Word]], title: str) -> State:
        """Apply gates to the bits of every cell. Bits that share a word are spread out first."""
        builder = self.words[0].builder
        builder.heading("spread the slices", Stage.PACKING, self.words)
        spread = self.into(self.layout.by_bit)
        builder.heading(title, Stage.SBOX, spread.words)
        spread = spread.holding(sbox(spread.words))
        builder.heading("merge the slices", Stage.PACKING, spread.words)
        return spread.into(self.layout)

    def gathered(self, source: Source, layout: Layout | None = None) -> State:
        """Each (cell, bit) takes that of `source`, or zero for None. The layout may stay.

        A single block is copied to fill all of them.
        """
        layout = layout or self.layout
        return self._rewired(layout, self._gathering(source, layout), "move bits")

    def gathering_cost(self, source: Source) -> int:
        parts = self._gathering(source, self.layout)
        return sum(synthesise(part.wiring, self._costs).cost for part in parts)

    def _gathering(self, source: Source, layout: Layout) -> list[Component]:
        origins = {
            (block, cell, bit): (found := source(cell, bit))
            and (block % self.layout.blocks, *found)
            for block, cell, bit in layout.homes
        }
        return _parts(self.layout, layout, origins)

    def summed(self, layers: tuple[Sums, ...]) -> State:
        """Add cells to other cells, one layer after another or in a cheaper way."""
        words = list(self.words)
        for stage in cheapest_additions(self.layout, layers, self._costs):
            totals = {addition.goal: addition.apply(words) for addition in stage}
            words = [totals.get(number, word) for number, word in enumerate(words)]
        return self.holding(words)

    def into(
        self, layout: Layout, title: str = "change layout", via: Sequence[Layout] = ()
    ) -> State:
        """The same state in another layout. A single block is copied to fill all of them.

        It goes through one of `via` if that is cheaper than going straight.
        """
        if layout == self.layout:
            return self
        state = self
        for stop in _cheapest_route(self.layout, layout, via, self._costs)[1:]:
            state = state._rewired(stop, _conversion(state.layout, stop), title)
        return state

    def cost_into(self, layout: Layout) -> int:
        return _route_cost([self.layout, layout], self._costs)

    def _rewired(self, layout: Layout, parts: Sequence[Component], title: str) -> State:
        words = [self.words[0].builder.constant(0)] * layout.words
        for part in _paired(parts, self._costs):
            network = synthesise(part.wiring, self._costs)
            sources = [self.words[word] for word in part.sources]
            results = call_step(title, Network.apply, network, sources, stage=Stage.PACKING)
            for word, result in zip(part.destinations, results, strict=True):
                words[word] = result
        return State(layout, tuple(words))


def _mark(words: Sequence[Word], kind: Kind) -> list[Word]:
    return [word.builder.compute(kind, word.operand) for word in words]


def constant_words(layout: Layout, cell_value: Callable[[int], int]) -> list[int]:
    """The words that hold these cells in every block."""
    words = [0] * layout.words
    for (_, cell, bit), (word, position) in layout.homes.items():
        words[word] |= (cell_value(cell) >> bit & 1) << position
    return words


def conversion_cost(old: Layout, new: Layout, via: Sequence[Layout], costs: Costs) -> int:
    """Of `State.into`."""
    return _route_cost(_cheapest_route(old, new, via, costs), costs)


def _cheapest_route(old: Layout, new: Layout, via: Sequence[Layout], costs: Costs) -> list[Layout]:
    routes = [[old, new], *([old, stop, new] for stop in via)]
    return min(routes, key=lambda route: _route_cost(route, costs))


def wiring_cost(wiring: Wiring, costs: Costs) -> int:
    return _parts_cost(independent_parts(wiring), costs)


def _route_cost(route: Sequence[Layout], costs: Costs) -> int:
    return sum(_parts_cost(_conversion(*hop), costs) for hop in itertools.pairwise(route))


def _parts_cost(parts: Sequence[Component], costs: Costs) -> int:
    return sum(synthesise(part.wiring, costs).cost for part in _paired(parts, costs))


def _paired(parts: Sequence[Component], costs: Costs) -> list[Component]:
    """Two words that are permuted alike go together, if SWAPMOVEs between them do it for less."""
    result: list[Component] = []
    for part in parts:
        if (
            result
            and result[-1].wiring == part.wiring
            and len(part.wiring) == 1
            and permutes_index(part.wiring)
        ):
            both = side_by_side(result[-1], part)
            if synthesise(both.wiring, costs).cost < 2 * synthesise(part.wiring, costs).cost:
                result[-1] = both
                continue
        result.append(part)
    return result


@functools.cache
def _conversion(old: Layout, new: Layout) -> list[Component]:
    if (old.cells, old.bits) != (new.cells, new.bits) or old.blocks not in (1, new.blocks):
        raise FixgenError("the two layouts are not of the same state")
    return _parts(old, new, {(b, c, i): (b % old.blocks, c, i) for b, c, i in new.homes})


def _parts(old: Layout, new: Layout, origins: dict[Bit, Bit | None]) -> list[Component]:
    rows = [[ANYTHING] * WORD_BITS for _ in range(new.words)]
    for bit, (word, position) in new.homes.items():
        if (origin := origins[bit]) and origin not in old.homes:
            raise FixgenError(f"the state has no (cell, bit) {origin[1:]}")
        home = origin and old.homes[origin]
        rows[word][position] = home[0] * WORD_BITS + home[1] if home else ZERO
    return independent_parts(tuple(map(tuple, rows)))
