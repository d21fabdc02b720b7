"""Leave rotations pending until a shifted operand takes them for free.

A gate can rotate its last operand. So when both operands have a rotation pending, the gate makes
up the difference and its result inherits the rest; meeting a plain operand clears the debt.
"""

from collections.abc import Sequence
from dataclasses import replace

from fixgen.backends.target import Target
from fixgen.ir.arithmetic import rotate_right
from fixgen.ir.nodes import (
    COMMUTATIVE,
    GATES,
    WORD_BITS,
    Address,
    AnyRoutine,
    Call,
    Carried,
    Direction,
    Held,
    If,
    Kind,
    Loop,
    Op,
    Operand,
    Shift,
    Statement,
    Value,
    label_of,
)


def place_rotations(routine: AnyRoutine, target: Target) -> AnyRoutine:
    if not target.rotates_operands:
        return routine
    placer = _Placer(target)
    body = placer.place(routine.body)
    results = tuple(placer.settled(result, body) for result in routine.results)
    return replace(routine, body=body, results=results)


def _rotation(amount: int) -> Shift | None:
    return Shift(Direction.ROTATE, amount % WORD_BITS) if amount % WORD_BITS else None


def _are_words(args: Sequence[Operand]) -> bool:
    return isinstance(args[0], Value) and not isinstance(args[-1], Address)


class _Placer:
    def __init__(self, target: Target) -> None:
        self._target = target
        # What the program calls this value is the held one, rotated right by the amount.
        self._pending: dict[Operand, tuple[Value, int]] = {}

    def place(self, body: Sequence[Statement]) -> list[Statement]:
        out: list[Statement] = []
        for statement in body:
            if isinstance(statement, Op):
                self._op(statement, out)
            elif isinstance(statement, Call):
                args = tuple(self._operand(arg, out) for arg in statement.args)
                out.append(replace(statement, args=args))
            elif isinstance(statement, Loop):
                firsts = [self._operand(carried.first, out) for carried in statement.carried]
                inner = self.place(statement.body)
                carried = [
                    Carried(value, first, self._operand(following, inner))
                    for (value, _, following), first in zip(statement.carried, firsts, strict=True)
                ]
                out.append(Loop(carried, inner, statement.again))
            elif isinstance(statement, If):
                out.append(self._branch(statement, self.settled(statement.condition, out)))
            else:
                slices = tuple(Held(*self._held(it.word)) for it in statement.slices)
                out.append(replace(statement, slices=slices))
        return out

    def _branch(self, branch: If, condition: Value) -> If:
        """What is pending stays so, and the body leaves as much. Skipping it then costs nothing."""
        outside, starts = dict(self._pending), [self._held(it.first) for it in branch.carried]
        amounts = [amount for _, amount in starts]
        values = self._owing([it.value for it in branch.carried], amounts)
        body = self.place(branch.body)
        ends = []
        for it, amount in zip(branch.carried, amounts, strict=True):
            end, has = self._held(it.following)
            if has != amount:
                turned = Value(label_of([end]))
                body.append(Op(Kind.MOVE, (turned,), (end,), _rotation(has - amount)))
                end = turned
            ends.append(end)
        self._pending = outside
        carried = list(map(Carried, values, (first for first, _ in starts), ends))
        outs = tuple(self._owing(branch.outs, amounts))
        return If(condition, body, branch.if_zero, carried, outs)

    def _owing(self, values: Sequence[Value], amounts: Sequence[int]) -> list[Value]:
        """The words that stand for these values, with so much pending."""
        pairs = zip(values, amounts, strict=True)
        self._pending.update({x: (Value(x.label), amount) for x, amount in pairs if amount})
        return [self._pending.get(value, (value, 0))[0] for value in values]

    def settled(self, value: Value, out: list[Statement]) -> Value:
        """A value with nothing pending, at the price of an instruction if need be."""
        held, amount = self._pending.get(value, (value, 0))
        if not amount:
            return held
        result = Value(value.label)
        out.append(Op(Kind.MOVE, (result,), (held,), _rotation(amount)))
        self._pending[value] = (result, 0)
        return result

    def _operand(self, operand: Operand, out: list[Statement]) -> Operand:
        if isinstance(operand, Address) and isinstance(operand.base, Value):
            return Address(self.settled(operand.base, out), operand.offset)
        return self.settled(operand, out) if isinstance(operand, Value) else operand

    def _held(self, operand: Operand) -> tuple[Operand, int]:
        return self._pending.get(operand, (operand, 0))

    def _op(self, op: Op, out: list[Statement]) -> None:
        held, amount = self._held(op.args[0])
        if op.rotation and isinstance(held, Value):
            self._pending[op.out] = (held, (amount + op.rotation) % WORD_BITS)
        elif op.kind is Kind.FETCH:
            out.append(op.using([held]))
        elif op.kind is Kind.NOT and isinstance(held, Value):
            out.append(Op(op.kind, op.outs, (held,), _rotation(amount)))
        elif op.kind in GATES and not op.shift and _are_words(op.args):
            self._gate(op, out)
        else:
            out.append(op.using([self._operand(arg, out) for arg in op.args]))

    def _gate(self, op: Op, out: list[Statement]) -> None:
        (left, frame), (right, amount) = map(self._held, op.args)
        result = Value(op.out.label)
        if isinstance(right, int) and frame:
            rotated = op.using([left, rotate_right(right, -frame)])
            if self._target.is_immediate(rotated, 1) or op.kind not in COMMUTATIVE:
                right, amount = rotated.args[1], frame
        # A constant that needs a register anyway counts as a plain operand.
        if frame and not amount and op.kind in COMMUTATIVE:
            left, right, frame, amount = right, left, amount, frame
        out.append(
            Op(op.kind, (result,) if frame else op.outs, (left, right), _rotation(amount - frame))
        )
        if frame:
            self._pending[op.out] = (result, frame)
