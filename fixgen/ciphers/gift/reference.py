"""GIFT-64 and GIFT-128 as specified, bit by bit: the oracle for the generated code.

Banik, Pandey, Peyrin, Sasaki, Sim, Todo, "GIFT: A Small Present", CHES 2017.
The length of the block, 8 or 16 bytes, chooses between the two.
"""

SBOX = (0x1, 0xA, 0x4, 0xC, 0x6, 0xF, 0x3, 0x9, 0x2, 0xD, 0xB, 0x7, 0x5, 0x0, 0x8, 0xE)
ROUNDS = {64: 28, 128: 40}


def encrypt(key: bytes, block: bytes) -> bytes:
    """GIFT: the block is one big-endian number."""
    size = 8 * len(block)
    return _rounds(key, int.from_bytes(block), size).to_bytes(len(block))


def encrypt_sliced(key: bytes, block: bytes) -> bytes:
    """GIFTb: the block is the slices S0 to S3, each big-endian.

    GIFT-COFB defines this for 128 bits. The 64-bit form is fixgen's own, by analogy.
    """
    size, width = 8 * len(block), len(block) // 4
    slices = [int.from_bytes(block[s * width : (s + 1) * width]) for s in range(4)]
    state = _rounds(key, sum(_to_slice(slices[s], s) for s in range(4)), size)
    return b"".join(_from_slice(state, s).to_bytes(width) for s in range(4))


def _rounds(key: bytes, state: int, size: int) -> int:
    if len(key) != 16 or size not in ROUNDS:
        raise ValueError("GIFT takes a key of 16 bytes and a block of 8 or 16")
    w = [int.from_bytes(key[i : i + 2]) for i in range(0, 16, 2)]
    moves = [4 * (i // 16) + size // 4 * ((3 * (i % 16 // 4) + i) % 4) + i % 4 for i in range(size)]
    constant = 0
    for _ in range(ROUNDS[size]):
        state = sum(SBOX[state >> i & 15] << i for i in range(0, size, 4))
        state = sum(1 << to for i, to in enumerate(moves) if state >> i & 1)
        if size == 64:
            state ^= _to_slice(w[6], 1) ^ _to_slice(w[7], 0)
        else:
            state ^= _to_slice(w[2] << 16 | w[3], 2) ^ _to_slice(w[6] << 16 | w[7], 1)
        constant = constant << 1 & 0x3F | (constant >> 5 ^ constant >> 4 ^ 1) & 1
        state ^= _to_slice(constant, 3) ^ 1 << size - 1
        w = [_ror16(w[6], 2), _ror16(w[7], 12), *w[:6]]
    return state


def _to_slice(word: int, index: int) -> int:
    """Bit j of a slice is bit 4j + index of the state."""
    return sum((word >> j & 1) << 4 * j + index for j in range(word.bit_length()))


def _from_slice(state: int, index: int) -> int:
    return sum((state >> 4 * j + index & 1) << j for j in range(32))


def _ror16(word: int, count: int) -> int:
    return (word >> count | word << 16 - count) & 0xFFFF
