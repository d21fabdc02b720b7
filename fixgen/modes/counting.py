"""Arithmetic on the big-endian numbers that blocks hold."""

import functools
import operator
from collections.abc import Sequence

from fixgen.ir.builder import Pointer, Word, pointer_to
from fixgen.ir.nodes import Kind, Memory

_LAST = 15


def advance(counter: Pointer, blocks: Word | int = 1) -> Word:
    """Add up to 256 to a public block. Gives the carry out of its last byte."""
    builder, counter = counter.builder, counter.public
    low = counter.byte(_LAST) + blocks
    counter.set_byte(_LAST, low)
    with builder.when(carry := low >> 8):
        builder.repeat(_LAST, [(counter + _LAST).address, carry], _carry)
    return carry


def _carry(carried: list[Word]) -> list[Word]:
    address = carried[0] - 1
    digit = pointer_to(address, Memory.PUBLIC)
    total = digit.byte(0) + carried[1]
    digit.set_byte(0, total)
    return [address, total >> 8]


def xor_numbers(block: Pointer, numbers: Sequence[Word]) -> None:
    """XOR big-endian words into consecutive places."""
    for index, number in enumerate(numbers):
        if number.operand != 0:
            block[index] ^= number.byte_swapped()


def rotated(words: Sequence[Word]) -> list[Word]:
    """Left by one bit. Working on four bytes at once pays where swapping them is dear."""
    if swaps := Kind.BYTE_SWAP in words[0].builder.library.costs.movers:
        words = [word.byte_swapped() for word in words]
    pairs = zip(words, [*words[1:], words[0]], strict=True)
    if swaps:
        return [(word << 1 | after >> 31).byte_swapped() for word, after in pairs]
    return [
        word << 1 & 0xFEFEFEFE | (word >> 15 | after << 17) & 0x01010101 for word, after in pairs
    ]


def doubled(words: Sequence[Word], polynomial: int) -> list[Word]:
    """In the field whose polynomial has these low terms."""
    *others, last = rotated(words)  # which has added the polynomial's 1 already
    carry, terms = last & 1 << 24, [n for n in range(1, 8) if polynomial >> n & 1]
    if last.builder.library.costs.shift:
        return [*others, last ^ -carry & (polynomial ^ 1) << 24]
    return [*others, functools.reduce(operator.xor, (carry << n for n in terms), last)]
