"""Masked code is proved for all randomness, however its masks grow."""

import functools
import itertools
from dataclasses import replace

import pytest
from verify.proof.edits import ARM, PAIR, edited, failures, generated, proof_of, wrapped

from fixgen.contract import Masking
from fixgen.verify.circuits import truth_tables
from fixgen.verify.proof import bits
from fixgen.verify.proof.algebra import ZERO, Algebra, xor
from fixgen.verify.symbolic.words import Words

ROUNDS = 6


class Gadgets:
    """Each method ANDs two lists of shares."""

    def __init__(self):
        self.words = Words()
        self.and_, self.or_, self.not_ = self.words.and_, self.words.or_, self.words.not_

    def random(self):
        return self.words.input(secret=True)

    def sum(self, *words):
        return functools.reduce(self.words.xor, words)

    def trichina(self, a, b):
        r = self.random()
        return [self.sum(r, *itertools.starmap(self.and_, itertools.product(a, b))), r]

    def secand(self, a, b):
        return [self.sum(self.and_(x, b[0]), self.or_(x, self.not_(b[1]))) for x in a]

    def isw(self, a, b):
        c = list(map(self.and_, a, b))
        for pair in itertools.combinations(range(len(a)), 2):
            r = self.random()
            for i, j in (pair, pair[::-1]):
                products = self.and_(r, self.not_(a[i])), self.and_(a[i], self.sum(b[j], r))
                c[i] = self.sum(c[i], *products)
        return c

    def missing_product(self, a, b):
        z = self.trichina(a, b)
        return [self.sum(z[0], self.and_(a[1], b[1])), z[1]]


def substitute(state, and_, add, complement):
    x, y, z = state
    x = add(x, and_(y, complement(z)))
    y = add(y, and_(z, x))
    return [x, y, add(z, and_(complement(x), y))]


def toy_sbox(number):
    state = [number >> n & 1 for n in range(3)]
    state = substitute(state, int.__and__, int.__xor__, lambda bit: bit ^ 1)
    return sum(bit << n for n, bit in enumerate(state))


def is_proved(gadget, shares):
    """Rounds of a 3-bit S-box on three words, with rotations to mix its lanes."""
    algebra, gadgets = Algebra(), Gadgets()
    truth = [algebra.inputs(32) for _ in range(3)]
    plain = [gadgets.random() for _ in truth]
    given = dict(zip(plain, truth, strict=True))
    masks = [[gadgets.random() for _ in range(shares - 1)] for _ in plain]
    state = [[gadgets.sum(word, *rest), *rest] for word, rest in zip(plain, masks, strict=True)]
    for _ in range(ROUNDS):
        table = tuple(map(toy_sbox, range(8)))
        cells = [
            algebra.look_up("", truth_tables(table), cell) for cell in zip(*truth, strict=True)
        ]
        x, y, z = map(list, zip(*cells, strict=True))
        truth = [list(map(xor, x, y[5:] + y[:5])), y[1:] + y[:1], z[3:] + z[:3]]
        x, y, z = substitute(
            state,
            getattr(gadgets, gadget),
            lambda a, b: list(map(gadgets.sum, a, b)),
            lambda a: [gadgets.not_(a[0]), *a[1:]],
        )
        moved = [
            [gadgets.words.shifted("ror", share, by) for share in word]
            for word, by in ((y, 5), (y, 1), (z, 3))
        ]
        state = [list(map(gadgets.sum, x, moved[0])), *moved[1:]]
    got = bits.evaluate(algebra, [gadgets.sum(*word) for word in state], given)
    return {*map(algebra.difference, got, itertools.chain(*truth))} == {ZERO}


@pytest.mark.parametrize("slack", [bits.MASK_SLACK, 0])
@pytest.mark.parametrize(
    ("gadget", "shares"), [("trichina", 2), ("secand", 2), ("isw", 2), ("isw", 3), ("isw", 4)]
)
def test_gadgets(gadget, shares, slack, monkeypatch):
    monkeypatch.setattr(bits, "MASK_SLACK", slack)
    assert is_proved(gadget, shares)


def test_a_gadget_that_is_right_only_for_zero_masks():
    assert not is_proved("missing_product", 2)


@pytest.mark.parametrize("labels", list(itertools.permutations(range(3), 2)))
def test_two_bit_gadget(labels):
    algebra = Algebra()
    a, b = algebra.inputs(2)
    (truth,) = algebra.look_up("", [0b1000], [a, b])
    m0, m1 = algebra.arbitrary(2)
    either = algebra.or_(m0, m1, 0)
    ma, mb = ((m0, m1, xor(m0, m1))[label] for label in labels)
    a, b = xor(a, ma), xor(b, mb)
    products = [algebra.and_(x, y, 0) for x, y in ((a, b), (mb, a), (ma, b))]
    masked = functools.reduce(xor, [*products, mb, either])
    assert algebra.difference(masked, xor(truth, ma)) == ZERO


def test_generated_code():
    output = generated(ARM, masking="secand", leakage="values")
    assert proof_of(output)[:2] == ({*PAIR}, ())
    broken = edited(output, r"(?s)(round 3: SubCells.*?\n +)and", r"\1eor")
    assert failures(broken)["encrypt"].endswith("under some randomness")


class TestInterface:
    """The key comes in shares and there is a last argument, though this code soon unmasks."""

    def output(self, share=16):
        add = "".join(
            f"ldr r3, [r1, #{n}]; ldr ip, [r1, #{share + n}]; eor r3, ip; str r3, [sp, #{n}];"
            for n in range(0, 16, 4)
        )
        wipe = "movs r3, #0; strd r3, r3, [sp]; strd r3, r3, [sp, #8]; mov ip, r3; cmp r3, r3"
        call = f"push {{r4, lr}}; sub sp, #16; {add} mov r1, sp; bl plain; {wipe}; add sp, #16"
        entry = rf"\g<0>; {call}; pop {{r4, pc}}; plain:"
        output = edited(generated(ARM), "p_keyschedule:", entry, "keyschedule")
        interface = output.interface
        words, masking = interface.sizes.keys_words, Masking("trichina")
        functions = {name: it.masked(2, words, 1) for name, it in interface.functions.items()}
        return replace(output, interface=replace(interface, functions=functions, masking=masking))

    def test_shares_are_added(self):
        assert proof_of(self.output())[:2] == ({*PAIR}, ())
        assert "is wrong" in failures(self.output(share=12))["keyschedule"]

    @pytest.mark.parametrize(
        ("code", "words"),
        [
            ("ldr ip, [r3, #4]", "read outside"),
            ("ldr ip, [r3]; cmp ip, #0; beq 9f; 9:", "the path depends on a secret"),
            ("push {r4, lr}; ldr r4, [r3]; bl inner; pop {r4, lr}; b 9f", "left in the stack"),
        ],
    )
    def test_random_words_are_a_secret_buffer(self, code, words):
        assert words in failures(wrapped(self.output(), before=code, after="9:"))["encrypt"]
