"""The GIFT ciphers and their variants."""

from collections.abc import Callable

from fixgen.ciphers.gift.sliced import SlicedGift
from fixgen.ciphers.gift.specification import GIFT64, GIFT128, Gift
from fixgen.ciphers.scheme import Cipher
from fixgen.layout.layout import Layout


def _number(gift: Gift) -> Layout:
    """GIFT's block is one big-endian number."""
    last = gift.cells // 2 - 1
    return Layout.of(
        1, gift.cells, 4, lambda _, c, bit: divmod(8 * (last - c // 2) + 4 * (c % 2) + bit, 32)
    )


def _slices(gift: Gift) -> Layout:
    """GIFTb's block is the four slices, each big-endian."""
    size = gift.cells
    return Layout.of(1, size, 4, lambda _, cell, bit: divmod(size * bit + (cell ^ size - 8), 32))


def _interleaved() -> Layout:
    """Two GIFT-64 blocks, a nibble of each in every byte."""
    return Layout.of(
        2, 16, 4, lambda block, cell, bit: (bit, 8 * (cell // 4) + 4 * block + cell % 4)
    )


def _cipher(name: str, title: str, gift: Gift, encoding: Callable[[Gift], Layout]) -> Cipher:
    def scheme(fixsliced: bool) -> list[SlicedGift]:
        # GIFT-128's rounds cost the same with the bytes of its slices reversed, as loads give them.
        sliced, fixed = (_interleaved(), 0) if gift is GIFT64 else (_slices(gift), 3)
        return [SlicedGift(gift, encoding(gift), sliced, fixed if fixsliced else None)]

    variants = {"fully-fixsliced": lambda: scheme(True), "bitsliced": lambda: scheme(False)}
    return Cipher(name, title, variants)


CIPHERS = (
    _cipher("gift64", "GIFT-64", GIFT64, _number),
    _cipher("giftb64", "GIFTb-64", GIFT64, _slices),
    _cipher("gift128", "GIFT-128", GIFT128, _number),
    _cipher("giftb128", "GIFTb-128", GIFT128, _slices),
)
