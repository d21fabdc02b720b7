"""Choose a circuit's order and reloads, and if allowed its gates."""

import random
import time
from dataclasses import replace

from fixgen.backends.target import Target
from fixgen.ir.nodes import Kind
from fixgen.scheduler.cost import Budget, cost
from fixgen.scheduler.graph import Graph
from fixgen.scheduler.greedy import greedy_order
from fixgen.scheduler.meaning import meaning
from fixgen.scheduler.reloads import with_reloads
from fixgen.scheduler.search.compiler import load_library
from fixgen.scheduler.search.engine import Annealer, Ramp

_POINTERS = 2  # `out` and `in`
_GREEDY_LIMIT = 2000  # gates
_WORTH_SAVING = 20  # registers; saving more for a narrow circuit costs more than spilling
_FIRST_WORK = 30_000_000  # moves times gates, since a move takes time in proportion to the gates
_LONGEST_RUN = 400_000  # moves for each gate


def budget_for(graph: Graph, target: Target, *, rewrite: bool) -> Budget:
    """A narrow circuit takes the pointers' registers too, between its loads and its stores."""
    available = len(target.registers)
    narrow = min(available, _WORTH_SAVING)
    streamed = max(graph.inputs, len(graph.outputs)) >= narrow
    registers = available - _POINTERS if streamed else narrow
    return Budget(registers, target.gates if rewrite else frozenset(), target.timing, streamed)


def unsearched(graph: Graph, budget: Budget) -> Graph:
    """An order that fits the registers, in about linear time."""
    is_short = len(graph.nodes) <= _GREEDY_LIMIT
    ordered = greedy_order(graph, budget) if is_short else greedy_order(graph, budget, passes=0)
    return with_reloads(ordered, budget)


class Search:
    """Anneals again and again, and keeps the best order that provably means the same."""

    def __init__(self, gates: Graph, start: Graph, budget: Budget, seed: int) -> None:
        self._gates, self._budget, self._meaning = gates, budget, meaning(gates)
        self._random = random.Random(seed)
        self.best = start

    def run(self, seconds: float | None) -> None:
        """Without a time limit, there is one short run, which always has the same result."""
        load_library()
        size = len(self._gates.nodes)
        began = time.monotonic()
        deadline = began + (float("inf") if seconds is None else seconds)
        moves = min(_FIRST_WORK // max(size, 100), 3000 * size)
        while moves > size:
            self._anneal(moves, deadline)
            now = time.monotonic()
            if seconds is None or now >= deadline:
                return
            # One long run beats several short ones, provided that it has time to cool.
            affordable = 0.9 * moves * (deadline - now) / max(now - began, 1e-3)
            began, moves = now, int(min(affordable, _LONGEST_RUN * size))

    def _anneal(self, moves: int, deadline: float) -> None:
        budget, gates = self._budget, self._gates
        nonlinear = any(shape.kind not in (Kind.XOR, Kind.NOT) for shape, _ in gates.nodes)
        if budget.gates and nonlinear and gates.is_small_circuit:
            # Gates come first, then registers.
            counting = replace(budget, registers=0)
            fewer = self._run(gates, counting, Ramp(moves // 4 + 1, (0.30, 0.18)), deadline)
            self._gates = fewer or gates
            start = unsearched(self._gates, budget)
            ramp = Ramp(moves, (0.24, 0.13), (0.03, 0.3))
        else:
            start, ramp = self.best, Ramp(moves, (0.22, 0.1), (0.15, 2))
        found = self._run(start, budget, ramp, deadline)
        if found and cost(found, budget) < cost(self.best, budget):
            self.best = found

    def _run(self, start: Graph, budget: Budget, ramp: Ramp, deadline: float) -> Graph | None:
        annealer = Annealer(start, budget, ramp, self._random.getrandbits(64))
        for _ in annealer.run():
            if time.monotonic() >= deadline:
                break
        found = annealer.best()
        return found if found and meaning(found) == self._meaning else None
