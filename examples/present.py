"""PRESENT-80 (Bogdanov et al., CHES 2007), as its specification states it.

fixgen verify --from examples/present.py --cipher present80 --isa armv7m
"""

from collections.abc import Iterator
from typing import Any

from fixgen import AddKey, Layout, Permute, Sbox, Spn, State

TABLE = (0xC, 0x5, 0x6, 0xB, 0x9, 0x0, 0xA, 0xD, 0x3, 0xE, 0xF, 0x8, 0x4, 0x7, 0x1, 0x2)
ROUNDS = 31


def nibbles(count: int) -> Layout:
    """A big-endian number in memory. Bit n of it is bit n % 4 of cell n // 4."""
    return Layout.of(1, count, 4, lambda _, c, bit: divmod(4 * ((count - 1 - c) ^ 1) + bit, 32))


def gates(x: list[Any]) -> list[Any]:
    """The 14 gates of Albrecht, Courtois, Hulme and Song."""
    a = x[1] ^ x[2]
    b = x[3] ^ x[2] & a
    y0 = x[0] ^ b
    c = x[2] ^ a & b
    d = a ^ y0
    y1 = d ^ (x[0] | c)
    e = c ^ ~x[0]
    return [y0, y1, b ^ (e | d), y1 ^ e]


def inverse_gates(y: list[Any]) -> list[Any]:
    """As `Sbox(search=True)` found them."""
    a, b = y[1] ^ y[3], y[2] ^ y[1] & y[3]
    x0 = y[0] ^ ~b
    c = y[1] ^ (a | x0)
    x2 = y[0] ^ a ^ (b | c)
    return [x0, b ^ c ^ x2, x2, ~b ^ (b ^ c) & x2]


SBOX = Sbox(TABLE, gates, inverse_gates)
# Bit n moves to 16 * (n % 4) + n // 4.
P_LAYER = Permute(lambda c, bit: (4 * (c % 4) + bit, c // 4), "pLayer")


def schedule(key: State) -> Iterator[State]:
    for number in range(1, ROUNDS + 2):
        yield key.gathered(lambda c, bit: (c + 4, bit), nibbles(16))
        key = key.gathered(lambda c, bit: divmod((4 * c + bit + 19) % 80, 4))
        key = SBOX.on([19])(key)
        key = key.with_constant([number << 15 >> 4 * c & 0xF for c in range(20)].__getitem__)


def reference(key: bytes, block: bytes) -> bytes:
    """The same cipher on plain numbers, for `fixgen verify` to compare the description with."""
    k, x = int.from_bytes(key), int.from_bytes(block)
    for number in range(1, ROUNDS + 1):
        x ^= k >> 16
        x = sum(TABLE[x >> n & 0xF] << n for n in range(0, 64, 4))
        x = sum((x >> n & 1) << 16 * (n % 4) + n // 4 for n in range(64))
        k = k % 2**19 << 61 | k >> 19
        k = (TABLE[k >> 76] << 76 | k % 2**76) ^ number << 15
    return (x ^ k >> 16).to_bytes(8)


PRESENT = Spn(
    "present80",
    title="PRESENT-80",
    block=nibbles(16),
    key=nibbles(20),
    rounds=[[AddKey(), SBOX, P_LAYER]] * ROUNDS + [[AddKey()]],
    schedule=schedule,
    reference=reference,
    vectors=[
        ("00000000000000000000", "0000000000000000", "5579c1387b228445"),
        ("ffffffffffffffffffff", "0000000000000000", "e72c46c0f5945049"),
        ("00000000000000000000", "ffffffffffffffff", "a112ffc72f68417b"),
        ("ffffffffffffffffffff", "ffffffffffffffff", "3333dcd3213210d2"),
    ],
)

# Two blocks, with a word for each bit of a cell.
LAYOUT = Layout.of(2, 16, 4, lambda block, c, bit: (bit, 2 * c + block))

VARIANTS = [PRESENT.variant("bitsliced", LAYOUT, period=1)]
