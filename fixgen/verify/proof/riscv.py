"""What RV32I's instructions do, after chapter 2 of the RISC-V unprivileged specification."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fixgen.verify.core import Rule
from fixgen.verify.engines import disassemble_riscv
from fixgen.verify.proof.processor import Instruction, Isa, Processor, Step, unsupported
from fixgen.verify.proof.rejection import Rejection
from fixgen.verify.proof.words import ONES, SIGN, Value, Words, field

Operation = Callable[[Words, Value, Value], Value]

LOAD, OP_IMM, AUIPC, STORE, OP, LUI = 0x03, 0x13, 0x17, 0x23, 0x33, 0x37
BRANCH, JALR, JAL = 0x63, 0x67, 0x6F
NAMES = (
    *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
    *(f"a{n}" for n in range(8)),
    *(f"s{n}" for n in range(2, 12)),
    *(f"t{n}" for n in range(3, 7)),
)


def _equal(words: Words, a: Value, b: Value) -> Value:
    return words.is_zero(words.subtract(a, b))


def _below(words: Words, a: Value, b: Value) -> Value:
    return words.xor(words.at_least(a, b), 1)


def _less(words: Words, a: Value, b: Value) -> Value:
    return _below(words, words.xor(a, SIGN), words.xor(b, SIGN))


def _shift(kind: str) -> Operation:
    return lambda words, a, b: words.shifted(kind, a, words.and_(b, 31))


# By funct3 and funct7.
OPERATIONS: dict[tuple[int, int], Operation] = {
    (0, 0): Words.add,
    (0, 0x20): Words.subtract,
    (1, 0): _shift("lsl"),
    (2, 0): _less,
    (3, 0): _below,
    (4, 0): Words.xor,
    (5, 0): _shift("lsr"),
    (5, 0x20): _shift("asr"),
    (6, 0): Words.or_,
    (7, 0): Words.and_,
}
COMPARISONS: dict[int, Operation] = {0: _equal, 4: _less, 6: _below}  # funct3 + 1 is the opposite


def _decode(count: int, code: bytes, address: int) -> Instruction:
    """For a processor with `count` registers."""
    if len(code) < 4 or address % 4:
        raise unsupported()
    step, written, read = _meaning(int.from_bytes(code, "little"), address)
    if max(written, *read, 0) >= count:
        raise Rejection(Rule.INSTRUCTIONS, "uses a register that RV32E lacks")
    if NAMES[written] in ("gp", "tp"):
        raise Rejection(Rule.CONVENTION, "writes gp or tp")
    return Instruction(4, step, frozenset((written, *read)))


def _meaning(word: int, address: int) -> tuple[Step, int, tuple[int, ...]]:
    """The step, the register that it writes or else 0, and those that it reads."""

    def bits(highest: int, lowest: int) -> int:
        return word >> lowest & (2 << highest - lowest) - 1

    def signed(low_bits: int, width: int) -> int:
        return low_bits - (bits(31, 31) << width) & ONES

    opcode, funct3, funct7 = bits(6, 0), bits(14, 12), bits(31, 25)
    rd, rs1, rs2 = bits(11, 7), bits(19, 15), bits(24, 20)
    immediate, size = signed(bits(30, 20), 11), 1 << funct3 % 4

    def read(cpu: Processor, register: int) -> Value:
        return cpu.registers[register] if register else 0

    def write(cpu: Processor, value: Value) -> None:
        if rd:
            cpu.write(rd, value)

    def plus(cpu: Processor, offset: int) -> Value:
        return cpu.words.add(read(cpu, rs1), offset)

    if opcode in (LUI, AUIPC):
        constant = (bits(31, 12) << 12) + address * (opcode == AUIPC) & ONES
        return lambda cpu: write(cpu, constant), rd, ()
    if opcode == OP and (operation := OPERATIONS.get((funct3, funct7))):
        return (
            lambda cpu: write(cpu, operation(cpu.words, read(cpu, rs1), read(cpu, rs2))),
            rd,
            (rs1, rs2),
        )
    if opcode == OP_IMM and (operation := OPERATIONS.get((funct3, funct7 * (funct3 in (1, 5))))):
        return lambda cpu: write(cpu, operation(cpu.words, read(cpu, rs1), immediate)), rd, (rs1,)
    if opcode == LOAD and funct3 in (0, 1, 2, 4, 5):

        def load(cpu: Processor) -> None:
            value = cpu.memory.load(plus(cpu, immediate), size, size)
            write(cpu, cpu.words.rewire(value, field(0, 8 * size, True)) if funct3 < 2 else value)

        return load, rd, (rs1,)
    if opcode == STORE and funct3 < 3:
        offset = signed(bits(30, 25) << 5 | bits(11, 7), 11)
        return (
            lambda cpu: cpu.memory.store(plus(cpu, offset), size, size, read(cpu, rs2)),
            0,
            (rs1, rs2),
        )
    if opcode == BRANCH and (compare := COMPARISONS.get(funct3 & 6)):
        distance = signed(bits(7, 7) << 11 | bits(30, 25) << 5 | bits(11, 8) << 1, 12)

        def branch(cpu: Processor) -> None:
            if cpu.decide(compare(cpu.words, read(cpu, rs1), read(cpu, rs2))) != funct3 & 1:
                cpu.next = address + distance & ONES

        return branch, 0, (rs1, rs2)
    if opcode == JAL:
        distance = signed(bits(19, 12) << 12 | bits(20, 20) << 11 | bits(30, 21) << 1, 20)

        def jump(cpu: Processor) -> None:
            cpu.next = address + distance & ONES
            write(cpu, address + 4)

        return jump, rd, ()
    if opcode == JALR and funct3 == 0:

        def jump_to_register(cpu: Processor) -> None:
            target = plus(cpu, immediate)
            cpu.jump(target & ~1 if isinstance(target, int) else target, 0)
            write(cpu, address + 4)

        return jump_to_register, rd, (rs1,)
    raise unsupported()


def _numbers(count: int, *prefixes: str) -> tuple[int, ...]:
    return tuple(n for n, name in enumerate(NAMES[:count]) if name.startswith(prefixes))


RV32I = Isa(
    decode=partial(_decode, 32),
    disassemble=disassemble_riscv,
    names=NAMES,
    arguments=_numbers(32, "a"),
    kept=_numbers(32, "s", "gp", "tp"),
    sp=NAMES.index("sp"),
    link=NAMES.index("ra"),
    flags="",
    code_bit=0,
    stack_alignment=16,
)
RV32E = replace(
    RV32I,
    decode=partial(_decode, 16),
    names=NAMES[:16],
    arguments=_numbers(16, "a"),
    kept=_numbers(16, "s", "gp", "tp"),
    stack_alignment=4,
)
