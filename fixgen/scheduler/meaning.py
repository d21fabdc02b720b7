"""An exact canonical form of what a graph computes.

It is both the key of a plan and the check on it: a plan is used only if its own meaning is the
region's. Small circuits mean their truth tables. Elsewhere a value means a set of XORed terms,
each a rotation of an input or of an operation that is not looked into.
"""

import hashlib

from fixgen.ir.arithmetic import FORMULAS
from fixgen.ir.nodes import WORD_BITS, Kind
from fixgen.scheduler.graph import RELOAD, Graph, Slot

Terms = frozenset[tuple[str, int]]


def meaning(graph: Graph) -> str:
    if graph.is_small_circuit:
        tables = truth_tables(graph)
        return _digest((graph.inputs, [tables[output] for output in graph.outputs]))
    values: list[Terms] = [frozenset({(str(number), 0)}) for number in range(graph.inputs)]
    accesses = set()
    for shape, sources in graph.nodes:
        slots = [operand for operand in shape.operands if isinstance(operand, Slot)]
        args = [_rotated(values[s], slot.rotation) for s, slot in zip(sources, slots, strict=True)]
        if shape == RELOAD:
            values.append(args[0])
        elif shape.kind is Kind.XOR and len(args) == 2 and not (shape.shift or shape.label):
            values.append(args[0] ^ args[1])
        else:
            fixed = [None if isinstance(x, Slot) else str(x) for x in shape.operands]
            details = (
                *(shape.shift or ()),
                shape.offset,
                shape.memory,
                *filter(None, [shape.label]),
            )
            term = _digest((str(shape.kind), fixed, [*map(str, details)], [*map(sorted, args)]))
            values.append(frozenset({(term, 0)}))
            if shape.memory:
                accesses.add(term)
    outputs = [sorted(values[output]) for output in graph.outputs]
    return _digest((graph.inputs, outputs, sorted(accesses)))


def truth_tables(graph: Graph) -> list[int]:
    """For each value of a small circuit, a number whose bit r is the value on input r."""
    rows = range(1 << graph.inputs)
    tables = [sum((row >> bit & 1) << row for row in rows) for bit in range(graph.inputs)]
    for shape, sources in graph.nodes:
        formula = FORMULAS[Kind.MOVE if shape == RELOAD else shape.kind]
        tables.append(formula(*(tables[source] for source in sources)) & (1 << len(rows)) - 1)
    return tables


def _rotated(terms: Terms, amount: int) -> Terms:
    if not amount:
        return terms
    return frozenset((term, (rotation + amount) % WORD_BITS) for term, rotation in terms)


def _digest(description: object) -> str:
    return hashlib.sha256(repr(description).encode()).hexdigest()
