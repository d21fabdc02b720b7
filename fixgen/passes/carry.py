"""Carry on the stack what a loop cannot carry in registers."""

from collections.abc import Iterator
from dataclasses import replace

from fixgen.ir.nodes import (
    WORD_BYTES,
    Address,
    Buffer,
    Function,
    Label,
    Loop,
    Statement,
    operands,
    values_in,
    walk,
)
from fixgen.ir.rewriting import map_bodies
from fixgen.passes.through_memory import store, through_memory


def carry_surplus(function: Function, registers: int) -> Function:
    def narrowed(body: list[Statement]) -> list[Statement]:
        return [new for old in body for new in _narrowed(old, registers)]

    return replace(function, body=map_bodies(function.body, narrowed))


def _narrowed(loop: Statement, registers: int) -> Iterator[Statement]:
    if not isinstance(loop, Loop) or len(loop.carried) <= registers:
        yield loop
        return
    reads = [value for statement in walk(loop.body) for value in values_in(operands(statement))]
    words = [c for c in loop.carried if c.value.label is not Label.PUBLIC and c.value in reads]
    # Those that the body needs last go, with two more to leave it some room.
    words.sort(key=lambda carried: -reads.index(carried.value))
    surplus = words[: len(loop.carried) - registers + 2]
    pointer = Address(Buffer(WORD_BYTES * len(surplus)))
    incoming = {carried.value: cell for cell, carried in enumerate(surplus)}
    outgoing = [(carried.following, cell) for cell, carried in enumerate(surplus)]
    remaining = [carried for carried in loop.carried if carried not in surplus]
    yield from (store(pointer, cell, carried.first) for cell, carried in enumerate(surplus))
    yield Loop(remaining, through_memory(loop.body, pointer, incoming, outgoing), loop.again)
