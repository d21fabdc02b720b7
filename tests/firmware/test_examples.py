"""The C example builds, and gives the right answers on QEMU."""

import json
import re

import pytest
from firmware.tools import ROOT, need, run
from support.outputs import EVERYTHING

pytestmark = pytest.mark.usefixtures("this_fixgen")
BOARDS = {
    "mps2": ("arm-none-eabi-gcc", "qemu-system-arm"),
    "microbit": ("arm-none-eabi-gcc", "qemu-system-arm"),
    "virt": ("riscv64-unknown-elf-gcc", "qemu-system-riscv32"),
    "virt-zbkb": ("riscv64-unknown-elf-gcc", "qemu-system-riscv32"),
}
PROGRAMS = [("mps2", ""), ("virt", ""), ("mps2", "--goal size"), ("microbit", "--goal size")]
if EVERYTHING:
    PROGRAMS += [("microbit", "")]


def build_and_check(board, folder, flags=""):
    need("cmake", *BOARDS[board])
    source = ROOT / "examples" / "bare-metal"
    options = ("--toolchain", source / board / "toolchain.cmake", f"-DFIXGEN_FLAGS={flags}")
    run("cmake", "-S", source, "-B", folder, *options, "-DCMAKE_C_FLAGS=-Werror")
    run("cmake", "--build", folder, quiet=False)
    log = run("ctest", "--test-dir", folder, "--verbose")
    assert "wrong bytes: 0" in log
    assert int(re.search(r"interrupts inside the cipher: (\d+)", log)[1]) > 500
    # QEMU has no DWT, and its other counters follow the number of instructions.
    assert re.search("no cycle counter" if board == "mps2" else r"encrypt cycles: \d{4}\b", log)


@pytest.mark.parametrize(("board", "flags"), PROGRAMS)
def test_c_program_survives_interrupts(board, flags, tmp_path):
    build_and_check(board, tmp_path, flags)


def test_c_program_executes_zbkb_and_zbkc(tmp_path):
    build_and_check("virt-zbkb", tmp_path)
    (test,) = json.loads(run("ctest", "--test-dir", tmp_path, "--show-only=json-v1"))["tests"]
    for extension in ("zbkb", "zbkc"):
        without = [word.replace(f"{extension}=on", f"{extension}=off") for word in test["command"]]
        assert run(*without) == ""  # the trap handler stops it before it reports
