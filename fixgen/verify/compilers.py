"""What the scheduler gains: the cycles of the portable C beside those of the assembly."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from rich import box
from rich.console import Console
from rich.table import Table

from fixgen.output import Output, Selection
from fixgen.verify.bench import Figure, measure
from fixgen.verify.toolchain import Compiler, installed

LEGEND = (
    "Cycles per call, modelled from an emulator's trace with no flash wait states. The compilers "
    "build the portable C at -O2. In brackets: their cycles over those of fixgen's assembly."
)


@dataclass(frozen=True)
class Comparison:
    """One selection of C on one processor."""

    selection: Selection
    runs_on: str
    assembly: list[Figure]
    compiled: dict[str, list[Figure]]  # by the compiler's name and version


def compare(portable: Output, assemblies: Sequence[Output]) -> list[Comparison]:
    """Meter the C under each installed compiler, for the ISA of each of the assemblies."""
    comparisons = []
    for assembly in assemblies:
        isa, figures = assembly.selection.isa, measure(assembly)
        compilers = [Compiler(isa, toolchain) for toolchain in installed(isa)]
        by_version = {compiler.version(): compiler for compiler in compilers}
        compiled = {name: measure(portable, compiler) for name, compiler in by_version.items()}
        comparisons.append(Comparison(portable.selection, isa, figures, compiled))
    return comparisons


def to_json(comparisons: Sequence[Comparison]) -> str:
    """A list with one flat record for each function, processor and compiler."""
    records = [
        asdict(comparison.selection)
        | {"runs_on": comparison.runs_on, "compiler": compiler}
        | figure.record()
        | {"assembly": ours.record()}
        for comparison in comparisons
        for compiler, figures in comparison.compiled.items()
        for figure, ours in zip(figures, comparison.assembly, strict=True)
    ]
    return json.dumps(records, indent=2)


def print_table(comparisons: Sequence[Comparison]) -> None:
    console = Console(markup=False, highlight=False)
    # rich would cut digits off to fit a narrow terminal; wrapped lines lose nothing.
    console.width = max(console.width, 80)
    for comparison in comparisons:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        table.add_column("function", no_wrap=True)
        for heading in ("assembly", *comparison.compiled):
            table.add_column(heading, justify="right", no_wrap=True)
        for ours, *theirs in zip(comparison.assembly, *comparison.compiled.values(), strict=True):
            cells = (f"{it.cycles} ({it.cycles / ours.cycles:.2f}x)" for it in theirs)
            table.add_row(ours.function, str(ours.cycles), *cells)
        selection = comparison.selection
        title = f"{selection.cipher} {selection.variant} on {comparison.runs_on}"
        console.print(f"{title}, for {selection.goal}: assembly and C", style="bold")
        console.print(table)
        console.print()
    console.print(LEGEND, style="dim")
