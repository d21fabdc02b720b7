"""Record every register write of a call at the emulator's full speed.

A hook costs microseconds for each instruction. But masked code takes the same path for all data,
so that path is laid out straight, with a store to a log after each instruction, and needs no hook.
All other observations follow from the log, since every word on the bus is in a register too.
"""

import random
import struct
from collections.abc import Iterable, Sequence

import numpy as np
import unicorn
from numpy.typing import NDArray

from fixgen.verify.leakage.survey import (
    ARGUMENTS,
    SP,
    Step,
    Untraceable,
    prepare_call,
    survey,
    unicorn_register,
)
from fixgen.verify.machine import CORES, PAGE, boot
from fixgen.verify.toolchain import Image

Words = NDArray[np.uint32]
CODE, LOG = 0x0800_0000, 0x2800_0000
_ONES = 0xFFFF_FFFF


class _Thumb:
    """No core register is free, so words gather in s0 to s29, and s30 points into the log."""

    BATCH = 30

    def __init__(self) -> None:
        self.code, self._waiting = bytearray(), 0
        self._halves(0xEE0F, 0x0A90)  # vmov s31, r0
        self.constant(0, LOG)
        self._halves(0xEE0F, 0x0A10, 0xEE1F, 0x0A90)  # vmov s30, r0; vmov r0, s31

    def log(self, register: int) -> None:
        self._halves(0xEE00 | self._waiting >> 1, register << 12 | 0xA10 | self._waiting % 2 << 7)
        self._waiting += 1
        if self._waiting == self.BATCH:
            self.flush()

    def flush(self) -> None:
        self._halves(0xEE0F, 0x0A90, 0xEE1F, 0x0A10)  # vmov s31, r0; vmov r0, s30
        self._halves(0xECA0, 0x0B00 | self.BATCH)  # vstm r0!, {d0-d14}
        self._halves(0xEE0F, 0x0A10, 0xEE1F, 0x0A90)  # vmov s30, r0; vmov r0, s31
        self._waiting = 0

    def constant(self, register: int, value: int) -> None:
        if register == SP:
            self._halves(0xEE0F, 0x0A90)  # vmov s31, r0
            self.constant(0, value)
            self._halves(0x4685, 0xEE1F, 0x0A90)  # mov sp, r0; vmov r0, s31
            return
        for opcode, half in ((0xF240, value & 0xFFFF), (0xF2C0, value >> 16)):  # movw, movt
            first = opcode | half >> 12 | (half >> 11 & 1) << 10
            self._halves(first, (half >> 8 & 7) << 12 | register << 8 | half & 0xFF)

    def reload(self, register: int, address: int) -> None:
        self.constant(register, address)
        self._halves(0xF8D0 | register, register << 12)  # ldr

    def _halves(self, *halves: int) -> None:
        self.code += struct.pack(f"<{len(halves)}H", *halves)


class _RiscV:
    """Generated code never touches tp, so that points into the log."""

    TP, REACH = 4, 2044

    def __init__(self) -> None:
        self.code, self._offset = bytearray(), 0
        self.constant(self.TP, LOG)

    def log(self, register: int) -> None:
        place = self._offset >> 5 << 25 | self.TP << 15 | self._offset % 32 << 7
        self._word(place | register << 20 | 0x2023)  # sw
        self._offset += 4
        if self._offset == self.REACH:
            self.flush()

    def flush(self) -> None:
        self._add(self.TP, self._offset)
        self._offset = 0

    def constant(self, register: int, value: int) -> None:
        self._word(value + 0x800 & 0xFFFF_F000 | register << 7 | 0x37)  # lui
        self._add(register, value & 0xFFF)

    def _add(self, register: int, immediate: int) -> None:
        self._word(immediate << 20 | register << 15 | register << 7 | 0x13)

    def _word(self, word: int) -> None:
        self.code += struct.pack("<I", word)


def _logged(isa: str, step: Step) -> Sequence[int]:
    """Arm can't move sp to the log, and it only ever holds an address."""
    return [it for it in step.effect.written if isa != "armv7m" or it != SP]


def _straightened(isa: str, steps: Iterable[Step]) -> bytes:
    writer = _Thumb() if isa == "armv7m" else _RiscV()
    for step in steps:
        if not step.effect.uses_pc:
            writer.code += step.code
        # Branches go. What else needs the pc gives the same in every call, but for a pop.
        loaded = dict(zip(step.effect.moved, step.accesses, strict=True))
        for register, value in step.results.items():
            if isinstance(writer, _Thumb) and register in loaded and loaded[register].size == 4:
                writer.reload(register, loaded[register].address)
            else:
                writer.constant(register, value)
        for register in _logged(isa, step):
            writer.log(register)
    writer.flush()
    return bytes(writer.code)


class Samples:
    """The observations of a call. Each is the XOR of two of its words, of which word 0 is zero."""

    def __init__(self, isa: str, steps: Sequence[Step]) -> None:
        self.logged = sum(len(_logged(isa, step)) for step in steps)
        self._parts: list[tuple[int, int, int, int]] = []  # words derived from the logged ones
        self._cells: dict[int, tuple[int, int]] = {}  # by address, a word and its byte
        found: dict[str, list[tuple[int, int, int]]] = {"value": [], "register": [], "bus": []}
        held: dict[int, int] = {}
        count = bus = 0
        for n, step in enumerate(steps):
            before = dict(held)
            if step.effect.shifted:
                register, kind, amount = step.effect.shifted
                found["value"].append((n, 0, self._shifted(held.get(register, 0), kind, amount)))
            for register in _logged(isa, step):
                held[register] = count = count + 1
                found["value"].append((n, 0, count))
                found["register"].append((n, before.get(register, 0), count))
            for register, access in zip(step.effect.moved, step.accesses, strict=True):
                word = (before if access.stores else held).get(register, 0)
                if access.size < 4:
                    word = self._part(word, 0, (1 << 8 * access.size) - 1)
                found["bus"].append((n, bus, bus := word))
                if access.stores:
                    pairs = self._overwritten(access.address, access.size, word)
                    found["bus"] += [(n, *pair) for pair in pairs]
        # For each model, rows of: the step, the old word, the new word.
        self.models = {name: np.array(it, np.intp).reshape(-1, 3).T for name, it in found.items()}
        self._table = np.array(self._parts, np.int64).reshape(-1, 4).T

    def words(self, log: Words) -> Words:
        """All the words, with a row for each trace as in the log."""
        words = np.zeros((len(log), 1 + self.logged + len(self._parts)), np.uint32)
        words[:, 1 : 1 + self.logged] = log
        right, mask, sign = self._table[1:].astype(np.uint32)
        source = words.take(self._table[0], axis=1)
        rotated = source >> right | source << (32 - right) % 32
        words[:, 1 + self.logged :] = rotated & mask | (source >> 31) * sign
        return words

    def _part(self, word: int, rotation: int, mask: int, sign: int = 0) -> int:
        """A word rotated right and masked, with its top bit copied to the bits of `sign`."""
        if word > self.logged:  # a byte of a byte or of a halfword
            word = self._parts[word - self.logged - 1][0]
        self._parts.append((word, rotation % 32, mask & _ONES, sign))
        return self.logged + len(self._parts)

    def _shifted(self, word: int, kind: str, amount: int) -> int:
        if kind == "lsl":
            return self._part(word, -amount, _ONES << amount)
        mask = _ONES if kind == "ror" else _ONES >> amount
        return self._part(word, amount, mask, _ONES ^ mask if kind == "asr" else 0)

    def _overwritten(self, address: int, size: int, word: int) -> list[tuple[int, int]]:
        old = [self._cells.get(address + n, (0, n)) for n in range(size)]
        self._cells |= {address + n: (word, n) for n in range(size)}
        if old == [(old[0][0], n) for n in range(4)]:
            return [(old[0][0], word)]
        return [
            (self._part(before, 8 * byte, 0xFF), self._part(word, 8 * n, 0xFF))
            for n, (before, byte) in enumerate(old)
        ]


class Replay:
    """A function that writes `sizes[0]` bytes through its first pointer, and reads the others."""

    def __init__(self, isa: str, image: Image, symbol: str, sizes: Sequence[int]) -> None:
        self._isa, self._result_bytes = isa, sizes[0]
        generator = random.Random(0)
        trials = [[generator.randbytes(size) for size in sizes[1:]] for _ in range(2)]
        self.steps, result = survey(isa, image, symbol, trials[0])
        if survey(isa, image, symbol, trials[1])[0] != self.steps:
            raise Untraceable(f"the path or the addresses of {symbol} depend on its data")
        self.samples = Samples(isa, self.steps)
        code = _straightened(isa, self.steps)
        self._end, self._cpu = CODE + len(code), boot(CORES[isa], image, len(ARGUMENTS))
        rights = unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC
        self._cpu.mem_map(CODE, (len(code) // PAGE + 1) * PAGE, rights)
        self._cpu.mem_write(CODE, code)
        rights = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        self._cpu.mem_map(LOG, (4 * self.samples.logged // PAGE + 2) * PAGE, rights)
        # Every trace starts from the same registers, so that none shows the one before.
        for number in range(1, 13 if isa == "armv7m" else 32):
            self._cpu.reg_write(unicorn_register(isa, number), 0)
        prepare_call(isa, self._cpu)
        self._start = self._cpu.context_save()
        if self.run([trials[0]])[1] != [result[: sizes[0]]]:
            raise Untraceable(f"the t-test cannot follow {symbol}")

    def run(self, calls: Sequence[Sequence[bytes]]) -> tuple[Words, list[bytes]]:
        """The words of each call, which `samples` refers to, and what each call wrote."""
        cpu, size = self._cpu, 4 * self.samples.logged
        log, results = np.empty((len(calls), self.samples.logged), np.uint32), []
        for n, inputs in enumerate(calls):
            for address, data in zip(ARGUMENTS[1:], inputs, strict=False):
                cpu.mem_write(address, data)
            cpu.context_restore(self._start)
            cpu.emu_start(CODE | (self._isa == "armv7m"), self._end)
            log[n] = np.frombuffer(cpu.mem_read(LOG, size), "<u4")
            results.append(bytes(cpu.mem_read(ARGUMENTS[0], self._result_bytes)))
        return self.samples.words(log), results
