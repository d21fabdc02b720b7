"""Cycles against flash, for what `fixgen explore` found."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from fixgen.tools.explore.meter import Price
from fixgen.tools.pictures.plotting import COLOURS, KIB, MARKERS, flash_axis, plotted

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Row(NamedTuple):
    label: str
    blocks: int
    is_find: bool
    prices: tuple[Price, Price]  # for size and for speed


def finds_picture(title: str, rows: Sequence[Row], others: Sequence[Price], suffix: str) -> bytes:
    """Each number of blocks has a colour, and each of its rows a shape."""
    counts = sorted({row.blocks for row in rows})
    colours = dict(zip(counts, itertools.cycle(COLOURS)))
    markers = {blocks: itertools.cycle(MARKERS) for blocks in counts}

    def points(prices: Sequence[Price]) -> tuple[list[float], list[float]]:
        return [it.flash / KIB for it in prices], [it.cycles for it in prices]

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        for rank, row in enumerate(rows):
            axes.plot(
                *points(row.prices),
                color=colours[row.blocks],
                marker=next(markers[row.blocks]),
                markerfacecolor=colours[row.blocks] if row.is_find else "white",
                linestyle="-" if row.is_find else ":",
                linewidth=1,
                zorder=2 + len(rows) - rank,
                label=f"{row.label} ({row.blocks} block{'s' * (row.blocks > 1)})",
            )
        axes.plot(
            *points(others), ".", color="#aaa", label="other forms that were tried, for speed"
        )
        flash_axis(axes, [it.flash for it in (*others, *(it for x in rows for it in x.prices))])
        axes.set(title=title, ylabel="modelled cycles per block")
        figure.legend(loc="outside right center")

    return plotted(draw, (11, max(5, 0.2 * len(rows) + 0.6)), suffix)
