"""Put operands into the forms that the allocator and the backends expect.

Afterwards no address is relative to a value, every offset is in range, and the values that a
loop or a branch carries, or a routine returns, are distinct results of its own operations.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fixgen.backends.target import Target
from fixgen.ir.nodes import (
    ONES,
    Address,
    AnyRoutine,
    Call,
    Carried,
    Function,
    If,
    Kind,
    Loop,
    Op,
    Operand,
    Statement,
    Value,
    displaced,
    label_of,
)
from fixgen.ir.rewriting import instantiate, map_bodies, without_dead_code


def legalise(routine: AnyRoutine, target: Target) -> AnyRoutine:
    results: Sequence[Operand] = ()
    body = routine.body
    if isinstance(routine, Function):
        results = routine.results
        if routine.in_registers:  # the copies only kept the results' names through other passes
            ops = (op for op in body if isinstance(op, Op) and op.kind is Kind.MOVE)
            copies = {op.out: op.args[0] for op in ops if not op.shift}
            results = [copies.get(result, result) for result in routine.results]
            body = without_dead_code(body, results)
    elif routine.results:
        body, results = instantiate(routine, routine.params)
    body = map_bodies(body, lambda body: _legal_body(body, target))
    return replace(routine, body=body, results=tuple(_own_values(results, body)))


def _legal_body(body: Sequence[Statement], target: Target) -> list[Statement]:
    rebased: dict[Operand, Operand] = {}
    return [new for old in body for new in _legal(old, target, rebased)]


def _legal(
    statement: Statement, target: Target, rebased: dict[Operand, Operand]
) -> Iterator[Statement]:
    before: list[Statement] = []
    if isinstance(statement, Op):
        if statement.kind is Kind.FETCH and not isinstance(statement.args[0], Value):
            return
        if statement.offset and statement.offset not in (offsets := target.offsets(statement)):
            offset = statement.offset % offsets.stop // offsets.step * offsets.step
            base = displaced(statement.args[0], statement.offset - offset)
            if base not in rebased:
                rebased[base] = _plain(base, before)
            statement = replace(statement, args=(rebased[base], *statement.args[1:]), offset=offset)
        statement = statement.using([_plain(arg, before) for arg in statement.args])
    elif isinstance(statement, Call):
        statement = replace(statement, args=tuple(_plain(arg, before) for arg in statement.args))
    elif isinstance(statement, Loop | If):
        body, old = list(statement.body), statement.carried
        ends = _own_values([carried.following for carried in old], body)
        new = [
            Carried(c.value, _plain(c.first, before), end) for c, end in zip(old, ends, strict=True)
        ]
        statement = replace(statement, carried=new, body=body)
    yield from before
    yield statement


def _plain(operand: Operand, body: list[Statement]) -> Operand:
    if not isinstance(operand, Address) or not isinstance(operand.base, Value):
        return operand
    if not operand.offset:
        return operand.base
    total = Value(operand.base.label)
    body.append(Op(Kind.ADD, (total,), (operand.base, operand.offset & ONES)))
    return total


def _own_values(wanted: Sequence[Operand], body: list[Statement]) -> list[Value]:
    """Values equal to `wanted`, with copies appended to the body where they are needed."""
    unclaimed = {out for s in body if isinstance(s, Op | Call | If) for out in s.outs}
    values = []
    for operand in wanted:
        if isinstance(operand, Value) and operand in unclaimed:
            unclaimed.remove(operand)
            values.append(operand)
        else:
            values.append(Value(label_of([operand])))
            body.append(Op(Kind.MOVE, (values[-1],), (_plain(operand, body),)))
    return values
