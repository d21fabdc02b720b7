"""A new layout for AES: four blocks a call, where the papers have two or eight.

fixgen verify --from examples/aes_four_blocks.py --cipher aes128 --isa rv32i
"""

from fixgen import AES, Layout


def place(block: int, cell: int, bit: int) -> tuple[int, int]:
    """Columns 0 and 1 take eight words, and 2 and 3 another eight. A byte holds a diagonal."""
    column, row = divmod(cell, 4)
    word = 8 * (column // 2) + bit
    position = 8 * ((row - column) % 4) + 4 * (column % 2) + block
    return word, position


LAYOUT = Layout.of(blocks=4, cells=16, bits=8, place=place)

VARIANTS = [AES.variant("four-blocks", LAYOUT)]
