"""fixgen list, verify and bench, and the help."""

import json
import re
from pathlib import Path

import pytest

from fixgen.driver import catalogue

GIFT = "--cipher giftb64 --isa armv7m --goal size"


def _tables(out):
    return [table.splitlines()[1:] for table in out.split("\n\n")]


def test_list_shows_every_cpu_and_whose_timing_it_has(fixgen):
    rows = {line.split()[0]: line.split()[1:] for line in _tables(fixgen("list").out)[1]}
    assert len(rows) == 16
    assert rows["stm32f4"] == ["armv7m", "1", "KiB"]
    assert rows["cortex-m7"] == ["armv7m", "-", "timing", "of", "cortex-m4"]


def test_bench_says_when_timing_is_borrowed(fixgen):
    line = "bench --cipher giftb64 --goal size --cpu cortex-m7 --masking secand"
    assert "borrows that of cortex-m4" in " ".join(fixgen(line).out.split())
    records = json.loads(fixgen(f"{line} --json").out)
    assert {it["timing_borrowed_from"] for it in records} == {"cortex-m4"}
    assert records[0]["masking"]["scheme"] == "secand"


def test_list_shows_every_variant_with_its_blocks(fixgen):
    status, out, err = fixgen("list")
    rows = {tuple(line.split()[:2]): line.split()[2:] for line in _tables(out)[0]}
    assert (status, err) == (0, "")
    assert set(rows) == {(found.cipher, found.variant) for found in catalogue.selections()}
    assert len(rows) == 4 * 6 + 4 * 2 + 4 * 3 + 3
    assert rows["aes192", "barrel-shiftrows"][0] == "8"
    assert [rows[cipher, "fully-fixsliced"][0] for cipher in ("gift64", "gift128")] == ["2", "1"]
    warned = {variant for (_, variant), rest in rows.items() if "constant-time" in rest}
    assert warned == {"t-table"}


def test_list_takes_filters(fixgen):
    _, *lines = fixgen("list --variant SingleBlock --cipher AES-256 --isa rv32i").out.splitlines()
    assert [line.split()[:4] for line in lines] == [["aes256", "single-block", "1", "rv32i"]]


@pytest.mark.parametrize("command", ["emit", "verify", "bench", "list"])
def test_help_names_the_choices_and_warns_of_tables(fixgen, capsys, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "400")
    with pytest.raises(SystemExit, match=r"^0$"):
        fixgen(f"{command} --help")
    out = capsys.readouterr().out
    assert all(name in out for name in (*catalogue.CIPHERS, *catalogue.VARIANTS))
    assert "t-table is not constant-time" in out


def test_verify_passes_fresh_output(fixgen):
    status, out, err = fixgen(f"verify {GIFT}")
    assert (status, err) == (0, "")
    assert "encrypt" in out


def test_verify_judges_the_file_and_not_fresh_output(fixgen):
    fixgen(f"emit {GIFT} --prefix mine -o .")
    assert fixgen(f"verify {GIFT} --file mine.S").status == 0
    before, label, code = Path("mine.S").read_text().partition("mine_encrypt:")
    Path("edited.S").write_text(before + label + re.sub(r"\beor ", "orr ", code, count=1))
    status, out, _ = fixgen(f"verify {GIFT} --file edited.S --prefix mine")
    assert status == 1
    assert "wrong" in out


def test_bench_json_has_a_record_for_each_function(fixgen):
    status, out, err = fixgen(f"bench {GIFT} --json --breakdown")
    records = {record["function"]: record for record in json.loads(out)}
    assert (status, err) == (0, "")
    assert {"keyschedule", "encrypt", "decrypt"} <= set(records)
    encrypt = records["encrypt"]
    assert encrypt.items() >= {"cipher": "giftb64", "goal": "size", "key_ram": 28 * 8}.items()
    assert encrypt["modelled_cycles"] == 2 * encrypt["modelled_cycles_per_block"] > 28 * 12
    assert encrypt["flash"] > encrypt["stack"] > 0
    for total in ("modelled_cycles", "floor"):
        assert sum(part[total] for part in encrypt["breakdown"].values()) == encrypt[total]
    assert records["keyschedule"]["modelled_cycles_per_block"] is None


def test_bench_sets_both_isas_beside_the_paper(fixgen):
    status, out, _ = fixgen("bench --cipher giftb64 --goal size --breakdown")
    assert status == 0
    assert all(text in out for text in ("on armv7m", "on rv32i", "modelled", "floor", "Source:"))
