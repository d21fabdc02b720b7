"""Carry on the stack what a loop would otherwise spill before it reads it."""

import itertools
from dataclasses import replace

from fixgen.ir.nodes import (
    WORD_BYTES,
    Address,
    Buffer,
    Call,
    Carried,
    Function,
    Label,
    Loop,
    Op,
    Operand,
    Statement,
    Value,
    operands,
    values_in,
    walk,
)
from fixgen.ir.rewriting import map_bodies, renamed
from fixgen.passes.through_memory import through_memory


def carry_surplus(function: Function, registers: int) -> Function:
    return replace(function, body=map_bodies(function.body, lambda b: _narrowed(b, registers)))


def _narrowed(body: list[Statement], registers: int) -> list[Statement]:
    for position, loop in enumerate(body):
        if not isinstance(loop, Loop) or len(loop.carried) <= registers:
            continue
        surplus = dict(enumerate(_surplus(loop, registers)))
        pointer = Address(Buffer(WORD_BYTES * len(surplus)))
        incoming = {carried.value: cell for cell, carried in surplus.items()}
        outgoing = [(carried.following, cell) for cell, carried in surplus.items()]
        remaining = [carried for carried in loop.carried if carried.value not in incoming]
        entry = [(carried.first, cell) for cell, carried in surplus.items()]
        # The last pass leaves its results in the cells too.
        left = {x: (Value(x.label), cell) for x, cell in outgoing if isinstance(x, Value)}
        names: dict[Value, Operand] = {old: new for old, (new, _) in left.items()}
        rest = [renamed(statement, names) for statement in body[position + 1 :]]
        return [
            *through_memory(body[:position], pointer, {}, entry),
            Loop(remaining, through_memory(loop.body, pointer, incoming, outgoing), loop.again),
            *_narrowed(through_memory(rest, pointer, dict(left.values()), []), registers),
        ]
    return body


def _surplus(loop: Loop, registers: int) -> list[Carried]:
    """Words stay in registers, in the order that the body needs them, while there is room."""
    statements = list(walk(loop.body))
    times: dict[Value, list[int]] = {}
    for time, statement in enumerate(statements):
        outs = statement.outs if isinstance(statement, Op | Call) else ()
        for value in (*values_in(operands(statement)), *outs):
            times.setdefault(value, []).append(time)
    words = [c for c in loop.carried if c.value.label is not Label.PUBLIC and c.value in times]
    words.sort(key=lambda carried: times[carried.value][0])
    changes = [0] * len(statements)
    for first, *others in times.values():
        changes[first] += 1
        changes[max([first, *others])] -= 1
    pressure = list(itertools.accumulate(changes))
    # A result that waits for the next pass is not counted: it can be spilled as well as a word.
    room = registers - (len(loop.carried) - len(words))
    for kept, carried in enumerate(words):
        wait = times[carried.value][0]
        if kept >= room - 2 or max(pressure[:wait], default=0) >= room:
            return words[kept:]
        pressure[:wait] = [count + 1 for count in pressure[:wait]]
    return []
