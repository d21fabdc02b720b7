"""Record every register write of a call at the emulator's full speed.

A hook costs microseconds for each instruction. But masked code takes the same path for all data,
so that path is laid out straight, with a store to a log after each instruction, and needs no hook.
All other observations follow from the log, since every word on the bus is in a register too.
"""

import random
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import unicorn

from fixgen.contract import Holds, Parameter, Signature
from fixgen.verify.calls import public_words
from fixgen.verify.implementation import buffers
from fixgen.verify.leakage.samples import LoggedStep, Samples, Words, logged_steps
from fixgen.verify.machine import Bytes, Crash, Machine, addresses_of
from fixgen.verify.memory_map import PAGE
from fixgen.verify.trace import Trace

CODE, LOG = 0x0800_0000, 0x2800_0000


class Untraceable(Exception):
    """The code can't be put through the t-test."""


def _straightened(trace: Trace, steps: Sequence[LoggedStep]) -> bytes:
    logger = trace.image.isa.logger(LOG)
    for n, (instruction, logged, transfers) in enumerate(steps):
        if instruction.predicates:
            raise Untraceable("the t-test cannot follow an IT block")
        if not instruction.uses_pc:
            logger.copy(instruction.code)
        # Branches go. What else needs the pc gives the same in every call, but for a pop.
        loaded = {register: address for register, (_, address, size, _) in transfers if size == 4}
        for register, value in trace.pc_results.get(n, {}).items():
            logger.put(register, value, loaded.get(register))
        for register in logged:
            logger.log(register)
    logger.flush()
    return bytes(logger.code)


def _arbitrary(parameter: Parameter, draw: Callable[[int], bytes]) -> bytes:
    data = bytearray(draw(parameter.size or 0))
    for index, value in public_words(parameter).items():
        data[4 * index : 4 * index + 4] = value.to_bytes(4, "little")
    return bytes(data)


class Replay:
    def __init__(self, machine: Machine, symbol: str, signature: Signature) -> None:
        draw = random.Random(0).randbytes
        read = [it for it in signature.parameters if it.read and it.holds is not Holds.LENGTH]
        trials = [{it.name: _arbitrary(it, draw) for it in read} for _ in range(2)]
        calls = [buffers(signature, contents) for contents in trials]
        try:
            trace, other = (machine.trace(symbol, *arguments).trace for arguments, _ in calls)
        except Crash as crash:
            raise Untraceable(str(crash)) from None
        if trace.branches_apart(other) or trace.addresses_apart(other):
            raise Untraceable(f"the path or the addresses of {symbol} depend on its data")
        steps, (arguments, result) = logged_steps(trace), calls[0]
        self.addresses, self.samples = trace.steps, Samples(steps)
        if not self.samples.logged:
            raise Untraceable(f"{symbol} computes nothing")
        places, code = addresses_of(arguments), _straightened(trace, steps)
        self._places = {
            it.name: places[at]
            for it, at in zip(signature.parameters, arguments, strict=True)
            if isinstance(at, Bytes)
        }
        self._result = places[result], len(result.data)
        self._code, self._cpu = (CODE | trace.image.isa.code_bit, CODE + len(code)), machine.boot()
        rights = unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC
        self._cpu.mem_map(CODE, (len(code) // PAGE + 1) * PAGE, rights)
        self._cpu.mem_write(CODE, code)
        rights = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE
        self._cpu.mem_map(LOG, (4 * self.samples.logged // PAGE + 2) * PAGE, rights)
        # Every trace starts from the same registers, so that none shows the one before.
        machine.prepare(self._cpu, buffers(signature, {})[0])
        self._start = self._cpu.context_save()
        if self.run(trials[:1])[1] != [result.data]:
            raise Untraceable(f"the t-test cannot follow {symbol}")

    def run(self, calls: Sequence[Mapping[str, bytes]]) -> tuple[Words, list[bytes]]:
        """The words of each call, which `samples` refers to, and what each call wrote."""
        cpu, size = self._cpu, 4 * self.samples.logged
        log, results = np.empty((len(calls), self.samples.logged), np.uint32), []
        for n, contents in enumerate(calls):
            for name, data in contents.items():
                cpu.mem_write(self._places[name], data)
            cpu.context_restore(self._start)
            cpu.emu_start(*self._code)
            log[n] = np.frombuffer(cpu.mem_read(LOG, size), "<u4")
            results.append(bytes(cpu.mem_read(*self._result)))
        return self.samples.words(log), results
