"""Cycles against flash, for every variant of a cipher, with the papers' points beside ours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from fixgen.driver import pipeline
from fixgen.driver.output import Selection
from fixgen.tools.papers import BOARDS, published
from fixgen.tools.pictures.plotting import COLOURS, KIB, MARKERS, flash_axis, plotted

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Point(NamedTuple):
    isa: str
    variant: str
    goal: str
    is_ours: bool
    flash: int
    cycles: float  # per block


def measured(selections: Sequence[Selection]) -> list[Point]:
    """A paper with one form of a variant gives one point, though both goals are compared to it."""
    points: dict[Point, Point] = {}
    for point in (point for selection in selections for point in _points(selection)):
        points.setdefault(point if point.is_ours else point._replace(goal=""), point)
    return list(points.values())


def _points(selection: Selection) -> Iterator[Point]:
    from fixgen.tools.checks import measure  # needs the extra "all"

    names = (selection.isa, selection.variant, selection.goal)
    figures = measure(pipeline.generate(selection))
    ours = next(figure for figure in figures if figure.function == "encrypt")
    assert ours.cycles_per_block is not None
    yield Point(*names, True, ours.flash, ours.cycles_per_block)
    if paper := published(selection, "encrypt"):
        yield Point(*names, False, paper.flash, paper.cycles)


def costs_text(title: str, points: Sequence[Point]) -> str:
    width = max(len("variant"), *(len(point.variant) for point in points))
    lines = [title, "", f"{'isa':<8}{'variant':<{width}}  {'code':<16}{'flash':>6}{'cycles':>9}"]
    for point in sorted(points, key=lambda p: (p.isa, p.variant, not p.is_ours)):
        code = f"ours, for {point.goal}" if point.is_ours else "the paper's"
        figures = f"{point.flash:>6}{point.cycles:>9.1f}"
        lines.append(f"{point.isa:<8}{point.variant:<{width}}  {code:<16}{figures}")
    return "\n".join(
        [*lines, "", "Our cycles are modelled. The papers' were measured on boards.\n"]
    )


def costs_picture(title: str, points: Sequence[Point], suffix: str) -> bytes:
    isas = list(dict.fromkeys(point.isa for point in points))
    variants = list(dict.fromkeys(point.variant for point in points))
    styles = {
        variant: (COLOURS[n % len(COLOURS)], MARKERS[n % len(MARKERS)])
        for n, variant in enumerate(variants)
    }

    def draw(figure: Figure) -> None:
        from matplotlib.lines import Line2D

        grid = figure.subplots(1, len(isas), squeeze=False)[0]
        for axes, isa in zip(grid, isas, strict=True):
            _panel(axes, isa, [point for point in points if point.isa == isa], styles)
        grid[0].set_ylabel("cycles per block")
        keys = [
            Line2D([], [], color=colour, marker=marker, linestyle="", label=_named(variant))
            for variant, (colour, marker) in styles.items()
        ]
        keys.append(Line2D([], [], color="k", marker="o", lw=1, label="fixgen, modelled"))
        if not all(point.is_ours for point in points):
            label = "papers, on boards"
            keys.append(Line2D([], [], color="k", marker="o", mfc="w", lw=1, ls=":", label=label))
        figure.legend(handles=keys, loc="outside lower center", ncols=4)
        figure.suptitle(title)

    return plotted(draw, (9, 5), suffix)


def _panel(
    axes: Axes, isa: str, points: Sequence[Point], styles: dict[str, tuple[str, str]]
) -> None:
    for is_ours in (False, True):
        for variant, (colour, marker) in styles.items():
            line = [p for p in points if (p.variant, p.is_ours) == (variant, is_ours)]
            if line:
                axes.plot(
                    [point.flash / KIB for point in line],
                    [point.cycles for point in line],
                    color=colour,
                    marker=marker,
                    markerfacecolor=colour if is_ours else "white",
                    linestyle="-" if is_ours else ":",
                    linewidth=1,
                )
    flash_axis(axes, [point.flash for point in points])
    axes.set_title(f"{isa} ({BOARDS[isa]})" if isa in BOARDS else isa)


def _named(variant: str) -> str:
    return variant + " (not constant-time)" * (variant == "t-table")
