"""The flash and RAM of linked programs."""

import importlib
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.outputs import generated
from verify import toy

from fixgen.driver.catalogue import select
from fixgen.tools.checks import measure, programs

YARDSTICK = Path(__file__).resolve().parents[3] / "shared" / "yardstick"


def test_a_program_has_only_what_it_calls():
    output = toy.output("rv32i")
    flash = {it.function: it.flash for it in measure(output)}
    assert [(it.job, it.flash, it.ram) for it in programs(output)] == [
        ("encrypt", flash["keyschedule"] + flash["encrypt"], 32),
        ("encrypt, decrypt", sum(map(flash.get, programs(output)[1].calls)), 32),
    ]


def test_the_stack_is_that_of_the_deepest_path():
    deeper = "andi t0, a1, 3; beqz t0, 9f; addi sp, sp, -48; addi sp, sp, 48; 9:"
    assert programs(toy.output("rv32i", "encrypt", before=deeper))[0].stack == 48


@pytest.mark.skipif(not YARDSTICK.exists(), reason="needs ../shared")
@pytest.mark.parametrize("isa", ["armv7m", "rv32imc"])
def test_the_yardstick_agrees(isa, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(YARDSTICK)
    build = importlib.import_module("build")
    output = generated(select("giftb128", isa, goal="size", modes=["ctr"]), "p")
    theirs = SimpleNamespace(folder=tmp_path, compiler=build.TARGETS[isa].compiler.split())
    (tmp_path / "p.S").write_text(output.assembly)
    build.run(*theirs.compiler, "-c", tmp_path / "p.S", "-o", tmp_path / "p.o")
    found = programs(output)
    assert [it.job for it in found] == ["encrypt", "encrypt, decrypt", "ctr"]
    for it in found:
        assert it.flash == build.Build.linked_bytes(theirs, *it.calls)
