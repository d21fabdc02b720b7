"""Counter mode for sliced AES, without packing and without the first round's S-boxes.

Fifteen bytes of the counter rarely change, so their S-box outputs are kept. For the last byte, one
evaluation of the S-box serves 32 counters, one in each position of its words.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fixgen.ciphers.aes.representations import Representation
from fixgen.ciphers.aes.rounds import BYTES
from fixgen.ciphers.scheme import Keystream
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.steps import step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State

_LAST_CELL = 15
_LANES = 32
_COUNTING = Layout.of(_LANES, 1, 8, lambda lane, _, bit: (lane % 8, lane // 8 * 8 + bit))


def _lanes(count: int) -> Layout:
    return Layout.of(count, 1, 8, lambda lane, _, bit: (bit, lane))


class Rounds(NamedTuple):
    """The parts of encryption. Keys are plain states, and all but the first carry 0x63."""

    layouts: Sequence[Layout]  # of each key, and of the state that it is added to
    keys: Sequence[Pointer]
    add_key_and_sboxes: Callable[[State, Pointer], State]
    mix: Callable[[State, Layout], State]  # of a state whose layout has absorbed ShiftRows
    finish: Callable[..., None]  # (out, state, done, onto): all after round `done`'s S-boxes


class SlicedKeystream(Keystream):
    group = _LANES

    def __init__(self, rounds: Rounds, form: Representation) -> None:
        round_keys = rounds.keys[0]
        self._round_keys, self._form = round_keys, form
        self._first_sboxes, self._finish = rounds.add_key_and_sboxes, rounds.finish
        # All blocks are alike in it, so a wide state is kept as one of them.
        self._kept_as = form.sliced if form.sliced.blocks <= 2 else form.staged
        self._kept = round_keys.builder.buffer(4 * self._kept_as.words)
        self._last_bytes = round_keys.builder.buffer(4 * 8)

    def prepare(self, counter: Sequence[Word]) -> None:
        self._kept.builder.context = "shared by 256 counters"
        state = State(BYTES, tuple(counter)).into(self._form.staged).into(self._form.sliced)
        _keep(self._kept, self._first_sboxes(state, self._round_keys), self._kept_as)

    def begin(self, low: Word) -> None:
        low.builder.context = f"shared by {_LANES} counters"
        _substitute_last_bytes(self._last_bytes, low, self._round_keys, self._form)

    def generate(self, out: Pointer, low: Word) -> None:
        out.builder.context = "round 1"
        state = _recall(self._kept, self._last_bytes, self._kept_as, self._form.sliced)
        self._finish(out, state)


@step("keep the first S-boxes")
def _keep(kept: Pointer, state: State, layout: Layout) -> None:
    kept.write(state.gathered(lambda c, bit: None if c == _LAST_CELL else (c, bit), layout).words)


@step("last bytes")
def _substitute_last_bytes(results: Pointer, low: Word, key: Pointer, form: Representation) -> None:
    """A byte that passes 255 spoils only later lanes, and the group has ended before those."""
    builder = low.builder
    pair = low | low << 8
    first = (pair | pair << 16) + 0x18100800
    counters = itertools.accumulate(range(7), lambda word, _: word + 0x01010101, initial=first)
    slices = State(_COUNTING, tuple(counters)).into(_lanes(_LANES)).words
    builder.heading("add the key's last byte")
    homes = [form.sliced.homes[0, _LAST_CELL, bit] for bit in range(8)]
    keyed = [
        word ^ (builder.constant(0) - (key[index] >> position & 1))
        for word, (index, position) in zip(slices, homes, strict=True)
    ]
    builder.heading("SubBytes")
    outputs = form.sbox(keyed)
    builder.heading("keep the results")
    results.write(outputs)


@step("recall the first S-boxes")
def _recall(kept: Pointer, last_bytes: Pointer, kept_as: Layout, sliced: Layout) -> State:
    lanes = State(_lanes(sliced.blocks), tuple(last_bytes.words(8)))
    last_bytes.write([word >> sliced.blocks for word in lanes.words])
    last = lanes.gathered(lambda cell, bit: (0, bit) if cell == _LAST_CELL else None, sliced)
    return State(kept_as, tuple(kept.words(kept_as.words))).into(sliced) ^ last
