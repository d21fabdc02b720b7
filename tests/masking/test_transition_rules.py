from fixgen.allocator.transitions import CLEAN, UNKNOWN, Rules, Trait, safe_in_place, traits_of
from fixgen.ir.nodes import Direction, Kind, Label, Op, Routine, Shift, Value
from fixgen.masking import gadgets

FIRST_ORDER, HIGHER_ORDER = Rules(first_order=True), Rules(first_order=False)


def trichina_traits():
    a, b = ([Value(Label.share(n)) for n in (0, 1)] for _ in range(2))
    emit = gadgets.Emitter(Value(Label.PUBLIC))
    gadgets.trichina(emit, Kind.AND, a, b)
    traits = traits_of(Routine("gadget", (*a, *b, emit.random), emit.body))
    return [[traits[op.out] for op in emit.body if op.kind is k] for k in (Kind.AND, Kind.XOR)]


def test_shares_meet_only_those_of_their_index():
    zero, one = Trait(Label.share(0)), Trait(Label.share(1))
    assert FIRST_ORDER.may_follow(zero, zero)
    assert not FIRST_ORDER.may_follow(zero, one)
    assert not FIRST_ORDER.may_follow(UNKNOWN, one)
    assert FIRST_ORDER.may_follow(UNKNOWN, CLEAN) and FIRST_ORDER.may_follow(CLEAN, one)


def test_a_fresh_word_hides_a_product_unless_it_cancels():
    products, sums = trichina_traits()
    assert FIRST_ORDER.may_follow(sums[0], products[1])
    assert not FIRST_ORDER.may_follow(products[0], products[1])
    assert not FIRST_ORDER.may_follow(sums[0], sums[2])
    assert not HIGHER_ORDER.may_follow(sums[0], products[1])


def test_a_rotated_operand_is_not_safe_to_overwrite():
    a, b = Value(), Value()
    rotation = Shift(Direction.ROTATE, 8)
    assert safe_in_place(Op(Kind.XOR, (Value(),), (a, b), rotation)) == (a,)
    assert not safe_in_place(Op(Kind.MOVE, (Value(),), (a,), rotation))
