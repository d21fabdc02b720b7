"""Boolean circuits kept as data, and applied to words as bitsliced gates.

in a b          # one line of inputs
t = a ^ b       # gates, with ^ & or |, in order
out t           # one line of outputs
"""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from fixgen.errors import FixgenError
from fixgen.ir.builder import Word

Wire = TypeVar("Wire", Word, int)

_OPERATORS = {"^": operator.xor, "&": operator.and_, "|": operator.or_}


class Gate(NamedTuple):
    out: str
    left: str
    symbol: str
    right: str


@dataclass(frozen=True)
class Circuit:
    inputs: tuple[str, ...]
    gates: tuple[Gate, ...]
    outputs: tuple[str, ...]

    def __call__(self, inputs: Sequence[Wire]) -> list[Wire]:
        wires = dict(zip(self.inputs, inputs, strict=True))
        for out, left, symbol, right in self.gates:
            wires[out] = _OPERATORS[symbol](wires[left], wires[right])
        return [wires[name] for name in self.outputs]

    def text(self) -> str:
        gates = (f"{out} = {left} {symbol} {right}" for out, left, symbol, right in self.gates)
        return "\n".join([f"in {' '.join(self.inputs)}", *gates, f"out {' '.join(self.outputs)}\n"])


def parse_circuit(text: str, source: str) -> Circuit:
    inputs: list[str] = []
    outputs: list[str] = []
    gates: list[Gate] = []
    known: set[str] = set()
    for number, line in enumerate(text.splitlines(), 1):
        match line.partition("#")[0].split():
            case []:
                continue
            case [out, "=", left, symbol, right] if symbol in _OPERATORS and not outputs:
                gates.append(Gate(out, left, symbol, right))
                read, defined = [left, right], [out]
            case ["in", *names] if names and not inputs:
                read, defined, inputs = [], names, names
            case ["out", *names] if names and not outputs:
                read, defined, outputs = names, [], names
            case _:
                raise FixgenError(f"{source}:{number}: expected 'in', 'wire = a ^ b' or 'out'")
        for name in read:
            if name not in known:
                raise FixgenError(f"{source}:{number}: wire {name!r} is not defined yet")
        for name in defined:
            if name in known:
                raise FixgenError(f"{source}:{number}: wire {name!r} is defined twice")
            known.add(name)
    if not outputs:
        raise FixgenError(f"{source}: the circuit has no 'out' line")
    return Circuit(tuple(inputs), tuple(gates), tuple(outputs))
