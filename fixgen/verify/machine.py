"""Call functions of an assembly text under Unicorn, as C would.

machine = Machine("rv32i", assembly)
out = Buffer(bytes(16))
machine.call("copy", out, Buffer(data, misalign=1), 16)
out.data
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import unicorn

from fixgen.errors import FixgenError
from fixgen.verify import cortex_m3, e31
from fixgen.verify.core import Core, Fault, Rule
from fixgen.verify.engines import Uc, UcError
from fixgen.verify.faults import Region, find_faults
from fixgen.verify.toolchain import FLASH, Image, build
from fixgen.verify.trace import Recorder, Trace

CORES = {"armv7m": cortex_m3.CORE, "rv32i": e31.CORE, "rv32e": e31.EMBEDDED_CORE}
PAGE = 0x1000
RAM, SLOT, SLOTS = 0x2000_0000, 0x2_0000, 16  # each argument has a slot of RAM for its buffer
MARGIN = 0x44  # so that "aligned" means word-aligned and no better
STACK = range(0x3000_0000, 0x3000_7F00)  # the caller's frame fills the rest of the last page
RETURN = 0x3800_0000
LIMIT = 1_000_000  # instructions in one call


class Crash(FixgenError):
    """The call did not come back."""


@dataclass(eq=False)
class Buffer:
    """A pointer argument. `data` is updated by the call; pass one twice to work in place."""

    data: bytes
    misalign: int = 0
    writable: bool = True


@dataclass(frozen=True)
class Residue:
    """What a call leaves for its caller to find."""

    registers: dict[str, int]
    stack: bytes  # ends at the caller's sp

    def differences(self, other: "Residue") -> list[str]:
        places = [name for name, value in self.registers.items() if value != other.registers[name]]
        if self.stack != other.stack:
            pairs = enumerate(zip(reversed(self.stack), reversed(other.stack), strict=True))
            depth = next(n for n, (a, b) in pairs if a != b)
            places.append(f"the stack at sp-{depth // 4 * 4 + 4}")
        return places


@dataclass(frozen=True)
class Call:
    result: int
    residue: Residue
    faults: tuple[Fault, ...]  # without a trace, only those that show in the registers

    def wiping_faults(self, other: "Call") -> Iterator[Fault]:
        """Compare with a call that differs only in its secrets."""
        if places := self.residue.differences(other.residue):
            yield Fault(Rule.WIPING, f"a secret is left in {', '.join(places)}")


@dataclass(frozen=True)
class TracedCall(Call):
    trace: Trace


class Machine:
    """A linked program. Calls are independent: each starts from the same registers and stack."""

    def __init__(self, isa: str, code: str | Image, reserved: Iterable[str] = ()) -> None:
        """`code` is assembly, or is already linked. A traced call must not touch `reserved`."""
        self.image = build(isa, code) if isinstance(code, str) else code
        self.core, self.reserved = CORES[isa], frozenset(reserved)
        self.limit = LIMIT

    def call(self, name: str, *arguments: int | Buffer) -> Call:
        """Run at the emulator's full speed. Raises Crash."""
        return self._run(self._quick, name, arguments)

    def trace(self, name: str, *arguments: int | Buffer) -> TracedCall:
        """Run with every instruction recorded and checked. Raises Crash."""
        cpu, recorder = self._hooked
        recorder.start(STACK.stop)
        call = self._run(cpu, name, arguments)
        trace = recorder.finish()
        regions = [
            Region(at, at + len(buffer.data), buffer.writable)
            for buffer, at in addresses_of(arguments).items()
        ]
        stacked = max(0, len(arguments) - len(self.core.arguments))
        regions.append(Region(STACK.stop, STACK.stop + 4 * stacked, writable=True))
        faults = (*call.faults, *find_faults(trace, regions, STACK, self.reserved))
        return TracedCall(call.result, call.residue, faults, trace)

    # Hooks are compiled into Unicorn's translated code, so each kind of call has its own emulator.
    @cached_property
    def _quick(self) -> Uc:
        return boot(self.core, self.image, SLOTS)

    @cached_property
    def _hooked(self) -> tuple[Uc, Recorder]:
        cpu = boot(self.core, self.image, SLOTS)
        return cpu, Recorder(self.core, self.image, cpu)

    def _run(self, cpu: Uc, name: str, arguments: tuple[int | Buffer, ...]) -> Call:
        core, buffers = self.core, addresses_of(arguments)
        entry = self.image.exports.get(name)
        if entry is None:
            raise Crash(f"{name} is not defined as a global symbol")
        if entry & 1 != core.code_bit:
            raise Crash(f"{name} is not marked as a function, so a pointer to it would fault")
        for buffer, address in buffers.items():
            cpu.mem_write(address, bytes(buffer.data))
        words = [buffers[it] if isinstance(it, Buffer) else it % 2**32 for it in arguments]
        stacked = b"".join(word.to_bytes(4, "little") for word in words[len(core.arguments) :])
        cpu.mem_write(STACK.start, b"\xcd" * len(STACK) + stacked)
        registers = {n: 0x05A5_0000 + 0x101 * n for n in (core.kept | core.scratch).values()}
        registers |= dict(zip(core.arguments, words, strict=False))
        registers |= {core.sp: STACK.stop, core.link: RETURN | core.code_bit}
        for register, value in registers.items():
            cpu.reg_write(register, value)

        self._execute(cpu, name, entry)

        for buffer, address in buffers.items():
            buffer.data = bytes(cpu.mem_read(address, len(buffer.data)))
        faults = tuple(
            Fault(Rule.CONVENTION, f"{label} is not restored")
            for label, register in (core.kept | {"sp": core.sp}).items()
            if cpu.reg_read(register) != registers[register]
        )
        scratch = {label: cpu.reg_read(register) for label, register in core.scratch.items()}
        residue = Residue(scratch, bytes(cpu.mem_read(STACK.start, len(STACK))))
        return Call(cpu.reg_read(core.arguments[0]), residue, faults)

    def _execute(self, cpu: Uc, name: str, entry: int) -> None:
        before = cpu.context_save()
        try:
            cpu.emu_start(entry, RETURN, count=self.limit)
        except UcError as error:
            problem = f"crashed near {self.image.place(cpu.reg_read(self.core.pc))}: {error}"
        else:
            if cpu.reg_read(self.core.pc) == RETURN:
                return
            problem = f"did not return within {self.limit} instructions"
        # Or else the next call could start inside the IT block where this one stopped.
        cpu.context_restore(before)
        raise Crash(f"{name} {problem}")


def boot(core: Core, image: Image, slots: int) -> Uc:
    """An emulator with the image, a stack, and RAM for that many arguments."""
    cpu = core.emulator()
    code = unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC
    data = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
    cpu.mem_map(FLASH, (len(image.flash) // PAGE + 1) * PAGE, code)
    cpu.mem_write(FLASH, image.flash)
    cpu.mem_map(RETURN, PAGE, code)
    cpu.mem_map(RAM, SLOT * slots, data)
    cpu.mem_map(STACK.start, (len(STACK) // PAGE + 1) * PAGE, data)
    return cpu


def addresses_of(arguments: tuple[int | Buffer, ...]) -> dict[Buffer, int]:
    """Addresses follow from the position of the argument, so that two calls can be compared."""
    if len(arguments) > SLOTS:
        raise ValueError(f"a call takes at most {SLOTS} arguments")
    addresses: dict[Buffer, int] = {}
    for slot, buffer in enumerate(arguments):
        if isinstance(buffer, Buffer):
            if len(buffer.data) > SLOT - PAGE:
                raise ValueError(f"a buffer holds at most {SLOT - PAGE} bytes")
            addresses.setdefault(buffer, RAM + slot * SLOT + MARGIN + buffer.misalign)
    return addresses
