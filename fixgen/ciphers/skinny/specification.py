"""Skinny-128 as its designers state it (CRYPTO 2016). Cell 4r + c is row r, column c."""

from fixgen.ciphers.layers import Mix, Permute
from fixgen.ir.polarity import Literal
from fixgen.layout.layout import Layout
from fixgen.layout.state import State
from fixgen.layout.sums import Sums

TWEAKEY_PERMUTATION = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)
KEYED_CELLS = range(8)

# Where each bit comes from, lowest first, after each of the S-box's four layers.
_BIT_MOVES = (*[(5, 3, 0, 4, 6, 7, 1, 2)] * 3, (0, 2, 1, 3, 4, 5, 6, 7))
# MixColumns adds these (from, to) rows in turn, and then moves every row down by one.
_ROW_SUMS = ((2, 1), (0, 2), (2, 3))
# Equal ways to do that, as sums that are made at once and sums that follow them.
_EQUAL_SUMS = (
    (((2, 1), (0, 2)), ((2, 3),)),
    (((2, 1), (0, 2), (2, 3), (0, 3)),),
    (((0, 2),), ((0, 1), (2, 1), (2, 3))),
)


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
    """The inverse is the same with rows 1 and 3 exchanged."""
    rows = (0, 3, 2, 1) if inverse else (0, 1, 2, 3)

    def cells(sums: Sums) -> Sums:
        return tuple((4 * rows[a] + c, 4 * rows[b] + c) for a, b in sums for c in range(4))

    return state.summed(tuple(tuple(map(cells, way)) for way in _EQUAL_SUMS))


def rows_that_mix_to(byte: int) -> list[int]:
    """What to add to each row before MixColumns, to add `byte` to every cell after it."""
    rows = [byte] * 4
    for source, goal in reversed(_ROW_SUMS):
        rows[goal] ^= rows[source]
    return rows


def step_lfsr(tweakey: State, number: int, steps: int) -> State:
    """One or two steps of every cell of TK2 or TK3."""
    rotation, taps = {
        2: (-steps, {bit: bit + 6 - steps for bit in range(steps)}),
        3: (steps, {bit: bit - 2 + steps for bit in range(8 - steps, 8)}),
    }[number]
    rotated = tweakey.gathered(lambda cell, bit: (cell, (bit + rotation) % 8))
    return rotated ^ tweakey.gathered(lambda cell, bit: (cell, taps[bit]) if bit in taps else None)
