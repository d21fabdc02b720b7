"""`fixgen tune` on a terminal: the progress bar, Ctrl-C and the summary."""

import os
import tempfile
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from fixgen import pipeline
from fixgen.catalogue import TARGETS
from fixgen.errors import FixgenError
from fixgen.output import Selection
from fixgen.scheduler.cost import Cost
from fixgen.scheduler.regions import Region
from fixgen.scheduler.store import SHIPPED, PlanStore, is_plannable
from fixgen.scheduler.tuning import Subject, Tuner


def tune(selection: Selection, plans: Path | None, seconds: float, seed: int, only: str) -> int:
    if selection.isa not in TARGETS:
        raise FixgenError(f"C is scheduled by its compiler: tune one of {', '.join(TARGETS)}")
    plans = plans or selection.plans
    store = PlanStore(selection.isa, plans)
    _require_writable(plans)
    # The search does not see the clears and scrubs that an order brings with it.
    referee = pipeline.referee(selection) if selection.hides_transitions else None
    tuner = Tuner(_regions(selection, only), store, selection.family, seed, referee)
    interrupted = False
    columns = (BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False))
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("compiling the search", total=seconds)

        def report(elapsed: float, subject: Subject) -> None:
            status = f"{subject.region.title}: {_describe(subject.cost)}"
            bar.update(task, completed=elapsed, description=status)

        try:
            tuner.run(seconds, report)
        except KeyboardInterrupt:
            interrupted = True
    if plans:
        plans.mkdir(parents=True, exist_ok=True)
    improved = [subject for subject in tuner.subjects if subject.cost < subject.first_cost]
    for subject in improved:
        print(
            f"{subject.region.title}: {_describe(subject.first_cost)} -> {_describe(subject.cost)}"
        )
    summary = f"improved {len(improved)} of {len(tuner.subjects)} regions"
    print(
        "interrupted; " * interrupted
        + summary
        + f"; plans are in {plans or SHIPPED}" * bool(improved)
    )
    return 0


def _regions(selection: Selection, only: str) -> list[Region]:
    regions = [region for region in pipeline.regions(selection) if is_plannable(region)]
    chosen = [region for region in regions if only.casefold() in region.title.casefold()]
    if only and not chosen:
        titles = ", ".join(dict.fromkeys(repr(region.title) for region in regions))
        raise FixgenError(f"no region has {only!r} in its title: choose from {titles}")
    return chosen


def _describe(cost: Cost) -> str:
    return f"{cost.cycles} cycles" + " before spills" * bool(cost.excess)


def _require_writable(plans: Path | None) -> None:
    """Find out now, and not after a long search."""
    folder = plans or SHIPPED
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    try:
        tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        advice = "" if plans else "; give a folder with --plans"
        raise FixgenError(f"cannot write to {str(folder)!r}: {error.strerror}{advice}") from None
