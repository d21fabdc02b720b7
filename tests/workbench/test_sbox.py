import random
from pathlib import Path

import pytest

from fixgen import AES, AES_SBOX, GIFT64, SKINNY128, Sbox
from fixgen.ciphers.gift import cipher as gift
from fixgen.ciphers.skinny import cipher as skinny

PRESENT = (12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2)


def looked_up(gates, value, bits):
    outputs = gates([value >> n & 1 for n in range(bits)])
    return sum((output & 1) << n for n, output in enumerate(outputs))


@pytest.mark.parametrize("bits", [2, 3, 4, 6])
def test_circuits_are_derived_from_any_table(bits):
    table = random.Random(bits).sample(range(1 << bits), 1 << bits)
    sbox = Sbox(table)
    for value, image in enumerate(table):
        assert looked_up(sbox.gates, value, bits) == image
        assert looked_up(sbox.inverse, image, bits) == value


@pytest.mark.parametrize(
    ("family", "gates"), [(GIFT64, gift.SUB_CELLS.gates), (SKINNY128, skinny.SUB_CELLS.gates)]
)
def test_an_inverse_that_runs_the_gates_backwards_is_no_larger(family, gates):
    sbox = Sbox(family.table, gates)
    assert len(sbox.inverse.gates) <= len(sbox.gates.gates)


def test_the_search_shrinks_a_derived_circuit():
    plain, searched = (Sbox(PRESENT, search=search) for search in (False, True))
    assert len(searched.gates.gates) < len(plain.gates.gates)


@pytest.mark.parametrize("table", [(0, 1, 3, 2), (0, 3, 2, 1)])
def test_a_circuit_file_may_start_at_either_end(table, tmp_path):
    (tmp_path / "add.circuit").write_text("in a b\nc = a ^ b\nout c b\n")
    gates = Sbox(table, tmp_path / "add.circuit").gates
    assert tuple(looked_up(gates, value, 2) for value in range(4)) == table


def test_a_forward_circuit_alone_keeps_the_shipped_inverse():
    assert Sbox(AES.table, AES_SBOX.gates).inverse == AES_SBOX.inverse
    undoing = [AES.table.index(value) for value in range(256)]
    assert Sbox(undoing).gates == AES_SBOX.inverse


def test_only_circuits_that_are_made_from_a_table_and_used_are_named(fixgen):
    present = Path(__file__).with_name("present.py")
    first, second = fixgen(f"emit --from {present} --cipher present --isa c").err.splitlines()
    size = len(Sbox(PRESENT).gates.gates)
    assert f"circuit of S-box (c 5 6 b ...) was made from its table, and has {size} gates" in first
    assert second.endswith("give Sbox inverse=, or search=True")
    feistel = "Feistel([SBOX], source=range(8), goal=range(8, 16)), PERMUTATION"
    Path("f.py").write_text(present.read_text().replace("SBOX, PERMUTATION", feistel))
    Path("f.py").write_text("from fixgen import Feistel\n" + Path("f.py").read_text())
    assert fixgen("emit --from f.py --cipher present --isa c").err == f"{first}\n"
