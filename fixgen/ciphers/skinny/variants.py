"""The Skinny-128 ciphers and their variants.

A byte of a word holds one column, so that adding two rows is a mask and a rotation however far
ShiftRows has left them apart.
"""

from fixgen.ciphers.scheme import Cipher
from fixgen.ciphers.skinny.sliced import SlicedSkinny
from fixgen.layout.layout import Layout


def _position(cell: int) -> int:
    return 8 * (cell % 4) + 2 * (cell // 4)


def _two_blocks() -> Layout:
    return Layout.of(2, 16, 8, lambda block, cell, bit: (bit, _position(cell) + block))


def _one_block() -> Layout:
    """Four slices: the odd bits of each byte take the second block's place."""
    return Layout.of(1, 16, 8, lambda _, cell, bit: (bit // 2, _position(cell) + bit % 2))


def _cipher(size: str, tweakeys: int, rounds: int) -> Cipher:
    def scheme(layout: Layout, fixsliced: bool) -> list[SlicedSkinny]:
        return [SlicedSkinny(tweakeys, rounds, layout, fixsliced=fixsliced)]

    return Cipher(
        f"skinny128-{size}",
        f"Skinny-128-{size}",
        {
            "fully-fixsliced": lambda: scheme(_two_blocks(), fixsliced=True),
            "bitsliced": lambda: scheme(_two_blocks(), fixsliced=False),
            "single-block": lambda: scheme(_one_block(), fixsliced=True),
        },
    )


CIPHERS = (
    _cipher("128", 1, 40),
    _cipher("256", 2, 48),
    _cipher("384", 3, 56),
    _cipher("384+", 3, 40),
)
