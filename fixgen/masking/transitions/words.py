"""The distinct words of a routine. One that is copied, reloaded or computed again is the same."""

from collections.abc import Hashable, Sequence

from fixgen.ir.nodes import (
    LOADS,
    ONES,
    Call,
    Cut,
    If,
    Kind,
    Loop,
    Memory,
    Op,
    Operand,
    Routine,
    Statement,
    Value,
)

_CONSTANT_MEMORY = (None, Memory.TABLE, Memory.RANDOM, Memory.SHARES)


class WordHistory:
    def __init__(self, routine: Routine) -> None:
        # In program order, on first values. None stands for a word that comes from elsewhere.
        self.makers: dict[Value, Op | None] = dict.fromkeys(routine.params)
        self.history: list[Statement] = []  # those operations, with the stores and all control flow
        self._firsts: dict[Hashable, Value] = {}
        self._places: dict[Operand, tuple[Operand, int]] = {}
        self._follow(routine.body)

    def first(self, word: Value) -> Value:
        return self._firsts.get(word, word)

    def _follow(self, body: Sequence[Statement]) -> None:
        for statement in body:
            if isinstance(statement, Op):
                self._add(statement)
            if isinstance(statement, Loop | If):
                self.makers.update({carried.value: None for carried in statement.carried})
                self.history.append(statement)
                self._follow(statement.body)
            if isinstance(statement, Call | If):
                self.makers.update(dict.fromkeys(statement.outs))
            if isinstance(statement, Call | If | Cut):
                self.history.append(statement)

    def _add(self, op: Op) -> None:
        op = op.using([self.first(x) if isinstance(x, Value) else x for x in op.args])
        source, last = op.args[0], op.args[-1]
        if op.memory is Memory.SPILL and op.kind in LOADS:
            self._firsts[op.out] = self._firsts[op.memory, source]
        elif op.memory is Memory.SPILL and isinstance(last, Value):
            self._firsts[op.memory, source] = last
        elif op.kind is Kind.MOVE and not op.shift and isinstance(source, Value):
            self._firsts[op.out] = source
        elif op.outs:
            first = self._firsts[op.out] = self._firsts.setdefault(self._recipe(op), op.out)
            if first is op.out:
                self.makers[first] = op
                self.history.append(op)
        elif op.memory:
            self.history.append(op)

    def _recipe(self, op: Op) -> Hashable:
        base, distance = self._places.get(op.args[0], (op.args[0], 0))
        if op.kind is Kind.ADD and isinstance(op.args[1], int):
            self._places[op.out] = base, distance + op.args[1]
        if op.memory not in _CONSTANT_MEMORY:
            return op
        return op.kind, op.shift, op.out.label, base, (distance + op.offset) & ONES, op.args[1:]
