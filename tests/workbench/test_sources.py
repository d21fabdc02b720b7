"""What a user's file can define, and what it then gets."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fixgen as api
from fixgen import FixgenError, generate, select
from fixgen.driver import catalogue, design
from fixgen.ir.interpreter import Interpreter
from fixgen.tools.checks import load, specification_of

PRESENT = Path(__file__).with_name("present.py")

VARIANTS = {
    "aes192": "AES.variant('mine', Layout.of(2, 16, 8, lambda n, c, b: (7 - b, 16 * n + c)),"
    " period=3)",
    "aes128": "AES.variant('mine', Layout.of(2, 16, 8, lambda n, c, b: (b, 2 * c + n)), period=1,"
    " sbox=Sbox(AES.table))",
    "gift64": "GIFT64.variant('mine', Layout.of(2, 16, 4, lambda n, c, b: (b, 2 * c + n)),"
    " period=3, fixed=2, sbox=Sbox(GIFT64.table))",
    "giftb128": "GIFT128.variant('mine', Layout.of(1, 32, 4, lambda _, c, b: (b, c)), fixed=1)",
    "skinny128-128": "SKINNY128.variant('mine',"
    " Layout.of(4, 16, 8, lambda n, c, b: (c // 8 * 8 + b, c % 8 * 4 + n)), period=2)",
    # A word for each row leaves the tweakeys no dense form.
    "skinny128-256": "SKINNY128.variant('mine',"
    " Layout.of(8, 16, 8, lambda n, c, b: (c // 4 * 8 + b, c % 4 * 8 + n)))",
}


def written(folder, variant):
    path = folder / "mine.py"
    path.write_text(f"from fixgen import *\nVARIANTS = [{variant}]\n")
    return path


@pytest.mark.parametrize("cipher", VARIANTS)
def test_a_new_form_of_a_shipped_cipher(cipher, tmp_path, assert_computes):
    selection = select(cipher, "armv7m", source=written(tmp_path, VARIANTS[cipher]))
    assert selection.variant == "mine"
    assert_computes(selection)


@pytest.mark.parametrize("variant", ["pair", "one", "wide"])
def test_a_new_cipher(variant, assert_computes):
    assert_computes(select("present", "rv32i", variant, source=PRESENT))


def test_a_new_cipher_is_masked_and_proved(fixgen):
    status, out, _ = fixgen(f"verify --from {PRESENT} --cipher present --isa rv32i --masking isw")
    assert status == 0
    assert "4 of 4 functions proved" in out
    assert out.endswith("against the reference and 0 vectors in present.py\n")


def test_leakage_takes_a_key_that_is_not_whole_words(fixgen):
    flags = f"--from {PRESENT} --cipher present --isa rv32i --masking isw --leakage values"
    status, out, err = fixgen(f"leakage {flags} --traces 100")
    assert status == 0, out + err


def test_verify_finds_a_specification_that_differs_from_the_reference(fixgen):
    Path("wrong.py").write_text(PRESENT.read_text().replace("b + 19", "b + 20"))
    status, out, _ = fixgen("verify --from wrong.py --cipher present --isa armv7m")
    assert status == 1
    assert "FAIL  description: the rounds and the schedule give" in out
    assert "proved" not in out


def test_bench_defaults_to_the_files_ciphers(fixgen):
    records = json.loads(fixgen(f"bench --from {PRESENT} --isa armv7m --goal size --json").out)
    assert {(it["source"], it["cipher"], it["variant"]) for it in records} == {
        ("present.py", "present", "pair")
    }


def test_masks_made_for_the_shipped_forms_are_not_offered(tmp_path):
    for cipher, masking in (("aes192", "two-bit"), ("gift64", "secand")):
        with pytest.raises(FixgenError, match=f"no {masking} for"):
            select(cipher, "armv7m", masking=masking, source=written(tmp_path, VARIANTS[cipher]))


def test_output_depends_on_neither_the_folder_nor_what_the_file_prints(fixgen):
    Path("present.py").write_text(PRESENT.read_text() + "print('chatter')\n")
    status, out, err = fixgen("emit --from present.py --cipher PRESENT --isa c")
    assert (status, err.splitlines()[0]) == (0, "chatter")
    assert out == generate(select("present", "c", source=PRESENT)).assembly


def test_an_odd_file_name_stays_out_of_the_code(tmp_path):
    path = tmp_path / "two\nlines*.py"
    path.write_text(PRESENT.read_text())
    assert select("present", "c", source=path).flags.startswith("--from FILE.py ")


def test_nothing_leaks_between_calls(fixgen):
    assert "present" in fixgen(f"list --from {PRESENT}").out
    assert "present" not in fixgen("list").out
    assert "present" not in catalogue.CIPHERS


def test_the_public_names_exist_and_load_on_demand():
    assert all(getattr(api, name) for name in api.__all__)
    script = "import sys, fixgen; print([m for m in sys.modules if m.startswith('fixgen.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_round_key_with_a_constant_word_is_masked(fixgen):
    example = Path("examples/skinny64.py").read_text()
    Path("short.py").write_text(re.sub("vectors=.*", "", example).replace("= 36", "= 2"))
    selection = select("skinny64-128", "rv32i", masking="isw", source="short.py")
    code, key, block = load(generate(selection)), bytes(range(16)), bytes(range(8))
    code.expand(key)
    assert code.apply("encrypt", block) == specification_of(selection).encrypt(key, block)


def test_set_tk1_where_the_layouts_do_not_repeat_with_the_tweakey(tmp_path):
    layout = "Layout.of(1, 16, 8, lambda _, c, b: (b // 2, 2 * c + b % 2))"
    source = written(tmp_path, f"SKINNY128.variant('mine', {layout}, period=3)")
    traced = design.trace(select("skinny128-128", "armv7m", source=source))
    functions, machine = {it.name: it for it in traced.functions}, Interpreter()
    old, new = (machine.allocate(random.Random(seed).randbytes(16)) for seed in (0, 1))
    changed, wanted = (
        machine.allocate(bytes(4 * traced.interface.sizes.keys_words)) for _ in range(2)
    )
    machine.run(functions["keyschedule"], [changed, old])
    machine.run(functions["set_tk1"], [changed, old, new])
    machine.run(functions["keyschedule"], [wanted, new])
    assert machine.contents(changed) == machine.contents(wanted)
