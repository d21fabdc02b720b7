"""Watch one call under Unicorn, to learn which registers and cells each instruction touches."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import unicorn
from unicorn import arm_const, riscv_const

from fixgen.verify.engines import Uc, UcError
from fixgen.verify.machine import CORES, LIMIT, RAM, RETURN, SLOT, STACK, boot
from fixgen.verify.toolchain import Image

ARGUMENTS = tuple(RAM + SLOT * n for n in range(4))
SP, PC = 13, 15  # on Arm
_ARM_NAMES = {f"r{n}": n for n in range(13)} | {"sb": 9, "sl": 10, "fp": 11, "ip": 12}
_ARM_NAMES |= {"sp": SP, "lr": 14, "pc": PC}
_ARM_BRANCH = re.compile(r"b(l|l?x|eq|ne|hs|lo|mi|pl|v[sc]|hi|ls|[gl][et])?|cbn?z")
_ARM_SHIFT = re.compile(r", (lsl|lsr|asr|ror) #(\w+)$")


class Untraceable(Exception):
    """The code can't be put through the t-test."""


class Effect(NamedTuple):
    """Registers go by their numbers in the instruction set."""

    written: tuple[int, ...] = ()
    moved: tuple[int, ...] = ()  # to or from memory, in the order of the accesses
    shifted: tuple[int, str, int] | None = None  # an operand: its register, and how and how far
    uses_pc: bool = False


class Access(NamedTuple):
    address: int
    size: int
    stores: bool


@dataclass
class Step:
    address: int
    code: bytes
    effect: Effect
    accesses: list[Access] = field(default_factory=list)
    results: dict[int, int] = field(default_factory=dict)  # by register, if it uses the pc


@cache
def _arm_effect(code: bytes) -> Effect:
    name, _, operands = CORES["armv7m"].disassemble(code).partition(" ")
    name = name.removesuffix(".w")
    named = [_ARM_NAMES[word] for word in re.findall(r"\w+", operands) if word in _ARM_NAMES]
    if re.fullmatch("it[te]*", name):
        raise Untraceable("the t-test cannot follow an IT block")
    if _ARM_BRANCH.fullmatch(name):
        return Effect((14,) if name in ("bl", "blx") else (), uses_pc=True)
    uses_pc = PC in named or name == "adr"
    if name.startswith(("push", "pop", "ldm", "stm", "ldr", "str")):
        if name[0] == "p":
            base, moved, steps = SP, named, True
        elif name[2] == "m":
            base, moved, steps = named[0], named[1:], "!" in operands
        else:
            count = 1 + (name[3:] == "d")
            base, moved, steps = named[count], named[:count], not operands.endswith("]")
        written = [*(moved if name.startswith(("ld", "pop")) else ()), *[base] * steps]
        return Effect(tuple(it for it in written if it != PC), tuple(moved), uses_pc=uses_pc)
    shift = _ARM_SHIFT.search(operands)
    shifted = (named[-1], shift[1], int(shift[2], 0)) if shift else None
    compares = name in ("cmp", "cmn", "tst", "teq")
    written = [] if compares else [it for it in named[:1] if it != PC]
    return Effect(tuple(written), shifted=shifted, uses_pc=uses_pc)


def _riscv_effect(code: bytes) -> Effect:
    word = int.from_bytes(code, "little")
    opcode, destination = word & 0x7F, word >> 7 & 31
    if opcode == 0x23:
        return Effect(moved=(word >> 20 & 31,))
    if opcode == 0x63:
        return Effect(uses_pc=True)
    moved = (destination,) if opcode == 0x03 else ()
    return Effect(
        (destination,) if destination else (), moved, uses_pc=opcode in (0x17, 0x67, 0x6F)
    )


def unicorn_register(isa: str, number: int) -> int:
    if isa == "armv7m":
        return int(getattr(arm_const, f"UC_ARM_REG_R{number}"))
    return int(getattr(riscv_const, f"UC_RISCV_REG_X{number}"))


def prepare_call(isa: str, cpu: Uc) -> None:
    """Argument n points to ARGUMENTS[n]."""
    core = CORES[isa]
    registers = dict(zip(core.arguments, ARGUMENTS, strict=False))
    for register, value in (
        registers | {core.sp: STACK.stop, core.link: RETURN | core.code_bit}
    ).items():
        cpu.reg_write(register, value)


def survey(isa: str, image: Image, symbol: str, inputs: list[bytes]) -> tuple[list[Step], bytes]:
    """The steps of a call, and the slot that it writes. `inputs` are for the other arguments."""
    cpu, steps = boot(CORES[isa], image, len(ARGUMENTS)), list[Step]()
    effect_of = _arm_effect if isa == "armv7m" else _riscv_effect

    def finish_step() -> None:
        if steps and steps[-1].effect.uses_pc:
            written = steps[-1].effect.written
            steps[-1].results = {it: cpu.reg_read(unicorn_register(isa, it)) for it in written}

    def on_code(_: Uc, address: int, size: int, __: object) -> None:
        finish_step()
        code = image.read(address, min(size, 4))
        steps.append(Step(address, code, effect_of(code)))

    def on_memory(_: Uc, kind: int, address: int, size: int, __: int, ___: object) -> None:
        steps[-1].accesses.append(Access(address, size, kind == unicorn.UC_MEM_WRITE))

    cpu.hook_add(unicorn.UC_HOOK_CODE, on_code)
    cpu.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, on_memory)
    for address, data in zip(ARGUMENTS[1:], inputs, strict=False):
        cpu.mem_write(address, data)
    prepare_call(isa, cpu)
    try:
        cpu.emu_start(image.exports[symbol], RETURN, count=LIMIT)
    except UcError as error:
        raise Untraceable(f"{symbol} crashed under Unicorn: {error}") from None
    if cpu.reg_read(CORES[isa].pc) != RETURN:
        raise Untraceable(f"{symbol} did not return within {LIMIT} instructions")
    finish_step()
    return steps, bytes(cpu.mem_read(ARGUMENTS[0], SLOT))
