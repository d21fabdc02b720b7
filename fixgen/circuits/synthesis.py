"""Find a small circuit for an S-box that is given as a table."""

import itertools
import random
from collections.abc import Sequence

from fixgen.circuits.cost import Budget
from fixgen.circuits.graph import MAX_TABLE_INPUTS, Graph, Node, gate
from fixgen.circuits.meaning import meaning, truth_tables
from fixgen.circuits.netlist import Gate, Netlist, Operation, transposed
from fixgen.circuits.search.engine import Annealer, Ramp
from fixgen.errors import FixgenError
from fixgen.ir.nodes import Kind
from fixgen.ir.timing import Timing

_OPERATIONS = {
    Kind.XOR: Operation.XOR,
    Kind.AND: Operation.AND,
    Kind.OR: Operation.OR,
    Kind.NOT: Operation.NOT,
}
_WORK = 60_000_000  # moves times gates, since a move takes time in proportion to the gates
_RESTARTS = 4
_FEW_INPUTS = 5  # that can be expanded in every order, where there is no search
_TEMPERATURE = (0.55, 0.25)


def circuit_for(table: Sequence[int], *, seed: int = 0, moves: int | None = None) -> Netlist:
    """XOR, AND, OR and NOT gates that look `table` up. Wire 0 is the least significant bit.

    The same arguments give the same circuit. With `moves=0` there is no search, and no need for
    a C compiler.
    """
    inputs, outputs = _widths(table)
    columns = transposed(table, outputs)
    start = best = _decomposed(inputs, columns, range(inputs))
    if moves == 0 and inputs <= _FEW_INPUTS:
        graphs = (_decomposed(inputs, columns, it) for it in itertools.permutations(range(inputs)))
        best = min(graphs, key=lambda graph: len(graph.nodes))
    moves = _WORK // max(40, len(start.nodes)) if moves is None else moves
    seeds = random.Random(seed)
    budget = Budget(0, frozenset(_OPERATIONS), Timing())
    for _ in range(_RESTARTS if moves else 0):
        ramp = Ramp(max(1, moves // _RESTARTS), _TEMPERATURE if inputs <= 4 else (0.3, 0.15))
        annealer = Annealer(start if inputs <= 4 else best, budget, ramp, seeds.getrandbits(64))
        sum(annealer.run())
        found = annealer.best()
        if found and len(found.nodes) < len(best.nodes) and meaning(found) == meaning(start):
            best = found
    gates = [Gate(_OPERATIONS[shape.kind], sources) for shape, sources in best.nodes]
    return Netlist.of(inputs, gates, best.outputs)


def _widths(table: Sequence[int]) -> tuple[int, int]:
    inputs = len(table).bit_length() - 1
    if not 1 <= inputs <= MAX_TABLE_INPUTS or len(table) != 1 << inputs:
        raise FixgenError(
            f"the table has {len(table)} entries: it needs a power of two, "
            f"from 2 to {1 << MAX_TABLE_INPUTS}"
        )
    if not all(0 <= entry < 1 << MAX_TABLE_INPUTS for entry in table):
        raise FixgenError(f"the table's entries must be from 0 to {(1 << MAX_TABLE_INPUTS) - 1}")
    return inputs, max(1, max(table).bit_length())


def _decomposed(inputs: int, columns: Sequence[int], order: Sequence[int]) -> Graph:
    """Davio's expansion, f = f0 ^ x & (f0 ^ f1), with each function built only once."""
    variables = truth_tables(Graph(inputs, (), ()))
    everywhere = (1 << (1 << inputs)) - 1
    known = {table: number for number, table in enumerate(variables)}
    nodes: list[Node] = []

    def build(table: int) -> int:
        if table not in known:
            kind, sources = gate_for(table)
            nodes.append(Node(gate(kind), sources))
            known[table] = inputs + len(nodes) - 1
        return known[table]

    def gate_for(table: int) -> tuple[Kind, tuple[int, ...]]:
        if not table:
            return Kind.XOR, (0, 0)
        if table & 1:
            return Kind.NOT, (build(table ^ everywhere),)
        for bit in order:
            low = table & ~variables[bit]
            low |= low << (1 << bit)
            if low and low != table:
                return Kind.XOR, (build(low), build(table ^ low))
            if not low:
                high = table | table >> (1 << bit)
                return Kind.AND, (bit, build(high))
        raise AssertionError("a function that is not constant depends on some input")

    outputs = tuple(build(column) for column in columns)
    return Graph(inputs, tuple(nodes), outputs)
