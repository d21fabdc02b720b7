"""Circuit files."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.running import on_words

from fixgen.errors import FixgenError
from fixgen.ir.circuit import Circuit, Gate, parse_circuit

ADDER = """\
# A full adder.
in a b c

half = a ^ b   # comments may follow
sum = half ^ c
both = a & b
one = half & c
carry = both | one
out sum carry
"""


@st.composite
def circuits(draw):
    names = [f"x{n}" for n in range(draw(st.integers(1, 5)))]
    inputs, gates = tuple(names), []
    for number in range(draw(st.integers(0, 12))):
        left, right = (draw(st.sampled_from(names)) for _ in range(2))
        gates.append(Gate(f"t{number}", left, draw(st.sampled_from("^&|")), right))
        names.append(gates[-1].out)
    return Circuit(inputs, tuple(gates), tuple(draw(st.lists(st.sampled_from(names), min_size=1))))


def test_applies_to_integers_and_to_words():
    adder, inputs = parse_circuit(ADDER, "adder"), [0b10101010, 0b11001100, 0b11110000]
    assert adder(inputs) == on_words(adder, inputs) == [0b10010110, 0b11101000]


@given(circuits())
def test_round_trip(circuit):
    assert parse_circuit(circuit.text(), "circuit") == circuit


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("in a\nt = a ^ b\nout t", "file:2: wire 'b' is not defined yet"),
        ("in a\nt = t ^ a\nout t", "file:2: wire 't' is not defined yet"),
        ("in a\nout b", "file:2: wire 'b' is not defined yet"),
        ("in a a\nout a", "file:1: wire 'a' is defined twice"),
        ("in a\n\na = a & a\nout a", "file:3: wire 'a' is defined twice"),
        ("in a\nt = a % a\nout t", "file:2: expected"),
        ("in a", "file: the circuit has no"),
    ],
)
def test_mistakes_name_their_line(text, complaint):
    with pytest.raises(FixgenError, match=complaint):
        parse_circuit(text, "file")


@given(st.integers(0, len(ADDER)), st.integers(0, 9), st.text("abc=^&| \n#inout\x00é", max_size=6))
def test_a_damaged_circuit_is_refused_or_still_runs(start, length, noise):
    with contextlib.suppress(FixgenError):
        circuit = parse_circuit(ADDER[:start] + noise + ADDER[start + length :], "file")
        assert len(circuit([1] * len(circuit.inputs))) == len(circuit.outputs) > 0
