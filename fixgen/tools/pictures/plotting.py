"""matplotlib, set up to give small files with the same bytes every time."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from fixgen.errors import require_extra
from fixgen.tools.pictures import MADE_BY

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's colours, and shapes too, so that no reader depends on colour.
COLOURS = ("#0072b2", "#009e73", "#e69f00", "#cc79a7", "#d55e00", "#555555", "#56b4e9")
MARKERS = "osD^vPX<>"
KIB = 1024

_UNDATED: dict[str, dict[str, None]] = {
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
    "png": {},
}
_DOTS, _MOST_PIXELS = 144, 60_000  # in an inch, and along a side


def plotted(draw: Callable[[Figure], None], inches: tuple[float, float], suffix: str) -> bytes:
    require_extra("draw", "matplotlib")
    import matplotlib.style
    from matplotlib.figure import Figure

    settings = {
        "svg.fonttype": "none",
        "svg.hashsalt": "fixgen",
        "font.size": 9,
        "font.sans-serif": ["DejaVu Sans", "Verdana"],
        "text.parse_math": False,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "legend.frameon": False,
    }
    # "default" sets aside the user's own matplotlibrc.
    with matplotlib.style.context(["default", settings]):
        figure = Figure(figsize=inches, layout="constrained")
        draw(figure)
        picture, kind = io.BytesIO(), suffix.lower().removeprefix(".")
        dots, metadata = min(_DOTS, _MOST_PIXELS / max(inches)), {"Creator": MADE_BY}
        figure.savefig(picture, format=kind, dpi=dots, metadata=metadata | _UNDATED[kind])
    if kind != "svg":
        return picture.getvalue()
    return b"".join(line.strip() + b"\n" for line in picture.getvalue().splitlines())


def flash_axis(axes: Axes, flashes: Sequence[int]) -> None:
    """It is in KiB, and takes in these numbers of bytes."""
    axes.set_xscale("log", base=2)
    low, high = min(flashes) / KIB / 1.25, max(flashes) / KIB * 1.25
    ticks = [2.0**power for power in range(-4, 10) if low <= 2.0**power <= high]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.minorticks_off()
    axes.set(xlim=(low, high), xlabel="flash of encrypt, in KiB")
    axes.grid(color="#e8e8e8", linewidth=0.6)
