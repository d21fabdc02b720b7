"""Check allocated code against its source, sharing no logic with the allocator.

Both run on symbolic secrets: an operation on a secret gives a term that names the operation and
its operands. They must leave the same terms in the caller's memory. Public values are numbers, so
loops and branches take the path that they take on the processor.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from fixgen.backends.listing import STACK
from fixgen.backends.target import Target
from fixgen.ir.arithmetic import evaluate, shifted
from fixgen.ir.interpreter import Walker
from fixgen.ir.nodes import (
    LOADS,
    ONES,
    WORD_BYTES,
    Buffer,
    Call,
    Function,
    Kind,
    Memory,
    Op,
    Operand,
    Routine,
    Table,
    Value,
    operands,
    values_in,
    walk,
)

_AREA = 1 << 20
_STACK_TOP = 64 * _AREA  # the caller's buffers lie below it, and tables above the stack
_MAX_BRANCHES = 100_000


class AllocationError(Exception):
    """A fault of fixgen's own, and not of its input."""


class _Term(NamedTuple):
    number: int


_Datum = int | _Term


def check_allocation(
    source: Function,
    allocated: Routine,
    subroutines: Mapping[Routine, Routine],
    offsets: Mapping[Buffer, int],
    target: Target,
) -> None:
    for routine in (allocated, *subroutines.values()):
        for statement in walk(routine.body):
            written = statement.outs if isinstance(statement, Op) else ()
            if not set(target.registers).issuperset([*written, *values_in(operands(statement))]):
                raise AllocationError(f"{routine.name} uses a register that the target lacks")
    count = len(source.params)
    # Buffers that are apart show wrong addresses, and buffers that coincide show wrong orders.
    for arguments in ([_AREA * (1 + n) for n in range(count)], [_AREA] * count):
        world = _World(offsets)
        expected, actual = _Run(world, {}, target), _Run(world, subroutines, target)
        expected.run(source, arguments)
        actual.values.update(zip(target.arguments, arguments, strict=False))
        actual.run(allocated, [])
        if actual.callers_memory() != expected.callers_memory():
            raise AllocationError(f"{source.name} computes something else after allocation")


class _World:
    """The names and addresses that both runs share."""

    def __init__(self, offsets: Mapping[Buffer, int]) -> None:
        self._terms: dict[Hashable, _Term] = {}
        self._places: dict[Table | Buffer, int] = {STACK: _STACK_TOP}
        self._places.update({buffer: _STACK_TOP + offset for buffer, offset in offsets.items()})
        self.tables: dict[int, bytes] = {}

    def term(self, *description: Hashable) -> _Term:
        return self._terms.setdefault(description, _Term(len(self._terms)))

    def place(self, thing: Table | Buffer) -> int:
        if thing not in self._places:
            self._places[thing] = _STACK_TOP + _AREA * len(self._places) % (1 << 31)
            if isinstance(thing, Table):
                self.tables[self._places[thing] // _AREA] = thing.data
        return self._places[thing]


class _Run(Walker[_Datum]):
    def __init__(self, world: _World, bodies: Mapping[Routine, Routine], target: Target) -> None:
        super().__init__()
        self._world, self._bodies, self._target = world, bodies, target
        self._memory: dict[int, tuple[_Datum, int]] = {}  # each byte is some byte of some word
        self._branches = 0

    def callers_memory(self) -> dict[int, tuple[_Datum, int]]:
        return {address: byte for address, byte in self._memory.items() if address < _STACK_TOP}

    def read(self, operand: Operand) -> _Datum:
        if isinstance(operand, Value):
            if operand not in self.values:
                raise AllocationError(f"{operand.name or 'a value'} is read while it holds nothing")
            return self.values[operand]
        if isinstance(operand, int):
            return operand
        assert not isinstance(operand.base, Value), "legalise removes these"
        return self._world.place(operand.base) + operand.offset

    def is_true(self, datum: _Datum) -> bool:
        self._branches += 1
        if isinstance(datum, _Term) or self._branches > _MAX_BRANCHES:
            raise AllocationError("a branch depends on a secret, or a loop does not end")
        return datum != 0

    def call(self, call: Call, args: list[_Datum]) -> Sequence[_Datum]:
        target, callee = self._target, call.routine
        if isinstance(callee, Function):
            # It has a check of its own, so here it only leaves its mark on what it is given.
            args = args or [self.read(r) for r in target.arguments[: len(callee.params)]]
            self._stand_in(callee, args)
            for register in {target.link, *set(target.registers) - target.preserved}:
                self.values.pop(register, None)
            return ()
        if callee not in self._bodies:
            return self.run(callee, args)
        self.values[target.link] = self._world.term("return address")
        return self.run(self._bodies[callee], args)

    def _stand_in(self, callee: Function, args: Sequence[_Datum]) -> None:
        spans = [
            (range(start, start + size), written)
            for position, size, written in callee.byte_buffers
            if isinstance(start := args[position], int)
        ]
        seen = [self._memory.get(a) for span, written in spans if not written for a in span]
        outcome = self._world.term(callee.name, *args, *seen)
        marked = [address for span, written in spans if written for address in span]
        self._memory.update({a: (outcome, n) for n, a in enumerate([0, *marked])})

    def perform(self, op: Op, args: list[_Datum]) -> Sequence[_Datum]:
        if op.memory:
            return self._access(op, args)
        if op.kind is Kind.MOVE and not op.shift:
            return args
        if _Term in map(type, args):
            return (self._world.term(op.kind, op.shift, *args),)
        return evaluate(op.kind, [arg for arg in args if isinstance(arg, int)], op.shift)

    def _access(self, op: Op, args: list[_Datum]) -> Sequence[_Datum]:
        base, index = args[0], args[1] if op.kind in LOADS and len(args) == 2 else 0
        if isinstance(base, _Term) or isinstance(index, _Term):
            if op.kind not in LOADS:
                raise AllocationError("a store's address depends on a secret")
            return (self._world.term(op.kind, op.shift, op.offset, *args),)
        start = base + op.offset + shifted(index, op.shift) & ONES
        width = WORD_BYTES if op.kind in (Kind.LOAD, Kind.STORE) else 1
        if op.kind not in LOADS:
            self._memory.update({start + n: (args[1], n) for n in range(width)})
            return ()
        if op.memory is Memory.RANDOM:
            return (self._world.term("random", start),)
        if op.memory is Memory.TABLE and (data := self._world.tables.get(start // _AREA)):
            return (int.from_bytes(data[start % _AREA :][:width], "little"),)
        found = [self._memory.get(start + n, start + n) for n in range(width)]
        word = found[0][0] if isinstance(found[0], tuple) else None
        if word is not None and found == [(word, n) for n in range(WORD_BYTES)]:
            return (word,)
        return (self._world.term("memory", *found),)
