"""Register pressure along a circuit's schedule."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fixgen.circuits.graph import RELOAD, Graph
from fixgen.tools.pictures.plotting import plotted
from fixgen.tools.schedule.compiling import Compiled
from fixgen.tools.schedule.ordering import budget_for
from fixgen.tools.schedule.translation import translate

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_COLUMNS, _ROWS = 72, 24  # of the plot on a terminal
_POINTS = 500  # of each curve in a file


@dataclass(frozen=True)
class Pressure:
    """Wires that are live after each gate."""

    as_written: list[int]
    scheduled: list[int]
    in_registers: list[int]
    registers: int  # that the schedule may fill


def pressure_of(compiled: Compiled) -> Pressure:
    target, graph = compiled.settings.target, compiled.graph
    written = translate(compiled.netlist, target).graph
    budget = budget_for(written, target, rewrite=False)
    return Pressure(
        live_wires(written, budget.streamed, with_spilled=True),
        live_wires(graph, budget.streamed, with_spilled=True),
        live_wires(graph, budget.streamed, with_spilled=False),
        budget.registers,
    )


def live_wires(graph: Graph, streamed: bool, *, with_spilled: bool) -> list[int]:
    """A streamed circuit's inputs count from their first use, and its outputs to their last."""
    names = list(range(graph.inputs))
    births = {} if streamed else dict.fromkeys(names, 0)
    deaths: dict[int, int] = {}
    gates = 0
    for shape, sources in graph.nodes:
        names.append(names[sources[0]] if shape == RELOAD and with_spilled else len(names))
        births.setdefault(names[-1], gates)
        if shape != RELOAD:
            for source in sources:
                births.setdefault(names[source], gates)
                deaths[names[source]] = gates
            gates += 1
    deaths.update({names[output]: gates for output in graph.outputs if not streamed})
    changes = [0] * (gates + 1)
    for name, death in deaths.items():
        changes[births[name]] += 1
        changes[death] -= 1
    return list(itertools.accumulate(changes[:gates]))


def _peaks(curve: Sequence[int], count: int) -> list[int]:
    """At most `count` points, each the highest of its stretch."""
    count = min(count, len(curve))
    bounds = [len(curve) * n // count for n in range(count + 1)]
    return [max(curve[start:end]) for start, end in itertools.pairwise(bounds)]


def pressure_text(title: str, pressure: Pressure) -> str:
    curves = (pressure.in_registers, pressure.scheduled, pressure.as_written)
    count = min(_COLUMNS, *map(len, curves))
    columns = list(zip(*(_peaks(curve, count) for curve in curves), strict=True))
    highest = max(1, *map(max, curves))
    step = -(-highest // _ROWS)
    lines = [title, ""]
    for level in reversed(range(1, highest + 1, step)):
        marks = (
            next((mark for mark, n in zip("#+.", column, strict=True) if n >= level), " ")
            for column in columns
        )
        lines.append(f"{level:>5} |{''.join(marks)}".rstrip())
    return "\n".join(
        [
            *lines,
            f"      +{'-' * count}",
            f"       gates 1 to {len(pressure.scheduled)}",
            "",
            f"# wires in registers, of which there are {pressure.registers}",
            f"+ wires in memory: up to {max(pressure.scheduled)} are live in all",
            f". live in the order as written: up to {max(pressure.as_written)}\n",
        ]
    )


def pressure_picture(title: str, pressure: Pressure, suffix: str) -> bytes:
    def points(curve: Sequence[int]) -> tuple[list[int], list[float]]:
        peaks = _peaks(curve, _POINTS)
        return peaks, [len(curve) * n / len(peaks) for n in range(len(peaks) + 1)]

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        axes.stairs(*points(pressure.scheduled), fill=True, color="#f5b971", label="in memory")
        axes.stairs(
            *points(pressure.in_registers), fill=True, color="#8fbce6", label="in registers"
        )
        axes.stairs(
            *points(pressure.as_written),
            baseline=None,
            color="#333",
            label="in the order as written",
        )
        limit = f"{pressure.registers} registers"
        axes.axhline(pressure.registers, color="#c0392b", linestyle="--", linewidth=1, label=limit)
        axes.set(title=title, xlabel="gates executed", ylabel="live wires")
        axes.margins(x=0)
        axes.locator_params(integer=True)
        figure.legend(loc="outside lower center", ncols=4)

    return plotted(draw, (8, 3.6), suffix)
