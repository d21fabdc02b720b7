"""Modelled cycles stay within the project's targets."""

import functools
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.outputs import ISAS, generated

from fixgen.catalogue import select
from fixgen.verify.bench import measure

YARDSTICK = Path(__file__).resolve().parents[3] / "shared" / "yardstick" / "check.py"
GNU_COMPILERS = ("arm-none-eabi-gcc", "riscv64-unknown-elf-gcc")
FIXSLICED = "fully-fixsliced"

# Cycles per block, or per call of a key schedule, on ARMv7-M and on RV32I.
LIMITS = [
    ("aes128", FIXSLICED, "speed", "encrypt", 1060, 1250),
    ("aes128", FIXSLICED, "speed", "decrypt", 1300, 1620),
    ("aes128", FIXSLICED, "speed", "keyschedule", 3200, 3600),
    ("aes128", FIXSLICED, "speed", "keyschedule_each", 3200, 3600),
    ("aes128", FIXSLICED, "speed", "keyschedule_lut", 1300, 1550),
    ("aes128", FIXSLICED, "size", "encrypt", 1190, 1360),
    ("aes256", FIXSLICED, "speed", "encrypt", 1455, 1730),
    ("aes128", "semi-fixsliced", "speed", "encrypt", 1120, 1400),
    ("aes128", "bitsliced", "speed", "encrypt", 1290, 1600),
    ("aes128", "barrel-shiftrows", "speed", "encrypt", 1200, 1120),
    ("aes128", "single-block", "speed", "encrypt", 2120, 2500),
    ("aes128", "t-table", "speed", "encrypt", 650, 940),
    ("gift64", FIXSLICED, "speed", "encrypt", 419, 560),
    ("gift128", FIXSLICED, "speed", "encrypt", 1308, 1660),
    ("giftb128", FIXSLICED, "speed", "encrypt", 1157, 1450),
    ("skinny128-128", FIXSLICED, "speed", "encrypt", 1850, 3100),
    ("skinny128-384+", "single-block", "speed", "encrypt", 3050, 5200),
]


@functools.cache
def figures(selection):
    return {figure.function: figure for figure in measure(generated(selection))}


@pytest.mark.parametrize("isa", ISAS)
@pytest.mark.parametrize("row", LIMITS, ids=lambda row: " ".join(row[:4]))
def test_cycles(row, isa):
    cipher, variant, goal, function, *limits = row
    figure = figures(select(cipher, isa, variant, goal))[function]
    assert (figure.cycles_per_block or figure.cycles) <= limits[ISAS.index(isa)]


@pytest.mark.parametrize("isa", ISAS)
def test_the_goal_size_trades_cycles_for_flash(isa):
    fast, small = (figures(select("aes128", isa, goal=goal)) for goal in ("speed", "size"))
    for function in ("encrypt", "decrypt"):
        assert small[function].flash < fast[function].flash / 2
        assert small[function].cycles > fast[function].cycles


@pytest.mark.parametrize("isa", ISAS)
def test_a_single_block_is_no_slower_than_a_call_for_two(isa):
    one, two = (figures(select("aes128", isa, variant)) for variant in ("single-block", FIXSLICED))
    assert one["encrypt"].cycles <= two["encrypt"].cycles
    assert 2 * one["encrypt"].key_ram == two["encrypt"].key_ram


@pytest.mark.skipif(not YARDSTICK.exists(), reason="../shared is absent")
@pytest.mark.skipif(not all(map(shutil.which, GNU_COMPILERS)), reason="no GNU toolchains")
@pytest.mark.parametrize("isa", ISAS)
def test_the_meter_agrees_with_the_yardstick(isa):
    fixgen = shlex.join([sys.executable, "-m", "fixgen"])
    command = [sys.executable, "-B", YARDSTICK, "core", isa, "size", "encrypt", "--fixgen", fixgen]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    found = re.search(r": ([\d.]+) cycles .* flash (\d+)/.* ram (\d+)/", done.stdout)
    assert found, done.stdout + done.stderr
    ours = figures(select("aes128", isa, goal="size"))["encrypt"]
    expected = [ours.cycles_per_block, ours.flash, ours.stack + ours.key_ram]
    assert list(map(float, found.groups())) == expected
