"""PRESENT-80 (CHES 2007), cut to a few rounds. Unlike the example, it has a key that is not whole
words, an S-box in its schedule, no circuit, a closing key, and bits that change their slice.
"""

from fixgen import AddKey, Layout, Permute, Sbox, Spn

TABLE = (12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2)
SBOX = Sbox(TABLE)
ROUNDS = 3


def big_endian(cells):
    return Layout.of(1, cells, 4, lambda _, c, b: divmod(4 * ((cells - 1 - c) ^ 1) + b, 32))


def schedule(key):
    for number in range(1, 99):
        yield key.gathered(lambda c, b: (c + 4, b), big_endian(16))
        key = key.gathered(lambda c, b: divmod((4 * c + b + 19) % 80, 4))
        key ^= (key ^ SBOX(key)).gathered(lambda c, b: (c, b) if c == 19 else None)
        key = key.with_constant(lambda c, number=number: number << 15 >> 4 * c & 15)


def reference(key, block):
    k, x = int.from_bytes(key), int.from_bytes(block)
    for number in range(1, ROUNDS + 1):
        x = sum(TABLE[(x ^ k >> 16) >> n & 15] << n for n in range(0, 64, 4))
        x = sum((x >> n & 1) << n // 4 + 16 * (n % 4) for n in range(64))
        k = k >> 19 | k % 2**19 << 61
        k = (TABLE[k >> 76] << 76 | k % 2**76) ^ number << 15
    return (x ^ k >> 16).to_bytes(8)


PERMUTATION = Permute(lambda c, b: (4 * (c % 4) + b, c // 4))
PRESENT = Spn(
    "present",
    block=big_endian(16),
    key=big_endian(20),
    rounds=[[AddKey(), SBOX, PERMUTATION]] * ROUNDS + [[AddKey()]],
    schedule=schedule,
    reference=reference,
)
VARIANTS = [
    PRESENT.variant("pair", Layout.of(2, 16, 4, lambda n, c, b: (b, 2 * c + n)), period=1),
    PRESENT.variant("one", Layout.of(1, 16, 4, lambda _, c, b: (b // 2, 2 * c + b % 2)), period=1),
    PRESENT.variant(
        "wide", Layout.of(4, 16, 4, lambda n, c, b: (c % 2 * 4 + b, c // 2 * 4 + n)), period=1
    ),
]
