"""A new layout for AES: four blocks a call, where the papers have two or eight.

fixgen verify --from examples/aes_four_blocks.py --cipher aes128 --isa rv32i
"""

from fixgen import AES, Layout


def place(block: int, cell: int, bit: int) -> tuple[int, int]:
    """Even rows take words 0 to 7 and odd rows 8 to 15, so half of MixColumns is a renaming."""
    column, row = divmod(cell, 4)
    return 8 * (row % 2) + bit, 16 * (row // 2) + 4 * column + block


LAYOUT = Layout.of(blocks=4, cells=16, bits=8, place=place)

VARIANTS = [
    AES.variant("four-blocks", LAYOUT),  # the layout absorbs every ShiftRows
    AES.variant("four-blocks-semi", LAYOUT, period=2),  # and is restored every other round
]
