"""Zero the scratch registers and stack words that may hold secrets when a function returns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from fixgen.allocator.frame import Frame, beyond_reach
from fixgen.backends.listing import STACK
from fixgen.backends.target import Target
from fixgen.ir.nodes import (
    LOADS,
    OPEN_MEMORY,
    Address,
    Call,
    Function,
    Heading,
    If,
    Kind,
    Loop,
    Memory,
    Op,
    Operand,
    Routine,
    Stage,
    Statement,
    Value,
    callees,
    calls_function,
    passes_state,
    values_in,
)
from fixgen.ir.rewriting import map_bodies


class SecretFlow:
    """Follows secrets through allocated code."""

    def __init__(
        self, frame: Frame, subroutines: Mapping[Routine, Routine], target: Target
    ) -> None:
        self._frame, self._subroutines, self._target = frame, subroutines, target
        self._at_calls: dict[Call, set[Value]] = {}  # of other functions

    def after(self, body: Sequence[Statement], before: set[Value]) -> set[Value]:
        """The registers that may hold secrets."""
        secret = set(before)
        for statement in body:
            if isinstance(statement, Op) and statement.kind is Kind.EXCHANGE:
                pair = dict(zip(statement.outs, statement.outs[::-1], strict=True))
                secret = {pair.get(register, register) for register in secret}
            elif calls_function(statement):
                self._at_calls.setdefault(statement, set()).update(secret)
                secret -= self._exposed(statement.routine, secret)
                if passes_state(statement.routine):
                    secret.update(self._target.convention_of(statement.routine).scratch)
            elif isinstance(statement, Op):
                reveals = self._loads_secret(statement) or secret & set(values_in(statement.args))
                (secret.update if reveals else secret.difference_update)(statement.outs)
            elif isinstance(statement, Call) and statement.routine in self._subroutines:
                secret = self.after(self._subroutines[statement.routine].body, secret)
            elif isinstance(statement, If):
                secret |= self.after(statement.body, secret)
            elif isinstance(statement, Loop):
                while not (ending := self.after(statement.body, secret)) <= secret:
                    secret |= ending
                secret = ending
        return secret

    def cleared_for_calls(self, body: list[Statement], *, wipe: bool) -> list[Statement]:
        """`after` has followed this body. No secret is live in a register at such a call."""

        def cleared(statements: list[Statement]) -> Iterator[Statement]:
            for statement in statements:
                if calls_function(statement) and (wipe or _draws_randomness(statement.routine)):
                    exposed = self._exposed(statement.routine, self._at_calls[statement])
                    exposed.discard(self._target.isa.link)
                    registers = filter(exposed.__contains__, self._target.registers)
                    yield from map(self._target.clearing, registers)
                yield statement

        return map_bodies(body, lambda statements: list(cleared(statements)))

    def _loads_secret(self, op: Op) -> bool:
        if op.memory is Memory.SPILL:
            return op.offset in self._frame.secret
        return op.kind in LOADS and op.memory not in OPEN_MEMORY

    def _exposed(self, callee: Routine, secret: set[Value]) -> set[Value]:
        """A function saves the preserved registers on its stack, and does not wipe them from there.

        The user's may save any, and masked code must not overwrite an unmasked secret.
        """
        isa = self._target.convention_of(callee).isa
        return set(secret) if _draws_randomness(callee) else secret & {*isa.preserved, isa.link}


def _draws_randomness(callee: Routine) -> bool:
    is_special = isinstance(callee, Function) and (callee.masked or callee.indirect)
    return is_special or any(map(_draws_randomness, callees(callee)))


def wiping(
    secret: set[Value], frame: Frame, target: Target, results: Sequence[Value]
) -> list[Statement]:
    scratch = [r for r in target.registers if r not in (*target.isa.preserved, *results)]
    registers = [register for register in scratch if register in secret]
    zero: Operand = 0
    store = Op(Kind.STORE, (), (Address(STACK), zero), memory=Memory.SPILL)
    if frame.secret and not target.is_immediate(store, 1):
        registers = registers if set(registers) & set(target.low) else [scratch[0], *registers]
        zero = registers[0]
    body: list[Statement] = [Heading("wipe secrets", Stage.OVERHEAD)]
    body += map(target.clearing, registers)
    pointed = None
    for word in sorted(frame.secret):
        near = replace(store, args=(Address(STACK), zero), offset=word)
        if far := beyond_reach(near, target):
            pointer = next(it for it in scratch if it is not zero)
            body += [Op(Kind.MOVE, (pointer,), (far,))] * (far != pointed)
            near, pointed = replace(store, args=(pointer, zero), offset=word - far.offset), far
        body.append(near)
    return body
