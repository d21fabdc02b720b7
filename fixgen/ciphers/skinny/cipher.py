"""Skinny-128 as its designers state it (CRYPTO 2016). Cell 4r + c is row r, column c."""

import functools
from collections.abc import Sequence

from fixgen.ciphers.family import Family
from fixgen.ciphers.layers import AddKey, Mix, Permute
from fixgen.ciphers.lfsr import round_constants
from fixgen.ciphers.round_keys import Tweak
from fixgen.ciphers.sbox import Sbox
from fixgen.ciphers.skinny import tweakey
from fixgen.ciphers.spn import Spn
from fixgen.ir.nodes import WORD_BITS
from fixgen.ir.polarity import Literal
from fixgen.layout.layout import Layout

# Where each bit comes from, lowest first, after each of the S-box's four layers.
_BIT_MOVES = (*[(5, 3, 0, 4, 6, 7, 1, 2)] * 3, (0, 2, 1, 3, 4, 5, 6, 7))


def _gates(x: list[Literal]) -> list[Literal]:
    for origins in _BIT_MOVES:
        x = _nor_layer(x)
        x = [x[origin] for origin in origins]
    return x


def _inverse_gates(x: list[Literal]) -> list[Literal]:
    for origins in reversed(_BIT_MOVES):
        x = _nor_layer([x[origins.index(bit)] for bit in range(8)])
    return x


def _nor_layer(x: list[Literal]) -> list[Literal]:
    return [x[0] ^ ~(x[3] | x[2]), *x[1:4], x[4] ^ ~(x[7] | x[6]), *x[5:]]


def _add_row(source: int, goal: int) -> Mix:
    def sources(cell: int, bit: int) -> list[tuple[int, int]]:
        return [(cell, bit)] + [(4 * source + cell % 4, bit)] * (cell // 4 == goal)

    return Mix(sources, "MixColumns")


SUB_CELLS = Sbox.of_gates(8, _gates, _inverse_gates, name="SubCells").shipped()
_LINEAR_LAYERS = (
    Permute(lambda cell, bit: (cell // 4 * 4 + (cell - cell // 4) % 4, bit), "ShiftRows"),
    *(_add_row(2, 1), _add_row(0, 2), _add_row(2, 3)),
    Permute(lambda cell, bit: ((cell - 4) % 16, bit), "ShiftRows and the order of the rows"),
)


def _skinny(size: str, tweakeys: int, count: int) -> Spn:
    constants = ([c & 0xF, 0, 0, 0, c >> 4, 0, 0, 0, 2, *[0] * 7] for c in round_constants(count))
    additions = (AddKey(constant=cells, name="AddRoundTweakey") for cells in constants)
    return Spn(
        f"skinny128-{size}",
        title=f"Skinny-128-{size}",
        block=Layout.of_bytes(16),
        key=Layout.of_bytes(16 * tweakeys),
        rounds=[[SUB_CELLS, addition, *_LINEAR_LAYERS] for addition in additions],
        expand=functools.partial(tweakey.expand, tweakeys),
        tweak=Tweak("tk1", 16, tweakey.change_tk1),
        maskings=["secand"],
    )


SKINNY128 = Family(
    *(_skinny("128", 1, 40), _skinny("256", 2, 48), _skinny("384", 3, 56), _skinny("384+", 3, 40)),
    block_counts=(1, 2, 4, 8),
)

# A byte of a word holds one column, so that adding two rows is a mask and a rotation however far
# ShiftRows has left them apart. This says where each row starts, in pairs of positions. In half of
# the rounds, two of MixColumns' sums then travel the same distance. Of all 1536 choices, the first
# needs the fewest instructions where rotations are free, and the second where they are shifts.
_ROW_STARTS = ((0, 3, 1, 2), (0, 11, 9, 2))


def _position(starts: Sequence[int], cell: int) -> int:
    return (8 * (cell % 4) + 2 * starts[cell // 4]) % WORD_BITS


def _two_blocks(starts: Sequence[int]) -> Layout:
    return Layout.of(2, 16, 8, lambda block, cell, bit: (bit, _position(starts, cell) + block))


def _one_block(starts: Sequence[int]) -> Layout:
    """Four slices: the odd bits of each byte take the second block's place."""
    return Layout.of(1, 16, 8, lambda _, cell, bit: (bit // 2, _position(starts, cell) + bit % 2))


VARIANTS = (
    SKINNY128.variant("fully-fixsliced", *map(_two_blocks, _ROW_STARTS)),
    SKINNY128.variant("bitsliced", _two_blocks(range(4)), period=1),
    SKINNY128.variant("single-block", *map(_one_block, _ROW_STARTS)),
)
