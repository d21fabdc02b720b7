"""The figures of a whole implementation, as a table and as JSON."""

import json

import pytest
from verify import toy

from fixgen.cli.figures import print_tables, to_json
from fixgen.driver.output import Selection
from fixgen.errors import FixgenError
from fixgen.tools.checks import measure
from fixgen.verify.bench import Figure
from fixgen.verify.linked import Program

AES = Selection("aes128", "fully-fixsliced", "rv32i", "speed")
FIGURES = [
    Figure("keyschedule_each", 33001, None, 14002, 96, 352),
    Figure("encrypt", 2399, 1199.5, 10004, 80, 352),
    Figure("decrypt", 2600, 1300.0, 11000, 80, 352),
]
PROGRAMS = [Program("encrypt", ("keyschedule", "encrypt"), 24006, 128, 352)]


def test_measure():
    schedule, encrypt = measure(toy.output("armv7m"))
    assert (schedule.function, schedule.cycles_per_block) == ("keyschedule", None)
    # Push and movs; 32 turns of 8 cycles and a branch, all but one taken; pop and return.
    cycles = 4 + 32 * 9 + 31 * 2 + 6
    assert encrypt == Figure("encrypt", cycles, cycles / 2, flash=22, stack=8, key_ram=32)


def test_every_function_is_measured():
    assert [figure.function for figure in measure(toy.output("rv32i"))] == [*toy.BODIES["rv32i"]]


@pytest.mark.parametrize("code", ["nonsense", "lw t0, 0(x0)"])
def test_broken_code_has_no_figures(code):
    with pytest.raises(FixgenError):
        measure(toy.output("rv32i", "encrypt", before=code))


def test_json():
    _, encrypt, decrypt = json.loads(to_json([(AES, FIGURES, PROGRAMS)]))
    wanted = {
        "cipher": "aes128",
        "variant": "fully-fixsliced",
        "isa": "rv32i",
        "goal": "speed",
        "reserved": [],
        "wipe": True,
        "function": "decrypt",
        "modelled_cycles": 2600,
        "modelled_cycles_per_block": 1300,
        "flash": 11000,
        "stack": 80,
        "key_ram": 352,
        "paper": None,
        "linked": [],
    }
    assert {name: decrypt[name] for name in wanted} == wanted
    assert encrypt["paper"]["cycles"] == 1392
    assert [(it["job"], it["flash"], it["ram"]) for it in encrypt["linked"]] == [
        ("encrypt", 24006, 480)
    ]


@pytest.mark.parametrize("columns", ["30", "200"])
def test_table_loses_no_digit(columns, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", columns)
    print_tables([(AES, FIGURES, PROGRAMS)])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "keyschedule_each 33001 - 3697 14002 2932 96 64 352" in lines
    assert "encrypt 2399 1199.5 1392 10004 11144 80 72 352" in lines
    assert "decrypt 2600 1300 - 11000 - 80 - 352" in lines
    assert "encrypt 24006 480 128" in lines
    for words in ("modelled", "keyschedule_each: looped", "Fixslicing AES-like Ciphers"):
        assert words in " ".join(lines)
