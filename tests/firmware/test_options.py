"""--reserve, --isa rv32e and --no-wipe."""

import re
from dataclasses import replace

import pytest
from firmware.tools import generate
from support.outputs import EVERYTHING

from fixgen.cli import main
from fixgen.tools.checks import measure, verify
from fixgen.verify.rules import Rule

# Every register that may be reserved: those that carry no argument and no return address.
RESERVABLE = {
    "armv6m": [f"r{n}" for n in (9, 7, 12, 11, 4, 10, 5, 8, 3)],
    "armv7m": [f"r{n}" for n in (9, 7, 12, 3, 11, 4, 10, 5, 8, 6)],
    "rv32e": ["a3", "a4", "a5", "t1", "t2", "s1", "t0", "s0"],
    "rv32i": [
        *(f"s{n}" for n in range(6)),
        *(f"t{n}" for n in range(1, 7)),
        *(f"a{n}" for n in range(3, 8)),
        *(f"s{n}" for n in range(6, 12)),
        "t0",
    ],
}
MOST = {"armv6m": 7, "armv7m": 8, "rv32e": 6, "rv32i": 22}


def passes(output):
    report = verify(output)
    assert report.passed, "\n".join(report.lines())


def mentions(output, register):
    code = output.assembly.partition(".cfi_startproc")[2]
    return re.search(rf"\b{register}\b", re.sub(r"(?s)/\*.*?\*/", "", code))


@pytest.mark.parametrize(("isa", "register"), [("armv7m", "r9"), ("rv32i", "s0")])
def test_reserved_register_is_left_alone(isa, register):
    assert mentions(generate(isa, "giftb128"), register)
    output = generate(isa, "giftb128", reserve=(register,))
    assert not mentions(output, register)
    passes(output)


def test_verify_notices_a_reserved_register():
    output = generate("armv7m", "giftb128")
    report = verify(replace(output, interface=replace(output.interface, reserved=("r9",))))
    assert not report.passed
    assert "reserved register r9" in "\n".join(report.lines())


def test_reserving_down_to_the_fewest_registers(isa):
    registers = RESERVABLE[isa][: MOST[isa]]
    output = generate(
        isa, "aes128" if isa == "armv7m" and EVERYTHING else "giftb128", reserve=tuple(registers)
    )
    assert not [register for register in registers if mentions(output, register)]
    passes(output)


def test_reserving_every_scratch_register(isa, capsys):
    scratch = [it for it in RESERVABLE[isa] if it[0] in "at" or it in ("r3", "r12")]
    flags = ["--cipher=giftb128", f"--isa={isa}", "--goal=size"]
    status = main(["verify", *flags, *(f"--reserve={register}" for register in scratch)])
    assert status == 0 or (status, capsys.readouterr().err.count("\n")) == (2, 1)


def test_one_more_is_refused(isa, capsys):
    flags = [f"--reserve={register}" for register in RESERVABLE[isa][: MOST[isa] + 1]]
    assert main(["emit", "--cipher", "aes128", "--isa", isa, *flags]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert f"at most {MOST[isa]}" in error


@pytest.mark.parametrize(
    ("isa", "register"),
    [("armv7m", "sp"), ("armv7m", "r0"), ("rv32i", "r9"), ("rv32e", "s2"), ("c", "r9")],
)
def test_other_registers_are_refused(isa, register, capsys):
    assert main(["emit", "--cipher", "aes128", "--isa", isa, "--reserve", register]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_armv6m_needs_a_low_register_to_save_high_ones(capsys):
    flags = [f"--reserve=r{n}" for n in range(4, 8)]
    assert main(["emit", "--cipher", "aes128", "--isa", "armv6m", *flags]) == 2
    assert "leave one of r4, r5, r6, r7" in capsys.readouterr().err


def test_rv32e():
    passes(generate("rv32e", variant="single-block"))


def test_no_wipe_gives_up_only_the_wiping(isa):
    wiping, bare = generate(isa, "giftb128"), generate(isa, "giftb128", wipe=False)
    passes(bare)
    prefix = wiping.interface.prefix
    report = verify(replace(wiping, assembly=bare.assembly.replace(bare.interface.prefix, prefix)))
    assert {failure.rule for failure in report.failures} == {Rule.WIPING}
    for slower, quicker in zip(measure(wiping), measure(bare), strict=True):
        assert quicker.cycles < slower.cycles
    assert "NOT WIPED" in bare.header
    assert "NOT WIPED" not in wiping.header
