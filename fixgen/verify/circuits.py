"""Build a specification's circuits, and run them on numbers."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import compress, count
from operator import or_, xor

from fixgen.specification import CipherCircuits, Circuit, Lookup, Sum

LOW, HIGH = Sum(), Sum({0})


class Sketch:
    """A circuit in the making. XOR its sums with ^, and move them by indexing."""

    def __init__(self, inputs: int) -> None:
        self.inputs = [Sum({wire}) for wire in range(1, inputs + 1)]
        self._wires = count(inputs + 1)
        self._lookups: dict[tuple[Sum, ...], tuple[str, dict[int, int]]] = {}

    def look_up(self, name: str, tables: Iterable[int], inputs: Sequence[Sum]) -> list[Sum]:
        """The functions that have these truth tables."""
        _, wires = self._lookups.setdefault(tuple(inputs), (name, {}))
        return [Sum({wires.setdefault(table, next(self._wires))}) for table in tables]

    def substitute(self, name: str, values: tuple[int, ...], inputs: Sequence[Sum]) -> list[Sum]:
        return self.look_up(name, truth_tables(values), inputs)

    def circuit(self, outputs: Sequence[Sum]) -> Circuit:
        """Without what the outputs don't need."""
        needed, kept = set[int]().union(*outputs), []
        for inputs, (name, wires) in reversed(self._lookups.items()):
            if used := {wire: table for table, wire in wires.items() if wire in needed}:
                kept.append(Lookup(name, inputs, used))
                needed.update(*inputs)
        return Circuit(len(self.inputs), tuple(reversed(kept)), tuple(outputs))


def total(sums: Iterable[Sum]) -> Sum:
    terms: set[int] = set()
    for it in sums:
        terms ^= it
    return Sum(terms)


def constant(number: int, width: int) -> list[Sum]:
    return [HIGH if number >> n & 1 else LOW for n in range(width)]


@cache
def truth_tables(values: Sequence[int]) -> list[int]:
    """For each bit of the values, a number whose bit x is that bit of values[x]."""
    return _transposed(values, len(values).bit_length() - 1)


def composed(tables: Iterable[int], inputs: Sequence[int], ones: int) -> list[int]:
    """Look up at each position of the inputs at once. `ones` has all those positions set."""
    rows = [ones]
    for it in inputs:
        rows = [row & ~it for row in rows] + [row & it for row in rows]
    return [reduce(or_, compress(rows, map(int, f"{it:b}"[::-1])), 0) for it in tables]


def encrypted(circuits: CipherCircuits, calls: Sequence[tuple[bytes, bytes]]) -> list[bytes]:
    """For each key and block."""
    ones, size = (1 << len(calls)) - 1, len(calls[0][1])
    keys, blocks = (
        _transposed([int.from_bytes(it, "little") for it in texts], 8 * len(texts[0]))
        for texts in zip(*calls, strict=True)
    )
    bits = _run(circuits.rounds, blocks + _run(circuits.schedule, keys, ones), ones)
    return [it.to_bytes(size, "little") for it in _transposed(bits, len(calls))]


def _run(circuit: Circuit, inputs: Sequence[int], ones: int) -> list[int]:
    wires = dict(zip(range(circuit.inputs + 1), [ones, *inputs], strict=True))

    def values(sums: Iterable[Sum]) -> list[int]:
        return [reduce(xor, map(wires.__getitem__, it), 0) for it in sums]

    for _, sums, outputs in circuit.lookups:
        wires.update(zip(outputs, composed(outputs.values(), values(sums), ones), strict=True))
    return values(circuit.outputs)


def _transposed(numbers: Sequence[int], width: int) -> list[int]:
    return [sum((y >> bit & 1) << x for x, y in enumerate(numbers)) for bit in range(width)]
