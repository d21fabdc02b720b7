"""CTR mode, with the cipher inlined in its loop.

Lengths and counters are public. Each pass makes the keystream for a run of counters that starts at
a multiple of the blocks per call, so all of a pass's counters differ only in their last byte, and
the cipher can keep what they share. Only the first and the last pass can be partly used.
"""

import functools
import operator

from fixgen.ciphers.scheme import Keystream, Scheme, Writer
from fixgen.ir.builder import Builder, Pointer, Word
from fixgen.ir.nodes import WORD_BYTES, Memory

_COUNTER_BYTES = 16
_LAST = _COUNTER_BYTES - 1


def counter_mode(scheme: Scheme, *, unaligned_words: bool) -> Writer:
    return lambda builder: _Ctr(builder, scheme, unaligned_words).write()


def _all_if(bit: Word) -> Word:
    return bit.builder.constant(0) - bit


def _is_nonzero(word: Word) -> Word:
    return (word | word.builder.constant(0) - word) >> 31


class _Ctr:
    def __init__(self, builder: Builder, scheme: Scheme, unaligned_words: bool) -> None:
        self._builder, self._blocks, self._unaligned_words = builder, scheme.blocks, unaligned_words
        self._pass_bytes = scheme.blocks * _COUNTER_BYTES
        self._start = [builder.parameter(name) for name in ("out", "in", "len")]
        self._counter = Pointer(builder, builder.parameter("counter").operand, Memory.PUBLIC)
        self._keystream: Keystream = scheme.keystream(builder.word_parameter("rk"))
        self._buffer = builder.buffer(self._pass_bytes)

    def write(self) -> None:
        with self._builder.when(self._start[-1]):
            self._builder.loop([*self._start, self._builder.constant(1)], self._group)

    def _group(self, carried: list[Word]) -> tuple[list[Word], Word]:
        builder, counter, (*position, stale) = self._builder, self._counter, carried
        with builder.when(stale):
            builder.heading("read the counter")
            self._keystream.prepare([self._counter_word(n) for n in range(4)])
        builder.heading("start a group of counters")
        low = counter.byte(_LAST)
        self._keystream.begin(low & -self._blocks)
        *position, low = builder.loop([*position, low], self._pass)
        builder.heading("advance the counter")
        counter.set_byte(_LAST, low)
        with builder.when(low >> 8):
            builder.repeat(_LAST, [Word(builder, (counter + _LAST).operand), low >> 8], self._carry)
        return [*position, low >> 8], position[-1]

    def _counter_word(self, number: int) -> Word:
        """With zero for the last byte."""
        places = [place for place in range(4 * number, 4 * number + 4) if place != _LAST]
        return functools.reduce(
            operator.or_, (self._counter.byte(n) << 8 * (n % 4) for n in places)
        )

    def _carry(self, carried: list[Word]) -> list[Word]:
        address = carried[0] - 1
        digit = Pointer(self._builder, address.operand, Memory.PUBLIC)
        total = digit.byte(0) + carried[1]
        digit.set_byte(0, total)
        return [address, total >> 8]

    def _pass(self, carried: list[Word]) -> tuple[list[Word], Word]:
        builder, (out, source, left, low) = self._builder, carried
        self._keystream.generate(self._buffer, low)
        builder.context = ""
        builder.heading("add the keystream")
        skipped = (low & self._blocks - 1) << 4
        room = builder.constant(self._pass_bytes) - skipped
        shortfall = left - room
        taken = room + (shortfall & _all_if((shortfall & ~left) >> 31))
        awkward = taken ^ self._pass_bytes
        if not self._unaligned_words:
            awkward |= (out | source) & WORD_BYTES - 1
        with builder.when(awkward, otherwise=lambda: self._add_words(out, source)):
            stream = Word(builder, self._buffer.operand) + skipped
            builder.repeat(taken, [out, source, stream], self._add_byte)
        left, low = left - taken, low + (taken + _LAST >> 4)
        more = low & self._keystream.group - 1 & _all_if(_is_nonzero(left))
        return [out + taken, source + taken, left, low], more

    def _add_words(self, out: Word, source: Word) -> None:
        to, start = (Pointer(self._builder, x.operand, Memory.BYTES) for x in (out, source))
        for block in range(0, self._pass_bytes, _COUNTER_BYTES):
            pairs = zip((start + block).words(4), (self._buffer + block).words(4), strict=True)
            (to + block).write([data ^ key for data, key in pairs])

    def _add_byte(self, addresses: list[Word]) -> list[Word]:
        to, start, stream = (Pointer(self._builder, x.operand, Memory.BYTES) for x in addresses)
        to.set_byte(0, start.byte(0) ^ stream.byte(0))
        return [address + 1 for address in addresses]
