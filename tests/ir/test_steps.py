"""Python functions traced as shared routines."""

import pytest
from support.running import ARMV7M, on_words

from fixgen.errors import FixgenError
from fixgen.ir.builder import Builder, Library
from fixgen.ir.nodes import Call, Label, callees, walk
from fixgen.ir.steps import call_step, step


@step("Mix words")
def mix(words, amount):
    return [words[0] ^ words[1].rotate_right(amount), words[1]]


@pytest.fixture
def builder():
    return Builder(Library(ARMV7M.costs))


@pytest.fixture
def pair(builder):
    return [builder.parameter(), builder.parameter()]


def test_a_step_computes_what_its_function_does():
    assert on_words(lambda words: mix(mix(words, 4), amount=8), [1, 0x1200]) == [0x133, 0x1200]


def test_equal_calls_are_traced_once(builder, pair):
    traced = []

    def invert(word):
        traced.append(word)
        return ~word

    for word in pair:
        call_step("invert", invert, word)
    assert (len(traced), len(builder.body), len(callees(builder.function("f")))) == (1, 2, 1)


def test_fixed_arguments_and_labels_tell_routines_apart(builder, pair):
    mix(pair, 1), mix(pair, 2), mix([pair[0], builder.parameter(label=Label.SECRET)], 2)
    assert [routine.name for routine in callees(builder.function("f"))] == ["Mix words"] * 3


def test_steps_with_the_same_operations_share_a_routine(builder, pair):
    mix(pair, 1), mix(pair, 33), call_step("other", lambda a, b: a ^ b.rotate_right(1), *pair)
    assert len(callees(builder.function("f"))) == 1


def test_constant_words_are_parameters(builder, pair):
    for number in (3, 5):
        mix([pair[0], builder.constant(number)], 1)
    assert len(callees(builder.function("f"))) == 1
    assert [call.args[1] for call in builder.body] == [3, 5]


def test_only_what_is_used_and_computed_crosses_the_call(builder, pair):
    result = mix([*pair, builder.parameter()], 1)
    (call,) = builder.body
    assert (len(call.args), len(call.outs)) == (2, 1)
    assert result[1].operand is pair[1].operand


def test_a_step_that_only_renames_leaves_no_call(builder, pair):
    swapped = call_step("swap", lambda a, b: (b, a), *pair)
    assert [word.operand for word in swapped] == [pair[1].operand, pair[0].operand]
    assert builder.body == []


def test_a_step_within_a_step_is_inlined(builder, pair):
    call_step("twice", lambda words: mix(mix(words, 1), 2), pair)
    (routine,) = callees(builder.function("f"))
    assert not any(isinstance(statement, Call) for statement in walk(routine.body))


def test_a_step_may_not_loop(pair):
    with pytest.raises(FixgenError, match="'looping' must be straight-line"):
        call_step("looping", lambda word: word.builder.repeat(2, [word], list), pair[0])


def test_a_word_passed_by_keyword_is_refused(pair):
    with pytest.raises(FixgenError, match=r"'add' needs its words .* positional"):
        call_step("add", lambda a, b: a + b, pair[0], b=pair[1])
