"""Skinny-128 as specified, byte by byte: the oracle for the generated code.

Beierle et al., "The SKINNY Family of Block Ciphers and Its Low-Latency Variant MANTIS",
CRYPTO 2016. Skinny-128-384+ is Skinny-128-384 with 40 rounds, from the Romulus specification.
"""

ROUNDS = {16: 40, 32: 48, 48: 56}  # by the length of the tweakey
PERMUTATION = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)


def _substitute(byte: int) -> int:
    x = [byte >> i & 1 for i in range(8)]
    for step in range(4):
        x[4] ^= 1 ^ (x[7] | x[6])
        x[0] ^= 1 ^ (x[3] | x[2])
        high_to_low = (2, 1, 7, 6, 4, 0, 3, 5) if step < 3 else (7, 6, 5, 4, 3, 1, 2, 0)
        x = [x[i] for i in reversed(high_to_low)]
    return sum(bit << i for i, bit in enumerate(x))


SBOX = tuple(_substitute(byte) for byte in range(256))
# What becomes of a byte in the top two rows of TK1, TK2 and TK3.
LFSRS = (
    tuple(range(256)),
    tuple(x << 1 & 0xFF | (x >> 7 ^ x >> 5) & 1 for x in range(256)),
    tuple(x >> 1 | ((x ^ x >> 6) & 1) << 7 for x in range(256)),
)


def encrypt(tweakey: bytes, block: bytes, rounds: int | None = None) -> bytes:
    """Encrypt one block under TK1, TK2 and TK3, or as many of them as `tweakey` holds."""
    if len(tweakey) not in ROUNDS or len(block) != 16:
        raise ValueError("Skinny-128 takes a tweakey of 16, 32 or 48 bytes and a block of 16")
    state = list(block)
    tweakeys = [list(tweakey[i : i + 16]) for i in range(0, len(tweakey), 16)]
    constant = 0
    for _ in range(ROUNDS[len(tweakey)] if rounds is None else rounds):
        state = [SBOX[byte] for byte in state]
        constant = constant << 1 & 0x3F | (constant >> 5 ^ constant >> 4 ^ 1) & 1
        state[0] ^= constant & 0xF
        state[4] ^= constant >> 4
        state[8] ^= 2
        for tk in tweakeys:
            state[:8] = _xor(state[:8], tk[:8])
        r0, r1, r2, r3 = ([state[4 * r + (j - r) % 4] for j in range(4)] for r in range(4))
        state = _xor(_xor(r0, r2), r3) + r0 + _xor(r1, r2) + _xor(r0, r2)
        for tk, lfsr in zip(tweakeys, LFSRS, strict=False):
            tk[:] = [tk[i] for i in PERMUTATION]
            tk[:8] = [lfsr[byte] for byte in tk[:8]]
    return bytes(state)


def _xor(a: list[int], b: list[int]) -> list[int]:
    return [x ^ y for x, y in zip(a, b, strict=True)]
