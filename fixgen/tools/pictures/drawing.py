"""A picture made of boxes and labels at known places, in any format."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from fixgen.tools.pictures import MADE_BY
from fixgen.tools.pictures.plotting import plotted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_POINTS = 72  # in an inch; a point is a pixel of the SVG


class Rectangle(NamedTuple):
    x: int
    y: int  # from the top
    width: int
    height: int
    colour: str


class Style(NamedTuple):
    size: int = 11
    weight: str = "normal"
    anchor: str = "start"  # or middle or end
    colour: str = "#000"


class Label(NamedTuple):
    x: int
    y: int  # of the baseline
    text: str
    style: Style


def drawn(shapes: Sequence[Rectangle | Label], width: int, height: int, suffix: str) -> bytes:
    """matplotlib's own SVG would be ten times as large."""
    boxes = [it for it in shapes if isinstance(it, Rectangle)]
    labels = [it for it in shapes if isinstance(it, Label)]
    if suffix.lower() == ".svg":
        return _svg(boxes, labels, width, height).encode()

    def draw(figure: Figure) -> None:
        from matplotlib import collections, patches

        figure.set_layout_engine("none")
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
        axes.set_axis_off()
        areas = [patches.Rectangle((it.x, it.y), it.width, it.height) for it in boxes]
        colours = [it.colour for it in boxes]
        axes.add_collection(collections.PatchCollection(areas, facecolors=colours, linewidths=0))
        for x, y, text, (size, weight, anchor, colour) in labels:
            side = {"start": "left", "middle": "center", "end": "right"}[anchor]
            axes.text(x, y, text, size=size, weight=weight, ha=side, color=colour)

    return plotted(draw, (width / _POINTS, height / _POINTS), suffix)


def _svg(boxes: Sequence[Rectangle], labels: Sequence[Label], width: int, height: int) -> str:
    size = f'width="{width}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" '
        'font-family="DejaVu Sans, Verdana, sans-serif">',
        f"<!-- {MADE_BY} -->",
        f'<rect {size} fill="#fff"/>',
    ]
    for _, row in itertools.groupby(boxes, lambda it: it.y):
        rectangle = '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'
        lines.append("".join(rectangle.format(*it) for it in row))
    for style, run in itertools.groupby(labels, lambda it: it.style):
        group = '<g font-size="{}" font-weight="{}" text-anchor="{}" fill="{}">'.format(*style)
        texts = (f'<text x="{it.x}" y="{it.y}">{escape(it.text)}</text>' for it in run)
        lines.append(f"{group}{''.join(texts)}</g>")
    return "\n".join([*lines, "</svg>\n"])
