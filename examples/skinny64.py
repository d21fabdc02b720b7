"""A cipher that fixgen doesn't ship: Skinny-64-128 (Beierle et al., CRYPTO 2016).

fixgen verify --from examples/skinny64.py --cipher skinny64-128 --isa armv7m
"""

from collections.abc import Iterator
from typing import Any

from fixgen import AddKey, Layout, Mix, Permute, Sbox, Spn, State

TABLE = (0xC, 0x6, 0x9, 0x0, 0x1, 0xA, 0x2, 0xB, 0x3, 0x8, 0x5, 0xD, 0x4, 0xE, 0x7, 0xF)
TWEAKEY_ORDER = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)
ROUNDS = 36


def nibbles(count: int) -> Layout:
    """In memory, the high nibble of each byte comes first. Cell 4r + c is row r, column c."""
    return Layout.of(1, count, 4, lambda _, cell, bit: divmod(4 * (cell ^ 1) + bit, 32))


def gates(x: list[Any]) -> list[Any]:
    for _ in range(4):
        x = [x[3], x[0] ^ ~(x[3] | x[2]), x[1], x[2]]
    return [*x[1:], x[0]]


def add_row(source: int, goal: int) -> Mix:
    return Mix(lambda c, bit: [(c, bit)] + [(4 * source + c % 4, bit)] * (c // 4 == goal))


def constants() -> Iterator[list[int]]:
    """What each round adds to the 16 cells."""
    lfsr = 0
    for _ in range(ROUNDS):
        lfsr = lfsr << 1 & 0x3F | (lfsr >> 5 ^ lfsr >> 4 ^ 1) & 1
        yield [lfsr & 0xF, 0, 0, 0, lfsr >> 4, 0, 0, 0, 2, *[0] * 7]


def schedule(key: State) -> Iterator[State]:
    tk1 = key.gathered(lambda c, bit: (c, bit), nibbles(16))
    tk2 = key.gathered(lambda c, bit: (16 + c, bit), nibbles(16))
    for cells in constants():
        top_rows = (tk1 ^ tk2).gathered(lambda c, bit: (c, bit) if c < 8 else None)
        yield top_rows.with_constant(cells.__getitem__)
        tk1, tk2 = (tk.gathered(lambda c, bit: (TWEAKEY_ORDER[c], bit)) for tk in (tk1, tk2))
        feedback = tk2.gathered(lambda c, bit: (c, 2) if c < 8 and bit == 0 else None)
        tk2 = tk2.gathered(lambda c, bit: (c, (bit - 1) % 4 if c < 8 else bit)) ^ feedback


def reference(key: bytes, block: bytes) -> bytes:
    """The same cipher on plain numbers, for `fixgen verify` to compare the code with."""
    x, tk1, tk2 = ([int(d, 16) for d in part.hex()] for part in (block, key[:8], key[8:]))
    for cells in constants():
        x = [TABLE[x[c]] ^ cells[c] ^ (tk1[c] ^ tk2[c] if c < 8 else 0) for c in range(16)]
        rows = [[x[4 * r + (c - r) % 4] for c in range(4)] for r in range(4)]
        columns = [(a ^ c ^ d, a, b ^ c, a ^ c) for a, b, c, d in zip(*rows, strict=True)]
        x = [column[r] for r in range(4) for column in columns]
        tk1, tk2 = ([tk[c] for c in TWEAKEY_ORDER] for tk in (tk1, tk2))
        tk2[:8] = [v << 1 & 0xF | (v >> 3 ^ v >> 2) & 1 for v in tk2[:8]]
    return bytes.fromhex("".join(f"{v:x}" for v in x))


SHIFT_ROWS = Permute(lambda c, bit: (c // 4 * 4 + (c - c // 4) % 4, bit))
# MixColumns is three sums of rows, and then every row moves down by one.
MIX_COLUMNS = (add_row(2, 1), add_row(0, 2), add_row(2, 3), Permute(lambda c, b: ((c - 4) % 16, b)))

SKINNY64 = Spn(
    "skinny64-128",
    block=nibbles(16),
    key=nibbles(32),
    rounds=[[Sbox(TABLE, gates), AddKey(), SHIFT_ROWS, *MIX_COLUMNS]] * ROUNDS,
    schedule=schedule,
    reference=reference,
    vectors=[("9eb93640d088da6376a39d1c8bea71e1", "cf16cfe8fd0f98aa", "6ceda1f43de92b9e")],
)

# Two blocks, with a column of both in each byte of a word.
LAYOUT = Layout.of(2, 16, 4, lambda block, c, bit: (bit, 8 * (c % 4) + 2 * (c // 4) + block))

VARIANTS = [
    SKINNY64.variant("fully-fixsliced", LAYOUT),
    SKINNY64.variant("bitsliced", LAYOUT, period=1),
]
