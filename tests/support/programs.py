"""Random IR programs. A seed always gives the same one."""

import random

from fixgen.ir.builder import Builder, Library, swapmove
from fixgen.ir.nodes import Table
from fixgen.ir.steps import call_step

BUFFER_WORDS = 48
BUFFER_BYTES = 4 * BUFFER_WORDS

_WORDS = Table.of_words("words", (n * 0x9E3779B1 % 2**32 for n in range(1024)))
_BYTES = Table("bytes", bytes(n * 167 % 256 for n in range(256)))
# The edges of both targets' immediates.
_CONSTANTS = (0, 1, 0xFF, 0x100, 0x7FF, 0x800, 0xFFF, 0x1000, 0xFFFF, 0x80000000, 0x7FFFF800)
_MASKS = (0x55555555, 0x00FF00FF, 0xFF00FF00, 0x0F0F3333, 0x3FC00, 0xF000000F)
_SWAPS = ((0x55555555, 1), (0x0F0F0F0F, 4), (0x00AA00AA, 7), (0x0000FFFF, 16), (0x00000CC0, 14))


def random_function(seed, costs, name="f"):
    """void name(uint8_t *out, const uint8_t *in, uint32_t *words, uint32_t number)"""
    builder = Builder(Library(costs))
    _Author(random.Random(seed), builder).write()
    return builder.function(name)


def _constant(rng):
    number = rng.choice([*_CONSTANTS, *_MASKS, rng.getrandbits(32)])
    return rng.choice([number, number, ~number, -number]) % 2**32


def _compute(rng, pool):
    """Add the results of one operation to a list of words."""
    a, b = rng.choice(pool[-4:]), rng.choice(pool)
    amount, (mask, distance) = rng.randrange(32), rng.choice(_SWAPS)
    choices = [
        lambda: [a ^ b],
        lambda: [a ^ b.rotate_right(amount)],
        lambda: [a.rotate_right(amount)],
        lambda: [rng.choice([a, ~a]) & b ^ rng.choice(pool)],
        lambda: [(a | rng.choice([b, ~b])) ^ rng.choice(pool)],
        lambda: [~a],
        lambda: [a + b if amount % 2 else a - b],
        lambda: [a ^ _constant(rng) if amount % 2 else a + _constant(rng)],
        lambda: [b ^ (a & _constant(rng) if amount % 2 else a | _constant(rng))],
        lambda: [b ^ rng.choice([a << amount, a >> amount])],
        lambda: [b - rng.choice([a << amount, a >> amount])],
        lambda: [a.builder.constant(_constant(rng)) - a],
        lambda: [b ^ a.byte(amount % 4)],
        lambda: swapmove([a, b], mask, distance),
        lambda: swapmove([a], mask, distance),
        lambda: [b ^ a.builder.table(_WORDS)[a.byte(amount % 4)]],
        lambda: [b ^ (a.builder.table(_WORDS) + 1024 * (amount % 4))[a >> 24]],
        lambda: [b ^ a.builder.table(_BYTES).byte(a & 0xFF)],
    ]
    pool += rng.choice(choices)()


def _round(state, key, constant, seed):
    rng = random.Random(seed)
    pool = [*state, state[0] ^ constant]
    for _ in range(rng.randrange(4, 30)):
        pool.append(rng.choice(pool) ^ key[rng.randrange(2)])
        _compute(rng, pool)
    if rng.random() < 0.2:
        key[1] = pool[-1]
    mixed = [old ^ new for old, new in zip(state, reversed(pool), strict=False)]
    return [word if rng.random() < 0.9 else rng.choice(pool) for word in mixed]


class _Author:
    def __init__(self, rng, builder):
        self.rng, self.builder = rng, builder
        self.out = builder.byte_parameter("out", BUFFER_BYTES, written=True)
        self.source = builder.byte_parameter("in", BUFFER_BYTES)
        self.words = builder.word_parameter("words")
        self.number = builder.parameter("number")
        self.scratch = builder.buffer(16)

    def write(self):
        pool = self.source.words(self.rng.choice([2, 4, 8, 16, 40]))
        self.scratch.write(self.rng.choices(pool, k=4))
        self.block(pool, self.rng.randrange(5, 50), depth=0)
        self.out.write([*pool[-8:], *self.rng.choices(pool, k=BUFFER_WORDS)][:BUFFER_WORDS])

    def block(self, pool, length, depth):
        for _ in range(length):
            chance = self.rng.random()
            if chance < 0.04 and depth < 2:
                self.loop(pool, depth)
            elif chance < 0.08 and depth < 2:
                with self.builder.when(self.number >> self.rng.randrange(8) & 1):
                    inner = list(pool)
                    self.block(inner, self.rng.randrange(12), depth + 1)
                    self.words[self.rng.randrange(BUFFER_WORDS)] = inner[-1]
            elif chance < 0.095 and depth < 2:
                self.maybe(pool, depth)
            elif chance < 0.115:
                self.rounds(pool)
            elif chance < 0.3:
                self.access(pool)
            else:
                _compute(self.rng, pool)

    def access(self, pool):
        rng, memory = self.rng, self.rng.choice([self.words, self.scratch])
        index, word = rng.randrange(4), rng.choice(pool)
        match rng.randrange(6):
            case 0:
                pool += memory.words(index + 1)
            case 1:
                pool.append(memory.byte(rng.randrange(16)))
            case 2:
                pool.append(memory[self.number & 3])
            case 3:
                memory[index] = word
            case 4:
                memory.write(rng.choices(pool, k=index + 1))
            case 5:
                memory.set_byte(rng.randrange(16), word)

    def loop(self, pool, depth):
        rng = self.rng
        count = rng.choice([1, 3, (self.number >> rng.randrange(8) & 3) + 1])

        def one_pass(carried):
            inner = [*pool, *carried]
            self.block(inner, rng.randrange(12), depth + 1)
            return [rng.choice(inner[-6:]) for _ in carried]

        # Whatever a pass leaves may be secret, so what enters has to be labelled so too.
        first = [word ^ pool[0] for word in rng.choices(pool, k=rng.randrange(1, 4))]
        pool += self.builder.repeat(count, first, one_pass)

    def maybe(self, pool, depth):
        rng = self.rng

        def change(carried):
            inner = [*pool, *carried]
            self.block(inner, rng.randrange(12), depth + 1)
            return [word ^ rng.choice(inner[-6:]) for word in carried[1:]] + [rng.choice(inner)]

        first = rng.choices(pool, k=rng.choice([1, 3, 8, 20]))
        first = [word ^ pool[0] if rng.random() < 0.8 else pool[0] for word in first]
        pool += self.builder.maybe(self.number >> rng.randrange(8) & 1, first, change)

    def rounds(self, pool):
        """Like a cipher: a few steps in turn, on each group of a state's words."""
        rng = self.rng
        width, groups = rng.choice([(1, 1), (3, 1), (4, 1), (8, 1), (4, 4), (8, 4)])
        steps = [rng.getrandbits(32) for _ in range(rng.randrange(1, 3))]
        state = [word ^ pool[0] for word in rng.choices(pool, k=width * groups)]
        stride, constants = rng.choice([0, 4, 8]), rng.choice([[7], range(2**32)])
        for number in range(rng.randrange(2, 6)):
            key, constant = self.words + stride * number, rng.choice(constants)
            for seed in steps:
                for start in range(0, len(state), width):
                    arguments = (state[start : start + width], key, self.builder.constant(constant))
                    state[start : start + width] = call_step("round", _round, *arguments, seed)
        pool += state
