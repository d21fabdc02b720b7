"""Circuits for S-boxes that are given as tables."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fixgen.circuits.synthesis import circuit_for
from fixgen.errors import FixgenError

PRESENT = [int(digit, 16) for digit in "c56b90ad3ef84712"]


def table_of(netlist):
    width = len(netlist.input_names)
    results = (netlist([row >> bit & 1 for bit in range(width)]) for row in range(1 << width))
    return [sum((wire & 1) << bit for bit, wire in enumerate(wires)) for wires in results]


@given(st.integers(1, 4).flatmap(lambda n: st.tuples(*[st.integers(0, 15)] * 2**n)))
def test_any_small_table(table):
    assert table_of(circuit_for(table, moves=2000)) == list(table)


def test_eight_bits_without_search():
    table = random.Random(1).sample(range(256), 256)
    assert table_of(circuit_for(table, moves=0)) == table


def test_present_takes_14_gates():
    netlist = circuit_for(PRESENT)
    assert table_of(netlist) == PRESENT
    assert len(netlist.gates) <= 14


def test_the_search_is_repeatable():
    assert circuit_for(PRESENT, moves=5000) == circuit_for(PRESENT, moves=5000)


@pytest.mark.parametrize("table", [[], [1], [0, 1, 2], [0] * 512, [0, 256], [0, -1]])
def test_bad_tables_are_refused(table):
    with pytest.raises(FixgenError, match="the table"):
        circuit_for(table)
