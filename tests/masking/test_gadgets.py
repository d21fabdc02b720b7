"""Each gadget, on every assignment of its bits."""

import itertools
from collections import Counter, defaultdict

import pytest
from support.truth import Truth

from fixgen.ir.arithmetic import FORMULAS
from fixgen.ir.nodes import Kind, Op, Value
from fixgen.masking import gadgets
from fixgen.masking.emitter import Emitter
from fixgen.masking.formula import Formula
from fixgen.masking.sharing import add_secand
from fixgen.masking.two_bit_gates import TwoBitGates

KINDS = (Kind.AND, Kind.OR)


def shares(count=2):
    return [Value() for _ in range(count)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("gadget", "order"), [("trichina", 1), ("isw", 1), ("isw", 2)])
def test_products_are_right_and_resist_their_order(kind, gadget, order):
    emit, a, b = Emitter(Value()), shares(order + 1), shares(order + 1)
    result = Formula(getattr(gadgets, gadget), order + 1).emitted(emit, kind, a, b)
    truth = Truth(emit, [*a, *b])
    secrets = [truth.unmasked(a), truth.unmasked(b)]
    assert truth.unmasked(result) == FORMULAS[kind](*secrets)
    assert emit.drawn == order * (order + 1) // 2
    assert not truth.leaks(secrets, order)
    assert truth.leaks(secrets, order + 1)


def test_a_gadget_without_like_products_gives_an_or_too():
    def turned(a, b, fresh):
        return gadgets.trichina([~~a[0], a[1]], b, fresh)

    emit, a, b = Emitter(Value()), shares(), shares()
    result = Formula(turned, 2).emitted(emit, Kind.OR, a, b)
    truth = Truth(emit, [*a, *b])
    assert truth.unmasked(result) == truth.unmasked(a) | truth.unmasked(b)
    assert not truth.leaks([truth.unmasked(a), truth.unmasked(b)])


def test_isw_of_order_three_is_right():
    emit, a, b = Emitter(Value()), shares(4), shares(4)
    result = Formula(gadgets.isw, len(a)).emitted(emit, Kind.AND, a, b)
    truth = Truth(emit, [*a, *b])
    assert truth.unmasked(result) == truth.unmasked(a) & truth.unmasked(b)


@pytest.mark.parametrize("order", [1, 2])
def test_isw_needs_one_share_index_for_each_probe(order):
    """PINI: probes on wires are simulated from as many indices, and an output's from its own."""
    emit, a, b = Emitter(Value()), shares(order + 1), shares(order + 1)
    result = Formula(gadgets.isw, len(a)).emitted(emit, Kind.AND, a, b)
    truth, indices = Truth(emit, [*a, *b]), range(order + 1)
    for probes in itertools.combinations(truth.wires, order):
        seen = defaultdict(Counter)
        for row in truth.rows:
            seen[row % 4 ** len(a)][tuple(truth.wires[probe] >> row & 1 for probe in probes)] += 1
        needed = {
            index
            for index in indices
            for flip in (1 << index, 1 << index + len(a))
            if any(seen[inputs] != seen[inputs ^ flip] for inputs in list(seen))
        }
        outputs = {result.index(probe) for probe in probes if probe in result}
        assert len(needed - outputs) <= order - len(outputs)


@pytest.mark.parametrize("kind", KINDS)
def test_secand_adds_its_product_and_keeps_the_masks_uniform(kind):
    emit, x, y, target = Emitter(Value()), shares(), shares(), shares()
    result = add_secand(emit, kind, x, y, target)
    truth = Truth(emit, [*x, *y, *target])
    secrets = [truth.unmasked(word) for word in (x, y, target)]
    assert truth.unmasked(result) == FORMULAS[kind](*secrets[:2]) ^ secrets[2]
    assert emit.drawn == 0
    assert not truth.leaks(secrets)
    assert truth.is_independent([truth.wires[word[1]] for word in (x, y, result)], secrets)


def test_secand_onto_its_own_operand_leaks():
    emit, x, y = Emitter(Value()), shares(), shares()
    add_secand(emit, Kind.AND, x, y, y)
    truth = Truth(emit, [*x, *y])
    assert truth.leaks([truth.unmasked(x), truth.unmasked(y)])


@pytest.mark.parametrize("kind", [*KINDS, Kind.XOR])
@pytest.mark.parametrize("labels", list(itertools.product(range(3), repeat=3)))
def test_two_bit_gates_are_right_and_safe_under_any_masks(kind, labels):
    emit, masks, words, wires = Emitter(Value()), shares(), shares(), shares()
    op = Op(kind, (Value(),), tuple(wires))
    inputs = dict(zip(wires, zip(words, labels, strict=False), strict=True))
    result = TwoBitGates(masks, emit).run([op], inputs, {op.out: labels[2]})[op.out]
    truth = Truth(emit, [*masks, *words])
    under = [[masks[0]], [masks[1]], masks]
    a, b, c = (
        truth.unmasked([x, *under[n]]) for x, n in zip([*words, result], labels, strict=True)
    )
    assert c == FORMULAS[kind](a, b)
    assert not truth.leaks([a, b])
