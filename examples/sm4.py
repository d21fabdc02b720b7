"""SM4 (GB/T 32907-2016): a Feistel cipher of four words, on the circuit of AES's S-box.

fixgen verify --from examples/sm4.py --cipher sm4 --isa armv7m
"""

from collections.abc import Iterator
from functools import reduce
from operator import xor
from typing import Any

from fixgen import AES_SBOX, AddKey, Feistel, Layout, Mix, Permute, Sbox, Spn, State

TABLE = bytes.fromhex(
    "d690e9fecce13db716b614c228fb2c052b679a762abe04c3aa44132649860699"
    "9c4250f491ef987a33540b43edcfac62e4b31ca9c908e89580df94fa758f3fa6"
    "4707a7fcf37317ba83593c19e6854fa8686b81b27164da8bf8eb0f4b70569d35"
    "1e240e5e6358d1a225227c3b01217887d40046579fd327524c3602e7a0c4c89e"
    "eabf8ad240c738b5a3f7f2cef96115a1e0ae5da49b341a55ad933230f58cb1e3"
    "1df6e22e8266ca60c02923ab0d534e6fd5db3745defd8e2f03ff6a726d6c5b51"
    "8d1baf92bbddbc7f11d95c411f105ad80ac13188a5cd7bbd2d74d012b8e5b4b0"
    "8969974a0c96777e65b9f109c56ec68418f07dec3adc4d2079ee5f3ed7cb3948"
)
FK = (0xA3B1BAC6, 0x56AA3350, 0x677D9197, 0xB27022DC)
CK = [int.from_bytes(bytes(7 * (4 * n + k) % 256 for k in range(4))) for n in range(32)]
L_ROTATIONS = (0, 2, 10, 18, 24)

# Cells 4n to 4n + 3 are word n, from its low byte up. In memory the words are big-endian.
WORD = Layout.of_bytes(4)
BLOCK = Layout.of(1, 16, 8, lambda _, c, bit: (c // 4, 8 * (3 - c % 4) + bit))


def affine(x: list[Any], rows: str, constant: int) -> list[Any]:
    sums = (reduce(xor, (x[n] for n in range(8) if row >> n & 1)) for row in bytes.fromhex(rows))
    return [~bit if constant >> n & 1 else bit for n, bit in enumerate(sums)]


def gates(x: list[Any]) -> list[Any]:
    """Both S-boxes invert in a field of 256 elements, so they differ by affine maps."""
    return affine(AES_SBOX.gates(affine(x, "282d78800d06111b", 0x27)), "7643891078287445", 0xF4)


SBOX = Sbox(TABLE, gates)
L = Mix(lambda c, bit: [divmod((8 * c + bit - n) % 32, 8) for n in L_ROTATIONS], "L")


def schedule(key: State) -> Iterator[State]:
    k = [word ^ fk for word, fk in zip(key.into(Layout.of_bytes(16)).words, FK, strict=True)]
    for ck in CK:
        (t,) = SBOX(State(WORD, (k[-3] ^ k[-2] ^ k[-1] ^ ck,))).words
        k.append(k[-4] ^ t ^ t.rotate_left(13) ^ t.rotate_left(23))
        yield State(WORD, (k[-1],))


def reference(key: bytes, block: bytes) -> bytes:
    """The same cipher on plain numbers, for `fixgen verify` to compare the description with."""

    def following(w: list[int], added: int, rotations: tuple[int, ...]) -> int:
        t = int.from_bytes((w[-3] ^ w[-2] ^ w[-1] ^ added).to_bytes(4).translate(TABLE))
        return reduce(xor, ((t << n | t >> 32 - n) % 2**32 for n in rotations), w[-4])

    k = [int.from_bytes(key[4 * n : 4 * n + 4]) ^ FK[n] for n in range(4)]
    x = [int.from_bytes(block[4 * n : 4 * n + 4]) for n in range(4)]
    for ck in CK:
        k.append(following(k, ck, (0, 13, 23)))
        x.append(following(x, k[-1], L_ROTATIONS))
    return b"".join(word.to_bytes(4) for word in x[:-5:-1])


ROUND = [
    Feistel([AddKey(), SBOX, L], source=range(4, 16), goal=range(4)),
    Permute(lambda c, bit: ((c + 4) % 16, bit), "next word"),
]
REVERSE = Permute(lambda c, bit: (c ^ 12, bit), "reverse the words")
VECTOR = "0123456789abcdeffedcba9876543210"

SM4 = Spn(
    "sm4",
    title="SM4",
    block=BLOCK,
    key=BLOCK,
    rounds=[*[ROUND] * 32, [REVERSE]],
    schedule=schedule,
    reference=reference,
    vectors=[(VECTOR, VECTOR, "681edf34d206965e86b3e94f536e4246")],
)

# A round has four S-boxes, so it takes eight blocks to fill the gates' words.
EIGHT = Layout.of(8, 16, 8, lambda block, c, bit: (8 * (c // 4) + bit, 8 * (c % 4) + block))

VARIANTS = [SM4.variant("eight-blocks", EIGHT), SM4.variant("single-block", Layout.of_bytes(16))]
