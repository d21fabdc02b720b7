"""Keep the search's plans only if no function gets slower.

The search costs one region at a time. A cheaper region can still make the code around it spill, so
the search writes to a scratch folder, and its plans are measured in the whole code first.
"""

import tempfile
from pathlib import Path

from fixgen.driver import pipeline
from fixgen.driver.choosing import TooLarge
from fixgen.driver.output import Selection
from fixgen.files import write_files
from fixgen.scheduler.plan_format import parse_plan
from fixgen.scheduler.store import PlanStore
from fixgen.tools.checks import measure

Cycles = dict[str, int]  # of one call, by function
Texts = dict[str, str]  # of plans, by file name


def cycles_of(selection: Selection, store: PlanStore) -> Cycles:
    output = pipeline.generate(selection, plans=store)
    return {it.label: it.cycles for it in measure(output)}


class Keeper:
    """Copies plans from `scratch` to `store`."""

    def __init__(self, selection: Selection, store: PlanStore, scratch: PlanStore) -> None:
        self._selection, self._store, self._scratch = selection, store, scratch
        self._judged = scratch.texts()
        self._measured: dict[frozenset[tuple[str, str]], Cycles] = {}
        self.refused: dict[str, tuple[str, str]] = {}  # by file: its region's title, and why

    def cycles(self, new: Texts | None = None) -> Cycles:
        """With the plans that are kept by now, and these on top."""
        texts = self._store.texts() | (new or {})
        key = frozenset(texts.items())
        if key not in self._measured:
            with tempfile.TemporaryDirectory(prefix="fixgen-") as folder:
                trial = self._store.copy(Path(folder), texts)
                self._measured[key] = cycles_of(self._selection, trial)
        return self._measured[key]

    def keep_new_plans(self) -> None:
        """Call it with the store locked."""
        new = sorted(self._scratch.texts().items() - self._judged.items())
        self._judged.update(new)
        self._keep(new)

    def _harm(self, plans: Texts) -> str | None:
        before = self.cycles()
        try:
            after = self.cycles(plans)
        except TooLarge:
            return "exceed --max-code"
        slower = (it for it in before if after[it] > before[it])
        return next((f"slow {it} from {before[it]} to {after[it]} cycles" for it in slower), None)

    def _keep(self, plans: list[tuple[str, str]]) -> None:
        """All of them together if that slows nothing, and otherwise each half in turn."""
        if not (harm := self._harm(dict(plans))):
            write_files(self._store.destination, dict(plans))
            for name, _ in plans:
                self.refused.pop(name, None)
        elif len(plans) == 1:
            ((name, text),) = plans
            self.refused[name] = parse_plan(text, name).region, harm
        else:
            self._keep(plans[: len(plans) // 2])
            self._keep(plans[len(plans) // 2 :])
