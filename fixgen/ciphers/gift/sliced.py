"""GIFT in a sliced representation, with or without a slice that never moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from fixgen.ciphers.family import Form
from fixgen.ciphers.gift.specification import CONSTANT_SLICE, KEY_BYTES, Gift, inverse_sbox, sbox
from fixgen.ciphers.scheme import Scheme
from fixgen.ciphers.transfers import load_state, store_state
from fixgen.ir.builder import Builder, Pointer
from fixgen.ir.nodes import Table
from fixgen.ir.polarity import Polarised, polarise
from fixgen.ir.steps import step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State, constant_words

_KEY = Layout.of(1, 128, 1, lambda _, bit, __: divmod(8 * (15 - bit // 8) + bit % 8, 32))


@dataclass(frozen=True)
class _Round:
    before: Layout
    permuted: Layout  # of the same words, once PermBits has renamed their bits
    after: Layout
    keyed: tuple[int, ...]
    negated: int  # the slices whose polarity no key or constant can change


class SlicedGift(Scheme):
    key_bytes = KEY_BYTES

    def __init__(self, gift: Gift, encoding: Layout, form: Form) -> None:
        """Every slice follows slice `fixed` through PermBits, so that this one stays put."""
        sliced, period, fixed, own = form
        self._gates = (own.gates, own.inverse) if own else (sbox, inverse_sbox)
        self.maskings = ("isw",) if own else ("secand", "isw")
        self._gift, self._encoding = gift, encoding.repeated(sliced.blocks)
        self.block_bytes, self.blocks = gift.cells // 2, sliced.blocks
        self.keys_words = 2 * gift.rounds
        self._cycle = [sliced]
        while len(self._cycle) != period:
            drifted = self._cycle[-1].absorbing(lambda cell, bit: (gift.origin(cell, fixed), bit))
            if drifted == sliced:
                break
            self._cycle.append(drifted)

    def schedule(self, round_keys: Pointer, keys: Sequence[Pointer]) -> None:
        """Each round key is a permutation of the last one with the same key bits and layout."""
        builder, bits = round_keys.builder, self._gift.round_keys()
        changed = self._changed(builder)
        inverted = sum((changed >> bit & 1) << n for n, bit in enumerate(self._gift.key_words))
        words = [word for key in keys for word in load_state(key, _KEY, "load the key").words]
        master = State(_KEY.repeated(self.blocks), tuple(words * (self.blocks // len(keys))))
        period = len(self._cycle)
        lags = range(period, len(bits), period)
        lag = next((n for n in lags if {*bits[n].values()} == {*bits[0].values()}), len(bits))
        for first in range(lag):
            builder.context = f"round key {first + 1}"
            picked = {place: (bit, 0) for place, bit in bits[first].items()}
            plain = self._key_layout(-1) if self._gift.cells == 32 else self._key_layout(first)
            key = master.gathered(lambda *place: picked[place], plain)  # noqa: B023
            for number in range(first, self._gift.rounds, lag):
                builder.context = f"round key {number + 1}"
                places = {bit: place for place, bit in bits[number].items()}
                layout = self._key_layout(number).absorbing(lambda *at: places[bits[first][at]])  # noqa: B023
                key = _next_key(round_keys + 8 * number, key, layout, inverted)

    def round_layouts(self) -> list[Layout]:
        return [self._layout(number - 1) for number in range(self._gift.rounds)]

    def encrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None:
        self._transform(out, source, round_keys, inverse=False)

    def decrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None:
        self._transform(out, source, round_keys, inverse=True)

    def _transform(self, out: Pointer, source: Pointer, round_keys: Pointer, inverse: bool) -> None:
        builder = out.builder
        gates, constants = self._sbox(builder), builder.table(self._constants(builder))
        circuit = gates.undone_by(self._gates[1]) if inverse else gates
        rounds = [self._round(phase, builder) for phase in range(len(self._cycle))]
        first = self._layout(self._gift.rounds - 1 if inverse else -1)
        state = load_state(source, self._encoding).into(first, "pack")
        state = state.with_constant(lambda _: gates.inputs).concealed()
        for number in range(self._gift.rounds)[:: -1 if inverse else 1]:
            builder.context = f"round {number + 1}"
            additions = (round_keys + 8 * number, constants + 4 * number)
            state = (_undo_round if inverse else _do_round)(
                state, *additions, rounds[number % len(rounds)], circuit
            )
        builder.context = ""
        state = state.revealed().with_constant(lambda _: gates.inputs)
        store_state(out, state.into(self._encoding, "unpack"))

    def _layout(self, number: int) -> Layout:
        """The layout after a round."""
        return self._cycle[(number + 1) % len(self._cycle)]

    def _key_layout(self, number: int) -> Layout:
        homes = self._layout(number).homes
        return Layout.of(self.blocks, self._gift.cells, 2, lambda *bit: homes[bit])

    def _round(self, number: int, builder: Builder) -> _Round:
        before = self._layout(number - 1)
        permuted = before.absorbing(lambda cell, bit: (self._gift.origin(cell, bit), bit))
        negated = self._changed(builder) & self._unkeyed
        return _Round(before, permuted, self._layout(number), (*self._gift.key_words,), negated)

    @property
    def _unkeyed(self) -> int:
        return 0xF ^ sum(1 << bit for bit in (*self._gift.key_words, CONSTANT_SLICE))

    def _sbox(self, builder: Builder) -> Polarised:
        return polarise(self._gates[0], 4, builder.library.costs, self._unkeyed)

    def _changed(self, builder: Builder) -> int:
        """The slices to complement between one S-box and the next."""
        gates = self._sbox(builder)
        return gates.inputs ^ gates.outputs

    def _constants(self, builder: Builder) -> Table:
        changed = self._changed(builder)

        def word(number: int) -> int:
            cells = [self._gift.constant(number, cell) for cell in range(self._gift.cells)]
            words = constant_words(
                self._layout(number), lambda c: cells[c] << CONSTANT_SLICE ^ changed
            )
            return words[CONSTANT_SLICE]

        return Table.of_words("round_constants", map(word, range(self._gift.rounds)))


@step("permute and store")
def _next_key(place: Pointer, key: State, layout: Layout, inverted: int) -> State:
    key = key.into(layout)
    place.write([~word if inverted >> n & 1 else word for n, word in enumerate(key.words)])
    return key


@step("round")
def _do_round(
    state: State, key: Pointer, constant: Pointer, spec: _Round, gates: Polarised
) -> State:
    state = State(spec.permuted, state.substituted(gates, "SubCells").words)
    key.builder.heading("PermBits")
    return _add_key(state.into(spec.after), key, constant, spec)


@step("inverse round")
def _undo_round(
    state: State, key: Pointer, constant: Pointer, spec: _Round, gates: Polarised
) -> State:
    state = _add_key(state, key, constant, spec)
    key.builder.heading("inverse PermBits")
    state = State(spec.before, state.into(spec.permuted).words)
    return state.substituted(gates, "inverse SubCells")


def _add_key(state: State, key: Pointer, constant: Pointer, spec: _Round) -> State:
    key.builder.heading("AddRoundKey")
    words = list(state.with_constant(lambda _: spec.negated).words)
    for index, bit in enumerate(spec.keyed):
        words[bit] ^= key[index]
    words[CONSTANT_SLICE] ^= constant[0]
    return state.holding(words)
