"""A straight-line Boolean circuit as its author wrote it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

MAX_GATES = 150_000
MAX_PORTS = 16_384  # inputs, and outputs

Wire = TypeVar("Wire")


class Operation(StrEnum):
    XOR = "XOR"
    XNOR = "XNOR"
    AND = "AND"
    NAND = "NAND"
    OR = "OR"
    NOR = "NOR"
    NOT = "NOT"
    COPY = "COPY"
    ZERO = "ZERO"
    ONE = "ONE"


# Each takes a wire that is always zero, and then the gate's operands.
FORMULAS: dict[Operation, Callable[..., Any]] = {
    Operation.XOR: lambda _, a, b: a ^ b,
    Operation.XNOR: lambda _, a, b: ~(a ^ b),
    Operation.AND: lambda _, a, b: a & b,
    Operation.NAND: lambda _, a, b: ~(a & b),
    Operation.OR: lambda _, a, b: a | b,
    Operation.NOR: lambda _, a, b: ~(a | b),
    Operation.NOT: lambda _, a: ~a,
    Operation.COPY: lambda _, a: a,
    Operation.ZERO: lambda zero: zero,
    Operation.ONE: lambda zero: ~zero,
}
_CONSTANTS = (Operation.ZERO, Operation.ONE)


class Gate(NamedTuple):
    operation: Operation
    sources: tuple[int, ...]  # inputs are numbered first, then the gates in order


@dataclass(frozen=True)
class Netlist:
    input_names: tuple[str, ...]
    gates: tuple[Gate, ...]
    outputs: tuple[int, ...]
    output_names: tuple[str, ...]

    def __call__(
        self,
        inputs: Sequence[Wire],
        zero: Wire | None = None,
        settle: Callable[[Wire], Wire] = lambda wire: wire,
    ) -> list[Wire]:
        """Apply the gates to anything that has ^, &, | and ~. `settle` sees each gate's result."""
        if len(inputs) != len(self.input_names):
            raise ValueError(f"the circuit has {len(self.input_names)} inputs, not {len(inputs)}")
        wires = list(inputs)
        for operation, sources in self.gates:
            if zero is None and operation in _CONSTANTS:
                zero = FORMULAS[Operation.XOR](None, wires[0], wires[0])
            wires.append(settle(FORMULAS[operation](zero, *(wires[n] for n in sources))))
        return [wires[output] for output in self.outputs]
