"""A cipher of random layers, with a random schedule and layout. SEED is put in by the test."""

import random

from fixgen import (
    AddConstant,
    AddKey,
    Feistel,
    Layout,
    Mix,
    OnWords,
    Permute,
    Sbox,
    Spn,
    State,
)

SEED = 0
draw = random.Random(SEED)
S = Sbox(draw.sample(range(16), 16))
KEY_CELLS = draw.choice([16, 20, 32])
shapes = []


def nibbles(cells):
    return Layout.of(1, cells, 4, lambda _, c, b: divmod(4 * (c ^ 1) + b, 32))


def on_words(undone):
    n = draw.randrange(1, 32)
    if not undone:
        return OnWords(lambda w: [x ^ x.rotate_right(n) & ~(x >> 3) for x in w])
    return OnWords(
        lambda w: [w[1], w[0] ^ (w[1] | w[1] << n)], lambda w: [w[1] ^ (w[0] | w[0] << n), w[0]]
    )


def layer(cells, undone):
    kind, order = draw.randrange(8), draw.sample(range(cells), cells)
    constant, turn = [draw.randrange(16) for _ in order], draw.randrange(4)
    if kind == 0:
        return S.on(order[: 1 + turn])
    if kind == 1:
        return Permute(lambda c, b: ((c + order[0]) % cells, (b + turn // 3) % 4))
    if kind == 2:
        return Mix(lambda c, b: [(c, b)] + [(c ^ 1, b)] * (c % 2 or not undone))
    if kind == 3:
        return AddConstant(constant)
    if kind == 4:
        shapes.append(cells)
        return AddKey(draw.choice([None, [turn]]), constant * (turn % 2))
    if kind == 5 and cells > 4:
        size = cells // draw.choice([2, 4])
        order = draw.choice([order, sorted(order), sorted(order, key=lambda c: c % 2)])
        inner = [layer(size, undone=False) for _ in range(3)]
        return Feistel(inner, source=order[size:], goal=order[:size])
    return on_words(undone) if kind == 6 and cells % 8 == 0 else S


ROUND = [layer(16, undone=True) for _ in range(5)]
SHAPES = [*shapes * 3, 16]
TURN, TAKEN, READS_WORDS = draw.randrange(1, 64), draw.randrange(4), draw.randrange(3 * len(SHAPES))


def schedule(key):
    for number, cells in enumerate(SHAPES):
        part = key.gathered(lambda c, b: ((c + TAKEN) % KEY_CELLS, b), nibbles(cells))
        yield part.with_constant(lambda c, number=number: 15 * (number + c // 2) % 16)
        key = key.gathered(lambda c, b: divmod((4 * c + b + TURN) % (4 * KEY_CELLS), 4))
        key ^= key.gathered(lambda c, b: (c + 1, b) if c == 2 else None)
        key = S.on([1, 5])(key).with_constant(lambda c, number=number: number % 2 * (c == 3))
        if number == READS_WORDS:
            key = State(key.layout, (~key.words[0], *key.words[1:]))


LAYOUTS = [
    Layout.of(2, 16, 4, lambda n, c, b: (b, 2 * c + n)),
    Layout.of(1, 16, 4, lambda _, c, b: (b // 2, 2 * c + b % 2)),
    Layout.of(4, 16, 4, lambda n, c, b: (c // 8 * 4 + b, c % 8 + 8 * n)),
    nibbles(16),
]
rounds = [ROUND] * 3 + [[S, AddKey()]]
CIPHER = Spn("random", block=nibbles(16), key=nibbles(KEY_CELLS), rounds=rounds, schedule=schedule)
VARIANTS = [CIPHER.variant("any", draw.choice(LAYOUTS), period=draw.choice([None, 1, 2]))]
