"""Python's operators on words, as the interpreter runs them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.running import ARMV7M, interpret, on_words

from fixgen.errors import FixgenError
from fixgen.ir.builder import Builder, Library, swapmove
from fixgen.ir.nodes import ONES, Label, Table
from fixgen.ir.rewriting import count_ops

numbers = st.sampled_from([0, 1, ONES]) | st.integers(0, ONES)
amounts = st.integers(0, 31)

# The first form of each is for words, and the second for Python's integers if that differs.
OPERATIONS = [
    [lambda a, b, n: a ^ b],
    [lambda a, b, n: a & b],
    [lambda a, b, n: a | b],
    [lambda a, b, n: a + b],
    [lambda a, b, n: a - b],
    [lambda a, b, n: ~a],
    [lambda a, b, n: a << n],
    [lambda a, b, n: a >> n],
    [lambda a, b, n: (n ^ a) - n],
    [lambda a, b, n: -n & a | n + b],
    [lambda a, b, n: a.rotate_right(n), lambda a, b, n: (a << 32 | a) >> n],
    [lambda a, b, n: a.rotate_right(-n), lambda a, b, n: (a << 32 | a) >> 32 - n],
    [lambda a, b, n: a.byte(n % 4), lambda a, b, n: a.to_bytes(4, "little")[n % 4]],
]
instructions = st.tuples(st.sampled_from(OPERATIONS), amounts, amounts, amounts)


@pytest.fixture
def builder():
    return Builder(Library(ARMV7M.costs))


@given(st.lists(numbers, min_size=1, max_size=3), numbers, st.lists(instructions, min_size=8))
def test_expressions_mean_what_they_do_in_python(inputs, constant, program):
    def run(pool, form, wrap):
        for forms, a, b, n in program:
            pool.append(wrap(forms[form](pool[a % len(pool)], pool[b % len(pool)], n)))
        return pool

    def traced(words):
        return run([*words, words[0].builder.constant(constant)], 0, lambda word: word)

    assert on_words(traced, inputs) == run([*inputs, constant], -1, lambda n: n & ONES)


@given(numbers, numbers, numbers, amounts)
def test_swapmove_exchanges_bits_of_two_words(a, b, mask, distance):
    mask >>= distance
    high = mask << distance
    expected = [a & ~high | (b & mask) << distance, b & ~mask | (a & high) >> distance]
    assert on_words(lambda words: swapmove(words, mask, distance), [a, b]) == expected


def test_swapmove_within_a_word():
    assert on_words(lambda words: swapmove(words, 0xFF00, 8), [0x11223344]) == [0x11332244]


def test_constants_fold_and_equal_expressions_are_shared(builder):
    a, b = builder.parameter(), builder.parameter()
    assert (builder.constant(6) ^ 3).rotate_right(1).operand == 0x80000002
    assert ((a ^ 0 | 0) & ONES).rotate_right(32).operand is a.operand
    assert ((a & 0).operand, (a | ONES).operand) == (0, ONES)
    assert builder.body == []
    assert (a & b).operand is (a & b).operand


def test_what_a_branch_computed_is_not_reused_after_it(builder):
    out, number = builder.word_parameter("out"), builder.parameter()
    with builder.when(number):
        out[0] = number + 7
    out[1] = number + 7
    function = builder.function("f")
    assert interpret(function, [bytes(8), 0]) == [bytes([0, 0, 0, 0, 7, 0, 0, 0])]
    assert interpret(function, [bytes(8), 1]) == [bytes([8, 0, 0, 0, 8, 0, 0, 0])]


def test_labels_follow_the_data(builder):
    public, secret = builder.parameter(), builder.word_parameter("key")[0]
    table = builder.table(Table("table", bytes(8)))
    for word in (public + 1, table[0], table[public]):
        assert word.operand.label is Label.PUBLIC
    for word in (secret, public ^ secret, table[secret], *swapmove([public, secret], 1, 1)):
        assert word.operand.label is Label.SECRET


def test_dead_code_goes_and_stores_stay(builder):
    words = builder.word_parameter("words")
    kept, _ = ~words[0], words[1] + 1
    words[2] = kept
    assert count_ops(builder.function("f").body) == 3


@pytest.mark.parametrize(("count", "expected"), [(1, [1, 1]), (10, [55, 89])])
def test_a_loop_feeds_its_results_back(count, expected):
    def fibonacci(words):
        return words[0].builder.repeat(words[0], words[1:], lambda x: [x[1], x[0] + x[1]])

    assert on_words(fibonacci, [count, 0, 1]) == expected


def branch_on(word):
    with word.builder.when(word):
        pass


@pytest.mark.parametrize(
    ("misuse", "complaint"),
    [
        (lambda b, public, secret: public << 32, "cannot shift by 32"),
        (lambda b, public, secret: public >> -1, "cannot shift by -1"),
        (lambda b, public, secret: public.byte(4), "byte"),
        (lambda b, public, secret: bool(public), "no truth value"),
        (lambda b, public, secret: swapmove([public, secret], 0xFF000000, 1), "not an exchange"),
        (lambda b, public, secret: swapmove([public], 0b11, 1), "not an exchange"),
        (lambda b, public, secret: swapmove([public], 0b10, -1), "not an exchange"),
        (lambda b, public, secret: b.table(Table("t", bytes(4))).write([public]), "read-only"),
        (lambda b, public, secret: branch_on(secret), "may not depend on a secret"),
        (lambda b, public, secret: b.repeat(secret, [], list), "may not depend on a secret"),
        (lambda b, public, secret: b.repeat(0, [], list), "at least once"),
        (lambda b, public, secret: b.repeat(-1, [], list), "at least once"),
        (lambda b, public, secret: b.repeat(2, [public], lambda _: [secret]), "must stay public"),
    ],
)
def test_misuse_is_refused(builder, misuse, complaint):
    with pytest.raises(FixgenError, match=complaint):
        misuse(builder, builder.parameter(), builder.parameter(label=Label.SECRET))
