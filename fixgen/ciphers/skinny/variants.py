"""The Skinny-128 ciphers and their variants.

A byte of a word holds one column, so that adding two rows is a mask and a rotation however far
ShiftRows has left them apart.
"""

from fixgen.ciphers.family import Family, Form
from fixgen.ciphers.skinny import specification
from fixgen.ciphers.skinny.reference import SBOX
from fixgen.ciphers.skinny.sliced import BYTES, SlicedSkinny
from fixgen.layout.layout import Layout

_TWEAKEYS_AND_ROUNDS = {"128": (1, 40), "256": (2, 48), "384": (3, 56), "384+": (3, 40)}


class Skinny(Family):
    cells, bits, table = 16, 8, SBOX
    block_counts = (1, 2, 4, 8)
    linear_layers = specification.LINEAR_LAYERS

    def __init__(self) -> None:
        self.titles = {f"skinny128-{size}": f"Skinny-128-{size}" for size in _TWEAKEYS_AND_ROUNDS}

    def encoding(self, cipher: str) -> Layout:
        return BYTES

    def scheme(self, cipher: str, form: Form) -> SlicedSkinny:
        return SlicedSkinny(*_TWEAKEYS_AND_ROUNDS[cipher.removeprefix("skinny128-")], form)


def _position(cell: int) -> int:
    return 8 * (cell % 4) + 2 * (cell // 4)


_TWO_BLOCKS = Layout.of(2, 16, 8, lambda block, cell, bit: (bit, _position(cell) + block))
# Four slices: the odd bits of each byte take the second block's place.
_ONE_BLOCK = Layout.of(1, 16, 8, lambda _, cell, bit: (bit // 2, _position(cell) + bit % 2))

SKINNY128 = Skinny()
VARIANTS = (
    SKINNY128.variant("fully-fixsliced", _TWO_BLOCKS),
    SKINNY128.variant("bitsliced", _TWO_BLOCKS, period=1),
    SKINNY128.variant("single-block", _ONE_BLOCK),
)
