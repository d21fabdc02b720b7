"""Simon64/128 (Beaulieu et al., IACR ePrint 2013/404): a Feistel cipher, written on words.

fixgen verify --from examples/simon.py --cipher simon64-128 --isa armv7m
"""

from collections.abc import Iterator

from fixgen import AddKey, Feistel, Layout, OnWords, Permute, Spn, State, Word

ROUNDS = 44
Z = "11011011101011000110010111100000010010001010011100110100001111"
# In memory the words are little-endian, and the block's y comes before its x.
WORD, BLOCK, KEY = map(Layout.of_bytes, (4, 8, 16))


def f(words: list[Word]) -> list[Word]:
    (x,) = words
    return [x.rotate_left(1) & x.rotate_left(8) ^ x.rotate_left(2)]


def schedule(key: State) -> Iterator[State]:
    k = list(key.words)
    for n in range(ROUNDS):
        yield State(WORD, (k[n],))
        t = k[n + 3].rotate_right(3) ^ k[n + 1]
        k.append(k[n] ^ t ^ t.rotate_right(1) ^ (0xFFFFFFFC ^ int(Z[n])))


def reference(key: bytes, block: bytes) -> bytes:
    """The same cipher on plain numbers, for `fixgen verify` to compare the description with."""

    def left(word: int, amount: int) -> int:
        return (word << amount | word >> 32 - amount) % 2**32

    y, x, *k = (int.from_bytes((block + key)[n : n + 4], "little") for n in range(0, 24, 4))
    for n in range(ROUNDS):
        x, y = y ^ left(x, 1) & left(x, 8) ^ left(x, 2) ^ k[n], x
        t = left(k[n + 3], 29) ^ k[n + 1]
        k.append(k[n] ^ t ^ left(t, 31) ^ 0xFFFFFFFC ^ int(Z[n]))
    return (x << 32 | y).to_bytes(8, "little")


ROUND = [
    Feistel([OnWords(f, name="f"), AddKey()], source=range(4, 8), goal=range(4)),
    Permute(lambda cell, bit: ((cell + 4) % 8, bit), "swap"),
]

SIMON = Spn(
    "simon64-128",
    title="Simon 64-128",
    block=BLOCK,
    key=KEY,
    rounds=[ROUND] * ROUNDS,
    schedule=schedule,
    reference=reference,
    vectors=[("0001020308090a0b1011121318191a1b", "756e64206c696b65", "7aa0dfb920fcc844")],
)

# The words stay as they lie in memory, and the swap only renames them.
VARIANTS = [SIMON.variant("words", BLOCK)]
