"""Meter each function, and set the figures beside the papers'."""

import json
import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from rich import box
from rich.console import Console
from rich.table import Table

from fixgen.output import Output, Selection
from fixgen.verify.implementation import Implementation
from fixgen.verify.papers import Published, published
from fixgen.verify.toolchain import Compiler
from fixgen.verify.trials import BLOCK_FUNCTIONS, Subject

LEGEND = (
    "Cycles are modelled from an emulator's trace, with no flash wait states. The papers' were "
    "measured on boards: per block for encrypt and decrypt, otherwise per call. Flash (code "
    "executed and tables read in one aligned call), stack and key RAM are in bytes."
)
HEADINGS = (
    "modelled\ncycles",
    "per\nblock",
    "paper",
    "flash",
    "paper",
    "stack",
    "paper",
    "key\nRAM",
)


@dataclass(frozen=True)
class Figure:
    """The cost of one call with aligned buffers. Cycles are modelled; sizes are in bytes."""

    function: str
    cycles: int
    cycles_per_block: float | None  # None for a key schedule
    flash: int
    stack: int
    key_ram: int

    def record(self) -> dict[str, object]:
        """For JSON, under names that can't be taken for measurements."""
        return {
            f"modelled_{name}" if name.startswith("cycles") else name: value
            for name, value in asdict(self).items()
        }


Results = Sequence[tuple[Selection, Sequence[Figure]]]


def measure(output: Output, compiler: Compiler | None = None) -> list[Figure]:
    """Meter every function. Raises FixgenError if the code doesn't build or doesn't return."""
    implementation, interface = Implementation(output, compiler), output.interface
    figures = []
    for function in interface.functions:
        subject = Subject(implementation, function)
        trial = subject.trial(random.Random(0).randbytes, subject.placements()[0])
        trace = implementation.machine.trace(subject.symbol, *trial.arguments).trace
        cycles, key_ram = trace.cycles, 4 * interface.keys_words
        per_block = cycles / interface.blocks if function in BLOCK_FUNCTIONS else None
        figures.append(Figure(function, cycles, per_block, trace.flash, trace.stack, key_ram))
    return figures


def to_json(results: Results) -> str:
    """A list with one flat record for each function of each selection."""
    records = []
    for selection, figures in results:
        for figure in figures:
            paper = published(selection, figure.function)
            names = vars(selection) | {"source": selection.source and selection.source.name}
            records.append(names | figure.record() | {"paper": paper and asdict(paper)})
    return json.dumps(records, indent=2)


def print_table(results: Results) -> None:
    console = Console(markup=False, highlight=False)
    # rich would cut digits off to fit a narrow terminal; wrapped lines lose nothing.
    console.width = max(console.width, 80)
    sources: dict[str, None] = {}
    for selection, figures in results:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False)
        table.add_column("function", no_wrap=True)
        for heading in HEADINGS:
            style = "dim" if heading == "paper" else ""
            table.add_column(heading, justify="right", no_wrap=True, style=style)
        notes = []
        for figure in figures:
            paper = published(selection, figure.function)
            table.add_row(figure.function, *_cells(figure, paper))
            if paper:
                sources[paper.source] = None
                notes += [f"The paper's {figure.function}: {paper.note}."] * bool(paper.note)
        title = f"{selection.cipher} {selection.variant} on {selection.isa}, for {selection.goal}"
        if selection.masking:
            title += f", {selection.masking} of order {selection.order} against {selection.leakage}"
        console.print(title, style="bold")
        console.print(table)
        for note in notes:
            console.print(note, style="dim")
        console.print()
    for line in (LEGEND, *(f"Source: {source}." for source in sources)):
        console.print(line, style="dim")


def _cells(ours: Figure, paper: Published | None) -> list[str]:
    cycles, flash, stack = (paper.cycles, paper.flash, paper.stack) if paper else (None,) * 3
    values = (ours.cycles, ours.cycles_per_block, cycles, ours.flash, flash, ours.stack, stack)
    return [
        "-" if value is None else f"{value:.1f}".removesuffix(".0")
        for value in (*values, ours.key_ram)
    ]
