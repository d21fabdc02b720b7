"""What the machine needs to know of a processor: its registers, its code and its timing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from fixgen.verify.engines import Uc


class Rule(StrEnum):
    """The promises that generated code makes, in the order that a report lists them."""

    BUILD = "build"
    RETURNS = "returns"
    RESULTS = "results"
    INSTRUCTIONS = "instruction set"
    CONVENTION = "calling convention"
    BOUNDS = "bounds"
    CONSTANT_TIME = "constant time"
    WIPING = "wiping"


class Fault(NamedTuple):
    rule: Rule
    message: str


class Instruction(NamedTuple):
    """What the cycle rules and the checks need to know of one instruction."""

    size: int
    kind: Literal["alu", "load", "store", "multiple"] = "alu"
    needs: tuple[str, ...] = ()  # the registers for which it may have to wait
    loads: str | None = None  # the register that a single load fills
    extra: int = 0  # cycles beyond the least of its kind
    moves_sp: bool = False  # may be true in vain, never false in error
    fault: Fault | None = None  # why it must not be executed at all


@dataclass(frozen=True)
class Core:
    emulator: Callable[[], Uc]
    after_access: Callable[[Uc], None]  # repairs what a memory hook does to the emulator
    decode: Callable[[bytes], Instruction]
    disassemble: Callable[[bytes], str]
    touched: Callable[[bytes], set[str]]  # the registers that an instruction names
    # Takes each executed instruction, and whether the next one was not its neighbour.
    costs: Callable[[Iterable[tuple[Instruction, bool]]], list[int]]
    # Registers, by Unicorn's numbers.
    arguments: tuple[int, ...]
    kept: dict[str, int]
    scratch: dict[str, int]  # everything else that the caller can read afterwards
    sp: int
    link: int
    pc: int
    code_bit: int  # set in the address of a function
    stack_alignment: int  # at every instruction
    misaligned_singles: bool  # whether a single load or store may be misaligned
