"""Find plans on disk, and replay them."""

import re
from collections.abc import Iterator
from pathlib import Path

from fixgen.errors import FixgenError
from fixgen.files import read_text, write_files
from fixgen.scheduler.cost import cost
from fixgen.scheduler.graph import RELOAD, Graph
from fixgen.scheduler.greedy import greedy_order
from fixgen.scheduler.plan_format import Plan, format_plan, key_of, parse_plan
from fixgen.scheduler.regions import Region

SHIPPED = Path(__file__).parent.parent / "plans"

_SMALL = 8  # operations; the search gains nothing on fewer
_SLIGHT_EXCESS = 64  # means a spill or two, which is not worth a warning


class PlanStore:
    """The plans for one ISA. Those in the user's folder come before those that ship."""

    def __init__(self, isa: str, folder: Path | None = None) -> None:
        if folder and folder.exists() and not folder.is_dir():
            raise FixgenError(f"--plans {str(folder)!r} is not a folder")
        self._folder = (folder or SHIPPED) / isa
        # The user's are all read now, so that damage never goes unnoticed.
        self._own = {path: _read(path) for path in _plan_files(self._folder)} if folder else {}
        self._shipped = _plan_files(SHIPPED / isa)
        self._asked: set[str] = set()
        self._unplanned: dict[str, None] = {}

    def find(self, region: Region) -> Graph | None:
        key = key_of(region.graph)
        self._asked.add(key)
        found = [(path, plan) for path, plan in self._own.items() if plan.key == key]
        if not any(plan.registers == region.budget.registers for _, plan in found):
            found += [(path, _read(path)) for path in self._shipped if key in path.name]
        for path, plan in found:
            if plan.key != key or not is_within_means(plan.graph, region):
                raise FixgenError(f"{path}: damaged plan: it does not fit the region of its key")
        return min((p.graph for _, p in found), key=lambda g: cost(g, region.budget), default=None)

    def schedule(self, region: Region) -> Graph:
        """The region's plan if there is one, and otherwise the greedy order."""
        if not is_plannable(region):
            return region.graph
        if planned := self.find(region):
            return planned
        graph = greedy_order(region.graph, region.budget)
        if needs_plan(graph, region, tolerance=_SLIGHT_EXCESS):
            self._unplanned[region.title] = None
        return graph

    def keep(self, plan: Plan) -> Path:
        title = re.sub(r"[^a-z0-9]+", "-", plan.region.lower()).strip("-")[:40]
        ending = f"-{plan.key}-{plan.registers}.plan"
        same = (plan.key, plan.registers)
        known = [path for path, old in self._own.items() if (old.key, old.registers) == same]
        known += [path for path in _plan_files(self._folder) if path.name.endswith(ending)]
        name = known[0].name if known else title + ending
        (path,) = write_files(self._folder, {name: format_plan(plan)})
        self._own[path] = plan
        return path

    def warnings(self, tuned_for: str) -> Iterator[str]:
        """Call this once every region of that cipher and variant has been scheduled."""
        if self._unplanned:
            yield (
                f"no plan for {', '.join(self._unplanned)}: used the greedy scheduler "
                "('fixgen tune --plans DIR' searches for one)"
            )
        for path, plan in self._own.items():
            if plan.tuned_for == tuned_for and plan.key not in self._asked:
                yield f"{path} no longer matches any code: skipped"


def is_plannable(region: Region) -> bool:
    return len(region.graph.nodes) >= _SMALL


def needs_plan(greedy: Graph, region: Region, tolerance: int = 0) -> bool:
    """Whether the greedy order spills, or waits for table look-ups."""
    lookups = any(shape.is_load and sources for shape, sources in greedy.nodes)
    return lookups or cost(greedy, region.budget).excess > tolerance


def is_within_means(graph: Graph, region: Region) -> bool:
    """Whether the target has every instruction: the region's own, and plain gates."""
    known = {RELOAD, *(node.shape for node in region.graph.nodes)}
    gates = region.budget.gates
    return all(s in known or (s.is_gate and s.kind in gates) for s, _ in graph.nodes)


def _plan_files(folder: Path) -> list[Path]:
    try:
        names = sorted(folder.iterdir()) if folder.exists() else []
    except OSError as error:
        raise FixgenError(f"cannot read {str(folder)!r}: {error.strerror}") from None
    return [path for path in names if path.suffix == ".plan" and not path.name.startswith(".")]


def _read(path: Path) -> Plan:
    return parse_plan(read_text(path, mebibytes=1), str(path))
