"""Skinny-128 as its designers state it (CRYPTO 2016). Cell 4r + c is row r, column c."""

from fixgen.ciphers.layers import Mix, Permute
from fixgen.ir.polarity import Literal
from fixgen.layout.layout import Layout
from fixgen.layout.state import State

TWEAKEY_PERMUTATION = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)
KEYED_CELLS = range(8)

# Where each bit comes from, lowest first, after each of the S-box's four layers.
_BIT_MOVES = (*[(5, 3, 0, 4, 6, 7, 1, 2)] * 3, (0, 2, 1, 3, 4, 5, 6, 7))
# MixColumns adds these (from, to) rows in turn, and then moves every row down by one.
_ROW_SUMS = ((2, 1), (0, 2), (2, 3))


def sbox(x: list[Literal]) -> list[Literal]:
    for origins in _BIT_MOVES:
        x = _sbox_layer(x)
        x = [x[origin] for origin in origins]
    return x


def inverse_sbox(x: list[Literal]) -> list[Literal]:
    for origins in reversed(_BIT_MOVES):
        x = _sbox_layer([x[origins.index(bit)] for bit in range(8)])
    return x


def _sbox_layer(x: list[Literal]) -> list[Literal]:
    return [x[0] ^ ~(x[3] | x[2]), *x[1:4], x[4] ^ ~(x[7] | x[6]), *x[5:]]


def constant_cells(round_constant: int) -> dict[int, int]:
    return {0: round_constant & 0xF, 4: round_constant >> 4, 8: 2}


def _row_fetched(source: int, goal: int) -> Mix:
    return Mix(lambda cell, bit: [(4 * source + cell % 4, bit)] * (cell // 4 == goal))


_SHIFT_ROWS = Permute(lambda cell, bit: (cell // 4 * 4 + (cell - cell // 4) % 4, bit))
_MOVE_ROWS = Permute(lambda cell, bit: ((cell - 4) % 16, bit))
LINEAR_LAYERS: tuple[Permute | Mix, ...] = (
    _SHIFT_ROWS,
    *(_row_fetched(*rows) for rows in _ROW_SUMS),
    _MOVE_ROWS,
)


def after_shift_rows(layout: Layout) -> Layout:
    return layout.absorbing(_SHIFT_ROWS.source)


def after_moving_rows(layout: Layout) -> Layout:
    return layout.absorbing(_MOVE_ROWS.source)


def add_rows(state: State, *, inverse: bool = False) -> State:
    for source, goal in _ROW_SUMS[:: -1 if inverse else 1]:
        state ^= _row_moved(state, source, goal)
    return state


def _row_moved(state: State, source: int, goal: int) -> State:
    return state.gathered(lambda c, bit: (4 * source + c % 4, bit) if c // 4 == goal else None)


def rows_that_mix_to(byte: int) -> list[int]:
    """What to add to each row before MixColumns, to add `byte` to every cell after it."""
    rows = [byte] * 4
    for source, goal in reversed(_ROW_SUMS):
        rows[goal] ^= rows[source]
    return rows


def step_lfsr(tweakey: State, number: int) -> State:
    """One step of every cell of TK2 or TK3."""
    direction, end, tap = {2: (-1, 0, 5), 3: (1, 7, 6)}[number]
    rotated = tweakey.gathered(lambda cell, bit: (cell, (bit + direction) % 8))
    return rotated ^ tweakey.gathered(lambda cell, bit: (cell, tap) if bit == end else None)
