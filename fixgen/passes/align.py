"""Let byte buffers have any alignment on a target that loads only aligned words.

The function itself assumes alignment. Its entry hands any other call to a second function, which
copies the buffers through the stack, so aligned callers pay three instructions and no RAM.
"""

from dataclasses import replace

from fixgen.backends.target import Target
from fixgen.ir.builder import Builder, Library, Word, pointer_to
from fixgen.ir.nodes import Function, Kind, Memory, Op, Routine, callees, walk


def misaligned_fallback(function: Function, target: Target) -> Function | None:
    if target.isa.unaligned_words or not function.byte_buffers or not _needs_alignment(function):
        return None
    builder = Builder(Library(target.costs))
    given = [builder.parameter(param.name, param.label) for param in function.params]
    passed = list(given)
    for position, size, written in function.byte_buffers:
        passed[position] = Word(builder, builder.buffer(size).operand)
        if not written:
            builder.heading(f"copy `{function.params[position].name}` to the stack")
            _copy(passed[position], given[position], size)
    builder.call(function, *passed)
    for position, size, written in function.byte_buffers:
        if written:
            builder.heading(f"copy `{function.params[position].name}` from the stack")
            _copy(given[position], passed[position], size)
    return replace(builder.function(f"{function.name}_misaligned"), masked=function.masked)


def _needs_alignment(routine: Routine) -> bool:
    ops = (op for op in walk(routine.body) if isinstance(op, Op) and op.memory is Memory.BYTES)
    own = any(op.kind in (Kind.LOAD, Kind.STORE) for op in ops)
    return own or any(map(_needs_alignment, callees(routine)))


def _copy(destination: Word, source: Word, size: int) -> None:
    stride = 4 if size % 4 == 0 else 1

    def one_pass(addresses: list[Word]) -> list[Word]:
        to, start = (pointer_to(word, Memory.BYTES) for word in addresses)
        for index, byte in enumerate([start.byte(index) for index in range(stride)]):
            to.set_byte(index, byte)
        return [address + stride for address in addresses]

    source.builder.repeat(size // stride, [destination, source], one_pass)
