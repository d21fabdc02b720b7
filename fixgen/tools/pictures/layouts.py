"""Where each bit lives, round by round: on a terminal, and as a picture."""

import textwrap
from collections.abc import Iterator, Sequence

from fixgen.errors import require_extra
from fixgen.ir.nodes import WORD_BITS
from fixgen.tools.pictures.drawing import Label, Rectangle, Style, drawn
from fixgen.tools.pictures.panels import Panel
from fixgen.tools.pictures.strips import LEGEND, Strip

_MARGIN, _LABELS, _BOX, _LINE, _BYTE_GAP = 12, 150, 20, 15, 5  # in pixels
_WIDTH = 2 * _MARGIN + _LABELS + WORD_BITS * _BOX + 3 * _BYTE_GAP
_GREY = "#555"


def print_layouts(title: str, panels: Sequence[Panel]) -> None:
    require_extra("draw", "rich")
    from rich.console import Console
    from rich.text import Text

    console = Console(markup=False, highlight=False, soft_wrap=True)
    console.print(title, style="bold")
    for panel in panels:
        console.print(f"\n{panel.title}", style="bold")
        for caption, strips in panel.moments:
            console.print(f" {caption}{':' * bool(strips)}", style="italic")
            for strip in strips:
                console.print(f"  {strip.words}: {strip.holds}")
                lines = strip.lines()
                width = max(len(text) for _, texts in lines for text in texts)
                for label, texts in lines:
                    line = Text(f"    {label:<5}")
                    for index, (box, text) in enumerate(zip(strip.boxes, texts, strict=True)):
                        style = f"black on {box.colour}" if box else ""
                        line.append(" " * (index % 8 == 0))
                        line.append(f" {text or '.':>{width}}", style)
                    console.print(line)
    console.print("\n" + textwrap.fill(LEGEND, 78), style="dim")


def layouts_picture(title: str, panels: Sequence[Panel], suffix: str) -> bytes:
    y = _MARGIN + _LINE
    shapes: list[Rectangle | Label] = [Label(_MARGIN, y, title, Style(15, "bold"))]
    for panel in panels:
        y += 2 * _LINE
        shapes.append(Label(_MARGIN, y, panel.title, Style(weight="bold")))
        for position in (31, 24, 23, 16, 15, 8, 7, 0):
            x = _left(WORD_BITS - 1 - position) + _BOX // 2
            shapes.append(Label(x, y, str(position), Style(9, anchor="middle", colour=_GREY)))
        for caption, strips in panel.moments:
            shapes.append(Label(_left(0), y + _LINE - 2, caption, Style()))
            y += _LINE + 4
            for strip in strips:
                shapes += _strip(strip, y)
                y += _height(strip) + 4
    y += _LINE // 2
    for line in textwrap.wrap(LEGEND, 125):
        y += _LINE
        shapes.append(Label(_MARGIN, y, line, Style(colour=_GREY)))
    return drawn(shapes, _WIDTH, y + _MARGIN, suffix)


def _strip(strip: Strip, top: int) -> Iterator[Rectangle | Label]:
    lines = strip.lines()
    yield Label(_MARGIN, top + _LINE - 2, strip.words, Style())
    yield Label(_MARGIN, top + 2 * _LINE - 2, strip.holds, Style(colour=_GREY))
    for index, box in enumerate(strip.boxes):
        yield Rectangle(_left(index), top, _BOX - 1, _height(strip), box.colour if box else "#eee")
    for row, (label, texts) in enumerate(lines):
        y = top + (_height(strip) - _LINE * len(lines)) // 2 + _LINE * (row + 1) - 4
        yield Label(_left(0) - 5, y, label, Style(9, anchor="end", colour=_GREY))
        style = Style(9, "normal", "middle", "#444") if row else Style(11, "bold", "middle")
        yield from (Label(_left(n) + _BOX // 2, y, it, style) for n, it in enumerate(texts) if it)


def _height(strip: Strip) -> int:
    return _LINE * max(2, len(strip.lines())) + 2


def _left(index: int) -> int:
    return _MARGIN + _LABELS + _BOX * index + _BYTE_GAP * (index // 8)
