"""Skinny-128's round tweakeys, from two dense words for each half of a tweakey.

Even rounds take the cells of the top half, and odd rounds those of the bottom half. The cells stay
where they are, and each round puts them in its own order before it spreads them over the slices.
So the work is done once for each key, however many blocks share it.
"""

import functools
import operator
from collections.abc import Sequence
from typing import NamedTuple

from fixgen.ciphers.round_keys import RoundKey
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import WORD_BITS, Stage
from fixgen.ir.steps import step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State

_PERIOD = 16
_GAPS = (4, 2)  # from the low half of a cell to its high half, in a dense word
_PERMUTATION = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)
_CELLS = 8  # of the top two rows, which take a key
_HALF = Layout.of_bytes(_CELLS)


class _Pick(NamedTuple):
    origins: tuple[int, ...]  # the cell of the half that each keyed cell takes
    dense: Layout | None  # two words in the round's order, unless its layout leaves no room
    layout: Layout


def expand(count: int, round_keys: Sequence[RoundKey], keys: Sequence[Pointer]) -> None:
    """A cell takes an LFSR step every other round.

    Two steps move fewer bits than one, so each half is run through twice, for every fourth round.
    For size it is run through once, and its cells do move, so that its rounds differ less.
    """
    builder, halves = keys[0].builder, _Halves(round_keys)
    steps = 1 if (small := builder.library.costs.small) else 2
    tweakeys = [[key + 16 * number for key in keys] for number in range(count)]
    for half in (0, 1):
        builder.context = ""
        start = [halves.packed(_load(sources, half), half) for sources in tweakeys]
        for first in range(half, 2 * steps, 2):
            states = start = _step_lfsrs(start, 1) if first else start
            for number, key in list(enumerate(round_keys))[first :: 2 * steps]:
                builder.context = f"round tweakey {number + 1}"
                pick = halves.pick(number, moved=number - half if small else 0)
                _store(key.address, _sum(states), key.constant_table, pick)
                states = _step_lfsrs(states, steps)
                states = [_permute_twice(it, half) for it in states] if small else states


def change_tk1(round_keys: Sequence[RoundKey], old: Pointer, new: Pointer) -> None:
    """TK1 enters linearly, so only its change is expanded, once for all rounds that agree."""
    halves = _Halves(round_keys)
    for half in (0, 1):
        old.builder.context = ""
        change = halves.packed(_sum([_load([tk1], half) for tk1 in (old, new)]), half)
        alike: dict[_Pick, list[int]] = {}
        for number in range(half, len(round_keys), 2):
            alike.setdefault(halves.pick(number), []).append(number)
        for pick, numbers in alike.items():
            old.builder.context = f"round tweakeys {', '.join(str(n + 1) for n in numbers)}"
            words = _picked(change, pick).words
            for number in numbers:
                _add_to_key(round_keys[number].address, words)


class _Halves:
    def __init__(self, round_keys: Sequence[RoundKey]) -> None:
        self._layouts = [key.layout for key in round_keys]
        self._gaps = [_common_gap(self._layouts[half::2]) for half in (0, 1)]

    def packed(self, state: State, half: int) -> State:
        gap = self._gaps[half] or _GAPS[0]
        starts = tuple(8 * (cell % 4) + (6 - gap) * (cell // 4) for cell in range(_CELLS))
        return state.into(_dense(starts, gap).repeated(state.layout.blocks), "transpose")

    def pick(self, number: int, moved: int = 0) -> _Pick:
        """The cells have `moved` as far as so many rounds take them."""
        origins, layout, gap = [*range(_CELLS)], self._layouts[number], self._gaps[number % 2]
        for _ in range((number - moved) % _PERIOD):
            origins = [_PERMUTATION[cell] for cell in origins]
        dense = _dense(_starts(layout), gap) if gap else None
        return _Pick(tuple(cell % _CELLS for cell in origins), dense, layout)


def _starts(layout: Layout) -> tuple[int, ...]:
    return tuple(layout.homes[0, cell, 0][1] for cell in range(_CELLS))


def _common_gap(layouts: Sequence[Layout]) -> int | None:
    """One at which the cells can start where they do in all these layouts, without colliding."""

    def fits(gap: int, layout: Layout) -> bool:
        taken = {(start + n) % WORD_BITS for start in _starts(layout) for n in (0, 1, gap, gap + 1)}
        return len(taken) == WORD_BITS

    return next((gap for gap in _GAPS if all(fits(gap, layout) for layout in layouts)), None)


@functools.cache
def _dense(starts: tuple[int, ...], gap: int) -> Layout:
    """One word has bits 0 and 1 of each cell, and `gap` higher, 4 and 5. The other has the rest."""

    def place(_: int, cell: int, bit: int) -> tuple[int, int]:
        return bit // 2 % 2, (starts[cell] + bit % 2 + gap * (bit // 4)) % WORD_BITS

    return Layout.of(1, _CELLS, 8, place)


def _load(sources: Sequence[Pointer], half: int) -> State:
    return State.joined([State.load(source + _CELLS * half, _HALF) for source in sources])


def _step_lfsr(tweakey: State, number: int, steps: int) -> State:
    """One or two steps of every cell of TK2 or TK3."""
    rotation, taps = {
        2: (-steps, {bit: bit + 6 - steps for bit in range(steps)}),
        3: (steps, {bit: bit - 2 + steps for bit in range(8 - steps, 8)}),
    }[number]
    rotated = tweakey.gathered(lambda cell, bit: (cell, (bit + rotation) % 8))
    return rotated ^ tweakey.gathered(lambda cell, bit: (cell, taps[bit]) if bit in taps else None)


@step("add the tweakeys", Stage.KEY)
def _sum(tweakeys: list[State]) -> State:
    return functools.reduce(operator.xor, tweakeys)


@step("LFSRs", Stage.KEY)
def _step_lfsrs(tweakeys: list[State], steps: int) -> list[State]:
    stepped = (_step_lfsr(tk, number, steps) for number, tk in enumerate(tweakeys[1:], 2))
    return [tweakeys[0], *stepped]


@step("permute the tweakey", Stage.KEY)
def _permute_twice(state: State, half: int) -> State:
    origins = [_PERMUTATION[cell] % _CELLS for cell in _PERMUTATION[_CELLS * half :]]
    return state.gathered(lambda cell, bit: (origins[cell], bit))


@step("pick the top rows", Stage.KEY)
def _picked(half: State, pick: _Pick) -> State:
    origins: Sequence[int] = pick.origins
    if pick.dense:
        dense = pick.dense.repeated(half.layout.blocks)
        half, origins = half.gathered(lambda c, bit: (pick.origins[c], bit), dense), range(_CELLS)
    return half.gathered(lambda c, bit: (origins[c], bit) if c < _CELLS else None, pick.layout)


@step("pick the top rows and store", Stage.KEY)
def _store(key: Pointer, half: State, constants: Pointer, pick: _Pick) -> None:
    key.write([word ^ constants[index] for index, word in enumerate(_picked(half, pick).words)])


@step("add the change", Stage.KEY)
def _add_to_key(key: Pointer, words: Sequence[Word]) -> None:
    key.write([old ^ word for old, word in zip(key.words(len(words)), words, strict=True)])
