"""Netlists of every shape become code that computes them."""

import random
import re
import struct
from pathlib import Path

import pytest
from support.outputs import EVERYTHING

from fixgen.ciphers.aes.field import SBOX
from fixgen.circuits.netlist import Gate, Netlist, Operation
from fixgen.circuits.reading import parse
from fixgen.errors import FixgenError
from fixgen.tools.schedule import lowering
from fixgen.tools.schedule.checking import WrongCode, check_assembly, check_function
from fixgen.tools.schedule.compiling import Settings, compile_netlist
from fixgen.tools.schedule.report import figures
from fixgen.verify.machine import Bytes, Machine
from fixgen.verify.toolchain import choose

SHARED = Path(__file__).resolve().parents[3] / "shared" / "circuits"
ARITIES = {Operation.NOT: 1, Operation.ZERO: 0}
COMMON = [*Operation, *[Operation.XOR] * 12]


def netlist_of(inputs, gates, outputs):
    names = [tuple(f"w{n}" for n in range(count)) for count in (inputs, len(outputs))]
    return Netlist(names[0], tuple(gates), tuple(outputs), names[1])


def random_netlist(seed, inputs, outputs):
    """Some outputs are inputs, constants or repeats, and some inputs go unused."""
    rng, gates = random.Random(seed), []
    for wires in range(inputs, inputs + 90):
        operation = rng.choice(COMMON)
        gates.append(Gate(operation, tuple(rng.choices(range(wires), k=ARITIES.get(operation, 2)))))
    return netlist_of(inputs, gates, rng.choices(range(inputs + 90), k=outputs))


def deep_netlist(depth):
    """A chain whose every link is needed again, in the opposite order."""
    kinds = (Operation.XOR, Operation.NAND, Operation.XOR)
    gates = [Gate(kinds[n % 3], (n + 6, n)) for n in range(depth)]
    gates += [Gate(Operation.XOR, (depth + 6 + n, depth + 5 - n)) for n in range(depth)]
    return netlist_of(7, gates, [2 * depth + 6])


def code_of(compiled):
    return compiled.files("p", "")["p.S"]


def checked(netlist, settings):
    compiled = compile_netlist(netlist, settings)
    found = check_assembly(netlist, settings.isa, code_of(compiled), "p_apply", wipes=True)
    return figures(compiled, found)


def shared(name):
    if not SHARED.is_dir():
        pytest.skip("the public circuits are not here")
    (path,) = SHARED.glob(name)
    return parse(path.read_text("utf-8"), name)


@pytest.mark.parametrize("isa", ["armv6m", "armv7m", "rv32i", "rv32e"])
@pytest.mark.parametrize(
    ("inputs", "outputs", "registers", "seconds"),
    [(1, 1, None, 0), (8, 10, None, 0.02), (3, 3, 4, 0.02), (30, 40, None, 0.02), (40, 25, 4, 0)],
)
def test_random_circuits(isa, inputs, outputs, registers, seconds):
    registers = registers and registers + (isa == "armv6m")  # it keeps one spare
    checked(random_netlist(isa, inputs, outputs), Settings(isa, registers, seconds))


def test_no_gates_are_left():
    found = checked(parse("in a b\nz = 1\nc = a\nout b c z", "f"), Settings("armv7m"))
    assert found["gates"] == 0


def test_only_so_many_registers_are_touched():
    code = code_of(compile_netlist(random_netlist(1, 8, 8), Settings("armv7m", 6, 0)))
    assert set(
        re.findall(r"\b(r\d+|lr)\b", code.partition(".cfi_startproc")[2].replace("bx      lr", ""))
    ) == {f"r{n}" for n in range(6)}


@pytest.mark.parametrize(
    ("isa", "depth"), [("armv6m", 1100), ("armv7m", 1100), *[("rv32e", 1050)] * EVERYTHING]
)
def test_a_frame_beyond_the_reach_of_an_offset(isa, depth):
    assert checked(deep_netlist(depth), Settings(isa, seconds=0))["stack"] > 4096


def test_too_many_live_wires_are_refused(monkeypatch):
    monkeypatch.setattr(lowering, "MAX_SPILLED", 50)
    with pytest.raises(FixgenError, match="on the stack at once, and the limit is 50"):
        compile_netlist(deep_netlist(100), Settings("armv7m", seconds=0))


def test_the_check_catches_a_wrong_gate_and_a_missing_wipe():
    netlist = parse("s = a & b", "f")
    code = code_of(compile_netlist(netlist, Settings("rv32i", seconds=0, wipe=False)))
    with pytest.raises(WrongCode, match="something other"):
        check_assembly(netlist, "rv32i", code.replace("and   ", "or    "), "p_apply", wipes=False)
    with pytest.raises(WrongCode, match="a secret is left"):
        check_assembly(netlist, "rv32i", code, "p_apply", wipes=True)


def test_c_compiles_and_computes_the_circuit():
    netlist = random_netlist(2, 5, 12)
    compiled = compile_netlist(netlist, Settings("c"))
    check_function(netlist, compiled.function)
    image = choose("rv32i").link_c(compiled.files("p", ""))
    words, out = random.Random(0).choices(range(2**32), k=5), Bytes(bytes(48))
    Machine("rv32i", image).call("p_apply", out, Bytes(struct.pack("<5I", *words)))
    assert list(struct.unpack("<12I", out.data)) == [x % 2**32 for x in netlist(words)]


@pytest.mark.parametrize("name", ["*g103*", "*g113*", "*g115*", "*g128*"])
def test_public_sboxes_are_read_as_the_aes_sbox(name):
    columns = [sum((row >> 7 - bit & 1) << row for row in range(256)) for bit in range(8)]
    wires = shared(name)(columns)
    assert [sum((wires[n] >> row & 1) << 7 - n for n in range(8)) for row in range(256)] == [*SBOX]


@pytest.mark.parametrize("name", ["bristol*.txt", "*mixcols*"])
def test_public_wide_circuits(name):
    checked(shared(name), Settings("armv7m", seconds=0))


def test_beats_stoffelens_145_instructions_without_rewriting():
    found = checked(shared("*g113*"), Settings("armv7m", rewrite=False))
    assert found["gates"] == 113 + 4  # Arm has no XNOR
    assert found["gates"] + found["loads"] + found["stores"] - 16 < 145


@pytest.mark.parametrize("name", ["*g113*", "*g104*"])
def test_the_default_search_is_12_percent_faster_than_the_c_compiler(name):
    netlist = shared(name)
    portable = compile_netlist(netlist, Settings("c")).files("p", "")
    rival = Machine("armv7m", choose("armv7m").link_c(portable))
    theirs = rival.trace("p_apply", Bytes(bytes(32)), Bytes(bytes(32))).trace.cycles
    assert checked(netlist, Settings("armv7m"))["cycles"] <= 0.88 * theirs
