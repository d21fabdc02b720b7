"""ARMv7-M under AAPCS, timed like a Cortex-M3 or M4 with no wait states."""

import re
from collections.abc import Iterable
from functools import lru_cache

import capstone
import unicorn
from unicorn import arm_const

from fixgen.verify.core import Core, Fault, Instruction, Rule

REFILL = 2  # cycles lost to a taken branch, or to a skipped stretch of an IT block
VARIABLE_TIME = re.compile(r"[us](mull|mlal|div)$")
# DSP and floating point, which a directive can slip past the assembler's -mcpu.
ABSENT = re.compile(r"[us](mu|ml|mm|maal|xta|xtb16|[hq]?(add|sub|asx|sax)|sad|sat16)|sel|pkh|q|v")
REGISTER = re.compile(r"\b(?:r\d+|sb|sl|fp|ip|sp|lr|pc)\b")
DISASSEMBLER = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)


def emulator() -> unicorn.Uc:
    cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
    cpu.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M3)
    return cpu


def disassemble(code: bytes) -> str:
    # The text is ten times quicker to get than capstone's structured operands.
    for _, _, name, operands in DISASSEMBLER.disasm_lite(code, 0, 1):
        return f"{name} {operands}".strip()
    return "undefined"


@lru_cache(maxsize=1 << 16)
def decode(code: bytes) -> Instruction:
    size = len(code)
    name, _, operands = disassemble(code).partition(" ")
    if VARIABLE_TIME.match(name):
        return Instruction(size, fault=Fault(Rule.CONSTANT_TIME, "variable-time instruction"))
    if ABSENT.match(name):
        return Instruction(size, fault=Fault(Rule.INSTRUCTIONS, "not on a Cortex-M3"))
    if name.startswith(("push", "pop", "ldm", "stm")):
        count = len(REGISTER.findall(operands.partition("{")[2]))
        return Instruction(
            size, "multiple", extra=count, moves_sp=name[0] == "p" or "sp" in operands
        )
    moves_sp = operands.startswith(("sp", "msp", "psp", "control"))
    if not name.startswith(("ldr", "str")):
        return Instruction(size, moves_sp=moves_sp)
    data, _, address = operands.partition("[")
    needs = tuple(REGISTER.findall(address))
    moves_sp |= "sp" in needs and not address.endswith("]")  # writeback
    if name.startswith(("ldrd", "strd")):
        return Instruction(size, "multiple", extra=2, moves_sp=moves_sp)
    if name.startswith("str"):
        return Instruction(size, "store", needs, extra=len(needs) - 1, moves_sp=moves_sp)
    return Instruction(size, "load", needs, data.rstrip(", "), extra=1, moves_sp=moves_sp)


def cycles(steps: Iterable[tuple[Instruction, bool]]) -> int:
    total, loaded = 0, None
    for instruction, jumped in steps:
        # A single access overlaps with the load before it, unless that gives its address.
        single = instruction.kind in ("load", "store")
        overlaps = single and loaded is not None and loaded not in instruction.needs
        total += 1 + (0 if overlaps else instruction.extra) + REFILL * jumped
        loaded = instruction.loads
    return total


def _registers(*names: str) -> dict[str, int]:
    return {name: getattr(arm_const, f"UC_ARM_REG_{name.upper()}") for name in names}


CORE = Core(
    emulator=emulator,
    decode=decode,
    disassemble=disassemble,
    cycles=cycles,
    arguments=tuple(_registers("r0", "r1", "r2", "r3").values()),
    kept=_registers(*(f"r{n}" for n in range(4, 12))),
    scratch=_registers("r0", "r1", "r2", "r3", "r12", "lr") | {"APSR": arm_const.UC_ARM_REG_APSR},
    sp=arm_const.UC_ARM_REG_SP,
    link=arm_const.UC_ARM_REG_LR,
    pc=arm_const.UC_ARM_REG_PC,
    code_bit=1,
    stack_alignment=4,  # AAPCS asks for 8 only at a public interface
    misaligned_singles=True,
)
