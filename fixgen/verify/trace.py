"""Record every instruction and memory access of a call, and meter the record."""

from dataclasses import dataclass, field
from itertools import zip_longest

import unicorn

from fixgen.verify.core import Core, Instruction
from fixgen.verify.engines import Uc
from fixgen.verify.toolchain import FLASH, Image

Access = tuple[int, int, int, bool]  # step, address, size, whether it writes


@dataclass
class Trace:
    core: Core
    image: Image
    decoded: dict[int, Instruction]  # by address; shared by all traces of an image
    entry_sp: int
    steps: list[int] = field(default_factory=list)  # the address of each instruction executed
    accesses: list[Access] = field(default_factory=list)
    sp_moves: dict[int, int] = field(default_factory=dict)  # step: sp after it

    @property
    def cycles(self) -> int:
        """Modelled cycles, from the first instruction to the return inclusive."""
        return sum(self.costs)

    @property
    def costs(self) -> list[int]:
        """The cycles of each step."""
        executed = [self.decoded[address] for address in self.steps]
        pairs = zip_longest(executed, self.steps, self.steps[1:])
        return self.core.costs((it, following != at + it.size) for it, at, following in pairs)

    @property
    def flash(self) -> int:
        """Distinct bytes of code executed and of tables read."""
        rom = range(FLASH, FLASH + len(self.image.flash))
        tables = {at + n for _, at, size, _ in self.accesses if at in rom for n in range(size)}
        return sum(self.decoded[address].size for address in set(self.steps)) + len(tables)

    @property
    def stack(self) -> int:
        """Bytes below the caller's sp."""
        return self.entry_sp - min([self.entry_sp, *self.sp_moves.values()])

    def describe(self, address: int) -> str:
        """The place and the text of an executed instruction."""
        return f"{self.image.place(address)} ({self.core.disassemble(self.code(address))})"

    def code(self, address: int) -> bytes:
        """The bytes of an executed instruction."""
        return self.image.read(address, self.decoded[address].size)

    def branches_apart(self, other: "Trace") -> str | None:
        """The last instruction that two calls share, if they then take different paths."""
        if self.steps == other.steps:
            return None
        pairs = enumerate(zip_longest(self.steps, other.steps))
        return self.describe(self.steps[next(n for n, (a, b) in pairs if a != b) - 1])

    def addresses_apart(self, other: "Trace") -> str | None:
        """The first instruction that touches different memory in two calls on one path."""
        if self.accesses == other.accesses:
            return None
        pairs = zip_longest(self.accesses, other.accesses)
        step = next((a or b)[0] for a, b in pairs if a != b)
        return self.describe(self.steps[step])


class Recorder:
    """The hooks that fill a trace. They run for every instruction, so they do little."""

    def __init__(self, core: Core, image: Image, cpu: Uc) -> None:
        self._core, self._image, self._cpu = core, image, cpu
        self._decoded: dict[int, Instruction] = {}
        self.start(0)
        cpu.hook_add(unicorn.UC_HOOK_CODE, self._on_code)
        cpu.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, self._on_memory)

    def start(self, sp: int) -> None:
        self._trace = Trace(self._core, self._image, self._decoded, sp)
        self._steps = self._trace.steps
        self._sp_moved = False

    def finish(self) -> Trace:
        if self._sp_moved:
            self._note_sp()
        return self._trace

    def _note_sp(self) -> None:
        self._trace.sp_moves[len(self._steps) - 1] = self._cpu.reg_read(self._core.sp)

    def _on_code(self, cpu: Uc, address: int, size: int, _: object) -> None:
        # Reading a register costs more than the rest of the hook, so do it only when needed.
        if self._sp_moved:
            self._note_sp()
        self._steps.append(address)
        try:
            self._sp_moved = self._decoded[address].moves_sp
        except KeyError:
            # Unicorn reports a nonsensical size for an undefined instruction.
            self._decoded[address] = self._core.decode(self._image.read(address, min(size, 4)))
            self._sp_moved = self._decoded[address].moves_sp

    def _on_memory(
        self, cpu: Uc, access: int, address: int, size: int, value: int, _: object
    ) -> None:
        writes = access == unicorn.UC_MEM_WRITE
        self._trace.accesses.append((len(self._steps) - 1, address, size, writes))
        self._core.after_access(cpu)
