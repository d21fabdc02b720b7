"""The walk over a procedure that every backend shares."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from fixgen.backends.listing import Comment, Instruction, Line, Mark, Procedure
from fixgen.backends.target import Symbols
from fixgen.ir.nodes import Address, Call, Heading, If, Loop, Op, Operand, Statement, Table, Value


class Writer(ABC):
    def __init__(self, procedure: Procedure, symbols: Symbols, small: bool) -> None:
        self.procedure, self.symbols, self.small = procedure, symbols, small
        self._marks = itertools.count(1)

    @classmethod
    def write(cls, procedure: Procedure, symbols: Symbols, small: bool) -> list[Line]:
        writer = cls(procedure, symbols, small)
        return [*writer.entry(), *writer._body(procedure.routine.body), *writer.exit()]

    @abstractmethod
    def entry(self) -> Iterator[Line]: ...

    @abstractmethod
    def exit(self) -> Iterator[Line]: ...

    @abstractmethod
    def ops(self, run: Sequence[Op]) -> Iterator[Instruction]: ...

    @abstractmethod
    def call(self, symbol: str) -> Instruction: ...

    @abstractmethod
    def branch(
        self, register: Value, if_zero: bool, label: str, over: Sequence[Line]
    ) -> list[Line]:
        """Jump to a label that lies at the other end of `over`."""

    def mark(self) -> str:
        return str(next(self._marks))

    def table_address(self, address: Address) -> str:
        assert isinstance(address.base, Table)
        return self.symbols[address.base] + (f"{address.offset:+}" if address.offset else "")

    def _body(self, body: Sequence[Statement]) -> Iterator[Line]:
        for are_ops, group in itertools.groupby(body, lambda statement: isinstance(statement, Op)):
            statements = list(group)
            if are_ops:
                yield from self.ops([op for op in statements if isinstance(op, Op)])
            for statement in statements:
                if isinstance(statement, Heading):
                    yield Comment(statement.text)
                elif isinstance(statement, Call):
                    yield self.call(self.symbols[statement.routine])
                elif isinstance(statement, Loop):
                    label, inner = self.mark(), list(self._body(statement.body))
                    back = self.branch(statement.again, False, f"{label}b", inner)
                    yield from (Mark(label), *inner, *back)
                elif isinstance(statement, If):
                    label, inner = self.mark(), list(self._body(statement.body))
                    skip = self.branch(statement.condition, True, f"{label}f", inner)
                    yield from (*skip, *inner, Mark(label))


def instruction(mnemonic: str, *operands: Operand | str) -> Instruction:
    words = (operand.name if isinstance(operand, Value) else str(operand) for operand in operands)
    return Instruction(mnemonic, ", ".join(words))
