"""Parallel register assignments."""

from hypothesis import example, given
from hypothesis import strategies as st

from fixgen.allocator.shuffle import shuffle
from fixgen.ir.interpreter import Interpreter
from fixgen.ir.nodes import Kind, Routine, Value

REGISTERS = tuple(Value(name=f"r{n}") for n in range(6))
registers = st.sampled_from(REGISTERS)
assignments = st.dictionaries(registers, registers | st.integers(0, 9)) | st.permutations(
    REGISTERS
).map(lambda order: dict(zip(REGISTERS, order, strict=True)))


@given(assignments, st.booleans())
@example(dict(zip(REGISTERS[:3], (*REGISTERS[1:3], REGISTERS[0]), strict=True)), True)
def test_acts_as_if_at_once(wanted, has_scratch):
    before = {register: 100 + n for n, register in enumerate(REGISTERS)}
    ops = shuffle(wanted, REGISTERS if has_scratch else ())
    routine = Routine("shuffle", REGISTERS, ops, tuple(wanted))
    after = Interpreter().run(routine, list(before.values()))
    assert after == [before.get(source, source) for source in wanted.values()]
    if not has_scratch:
        assert {out for op in ops for out in op.outs} <= set(wanted)
    elif len(wanted) < len(REGISTERS):
        assert Kind.EXCHANGE not in [op.kind for op in ops]


def test_registers_that_are_already_right_cost_nothing():
    assert shuffle({register: register for register in REGISTERS}, ()) == []
