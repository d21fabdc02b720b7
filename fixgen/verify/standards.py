"""The shipped ciphers as their standards define them. Nothing here is the generator's."""

import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial, reduce
from importlib.resources import files
from operator import xor

from Crypto.Cipher import AES

from fixgen.errors import FixgenError
from fixgen.specification import Specification
from fixgen.verify import ascon
from fixgen.verify.steps import (
    AffineMap,
    CipherSteps,
    KeyAddition,
    KeyExtraction,
    Substitution,
    circuits_of,
    encrypt,
)

ScheduleSteps = Iterator[Substitution | AffineMap | KeyExtraction]
RoundSteps = Iterator[Substitution | AffineMap | KeyAddition]


def _on_bytes(function: Callable[[bytes], Sequence[int]], size: int) -> AffineMap:
    def on_numbers(number: int) -> int:
        return int.from_bytes(function(number.to_bytes(size, "little")), "little")

    return AffineMap.of(on_numbers, 8 * size, 8 * len(function(bytes(size))))


def _moving(destinations: Sequence[int]) -> AffineMap:
    return AffineMap(tuple(1 << it for it in destinations), len(destinations))


def _sum(*rows: Sequence[int]) -> bytes:
    return bytes(reduce(xor, cells) for cells in zip(*rows, strict=True))


def _round_constants(rounds: int) -> Iterator[int]:
    """The 6-bit LFSR of both GIFT and Skinny."""
    constant = 0
    for _ in range(rounds):
        constant = constant << 1 & 0x3F | (constant >> 5 ^ constant >> 4 ^ 1) & 1
        yield constant


def _double(byte: int) -> int:
    return byte << 1 ^ 0x11B * (byte >> 7)


def _aes(size: int) -> CipherSteps:
    """FIPS 197, for a key of `size` bytes."""
    powers = [1]  # of x + 1, which generates the field
    while len(powers) < 255:
        powers.append(powers[-1] ^ _double(powers[-1]))
    inverses = {0: 0} | {power: powers[-n] for n, power in enumerate(powers)}
    spread = (reduce(xor, (inverses[x] << n for n in range(5))) for x in range(256))
    sbox, length = tuple(y & 0xFF ^ y >> 8 ^ 0x63 for y in spread), size // 4

    def mixed(state: bytes, n: int) -> int:
        a, b, c, d = (state[n & ~3 | (n + k) % 4] for k in range(4))
        return _double(a ^ b) ^ b ^ c ^ d

    def schedule() -> ScheduleSteps:
        """The state is the latest `length` words, and for a while a temporary word above them."""
        copy = _on_bytes(lambda w: w + w[-4:], size)
        rotated = _on_bytes(lambda w: w + w[-3:] + w[-4:-3], size)
        advance = _on_bytes(lambda w: w[4:size] + _sum(w[:4], w[size:]), size + 4)
        latest, constant = KeyExtraction(_on_bytes(lambda w: w[-16:], size)), 1
        yield KeyExtraction(_on_bytes(lambda w: w[:16], size))
        for n in range(length, 4 * (length + 7)):
            if n % 4 == 0 and n > 4:
                yield latest
            yield rotated if n % length == 0 else copy
            if n % length == 0 or (length == 8 and n % length == 4):
                temporary = range(8 * size, 8 * size + 32, 8)
                yield Substitution(f"word {n} of the expanded key", sbox, temporary)
            if n % length:
                yield advance
            else:
                yield replace(advance, constant=constant << 8 * size - 32)
                constant = _double(constant)
        yield latest

    def rounds() -> RoundSteps:
        shift_rows = _on_bytes(lambda s: [s[(n + 4 * (n % 4)) % 16] for n in range(16)], 16)
        mix_columns = _on_bytes(lambda s: [mixed(s, n) for n in range(16)], 16)
        yield KeyAddition()
        for n in range(1, length + 7):
            yield from (Substitution(f"round {n}", sbox, range(0, 128, 8)), shift_rows)
            if n < length + 6:
                yield mix_columns
            yield KeyAddition()

    return CipherSteps(tuple(schedule()), tuple(rounds()))


def _gift(size: int, numbers: int) -> CipherSteps:
    """Banik et al., "GIFT: A Small Present". A block is one big-endian number, or in GIFTb four."""
    sbox = (0x1, 0xA, 0x4, 0xC, 0x6, 0xF, 0x3, 0x9, 0x2, 0xD, 0xB, 0x7, 0x5, 0x0, 0x8, 0xE)
    count, width, bits = 28 if size == 64 else 40, size // numbers, range(size)

    def as_slice(word: int, index: int) -> int:
        return sum((word >> j & 1) << 4 * j + index for j in range(size // 4))

    def round_key(k: int) -> int:
        if size == 64:
            return as_slice(k >> 16, 1) | as_slice(k, 0)
        return as_slice(k >> 64, 2) | as_slice(k, 1)

    def updated(k: int) -> int:
        k0, k1 = (0x10001 * (k >> shift & 0xFFFF) for shift in (0, 16))  # doubled, to rotate them
        return k >> 32 | (k0 >> 12 & 0xFFFF) << 96 | (k1 >> 2 & 0xFFFF) << 112

    def schedule() -> ScheduleSteps:
        extract, update = AffineMap.of(round_key, 128, size), AffineMap.of(updated, 128, 128)
        yield _on_bytes(lambda key: key[::-1], 16)
        for constant in _round_constants(count):
            yield KeyExtraction(replace(extract, constant=as_slice(constant, 3) | 1 << size - 1))
            yield update

    def rounds() -> RoundSteps:
        in_block = [n % numbers * width + (n // numbers ^ width - 8) for n in bits]
        permute = _moving(
            [n // 16 * 4 + size // 4 * ((3 * (n // 4) + n) % 4) + n % 4 for n in bits]
        )
        yield _moving(sorted(bits, key=in_block.__getitem__))
        for n in range(1, count + 1):
            yield from (Substitution(f"round {n}", sbox, bits[::4]), permute, KeyAddition())
        yield _moving(in_block)

    return CipherSteps(tuple(schedule()), tuple(rounds()))


def _skinny(tweakeys: int, count: int) -> CipherSteps:
    """Beierle et al., "The SKINNY Family of Block Ciphers", with 128-bit blocks."""
    order, starts = (9, 15, 8, 13, 10, 14, 12, 11, *range(8)), range(0, 16 * tweakeys, 16)

    def substituted(x: int) -> int:
        for sources in 3 * [(2, 1, 7, 6, 4, 0, 3, 5)] + [(7, 6, 5, 4, 3, 1, 2, 0)]:
            x ^= ~(x >> 3 | x >> 2) & 0x11
            x = sum((x >> source & 1) << 7 - n for n, source in enumerate(sources))
        return x

    def updated(key: bytes) -> list[int]:
        cells = [key[start + n] for start in starts for n in order]
        cells[16:24] = [x << 1 & 0xFF | (x >> 7 ^ x >> 5) & 1 for x in cells[16:24]]
        cells[32:40] = [x >> 1 | ((x ^ x >> 6) & 1) << 7 for x in cells[32:40]]
        return cells

    def shifted_and_mixed(state: bytes) -> bytes:
        a, b, c, d = (bytes(state[4 * r + (j - r) % 4] for j in range(4)) for r in range(4))
        return _sum(a, c, d) + a + _sum(b, c) + _sum(a, c)

    def schedule() -> ScheduleSteps:
        extract = _on_bytes(lambda k: _sum(*(k[n : n + 8] for n in starts)) + bytes(8), starts.stop)
        update = _on_bytes(updated, starts.stop)
        for c in _round_constants(count):
            yield KeyExtraction(replace(extract, constant=c & 0xF | c >> 4 << 32 | 2 << 64))
            yield update

    def rounds() -> RoundSteps:
        sbox, linear = tuple(map(substituted, range(256))), _on_bytes(shifted_and_mixed, 16)
        for n in range(1, count + 1):
            yield from (Substitution(f"round {n}", sbox, range(0, 128, 8)), KeyAddition(), linear)

    return CipherSteps(tuple(schedule()), tuple(rounds()))


STEPS = {
    **{f"aes{8 * size}": partial(_aes, size) for size in (16, 24, 32)},
    **{f"gift{size}": partial(_gift, size, 1) for size in (64, 128)},
    **{f"giftb{size}": partial(_gift, size, 4) for size in (64, 128)},
    **{f"skinny128-{128 * n}": partial(_skinny, n, 32 + 8 * n) for n in (1, 2, 3)},
    "skinny128-384+": partial(_skinny, 3, 40),
}


@cache
def standard(cipher: str) -> Specification:
    if cipher == "aes":
        sizes = {size: standard(f"aes{8 * size}") for size in (16, 24, 32)}
        return replace(sizes[32], by_key_bytes=sizes)
    if cipher == "ascon":
        return ascon.specification()
    if cipher not in STEPS:
        raise FixgenError(f"no reference for cipher '{cipher}': choose from {', '.join(STEPS)}")
    steps = STEPS[cipher]()
    circuits = cache(partial(circuits_of, steps))
    lines = files("fixgen.verify").joinpath("vectors.csv").read_text("utf-8").splitlines()
    vectors = tuple(
        (
            bytes.fromhex(row["key"]),
            bytes.fromhex(row["plaintext"]),
            bytes.fromhex(row["ciphertext"]),
        )
        for row in csv.DictReader(lines)
        if row["cipher"] == cipher
    )
    if STEPS[cipher].func is _aes:
        return Specification("pycryptodome and FIPS 197", _pycryptodome, vectors, circuits)
    return Specification("the reference model", partial(encrypt, steps), vectors, circuits)


def _pycryptodome(key: bytes, block: bytes) -> bytes:
    return AES.new(key, AES.MODE_ECB).encrypt(block)
