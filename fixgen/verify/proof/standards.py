"""The ciphers as their standards define them, on symbolic bits. Nothing here is the generator's.

Keys and blocks are lists of bits: bit j of byte i is at 8i + j. Rounds are counted from 1.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Protocol

from fixgen.verify.proof.algebra import ONE, ZERO, Bit, xor

Bits = list[Bit]
Substitute = Callable[[str, tuple[int, ...], Sequence[Bit]], Bits]  # (name, S-box, its input)


class Standard(Protocol):
    def expand(self, key: Bits, substitute: Substitute) -> list[Bits]:
        """For each round key, what is added to the whole state."""

    def encrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits: ...

    def decrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits: ...


def _add(*vectors: Bits) -> Bits:
    return [reduce(xor, bits) for bits in zip(*vectors, strict=True)]


def _constant(number: int, width: int) -> Bits:
    return [ONE if number >> n & 1 else ZERO for n in range(width)]


def split(bits: Bits, width: int) -> list[Bits]:
    return [bits[start : start + width] for start in range(0, len(bits), width)]


def _join(pieces: Sequence[Bits]) -> Bits:
    return [bit for piece in pieces for bit in piece]


def _picked(bits: Bits, width: int, order: Sequence[int]) -> Bits:
    """Piece n of the result is piece order[n]."""
    pieces = split(bits, width)
    return _join([pieces[n] for n in order])


@cache
def _inverse(permutation: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))


def _layer(name: str, sbox: tuple[int, ...], state: Bits, substitute: Substitute) -> Bits:
    cells = enumerate(split(state, len(sbox).bit_length() - 1))
    return _join([substitute(f"S-box {n} of {name}", sbox, cell) for n, cell in cells])


def _round_constants() -> Iterator[int]:
    """The 6-bit LFSR of both GIFT and Skinny."""
    constant = 0
    while True:
        constant = constant << 1 & 0x3F | (constant >> 5 ^ constant >> 4 ^ 1) & 1
        yield constant


def _aes_sbox() -> tuple[int, ...]:
    powers = [1]  # of x + 1, which generates the field
    while len(powers) < 255:
        last = powers[-1]
        powers.append(last ^ last << 1 ^ 0x11B * (last >> 7))
    inverses = {0: 0} | {power: powers[-n] for n, power in enumerate(powers)}
    spread = (reduce(int.__xor__, (inverses[x] << n for n in range(5))) for x in range(256))
    return tuple(y & 0xFF ^ y >> 8 ^ 0x63 for y in spread)


class Aes:
    """FIPS 197."""

    SBOX = _aes_sbox()
    SHIFT_ROWS = tuple((n + 4 * (n % 4)) % 16 for n in range(16))

    def expand(self, key: Bits, substitute: Substitute) -> list[Bits]:
        words, round_constant = split(key, 32), _constant(1, 8)
        length = len(words)
        for n in range(length, 4 * (length + 7)):
            word, name = words[-1], f"word {n} of the expanded key"
            if n % length == 0:
                word = _layer(name, self.SBOX, word[8:] + word[:8], substitute)
                word = _add(word, round_constant + [ZERO] * 24)
                round_constant = self._double(round_constant)
            elif length == 8 and n % length == 4:
                word = _layer(name, self.SBOX, word, substitute)
            words.append(_add(words[-length], word))
        return split(_join(words), 128)

    def encrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits:
        state = _add(block, keys[0])
        for n in range(1, len(keys)):
            state = _picked(_layer(f"round {n}", self.SBOX, state, substitute), 8, self.SHIFT_ROWS)
            if n < len(keys) - 1:
                state = self._mix(state, (2, 3, 1, 1))
            state = _add(state, keys[n])
        return state

    def decrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits:
        state = block
        for n in reversed(range(1, len(keys))):
            state = _add(state, keys[n])
            if n < len(keys) - 1:
                state = self._mix(state, (14, 11, 13, 9))
            state = _picked(state, 8, _inverse(self.SHIFT_ROWS))
            state = _layer(f"round {n}", _inverse(self.SBOX), state, substitute)
        return _add(state, keys[0])

    @staticmethod
    def _double(byte: Bits) -> Bits:
        return _add([ZERO, *byte[:7]], [byte[7] if 0x1B >> n & 1 else ZERO for n in range(8)])

    def _mix(self, state: Bits, row: tuple[int, ...]) -> Bits:
        """Multiply each column by the circulant matrix that has this first row."""
        multiples = [split(state, 8)]  # by 1, 2, 4 and 8
        while len(multiples) < max(row).bit_length():
            multiples.append([self._double(byte) for byte in multiples[-1]])
        summands = [(k, by) for k in range(4) for n, by in enumerate(multiples) if row[k] >> n & 1]
        return _join([_add(*(by[n & ~3 | (n + k) % 4] for k, by in summands)) for n in range(16)])


@dataclass(frozen=True)
class Gift:
    """Banik et al., "GIFT: A Small Present". GIFTb differs only in how a block is encoded."""

    size: int
    as_slices: bool

    SBOX = (0x1, 0xA, 0x4, 0xC, 0x6, 0xF, 0x3, 0x9, 0x2, 0xD, 0xB, 0x7, 0x5, 0x0, 0x8, 0xE)

    def expand(self, key: Bits, substitute: Substitute) -> list[Bits]:
        k = split(_picked(key, 8, range(15, -1, -1)), 16)  # k[0] is the least significant word
        keys, constants = [], _round_constants()
        for _ in range(28 if self.size == 64 else 40):
            added = [ZERO] * self.size
            if self.size == 64:
                added[1::4], added[0::4] = k[1], k[0]
            else:
                added[2::4], added[1::4] = k[4] + k[5], k[0] + k[1]
            added[3:24:4], added[-1] = _constant(next(constants), 6), ONE
            keys.append(added)
            k = [*k[2:], k[0][12:] + k[0][:12], k[1][2:] + k[1][:2]]
        return keys

    def encrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits:
        state = _picked(block, 1, self._encoding())
        for n, key in enumerate(keys, 1):
            state = _layer(f"round {n}", self.SBOX, state, substitute)
            state = _add(_picked(state, 1, _inverse(self._destinations())), key)
        return _picked(state, 1, _inverse(self._encoding()))

    def decrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits:
        state = _picked(block, 1, self._encoding())
        for n, key in reversed(list(enumerate(keys, 1))):
            state = _picked(_add(state, key), 1, self._destinations())
            state = _layer(f"round {n}", _inverse(self.SBOX), state, substitute)
        return _picked(state, 1, _inverse(self._encoding()))

    def _destinations(self) -> tuple[int, ...]:
        return tuple(
            4 * (n // 16) + self.size // 4 * ((3 * (n % 16 // 4) + n % 4) % 4) + n % 4
            for n in range(self.size)
        )

    def _encoding(self) -> tuple[int, ...]:
        """Where each bit of the state is in a block, which is one big-endian number or four."""
        count = 4 if self.as_slices else 1
        width = self.size // count
        return tuple(n % count * width + (n // count ^ width - 8) for n in range(self.size))


def _skinny_sbox(x: int) -> int:
    for order in 3 * [(2, 1, 7, 6, 4, 0, 3, 5)] + [(7, 6, 5, 4, 3, 1, 2, 0)]:
        x ^= ~(x >> 3 | x >> 2) & 0x11
        x = sum((x >> source & 1) << 7 - n for n, source in enumerate(order))
    return x


@dataclass(frozen=True)
class Skinny:
    """Beierle et al., "The SKINNY Family of Block Ciphers", with 128-bit blocks."""

    rounds: int

    SBOX = tuple(map(_skinny_sbox, range(256)))
    SHIFT_ROWS = (0, 1, 2, 3, 7, 4, 5, 6, 10, 11, 8, 9, 13, 14, 15, 12)
    TWEAKEY_ORDER = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)

    def expand(self, key: Bits, substitute: Substitute) -> list[Bits]:
        tweakeys, keys, constants = split(key, 128), [], _round_constants()
        for _ in range(self.rounds):
            c = next(constants)
            added = _constant(c & 0xF | c >> 4 << 32 | 2 << 64, 128)
            keys.append(_add(added, *(tweakey[:64] + [ZERO] * 64 for tweakey in tweakeys)))
            tweakeys = [self._update(tweakey, n) for n, tweakey in enumerate(tweakeys, 1)]
        return keys

    def encrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits:
        state = block
        for n, key in enumerate(keys, 1):
            state = _add(_layer(f"round {n}", self.SBOX, state, substitute), key)
            a, b, c, d = split(_picked(state, 8, self.SHIFT_ROWS), 32)
            state = _add(a, c, d) + a + _add(b, c) + _add(a, c)
        return state

    def decrypt(self, keys: list[Bits], block: Bits, substitute: Substitute) -> Bits:
        state = block
        for n, key in reversed(list(enumerate(keys, 1))):
            a, b, c, d = split(state, 32)
            state = _picked(
                b + _add(b, c, d) + _add(b, d) + _add(a, d), 8, _inverse(self.SHIFT_ROWS)
            )
            state = _layer(f"round {n}", _inverse(self.SBOX), _add(state, key), substitute)
        return state

    def _update(self, tweakey: Bits, number: int) -> Bits:
        cells = split(_picked(tweakey, 8, self.TWEAKEY_ORDER), 8)
        if number == 2:
            cells[:8] = [[xor(x[7], x[5]), *x[:7]] for x in cells[:8]]
        elif number == 3:
            cells[:8] = [[*x[1:], xor(x[0], x[6])] for x in cells[:8]]
        return _join(cells)


STANDARDS: dict[str, Standard] = {
    "aes128": Aes(),
    "aes192": Aes(),
    "aes256": Aes(),
    "gift64": Gift(64, as_slices=False),
    "giftb64": Gift(64, as_slices=True),
    "gift128": Gift(128, as_slices=False),
    "giftb128": Gift(128, as_slices=True),
    "skinny128-128": Skinny(40),
    "skinny128-256": Skinny(48),
    "skinny128-384": Skinny(56),
    "skinny128-384+": Skinny(40),
}
