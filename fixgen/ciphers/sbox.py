"""An S-box as a table and as circuits that are checked against it."""

import contextlib
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, cast

from fixgen.errors import FixgenError
from fixgen.files import read_text
from fixgen.ir.builder import Word
from fixgen.ir.polarity import Gates, Literal, Polarised
from fixgen.ir.steps import call_step
from fixgen.layout.state import State

_SIZES = {1 << bits: bits for bits in range(2, 9)}
_OPERATORS = {"^": operator.xor, "&": operator.and_, "|": operator.or_, "~": operator.invert}


class Sbox:
    """A permutation of cells. Call it on a State to substitute every cell.

    `gates` takes a list of bits, the least significant first, and returns another, using ^ & | ~.
    It may also be the path of a circuit file. What is left out is derived: the inverse by running
    the gates backwards if they allow it, and otherwise, like missing gates, from the table. That
    gives a large circuit, unless `search` is set, which takes seconds and a C compiler.
    """

    def __init__(
        self,
        table: Sequence[int],
        gates: Gates | Path | None = None,
        inverse: Gates | Path | None = None,
        *,
        search: bool = False,
    ) -> None:
        self.table = tuple(table)
        if len(self.table) not in _SIZES:
            raise FixgenError(
                f"an S-box table has 4, 8, ... or 256 entries, and this has {len(self.table)}"
            )
        if missing := sorted(set(range(len(self.table))) - set(self.table)):
            raise FixgenError(f"the S-box is not a permutation: no input gives {missing[0]:#x}")
        self.bits = _SIZES[len(self.table)]
        undoing = tuple(map(self.table.index, range(len(self.table))))
        forwards = _recorded(gates or _from_table(self.table, search), self.table, "circuit")
        backwards = inverse or forwards.unwound() or _from_table(undoing, search)
        self.gates: Gates = forwards
        self.inverse: Gates = _recorded(backwards, undoing, "inverse circuit")

    def __call__(self, state: State) -> State:
        if state.layout.bits != self.bits:
            raise FixgenError(
                f"the S-box takes cells of {self.bits} bits, and these have {state.layout.bits}"
            )
        return cast(State, call_step("S-box", substituted, state, Polarised(self.gates, 0, 0)))


def substituted(state: State, gates: Polarised, title: str = "S-box") -> State:
    """Run the gates once for each group of words that hold whole cells between them."""
    bits = state.layout.bits

    def on_groups(words: Sequence[Word]) -> list[Word]:
        return [word for n in range(0, len(words), bits) for word in gates(words[n : n + bits])]

    return state.substituted(on_groups, title)


class _Gate(NamedTuple):
    out: int
    symbol: str
    args: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class _Netlist:
    """Gates on numbered wires."""

    inputs: tuple[int, ...]
    gates: tuple[_Gate, ...]
    outputs: tuple[int, ...]

    def __call__(self, inputs: list[Literal]) -> list[Literal]:
        wires = dict(zip(self.inputs, inputs, strict=True))
        for out, symbol, args in self.gates:
            apply = cast(Callable[..., Literal], _OPERATORS[symbol])
            wires[out] = apply(*(wires[arg] for arg in args))
        return [wires[out] for out in self.outputs]

    def unwound(self) -> "_Netlist | None":
        """The inverse, if solving one XOR or NOT after another leads back to the inputs."""
        known, found = set(self.outputs), []
        while not known.issuperset(self.inputs):
            before = len(known)
            for out, symbol, args in reversed(self.gates):
                unknown = [wire for wire in (out, *args) if wire not in known]
                if unknown == [out] or (len(unknown) == 1 and symbol in "^~"):
                    others = tuple(wire for wire in (out, *args) if wire in known)
                    found.append(_Gate(unknown[0], symbol, others))
                    known.add(unknown[0])
            if len(known) == before:
                return None
        return _Netlist(self.outputs, tuple(found), self.inputs)


class _Wire:
    """What a circuit is first run on: it notes each gate, and its truth table."""

    def __init__(self, gates: list[_Gate], number: int, truth: int) -> None:
        self.gates, self.number, self.truth = gates, number, truth

    def _gate(self, symbol: str, *others: "_Wire") -> "_Wire":
        if not all(isinstance(other, _Wire) for other in others):
            raise FixgenError("a gate takes bits of the circuit, not numbers: write ~x for x ^ 1")
        args = (self, *others)
        gate = _Gate(len(self.gates), symbol, tuple(arg.number for arg in args))
        self.gates.append(gate)
        truth = cast(Callable[..., int], _OPERATORS[symbol])(*(arg.truth for arg in args))
        return _Wire(self.gates, gate.out, truth)

    def __xor__(self, other: "_Wire") -> "_Wire":
        return self._gate("^", other)

    def __and__(self, other: "_Wire") -> "_Wire":
        return self._gate("&", other)

    def __or__(self, other: "_Wire") -> "_Wire":
        return self._gate("|", other)

    def __invert__(self) -> "_Wire":
        return self._gate("~")

    __rxor__, __rand__, __ror__ = __xor__, __and__, __or__

    def __bool__(self) -> bool:
        raise FixgenError("a circuit cannot branch on a bit: use ^ & | ~")


def _recorded(circuit: Gates | Path, table: Sequence[int], what: str) -> _Netlist:
    if isinstance(circuit, Path | str):
        return _from_file(Path(circuit), table, what)
    bits, gates = _SIZES[len(table)], list[_Gate]()
    inputs = [_Wire(gates, ~n, _column(range(len(table)), n)) for n in range(bits)]
    outputs: object = circuit(cast(list[Literal], list(inputs)))
    if not isinstance(outputs, Sequence) or [*map(type, outputs)] != [_Wire] * bits:
        raise FixgenError(f"the S-box's {what} must return a list of {bits} bits")
    for value, wanted in enumerate(table):
        got = sum((wire.truth >> value & 1) << n for n, wire in enumerate(outputs))
        if got != wanted:
            raise FixgenError(
                f"the S-box's {what} does not match its table: {value:#x} gives {got:#x}, "
                f"not {wanted:#x} (bit 0, the least significant, comes first)"
            )
    return _Netlist(tuple(x.number for x in inputs), (*gates,), tuple(y.number for y in outputs))


def _column(values: Iterable[int], bit: int) -> int:
    return sum((value >> bit & 1) << row for row, value in enumerate(values))


def _from_table(table: Sequence[int], search: bool) -> Gates:
    # Imported late, since emit must not pay for the search unless it is asked for.
    from fixgen.circuits.synthesis import circuit_for

    return circuit_for(table, moves=None if search else 0)


def _from_file(path: Path, table: Sequence[int], what: str) -> _Netlist:
    """Most published listings start with the most significant bit, so both orders are tried."""
    from fixgen.circuits.reading import parse

    circuit, bits = parse(read_text(path), str(path)), _SIZES[len(table)]
    if isinstance(circuit, list) or {len(circuit.input_names), len(circuit.outputs)} != {bits}:
        raise FixgenError(f"{path} is not a circuit of {bits} inputs and {bits} outputs")
    with contextlib.suppress(FixgenError):
        return _recorded(lambda inputs: circuit(inputs[::-1])[::-1], table, what)
    return _recorded(circuit, table, what)
