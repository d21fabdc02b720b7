"""Copy steps into their caller, except those that are to be shared as subroutines."""

import itertools
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace

from fixgen.ir.nodes import (
    Call,
    Function,
    Heading,
    If,
    Label,
    Loop,
    Operand,
    Routine,
    Stage,
    Statement,
    Value,
    is_step,
    walk,
)
from fixgen.ir.rewriting import (
    count_ops,
    instantiate,
    renamed,
    substitute,
    substitute_value,
    without_dead_code,
)
from fixgen.passes.frequency import calls_in

_CALL_OVERHEAD = 4  # instructions at each call, besides those that move its operands
_OFTEN = 6
_LARGE = 48  # operations: worth a call for the sake of a function that may not be linked


def worth_sharing(
    function: Function, registers: int, arguments: int, elsewhere: Container[Routine]
) -> list[Routine]:
    """The steps that take less code as subroutines. `arguments` registers survive a call."""
    calls = [(it, times) for it, times in calls_in(function.body) if is_step(it)]
    prices: dict[Routine, list[int]] = defaultdict(list)
    for (previous, _), (call, times) in itertools.pairwise([*calls[-1:], *calls]):
        # A call that runs often has to save a little more, for the cycles that it costs.
        prices[call.routine].append(_CALL_OVERHEAD + _moves(previous, call) + min(times, _OFTEN))
    for routine, own in prices.items():
        if routine in elsewhere and count_ops(routine.body) >= _LARGE:
            own.append(0)
    return [
        routine
        for routine, own in prices.items()
        if len(routine.params) < arguments
        and len(routine.results) < registers
        and (len(own) - 1) * count_ops(routine.body) > sum(own)
    ]


def _moves(previous: Call, call: Call) -> int:
    """A state that goes whole from one step to the next stays in its registers."""
    words = sum(param.label is not Label.PUBLIC for param in call.routine.params)
    return len(call.args) - (words if words == len(previous.outs) else 0)


def code_size(function: Function, shared: Container[Routine]) -> int:
    """Roughly, in instructions, once the other steps are inlined."""
    calls = [s for s in walk(function.body) if isinstance(s, Call) and s.routine in shared]
    copies = sum(count_ops([call]) - _CALL_OVERHEAD - len(call.args) for call in calls)
    subroutines = sum(count_ops(routine.body) for routine in {call.routine for call in calls})
    return count_ops(function.body) - copies + subroutines


def inline(function: Function, shared: Container[Routine]) -> Function:
    body = without_dead_code(_inlined(function.body, shared, {}), function.results)
    return replace(function, body=body)


def flattened(routine: Routine) -> Routine:
    """A step that is made of other steps, as straight code."""
    renaming: dict[Value, Operand] = {}
    body = _inlined(routine.body, (), renaming)
    results = tuple(substitute_value(result, renaming) for result in routine.results)
    return replace(routine, body=body, results=results)


def _inlined(
    body: Sequence[Statement], shared: Container[Routine], renaming: dict[Value, Operand]
) -> list[Statement]:
    result: list[Statement] = []
    for statement in body:
        if isinstance(statement, If) and isinstance(
            known := renaming.get(statement.condition), int
        ):
            carried, runs = statement.carried, bool(known) != statement.if_zero
            renaming.update({it.value: substitute(it.first, renaming) for it in carried})
            result += _inlined(statement.body, shared, renaming) if runs else []
            ends = [substitute(it.following if runs else it.value, renaming) for it in carried]
            renaming.update(zip(statement.outs, ends, strict=True))
        elif isinstance(statement, Loop | If):
            inner = _inlined(statement.body, shared, renaming)
            outer = renamed(replace(statement, body=[]), renaming)
            assert isinstance(outer, Loop | If)
            result.append(replace(outer, body=inner))
        elif not is_step(statement):
            result.append(renamed(statement, renaming))
        elif statement.routine in shared:
            call = renamed(statement, renaming)
            result += [_within(statement, Heading(statement.routine.name, Stage.OVERHEAD)), call]
        else:
            args = [substitute(arg, renaming) for arg in statement.args]
            copy, outs = instantiate(statement.routine, args)
            renaming.update(zip(statement.outs, outs, strict=True))
            result += [_within(statement, s) if isinstance(s, Heading) else s for s in copy]
    return result


def _within(call: Call, heading: Heading) -> Heading:
    text = f"{call.context}: {heading.text}" if call.context and heading.text else heading.text
    return replace(heading, text=text)
