"""The code of each kind of layer, forwards and backwards, once its layouts are known.

Operations are compared by value, so rounds that do the same are traced once and share their code.
"""

import functools
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field

from fixgen.ciphers.layers import Cells, Linear, Matrix, Mix, Place
from fixgen.ciphers.on_words import OnWords
from fixgen.ciphers.parts import part_layout, picked, placed
from fixgen.ciphers.sbox import substituted
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import Stage
from fixgen.ir.polarity import Polarised
from fixgen.layout.layout import Layout
from fixgen.layout.state import State
from fixgen.layout.sums import Sums


def _head(state: State, name: str, inverse: bool, stage: Stage = Stage.LINEAR) -> None:
    """A heading also starts a region for the scheduler."""
    state.words[0].builder.heading("inverse " * inverse + name, stage, state.words)


@dataclass(frozen=True)
class SboxLayer:
    name: str
    gates: Polarised
    inverse_gates: Polarised
    flips: Cells  # ahead of the gates; empty if there are none
    cells: Cells = ()  # unless it takes all

    def apply(self, state: State, inverse: bool) -> State:
        if inverse:
            title = f"inverse {self.name}"
            return self._flipped(substituted(state, self.inverse_gates, title, self.cells))
        return substituted(self._flipped(state), self.gates, self.name, self.cells)

    def _flipped(self, state: State) -> State:
        return state.with_constant(self.flips.__getitem__) if self.flips else state


@dataclass(frozen=True)
class Movement:
    """A permutation costs only the way from the layout that absorbs it to the one that follows."""

    name: str
    before: Layout
    absorbed: Layout  # of the same words, with their bits renamed
    after: Layout
    via: tuple[Layout, ...]  # that may shorten the way

    def apply(self, state: State, inverse: bool) -> State:
        _head(state, self.name, inverse)
        return self.moved(state, inverse)

    def moved(self, state: State, inverse: bool) -> State:
        if inverse:
            return State(self.before, state.into(self.absorbed, via=self.via).words)
        return State(self.absorbed, state.words).into(self.after, via=self.via)


@dataclass(frozen=True)
class Mixing:
    layer: Linear
    movement: Movement | None = None  # that comes just before

    @property
    def name(self) -> str:
        return self.layer.stated.name

    def apply(self, state: State, inverse: bool) -> State:
        movement = self.movement
        if movement is None:
            return self._mixed(state, self.name, inverse)
        names = self.name + f" and {movement.name}" * (movement.absorbed != movement.after)
        if inverse:
            return movement.moved(self._mixed(state, names, inverse), inverse)
        # Rotations that cost instructions are best scheduled among the XORs. Free ones hide them.
        if state.words[0].builder.library.costs.rotation:
            _head(state, names, inverse)
            return self._mixed(movement.moved(state, inverse), "", inverse)
        return self._mixed(movement.apply(state, inverse), self.name, inverse)

    def _mixed(self, state: State, name: str, inverse: bool) -> State:
        if name:
            _head(state, name, inverse)
        stated = self.layer.stated
        if isinstance(stated, Mix) and (code := stated.inverse if inverse else stated.forward):
            return code(state).into(state.layout)
        return _multiplied(state, self.layer.inverse if inverse else self.layer.matrix)


@dataclass(frozen=True)
class CellSums:
    """Mix layers that add whole cells to others. Together they can share masks and rotations."""

    name: str
    layers: tuple[Sums, ...]

    def apply(self, state: State, inverse: bool) -> State:
        _head(state, self.name, inverse)
        return state.summed(self.layers[::-1] if inverse else self.layers)


@dataclass(frozen=True)
class KeyLayer:
    name: str
    keyed: tuple[int, ...]  # the words that take a word of the key
    tabled: tuple[int, ...]  # those that take no key, but a constant from a table
    flips: tuple[int, ...]  # for each word, what it takes if it is none of these
    given: tuple[int, ...] = ()  # those that take an argument: an immediate, unless in a loop

    @classmethod
    def whole(cls, name: str, words: int) -> "KeyLayer":
        return cls(name, tuple(range(words)), (), (0,) * words)

    def add(self, state: State, key: Pointer, constants: Pointer, given: Sequence[Word]) -> State:
        _head(state, self.name, False, Stage.KEY)
        words = list(state.flipped(self.flips).words)
        for numbers, source in ((self.keyed, key), (self.tabled, constants), (self.given, given)):
            for index, number in enumerate(numbers):
                words[number] ^= source[index]
        return state.holding(words)


@dataclass(frozen=True)
class FeistelLayer:
    """Its function is steps of their own, which rounds in different layouts can then share."""

    name: str
    sources: tuple[Cells, ...]
    goal: Cells
    parts: "tuple[tuple[PlacedLayer, ...], ...]" = field(compare=False)

    def copy(self, state: State) -> State:
        layout = part_layout(state.layout, self.sources[0])
        return functools.reduce(operator.xor, (picked(state, it, layout) for it in self.sources))

    def add(self, state: State, result: State) -> State:
        return state ^ placed(result, self.goal, state.layout)


PlacedLayer = SboxLayer | Movement | Mixing | CellSums | KeyLayer | OnWords | FeistelLayer


@functools.cache
def cell_sums(layer: Linear) -> Sums:
    """What a Mix adds to what, if that is all that it does and its sources stay as they are."""
    pairs = ((s, goal) for (goal, _), sources in layer.matrix.items() for s, _ in sources)
    sums = tuple(dict.fromkeys((source, goal) for source, goal in pairs if source != goal))
    is_all = all(
        sorted(sources) == sorted([(cell, bit), *((s, bit) for s, goal in sums if goal == cell)])
        for (cell, bit), sources in layer.matrix.items()
    )
    are_apart = {source for source, _ in sums}.isdisjoint(goal for _, goal in sums)
    return sums if is_all and are_apart and not getattr(layer.stated, "forward", None) else ()


def _multiplied(state: State, matrix: Matrix) -> State:
    def term(number: int) -> State:
        def source(cell: int, bit: int) -> Place | None:
            return matrix[cell, bit][number] if number < len(matrix[cell, bit]) else None

        return state.gathered(source)

    return functools.reduce(operator.xor, map(term, range(max(1, *map(len, matrix.values())))))
