"""IR as text, for people."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from fixgen.ir.nodes import (
    Buffer,
    Call,
    Function,
    Heading,
    If,
    Label,
    Loop,
    Op,
    Operand,
    Routine,
    Statement,
    Table,
    Value,
    callees,
)

Named = TypeVar("Named", bound=Routine | Table)

_SIGILS = {Label.PUBLIC: "p", Label.SECRET: "v"}


def format_program(
    functions: Sequence[Routine], bodies: Mapping[Routine, Routine] | None = None
) -> str:
    """The functions, and then the steps that they call. `bodies` says what each callee became."""
    bodies = bodies or {}
    called = dict.fromkeys(callee for function in functions for callee in callees(function))
    steps = [step for step in called if step not in bodies and not isinstance(step, Function)]
    names = unique_names([*functions, *steps])
    names.update({callee: names[bodies[callee]] for callee in called if callee in bodies})
    return "\n\n".join("\n".join(_Printer(names).routine(r)) for r in (*functions, *steps)) + "\n"


def unique_names(things: Sequence[Named]) -> dict[Named, str]:
    names: dict[Named, str] = {}
    for thing in things:
        stem = re.sub(r"\W+", "_", thing.name, flags=re.ASCII).lower()
        options = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        names[thing] = next(name for name in options if name not in names.values())
    return names


class _Printer:
    def __init__(self, routine_names: dict[Routine, str]) -> None:
        self._routine_names = routine_names
        self._numbers: dict[Value | Buffer, int] = {}

    def routine(self, routine: Routine) -> Iterator[str]:
        keyword = "function" if isinstance(routine, Function) else "step"
        yield f"{keyword} {self._routine_names[routine]}({self._list(routine.params)}):"
        yield from self._body(routine.body, "    ")
        if routine.results:
            yield f"    return {self._list(routine.results)}"

    def _body(self, body: Sequence[Statement], indent: str) -> Iterator[str]:
        for statement in body:
            if isinstance(statement, Heading):
                yield f"{indent}# {statement.text or 'cut'}"
            elif isinstance(statement, Op | Call):
                outs = f"{self._list(statement.outs)} = " if statement.outs else ""
                yield indent + outs + self._action(statement)
            elif isinstance(statement, If):
                keyword = "unless" if statement.if_zero else "if"
                start = self._operand(statement.condition) + "," * bool(statement.carried)
                yield f"{indent}{keyword} {start}{self._starts(statement)}:"
                yield from self._body(statement.body, indent + "    ")
                if statement.outs:
                    yield f"{indent}    give {self._list(statement.outs)}{self._ends(statement)}"
            else:
                yield f"{indent}loop{self._starts(statement)}:"
                yield from self._body(statement.body, indent + "    ")
                again = self._operand(statement.again)
                yield f"{indent}    again if {again}{self._ends(statement)}"

    def _starts(self, it: Loop | If) -> str:
        return ",".join(f" {self._operand(c.value)}={self._operand(c.first)}" for c in it.carried)

    def _ends(self, it: Loop | If) -> str:
        return f" with {self._list([c.following for c in it.carried])}" if it.carried else ""

    def _action(self, statement: Op | Call) -> str:
        args = self._list(statement.args)
        if isinstance(statement, Call):
            note = f"  # {statement.context}" if statement.context else ""
            name = self._routine_names.get(statement.routine, statement.routine.name)
            return f"{name}({args}){note}"
        shift = f" {statement.shift.direction} {statement.shift.amount}" if statement.shift else ""
        place = f" at {statement.offset}" if statement.offset else ""
        return f"{statement.kind} {args}{shift}{place}"

    def _list(self, operands: Sequence[Operand]) -> str:
        return ", ".join(map(self._operand, operands))

    def _operand(self, operand: Operand) -> str:
        if isinstance(operand, int):
            return str(operand) if operand <= 32 else f"{operand:#x}"
        if isinstance(operand, Value):
            return self._name(operand)
        return self._name(operand.base) + (f"{operand.offset:+}" if operand.offset else "")

    def _name(self, thing: Value | Buffer | Table) -> str:
        if thing.name or isinstance(thing, Table):
            return thing.name
        sigil = _SIGILS.get(thing.label) or f"{thing.label.tag}_"
        sigil = "buffer" if isinstance(thing, Buffer) else sigil
        return f"{sigil}{self._numbers.setdefault(thing, len(self._numbers))}"
