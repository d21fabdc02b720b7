"""Spend a given time searching regions, and keep the plans that are better."""

import functools
import random
import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace

from fixgen.ir.nodes import Kind
from fixgen.scheduler.cost import Cost, cost
from fixgen.scheduler.graph import Graph
from fixgen.scheduler.greedy import greedy_order
from fixgen.scheduler.plan_format import Plan, key_of
from fixgen.scheduler.regions import Region
from fixgen.scheduler.reloads import with_reloads
from fixgen.scheduler.search.engine import Annealer, Ramp, is_searchable
from fixgen.scheduler.store import PlanStore, is_plannable, is_within_means, needs_plan

_FIRST_MOVES = 20_000
_MOVES_PER_NODE = {True: 400_000, False: 40_000}  # the longest run, for circuits and the rest
_GROWTH = 4
_LEAST_FOR_RESTART = 1_000_000


@dataclass
class Subject:
    """A region, and how far its search has come."""

    region: Region
    graph: Graph  # the best known
    first_cost: Cost
    is_planned: bool
    is_hard: bool  # the greedy order is not good enough to go without a plan
    moves: int = _FIRST_MOVES
    spent: float = 0

    @property
    def cost(self) -> Cost:
        return cost(self.graph, self.region.budget)

    def would_take(self, found: Graph) -> bool:
        found_cost = cost(found, self.region.budget)
        if self.is_hard:
            return found_cost < self.cost or (found_cost == self.cost and not self.is_planned)
        # The allocator batches plain loads itself, and in their order, which `ldm` needs.
        return not found_cost.excess and len(found.nodes) < len(self.graph.nodes)

    @property
    def weight(self) -> float:
        """Its share of the time. Rewriting a nonlinear circuit goes on paying for longest."""
        graph = self.region.graph
        return len(graph.nodes) * (40 if _is_nonlinear_circuit(graph) else 6 if self.is_hard else 1)


def _is_nonlinear_circuit(graph: Graph) -> bool:
    return graph.is_small_circuit and any(
        n.shape.kind not in (Kind.XOR, Kind.NOT) for n in graph.nodes
    )


class Tuner:
    """Runs start short and grow, so that any time limit ends with finished runs to show."""

    def __init__(
        self,
        regions: Sequence[Region],
        store: PlanStore,
        tuned_for: str,
        seed: int,
        referee: Callable[[Region, Graph], int] | None = None,
    ) -> None:
        """A referee gives the true cost of a graph, and can overrule the search's own estimate."""
        self._store, self._tuned_for = store, tuned_for
        self._referee = referee and functools.cache(referee)
        self._random = random.Random(seed)
        distinct = {key_of(r.graph): r for r in reversed(regions) if is_plannable(r)}
        self.subjects = []
        for region in reversed(distinct.values()):
            if is_searchable(with_reloads(region.graph, region.budget)):
                greedy, planned = greedy_order(region.graph, region.budget), store.find(region)
                hard = needs_plan(greedy, region)
                graph = with_reloads(greedy, region.budget) if hard else greedy
                if planned and not cost(planned, region.budget).excess:
                    graph = planned
                first = cost(graph, region.budget)
                self.subjects.append(Subject(region, graph, first, planned is not None, hard))

    def run(self, seconds: float, report: Callable[[float, Subject], None]) -> None:
        """Every improvement is stored at once, that of an interrupted run included."""
        start = time.monotonic()
        while self.subjects and time.monotonic() - start < seconds:
            subject = min(self.subjects, key=lambda subject: subject.spent / subject.weight)
            began = time.monotonic()
            steps = self._search(subject)
            try:
                for _ in steps:
                    elapsed = time.monotonic() - start
                    report(elapsed, subject)
                    if elapsed >= seconds:
                        break
            finally:
                steps.close()
            subject.spent += time.monotonic() - began
            longest = _MOVES_PER_NODE[_is_nonlinear_circuit(subject.region.graph)]
            subject.moves = min(_GROWTH * subject.moves, longest * len(subject.region.graph.nodes))

    def _search(self, subject: Subject) -> Generator[int, None, None]:
        region, budget, moves = subject.region, subject.region.budget, subject.moves
        if _is_nonlinear_circuit(region.graph) and moves >= _LEAST_FOR_RESTART:
            # A long run pays better from a fresh start. Gates come first, then registers.
            ramp = Ramp(moves // 4, (0.30, 0.18))
            gates = Annealer(region.graph, replace(budget, registers=0), ramp, self._seed())
            yield from gates.run()
            graph = greedy_order(gates.best() or region.graph, budget)
            ramp = Ramp(moves, (0.24, 0.13), (0.03, 0.3))
        else:
            scale = 1 + budget.timing.spill_surcharge
            graph = subject.graph
            ramp = Ramp(moves, (0.22 * scale, 0.1 * scale), (0.15 * scale, 2 * scale))
        annealer = Annealer(graph, budget, ramp, self._seed())
        try:
            yield from annealer.run()
        finally:
            self._consider(subject, annealer.best())

    def _seed(self) -> int:
        return self._random.getrandbits(64)

    def _consider(self, subject: Subject, found: Graph | None) -> None:
        region = subject.region
        if found is None or key_of(found) != key_of(region.graph):
            return
        if not subject.would_take(found) or not is_within_means(found, region):
            return
        present = self._store.schedule(region)
        if self._referee and self._referee(region, found) >= self._referee(region, present):
            # Storing the greedy order records that the search could not beat it.
            found = present
        else:
            subject.graph = found
        if found is subject.graph or not subject.is_planned:
            self._store.keep(Plan(region.title, self._tuned_for, region.budget.registers, found))
            subject.is_planned = True
