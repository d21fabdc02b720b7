"""COFB, as GIFT-COFB (Banik and others, NIST's lightweight competition) states it."""

import operator
from collections.abc import Callable

from fixgen.contract import WORD_BYTES, Holds, Parameter
from fixgen.ir.builder import Pointer, Word
from fixgen.modes.aead import UNAUTHENTICATED, Message, seal_and_open, summaries
from fixgen.modes.counting import doubled, rotated
from fixgen.modes.kit import BLOCK, PADDING, Kit, nonzero

_POLYNOMIAL = 0x1B


def _tripled(offset: list[Word]) -> list[Word]:
    return [a ^ b for a, b in zip(offset, doubled(offset, _POLYNOMIAL), strict=True)]


def _fed_back(words: list[Word], offset: list[Word]) -> list[Word]:
    return [words[2] ^ offset[0], words[3] ^ offset[1], *rotated(words[:2])]


def run(kit: Kit, message: Message) -> None:
    builder, keys = message.out.builder, message.keys
    # The standard's X, Y and L: the cipher's input and output, and the offset.
    x, y, offset = kit.lanes(message.out), builder.buffer(kit.call_bytes), builder.buffer(8)

    def feed_back(new_offset: list[Word]) -> None:
        offset.write(new_offset)
        x.write(_fed_back(y.words(4), new_offset))

    def whole_block(new_offset: list[Word], *pointers: Pointer) -> None:
        """Feeds back and takes a block at once, so that no word is loaded twice."""
        offset.write(new_offset)
        *outs, source = pointers
        fed = _fed_back(own := y.words(4), new_offset)
        for start in (0, 2):  # a half at a time needs fewer registers
            given = (source + WORD_BYTES * start).words(2)
            other = list(map(operator.xor, given, own[start:]))
            text = other if outs and not message.sealing else given
            (x + WORD_BYTES * start).write(list(map(operator.xor, text, fed[start:])))
            for out in outs:
                (out + WORD_BYTES * start).write(other)

    def absorb(
        pointers: list[Pointer], length: Word, more_triplings: Word, use: Callable[..., None]
    ) -> None:
        def one_block(*pointers: Pointer) -> None:
            new_offset = doubled(offset.words(2), _POLYNOMIAL)
            if kit.unaligned_words:
                whole_block(new_offset, *pointers)
            else:
                feed_back(new_offset)
                use(BLOCK, *pointers)
            kit.cipher_call(x, keys, into=y)

        before_last = length - 1 & -BLOCK & nonzero(length)
        kit.for_each(before_last >> 4, pointers, BLOCK, one_block)
        count, pointers = length - before_last, [it.at(before_last) for it in pointers]
        is_short = count.below(BLOCK)
        feed_back(builder.repeat(more_triplings + 1 - is_short, offset.words(2), _tripled))
        with builder.when(is_short):
            x.at(count).set_byte(0, x.at(count).byte(0) ^ PADDING)
            use(count, *pointers)
        with builder.when(is_short, is_zero=True):
            use(BLOCK, *pointers)
        kit.cipher_call(x, keys, into=y)

    def use_text(count: Word | int, out: Pointer, source: Pointer) -> None:
        if message.sealing:
            kit.xor(x, x, source, count)
        kit.xor(out, source, y, count)
        if not message.sealing:
            kit.xor(x, x, out, count)

    builder.heading("the nonce")
    kit.copy(x, message.nonce)
    kit.cipher_call(x, keys, into=y)
    kit.copy(offset, y, 8)
    builder.heading("the associated data")
    no_text = message.length.below(1)
    absorb([message.ad], message.ad_length, no_text & 2, lambda n, ad: kit.xor(x, x, ad, n))
    builder.heading("the text")
    with builder.when(message.length):
        absorb([message.out, message.source], message.length, builder.constant(0), use_text)
    message.settle(kit, y)


def define(kit: Kit) -> None:
    seal_and_open(
        kit,
        "cofb_{}",
        summaries("COFB", BLOCK, UNAUTHENTICATED),
        lambda message: message.out.builder.constant(0),  # no length is forbidden
        lambda message: run(kit, message),
        nonce_bytes=BLOCK,
    )
    if kit.linker.masked:
        _define_sharing(kit)


def _define_sharing(kit: Kit) -> None:
    """For the NIST LWC interface, whose key comes whole, and must not be split by compiled C."""
    size, total = kit.cipher.key_bytes, kit.linker.signatures["keyschedule"].bytes_of(Holds.KEY)
    shares = Parameter("key_shares", Holds.BYTES, total, written=True)
    summary = "Writes the first share of a key. The caller has filled the others with randomness."

    @kit.linker.function("share_key", summary, shares, Parameter("key", Holds.BYTES, size))
    def share_key(shares: Pointer, key: Pointer) -> None:
        for start in range(size, total, size):
            kit.xor(shares, key if start == size else shares, shares.at(start), size)
