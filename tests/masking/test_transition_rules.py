"""Whatever the rules allow is safe, on every assignment of the bits."""

import itertools
from dataclasses import replace

import pytest
from support.truth import Truth

from fixgen.contract import Masking
from fixgen.ir.nodes import Cut, Direction, Kind, Label, Memory, Op, Routine, Shift, Value
from fixgen.masking import gadgets
from fixgen.masking.emitter import Emitter
from fixgen.masking.formula import Formula
from fixgen.masking.sharing import add_secand
from fixgen.masking.transitions.rules import CLEAN, UNKNOWN, Transitions, may_overwrite
from fixgen.masking.two_bit_gates import TwoBitGates, under

KINDS = (Kind.AND, Kind.OR)


def emitter():
    return Emitter(Value(Label.PUBLIC), transitions=True)


def sharings(count, order=1):
    return [[Value(Label.share(n)) for n in range(order + 1)] for _ in range(count)]


def analysed(emit, inputs, masking, order=1):
    routine = Routine("gadgets", (*inputs, emit.random), emit.body)
    gates = replace(emit, body=[op for op in emit.body if isinstance(op, Op)])
    return Transitions(routine, Masking(masking, order)), Truth(gates, inputs)


def allowed(transitions, truth):
    pairs = itertools.combinations(truth.wires, 2)
    return {truth.wires[a] ^ truth.wires[b] for a, b in pairs if transitions.may_follow(a, b)}


def assert_sound(transitions, truth, secrets):
    """And not for want of allowing anything, or of pairs that leak."""
    every = {a ^ b for a, b in itertools.combinations(truth.wires.values(), 2)}
    safe = {it for it in every if truth.is_independent([it], secrets)}
    assert allowed(transitions, truth) <= safe < every
    assert len(allowed(transitions, truth)) > len(truth.wires)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("masking", ["trichina", "isw"])
def test_gadgets_with_fresh_words(masking, kind):
    emit, (a, b), gadget = emitter(), sharings(2), Formula(getattr(gadgets, masking), 2).emitted
    gadget(emit, Kind.AND, gadget(emit, kind, a, b), b)
    transitions, truth = analysed(emit, [*a, *b], masking)
    assert_sound(transitions, truth, [truth.unmasked(a), truth.unmasked(b)])


@pytest.mark.parametrize("kind", KINDS)
def test_secand(kind):
    emit, words = emitter(), sharings(3)
    state = list(words)
    for _ in range(3):
        state = [add_secand(emit, kind, *state), *state[:2]]
        emit.body.append(Cut(ages_shares=True))
    transitions, truth = analysed(emit, [x for word in words for x in word], "secand")
    assert_sound(transitions, truth, [truth.unmasked(word) for word in words])


@pytest.mark.parametrize("kind", KINDS)
def test_two_bit_gates(kind):
    emit, wires = emitter(), [Value() for _ in range(5)]
    masks, words = ([Value(under(emit, n)) for n in range(count)] for count in (2, 3))
    ops = [Op(kind, (wires[3],), (*wires[:2],)), Op(Kind.AND, (wires[4],), (*wires[2:4],))]
    inputs = {wires[n]: (word, n) for n, word in enumerate(words)}
    TwoBitGates(masks, emit).run(ops, inputs, {wires[3]: 2, wires[4]: 0})
    transitions, truth = analysed(emit, [*masks, *words], "two-bit")
    parts = zip(words, [masks[:1], masks[1:], masks], strict=True)
    assert_sound(transitions, truth, [truth.unmasked([word, *mask]) for word, mask in parts])


def test_any_two_transitions_of_a_second_order_gadget():
    emit, (a, b) = emitter(), sharings(2, order=2)
    Formula(gadgets.isw, len(a)).emitted(emit, Kind.AND, a, b)
    transitions, truth = analysed(emit, [*a, *b], "isw", order=2)
    secrets = [truth.unmasked(a), truth.unmasked(b)]
    pairs = itertools.combinations(allowed(transitions, truth), 2)
    assert all(truth.is_independent(pair, secrets) for pair in pairs)


def test_a_temporary_meets_only_shares_that_are_known_before_its_gadget():
    emit, (a, b, unrelated) = emitter(), sharings(3, order=2)
    product = Formula(gadgets.isw, len(a)).emitted(emit, Kind.AND, a, b)
    Formula(gadgets.isw, len(a)).emitted(emit, Kind.AND, product, b)
    routine = Routine("gadgets", (*a, *b, *unrelated, emit.random), emit.body)
    follows = Transitions(routine, Masking("isw", 2)).may_follow
    first, second = [op.out for op in emit.body if op.kind is Kind.LOAD][::3]
    assert [follows(share, first) for share in a] == [True, True, False]
    assert follows(product[0], second) and not follows(product[0], first)
    assert not follows(unrelated[0], first)


def test_a_stored_key_share_meets_the_state_but_not_its_other_share():
    pointer, (state, key) = Value(Label.PUBLIC), sharings(2)
    loads = [Op(Kind.LOAD, (x,), (pointer,), None, 4 * n, Memory.SHARES) for n, x in enumerate(key)]
    routine = Routine("key", (*state, pointer), loads)
    follows = Transitions(routine, Masking("trichina", 1)).may_follow
    assert follows(state[0], key[1]) and follows(UNKNOWN, CLEAN)
    assert not any(follows(old, key[1]) for old in (key[0], UNKNOWN, Value(Label.SECRET)))
    assert not follows(UNKNOWN, UNKNOWN)
    assert not Transitions(routine, Masking("isw", 2)).may_follow(state[0], key[1])


def test_a_rotated_operand_is_not_safe_to_overwrite():
    a, b, result = (Value(Label.TEMPORARY) for _ in range(3))
    rotation = Shift(Direction.ROTATE, 8)
    added = Op(Kind.XOR, (result,), (a, b), rotation)
    assert may_overwrite(added, a) and not may_overwrite(added, b)
    assert not may_overwrite(Op(Kind.MOVE, (result,), (a,), rotation), a)
