"""GIFT as its designers state it (CHES 2017). A cell is a nibble, and slice s is bit s of each."""

import functools
from dataclasses import dataclass

from fixgen.ciphers.lfsr import round_constants
from fixgen.ir.polarity import Literal

KEY_BYTES = 16
CONSTANT_SLICE = 3


def sbox(slices: list[Literal]) -> list[Literal]:
    """With the operands in this order, a complement of slice 2 comes out as it went in."""
    s0, s1, s2, s3 = slices
    s1 ^= s2 & s0
    s0 ^= s3 & s1
    s2 ^= s0 | s1
    s3 ^= s2
    s1 ^= s3
    s2 ^= s0 & s1
    return [~s3, s1, s2, s0]


def inverse_sbox(slices: list[Literal]) -> list[Literal]:
    s3, s1, s2, s0 = slices
    s3 = ~s3
    s2 ^= s0 & s1
    s1 ^= s3
    s3 ^= s2
    s2 ^= s0 | s1
    s0 ^= s3 & s1
    s1 ^= s2 & s0
    return [s0, s1, s2, s3]


@dataclass(frozen=True)
class Gift:
    cells: int
    rounds: int
    key_words: dict[int, tuple[int, ...]]  # the 16-bit words, high first, that a slice takes

    @functools.cached_property
    def _origins(self) -> dict[tuple[int, int], int]:
        quarter = self.cells // 4
        return {
            (cell // 4 + quarter * ((3 * cell + bit) % 4), bit): cell
            for cell in range(self.cells)
            for bit in range(4)
        }

    def origin(self, cell: int, bit: int) -> int:
        """The cell from which PermBits brings this bit."""
        return self._origins[cell, bit]

    def constant(self, number: int, cell: int) -> int:
        """The bit that round `number`, counted from 0, adds to a cell of the constant slice."""
        return round_constants(number + 1)[-1] >> cell & 1 | (cell == self.cells - 1)

    def round_keys(self) -> list[dict[tuple[int, int], int]]:
        """For each round, the bit of the big-endian key that is added to (cell, keyed slice)."""
        words = [[16 * (7 - word) + bit for bit in range(16)] for word in range(8)]
        keys = []
        for _ in range(self.rounds):
            slices = [[x for w in ws[::-1] for x in words[w]] for ws in self.key_words.values()]
            keys.append({(c, n): x for n, bits in enumerate(slices) for c, x in enumerate(bits)})
            words = [words[6][2:] + words[6][:2], words[7][12:] + words[7][:12], *words[:6]]
        return keys


GIFT64 = Gift(cells=16, rounds=28, key_words={0: (7,), 1: (6,)})
GIFT128 = Gift(cells=32, rounds=40, key_words={1: (6, 7), 2: (2, 3)})
