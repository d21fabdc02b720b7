"""The AES ciphers and their variants."""

from fixgen.ciphers.aes.representations import barrel_shiftrows, single_block, two_blocks
from fixgen.ciphers.aes.sliced import SlicedAes
from fixgen.ciphers.aes.tables import TableAes
from fixgen.ciphers.scheme import Cipher

_SKEWS = (0, 1)


def _aes(bits: int) -> Cipher:
    size = bits // 8
    return Cipher(
        f"aes{bits}",
        f"AES-{bits}",
        {
            "fully-fixsliced": lambda: [SlicedAes(size, two_blocks(4, skew)) for skew in _SKEWS],
            "semi-fixsliced": lambda: [SlicedAes(size, two_blocks(2, skew)) for skew in _SKEWS],
            "bitsliced": lambda: [SlicedAes(size, two_blocks(1, skew=0))],
            "barrel-shiftrows": lambda: [SlicedAes(size, barrel_shiftrows())],
            "single-block": lambda: [SlicedAes(size, single_block(skew)) for skew in _SKEWS],
            "t-table": lambda: [TableAes(size)],
        },
    )


CIPHERS = (_aes(128), _aes(192), _aes(256))
