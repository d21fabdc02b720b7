"""Each mistake in a user's file is one line that starts with its place."""

from pathlib import Path

import pytest

PREAMBLE = """from fixgen import *
L = Layout.of(2, 16, 8, lambda n, c, b: (b, 2 * c + n))
WORD = Layout.of(1, 8, 4, lambda _, c, b: (0, 4 * c + b))
S = Sbox(GIFT64.table)
def spn(name="toy", **changes):
    given = dict(block=WORD, key=WORD, rounds=[[S, AddKey()]], schedule=lambda key: [key])
    return name, given | {"reference": lambda key, block: block} | changes
"""
LINE = PREAMBLE.count("\n") + 1


def toy(changes):
    return f"name, rest = spn({changes}); Spn(name, **rest)"


MISTAKES = {
    "Layout.of(2, 16, 8, lambda n, c, b: (b, c))": "1, cell 0, bit 0) are both at position 0",
    "Layout.of(1, 16, 8, lambda n, c, b: (b, 4 * c))": "(block 0, cell 8, bit 0) is at position 32",
    "Layout.of(1, 16, 8, lambda n, c, b: (b, c / 2))": "(0, 0.0), not a (word, position)",
    "AES.variant('a', L.absorbing(lambda c, b: (c ^ b, b)))": "misaligned at the S-box: cell 0 of",
    "AES.variant('a', Layout.of(2, 16, 8, lambda n, c, b: (2 * b, 2 * c + n)))": "word 1 empty",
    "AES.variant('a', Layout.of(1, 16, 8, lambda n, c, b: divmod(8 * c + b, 32)))": "misaligned",
    "GIFT64.variant('a', L)": "the layout has 16 cells of 8 bits, and the cipher has 16 of 4",
    "AES.variant('a */ b', L)": "'a */ b' cannot name a variant",
    "AES.variant('a')": "one Layout or more",
    "AES.variant('a', L, period=0)": "period=0",
    "AES.variant('a', L, fixed=8)": "from 0 to 7",
    "AES.variant('a', L, sbox=S)": "whose table is the cipher's own",
    "VARIANTS = [AES.variant('t-t-able', L)]": "aes128 already has a variant called t-t-able",
    "VARIANTS = AES.variant('a', L)": "set VARIANTS to a list",
    "Sbox([0, 1, 2])": "this has 3",
    "Sbox([0, 1, 1, 2])": "no input gives 0x3",
    "Sbox([0, 1, 3, 2], lambda x: x)": "does not match its table: 0x2 gives 0x2, not 0x3",
    "Sbox([0, 1, 2, 3], lambda x: x, lambda x: x[::-1])": "inverse circuit does not match",
    "Sbox([0, 1, 2, 3], lambda x: x[0])": "must return a list of 2 bits",
    "Sbox([1, 0, 3, 2], lambda x: [x[0] ^ 1, x[1]])": "write ~x for x ^ 1",
    "Sbox([0, 1, 2, 3], lambda x: [x[0] and x[1], x[1]])": "cannot branch on a bit",
    "Sbox([0, 1, 2, 3], 'absent.txt')": "cannot read 'absent.txt'",
    toy("'Toy'"): "'Toy' cannot name a cipher",
    toy("block=L"): "block must be a Layout of one block",
    toy("key=Layout.of(1, 2, 4, lambda _, c, b: (c, b))"): "without gaps",
    toy("rounds=[[S]]"): "at least one AddKey(), and one Sbox or OnWords",
    toy("rounds=[[S, AddKey]]"): "round 1, layer 2: expected Sbox(...)",
    toy(
        "rounds=[[S], [Permute(lambda c, b: (c + 1, b))]]"
    ): "round 2, layer 1: (cell, bit) (7, 0) takes (8, 0)",
    toy("rounds=[[Mix(lambda c, b: [(c, b), (c ^ 1, b)])]]"): "cannot be undone",
    toy("rounds=[S]"): "round 1 must be a list of layers",
    toy("rounds=[[AddKey(name=3)]]"): "a layer's name is a string",
    toy("rounds=[[AddConstant([1])]]"): "a constant is 8 numbers of 4 bits",
    toy(
        "rounds=[[S.on([8])]]"
    ): "the S-box's cells must be a list of different numbers, from 0 to 7",
    toy("rounds=[[Feistel([S], source=[0, 1], goal=[1, 2])]]"): "1 is both a source and a goal",
    toy("rounds=[[Feistel([S], source=[0], goal=[1, 2])]]"): "give it 2, or a multiple",
    toy("rounds=[[Feistel([S, 7], source=[0], goal=[1])]]"): "its function, layer 2: expected",
    toy("rounds=[[Feistel([OnWords(list)], source=[0], goal=[1])]]"): "needs whole words",
    toy("rounds=[[AddKey(), OnWords(list)]]"): "give inverse=, or put it in a Feistel",
    toy("rounds=[[OnWords(list, lambda w: w[0])]]"): "inverse must return a list of Words",
    toy("rounds=[[OnWords(list, lambda w: [~w[0]])]]"): "the inverse does not undo the function",
    toy("rounds=[[OnWords(lambda w: [w[0] * w[0]], list)]]"): "OnWords cannot multiply",
    toy("schedule=lambda key: [State(WORD, key.words[0])]"): "needs a tuple of Words, of length 1",
    toy("schedule=lambda key: []"): "the schedule yields 0 keys, and the rounds add 1",
    toy("schedule=lambda key: [7]"): "round key 1 is not a State",
    toy(
        "schedule=lambda key: [key.gathered(lambda c, b: (8, b))]"
    ): "the state has no (cell, bit) (8, 0)",
    toy("reference=lambda key, block: 7"): "must return 4 bytes, not 7",
    toy("vectors=[('00', '00', '00')]"): "the layouts make it [4, 4, 4]",
    toy("vectors=[('00000000', '00000000', '00000001')]"): "gives 00000000, not 00000001",
    "VARIANTS = [Spn('aes-128', **spn()[1]).variant('a', WORD)]": "already a cipher called aes-128",
    "1 / 0": "ZeroDivisionError: division by zero",
    "raise SystemExit(0)": "SystemExit",
    "raise ValueError('two\\nlines')": "ValueError: two lines",
    "def (": "invalid syntax",
    "return": "'return' outside function",
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_reported_at_its_line(fixgen, mistake):
    Path("mine.py").write_text(f"{PREAMBLE}{mistake}\n")
    status, out, err = fixgen("emit --from mine.py --cipher aes128 --isa armv7m")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"fixgen: mine.py:{LINE}: ")
    assert MISTAKES[mistake] in err


def test_a_reference_that_fails_later_is_traced_too(fixgen):
    Path("mine.py").write_text(
        f"{PREAMBLE}name, rest = spn(reference=lambda key, block: {{bytes(4): block}}[key])\n"
        "VARIANTS = [Spn(name, **rest).variant('a', WORD)]\n"
    )
    status, _, err = fixgen("verify --from mine.py --cipher toy --isa armv7m")
    assert status == 2
    assert err.startswith(f"fixgen: mine.py:{LINE}: KeyError")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("list --from absent.py", "cannot read 'absent.py'"),
        ("list --from examples", "it is not a file"),
        ("emit --from examples/skinny64.py --isa c", "ascon, skinny64-128"),
        ("explore --cipher gift64 --isa rv32i --show 4", "no such row"),
        ("explore --cipher gift64 --isa rv32i --top 0", "at least 1"),
        ("explore --cipher aes --isa armv7m --plot p.svg", "one size of key"),
        ("explore --cipher aes128 --isa armv7m --plot p.txt", "end in .svg, .pdf or .png"),
        ("explore --cipher aes128", "--isa or --cpu is required"),
        ("explore --cipher aes128 --isa c", "choose from armv6m, armv7m"),
        ("explore --cipher aes128 --isa rv32i --blocks 3", "choose from 1, 2, 4, 8"),
    ],
)
def test_a_wrong_call_is_one_line(fixgen, line, complaint):
    status, out, err = fixgen(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err
