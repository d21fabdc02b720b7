"""Find plans on disk, and replay them."""

import contextlib
import functools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from fixgen.backends.targets import plan_folders
from fixgen.circuits.cost import cost
from fixgen.circuits.graph import RELOAD, Graph
from fixgen.errors import FixgenError
from fixgen.files import locked, read_text, write_files
from fixgen.ir.nodes import Memory
from fixgen.scheduler.greedy import greedy_order
from fixgen.scheduler.plan_format import Plan, format_plan, key_of, parse_plan
from fixgen.scheduler.regions import Region

SHIPPED = Path(__file__).parent.parent / "plans"

_SMALL = 8  # operations; the search gains nothing on fewer
_SLIGHT_EXCESS = 64  # means a spill or two, which is not worth a warning


class PlanStore:
    """The plans for one ISA. Those in the user's folder come before those that ship."""

    def __init__(self, isa: str, folder: Path | None = None, shipped: Path | None = None) -> None:
        if folder and folder.exists() and not folder.is_dir():
            raise FixgenError(f"--plans {str(folder)!r} is not a folder")
        self.isa, self.folder = isa, folder
        self.names = plan_folders(isa)
        self._shipped_root = shipped or SHIPPED
        self.destination = (folder or self._shipped_root) / self.names[0]  # of new plans
        self._asked: set[str] = set()
        self._unplanned: dict[str, None] = {}
        self._has_used_own = False
        self.reload()

    def texts(self) -> dict[str, str]:
        """The plans in the destination, by file name."""
        return _texts(self.destination)

    def copy(self, folder: Path, texts: Mapping[str, str]) -> "PlanStore":
        """A store that differs only in its destination, which is in `folder` and holds `texts`."""
        write_files(folder / self.names[0], texts)
        for name in self.names[1:]:
            write_files(folder / name, _texts(self.destination.with_name(name)))
        return PlanStore(self.isa, folder) if self.folder else PlanStore(self.isa, shipped=folder)

    def reload(self) -> None:
        """Catch up with other writers. The user's plans are all read, so that damage shows."""
        own = self._files_under(self.folder) if self.folder else []
        self._own = {path: _read(path) for path in own}
        self._shipped = self._files_under(self._shipped_root)

    def _files_under(self, root: Path) -> list[Path]:
        return [path for name in self.names for path in _plan_files(root / name)]

    @contextlib.contextmanager
    def exclusively(self) -> Iterator[None]:
        """Inside, `find` is up to date and stays so until `keep` has written."""
        with locked(self.destination):
            self.reload()
            yield

    def find(self, region: Region) -> Graph | None:
        key = key_of(region.graph)
        self._asked.add(key)
        found = self._own_plans(key)
        tuned = {plan.registers for path, plan in found.items() if path.parent == self.destination}
        if region.budget.registers not in tuned:
            found |= {path: _read(path) for path in self._shipped if key in path.name}
        graphs = _checked(found, key, region)
        return min(graphs, key=lambda graph: cost(graph, region.budget), default=None)

    def own(self, region: Region) -> list[Graph]:
        """The region's plans in the user's folder."""
        key = key_of(region.graph)
        self._asked.add(key)
        return _checked(self._own_plans(key), key, region)

    def unmatched(self) -> dict[Path, Plan]:
        """The plans in the user's folder that no region has asked for."""
        return {path: plan for path, plan in self._own.items() if plan.key not in self._asked}

    def _own_plans(self, key: str) -> dict[Path, Plan]:
        return {path: plan for path, plan in self._own.items() if plan.key == key}

    def schedule(self, region: Region) -> Graph:
        """The region's plan if there is one, and otherwise the greedy order."""
        if not is_plannable(region):
            return region.graph
        if planned := self.find(region):
            self._has_used_own |= any(planned is plan.graph for plan in self._own.values())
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
        known = [path for path in known if path.parent == self.destination]
        known += [path for path in _plan_files(self.destination) if path.name.endswith(ending)]
        name = known[0].name if known else title + ending
        (path,) = write_files(self.destination, {name: format_plan(plan)})
        self._own[path] = plan
        return path

    def warnings(self, tuned_for: str) -> Iterator[str]:
        """Call this once every region of that cipher and variant has been scheduled."""
        if self._unplanned:
            yield (
                f"no plan for {', '.join(self._unplanned)}: used the greedy scheduler "
                "('fixgen tune --plans DIR' searches for one)"
            )
        for path, plan in self.unmatched().items():
            if plan.tuned_for == tuned_for and path.parent == self.destination:
                yield f"{path} no longer matches any code: skipped"

    def warnings_if_unused(self) -> Iterator[str]:
        """For a folder that the user named: it may well be the wrong one."""
        if self.folder and not self._has_used_own:
            if self._own:
                cause = "its plans are for other code, or no better than those that ship"
            elif _plan_files(self.folder):
                cause = f"give the folder that holds {self.names[-1]}/"
            else:
                cause = f"it has no plans for {self.isa}"
            yield f"nothing in --plans {str(self.folder)!r} was used: {cause}"


def is_plannable(region: Region) -> bool:
    return len(region.graph.nodes) >= _SMALL


def needs_plan(greedy: Graph, region: Region, tolerance: int = 0) -> bool:
    """Whether the greedy order spills, or waits for table look-ups."""
    lookups = any(it.memory is Memory.TABLE and sources for it, sources in greedy.nodes)
    return lookups or cost(greedy, region.budget).excess > tolerance


def has_only_known_instructions(graph: Graph, region: Region) -> bool:
    """Whether the target has every instruction: the region's own, and plain gates."""
    known = {RELOAD, *(node.shape for node in region.graph.nodes)}
    gates = region.budget.gates
    return all(s in known or (s.is_gate and s.kind in gates) for s, _ in graph.nodes)


def _checked(plans: dict[Path, Plan], key: str, region: Region) -> list[Graph]:
    """The plans that the target has the instructions for."""
    for path, plan in plans.items():
        if plan.key != key:
            raise FixgenError(f"{path}: damaged plan: it does not fit the region of its key")
    return [it.graph for it in plans.values() if has_only_known_instructions(it.graph, region)]


def _texts(folder: Path) -> dict[str, str]:
    return {path.name: read_text(path) for path in _plan_files(folder)}


def _plan_files(folder: Path) -> list[Path]:
    try:
        names = sorted(folder.iterdir()) if folder.exists() else []
    except OSError as error:
        raise FixgenError(f"cannot read {str(folder)!r}: {error.strerror}") from None
    return [path for path in names if path.suffix == ".plan" and not path.name.startswith(".")]


def _read(path: Path) -> Plan:
    return _parsed(read_text(path, mebibytes=1), str(path))


_parsed = functools.lru_cache(maxsize=1024)(parse_plan)  # by text, so it is never out of date
