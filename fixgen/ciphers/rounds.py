"""The round driver: it turns any cipher's layers into the steps of one representation."""

import functools
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from fixgen.ciphers.complements import complements
from fixgen.ciphers.description import Layered
from fixgen.ciphers.drift import Drift, Representation, drift_of, movement
from fixgen.ciphers.layers import AddKey, Cells
from fixgen.ciphers.operations import (
    CellSums,
    KeyLayer,
    Mixing,
    Movement,
    PlacedLayer,
    SboxLayer,
    cell_sums,
)
from fixgen.ciphers.round_keys import RoundKey
from fixgen.ciphers.sbox import Sbox
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import WORD_BITS, WORD_BYTES, Costs, Table
from fixgen.ir.polarity import Polarised, polarise
from fixgen.ir.steps import call_step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State, constant_words

_MOST_SUMS = 4  # layers in one operation; the ways to combine them double with each


class RoundStep(NamedTuple):
    """A round, or a part of one."""

    round: int
    layers: tuple[PlacedLayer, ...]
    key_offset: int  # in bytes, of its first key and of its first constant
    table_offset: int
    constants: tuple[int, ...]  # of its keyless additions, which are arguments of its code


class Rounds:
    def __init__(self, cipher: Layered, form: Representation, costs: Costs) -> None:
        self.form, self._costs = form, costs
        additions = [layer for layer in cipher.layers if isinstance(layer, AddKey)]
        self._tabled = {
            bit
            for bit in range(cipher.block.bits)
            if any(cell >> bit & 1 for it in additions for cell in it.constant)
        }
        reached = self._tabled.union(*(it.bits or () for it in additions))
        self._unkeyed = sum(1 << bit for bit in range(cipher.block.bits) if bit not in reached)
        self._keys: list[tuple[Layout, Sequence[int], tuple[int, ...]]] = []
        self._constants: list[int] = []
        self._arguments: list[int] = []  # that no step has taken yet
        self.complements = complements(cipher.layers, cipher.block.cells, self.gates)
        self.drift = drift_of(cipher, form)
        self.steps: list[RoundStep] = []
        layers = zip(self.drift, self.complements.flips, strict=True)
        key_offset = table_offset = 0
        for number, one_round in itertools.groupby(layers, lambda pair: pair[0].round):
            for part in self._parts(list(one_round)):
                keys = [layer for layer in part if isinstance(layer, KeyLayer)]
                given = tuple(self._arguments.pop(0) for it in keys for _ in it.given)
                self.steps.append(RoundStep(number, part, key_offset, table_offset, given))
                key_offset += WORD_BYTES * sum(len(it.keyed) for it in keys)
                table_offset += WORD_BYTES * sum(len(it.tabled) for it in keys)
        self._table = Table.of_words("round_constants", self._constants)

    @property
    def shares_sbox(self) -> bool:
        """Whether a large S-box is a step by itself, which a key schedule can call too."""
        return self._costs.small and self.form.layout.words <= self.form.layout.bits

    def gates(self, stated: Sbox) -> Polarised:
        sbox = self._chosen(stated)
        return polarise(sbox.gates, sbox.bits, self._costs, self._unkeyed, not sbox.is_large)

    def round_keys(self, address: Pointer) -> list[RoundKey]:
        words = (word for _, _, constant in self._keys for word in constant)
        table, offset, keys = address.builder.table(Table.of_words("round_constants", words)), 0, []
        for layout, bits, constant in self._keys:
            keys.append(RoundKey(address + offset, layout, bits, constant, table + offset))
            offset += WORD_BYTES * len(constant)
        return keys

    def run(
        self,
        steps: Sequence[RoundStep],
        state: State,
        round_keys: Pointer | None = None,
        inverse: bool = False,
    ) -> State:
        """The state holds the `complements`. Rounds that add no key need no `round_keys`."""
        builder = state.words[0].builder
        keys = round_keys or builder.table(self._table)
        for step in reversed(steps) if inverse else steps:
            builder.context = f"round {step.round}"
            state = self.apply(step, state, keys + step.key_offset, inverse)
        builder.context = ""
        return state

    def apply(self, step: RoundStep, state: State, key: Pointer, inverse: bool = False) -> State:
        """One step, under the key at that address."""
        layers, layout = step.layers, state.layout
        table = key.builder.table(self._table) + step.table_offset
        given = tuple(map(key.builder.constant, step.constants))
        title = " and ".join(it.name for it in layers) if len(layers) < 3 else "round"

        def traced(state: State, key: Pointer, layers: Sequence[PlacedLayer]) -> State:
            name = "inverse " * inverse + title
            result: State = call_step(name, _apply, state, key, table, given, layers, inverse)
            return result

        addition, *rest = layers
        is_whole_key = isinstance(addition, KeyLayer) and len(addition.keyed) == layout.words
        if not is_whole_key or not all(isinstance(it, SboxLayer) and not it.flips for it in rest):
            return traced(state, key, layers)
        if layout != layout.by_bit:
            return traced(state, key, layers)
        # Whole cells lie in each group of words, which can then stay in registers meanwhile.
        size, words = layout.bits, list(state.words)
        group = (KeyLayer.whole(addition.name, size), *rest)
        for start in range(0, layout.words, size):
            part = State(_any_lanes(size), state.words[start : start + size])
            words[start : start + size] = traced(part, key + WORD_BYTES * start, group).words
        return state.holding(words)

    def substituted(self, state: State) -> State:
        """By the step that `shares_sbox` speaks of. Its results may be complements: see `gates`."""
        step = next(it for it in self.steps if isinstance(it.layers[0], SboxLayer))
        return self.apply(step, state, state.words[0].builder.table(self._table))  # reads no key

    def _chosen(self, stated: Sbox) -> Sbox:
        own = self.form.sbox
        return own if own and own.table == stated.table else stated

    def _parts(self, layers: Sequence[tuple[Drift, Cells]]) -> list[tuple[PlacedLayer, ...]]:
        """A large S-box ends a step, so that rounds in different layouts can share its code."""
        parts: list[list[PlacedLayer]] = [[]]
        for drift, flips in layers:
            is_large = isinstance(drift.layer, Sbox) and drift.layer.is_large
            if is_large and self.shares_sbox:
                parts.append([])
            parts[-1][-1:] = _merged(parts[-1][-1:], self._placed(drift, flips))
            if is_large:
                parts.append([])
        return [tuple(part) for part in parts if part]

    def _placed(self, drift: Drift, flips: Cells) -> PlacedLayer:
        layer, before = drift.layer, drift.before
        if isinstance(layer, Sbox):
            gates, inverse = self.gates(layer), self._chosen(layer).inverse
            return SboxLayer(layer.name, gates, gates.undone_by(inverse), flips * any(flips))
        if isinstance(layer, AddKey):
            return self._key_layer(layer, before, constant_words(before, flips.__getitem__))
        if layer.permutes:
            return movement(drift, self.form)
        return CellSums(layer.stated.name, (sums,)) if (sums := cell_sums(layer)) else Mixing(layer)

    def _key_layer(self, layer: AddKey, layout: Layout, constant: list[int]) -> KeyLayer:
        bits = layer.bits or ()
        keyed = layout.words_with(bits)
        tabled = tuple(n for n in layout.words_with(self._tabled) if n not in keyed)
        flips = tuple(0 if n in keyed + tabled else word for n, word in enumerate(constant))
        if not keyed:
            self._arguments += (constant[n] for n in tabled)
            return KeyLayer(layer.name, (), (), flips, tabled)
        self._keys.append((layout, bits, tuple(constant[n] for n in keyed)))
        self._constants += (constant[n] for n in tabled)
        return KeyLayer(layer.name, keyed, tabled, flips)


def _merged(previous: list[PlacedLayer], layer: PlacedLayer) -> Iterable[PlacedLayer]:
    match previous, layer:
        case [CellSums() as sums], CellSums() if len(sums.layers) < _MOST_SUMS:
            return [replace(sums, layers=sums.layers + layer.layers)]
        case [Movement() as moved], Mixing():
            return [replace(layer, movement=moved)]
    return [*previous, layer]


@functools.cache
def _any_lanes(bits: int) -> Layout:
    return Layout.of(1, WORD_BITS, bits, lambda _, cell, bit: (bit, cell))


def _apply(
    state: State,
    key: Pointer,
    table: Pointer,
    given: Sequence[Word],
    layers: Sequence[PlacedLayer],
    inverse: bool,
) -> State:
    placed = []
    for layer in layers:
        placed.append((layer, key, table, given))
        if isinstance(layer, KeyLayer):
            key, table = key + WORD_BYTES * len(layer.keyed), table + WORD_BYTES * len(layer.tabled)
            given = given[len(layer.given) :]
    for layer, key, table, given in reversed(placed) if inverse else placed:
        state = (
            layer.add(state, key, table, given)
            if isinstance(layer, KeyLayer)
            else layer.apply(state, inverse)
        )
    return state
