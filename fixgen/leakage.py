"""The terminal side of `fixgen leakage`: run both checks, print their verdicts, draw the plot."""

import contextlib
import io
import os
import secrets
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from fixgen.errors import FixgenError
from fixgen.output import Output
from fixgen.verify.leakage.exact import check
from fixgen.verify.leakage.survey import Untraceable
from fixgen.verify.leakage.ttest import THRESHOLD, Outcome, simulate
from fixgen.verify.toolchain import BuildError, Image, build

CHECKED = ("keyschedule", "keyschedule_dec", "encrypt", "decrypt")
PLOT_FORMATS = (".png", ".svg", ".pdf")
TRACES = range(100, 10_000_001)  # with fewer, t is too far from normal for the threshold
LISTED = 5  # failures for each function and check
CLIPPED = 100  # in the plot, which could not show an infinite t


def run(output: Output, *, traces: int, plot: Path | None, exact_only: bool) -> int:
    """The exit status: 0 if the code passes, or else 1."""
    _refuse_bad_input(output, traces, plot, exact_only)
    print(output.selection.flags)
    try:
        image = build(output.selection.isa, output.assembly)
    except BuildError as error:
        print(f"FAIL  build: {error}")
        return 1
    image = _checkable(output, image)
    passed = _exact(output, image)
    if not exact_only:
        passed &= _simulated(output, image, traces, plot)
    models = "values" if output.selection.leakage == "values" else "values and transitions"
    if passed:
        print(f"passed: at order {output.selection.order}, for {models}; no claim about a device")
    else:
        print("FAILED")
    return 0 if passed else 1


def _refuse_bad_input(output: Output, traces: int, plot: Path | None, exact_only: bool) -> None:
    if not output.selection.masking:
        raise FixgenError("leakage checks masked code: choose a scheme with --masking")
    if output.selection.isa == "c":
        raise FixgenError("leakage checks assembly: choose from armv7m, rv32i, rv32e")
    if traces not in TRACES:
        raise FixgenError(f"--traces must be from {TRACES[0]} to {TRACES[-1]}, not {traces}")
    if plot and exact_only:
        raise FixgenError("--plot draws the t-test, which --exact-only leaves out")
    if plot and plot.suffix.lower() not in PLOT_FORMATS:
        raise FixgenError(f"cannot plot to {str(plot)!r}: choose from {', '.join(PLOT_FORMATS)}")
    if plot and (os.path.isdir(plot) or not os.access(plot.parent, os.W_OK)):  # noqa: PTH112
        raise FixgenError(f"cannot plot to {str(plot)!r}: name a file in a writable folder")


def _checkable(output: Output, image: Image) -> Image:
    """The image without the key schedule's second name, which would only confuse a report."""
    prefix, functions = output.interface.prefix, output.interface.functions
    for function in CHECKED:
        if function in functions and f"{prefix}_{function}" not in image.exports:
            raise FixgenError(f"the code has no {prefix}_{function}: give its prefix with --prefix")
    alias, entry = f"{prefix}_keyschedule_dec", image.exports[f"{prefix}_keyschedule"]
    if image.exports.get(alias, entry) != entry:
        raise FixgenError(f"{alias} must be an alias of {prefix}_keyschedule to be checked")
    if others := [function for function in functions if function not in CHECKED]:
        print(f"note  not checked: {', '.join(others)}")
    return replace(image, symbols={name: at for name, at in image.symbols.items() if name != alias})


def _print_failures(check: str, function: str, failures: Sequence[str]) -> None:
    for failure in failures[:LISTED]:
        print(f"FAIL  {check}: {function}: {failure}")
    if len(failures) > LISTED:
        print(f"      and {len(failures) - LISTED} more")


def _exact(output: Output, image: Image) -> bool:
    verdicts = check(output, image)
    for function, observations, leaks in verdicts:
        if not leaks:
            print(f"ok    exact: {function}: {observations} distinct observations proved safe")
        failures = [f"{it.model or 'stopped'} at {it.instruction}: {it.message}" for it in leaks]
        _print_failures("exact", function, failures)
    sys.stdout.flush()
    return not any(verdict.leaks for verdict in verdicts)


def _simulated(output: Output, image: Image, traces: int, plot: Path | None) -> bool:
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("t-test", total=None)
            outcome = simulate(
                output, image, traces, lambda n, total: bar.update(task, completed=n, total=total)
            )
    except Untraceable as error:
        print(f"FAIL  t-test: {error}")
        return False
    for function in dict.fromkeys(curve.function for curve in outcome.curves):
        failures = [
            f"{it.model} at {it.instruction}: |t| = {abs(it.t):.1f} for {it.secret}"
            for it in outcome.alarms
            if it.function == function
        ]
        if not failures:
            curves = [it for it in outcome.curves if it.function == function]
            peaks = ", ".join(f"{it.model} {abs(it.t).max(initial=0):.1f}" for it in curves)
            print(f"ok    t-test: {function}: largest |t| in sets of {traces} traces: {peaks}")
        _print_failures("t-test", function, failures)
    if plot:
        _write_atomically(plot, _picture(output, outcome, traces, plot.suffix[1:]))
        print(f"wrote {plot}")
    return not outcome.alarms


def _write_atomically(path: Path, content: bytes) -> None:
    destination = Path(os.path.realpath(path))  # a link keeps pointing where it did
    staged = destination.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        staged.write_bytes(content)
        staged.replace(destination)
    except OSError as error:
        raise FixgenError(f"cannot write to {str(path)!r}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            staged.unlink()


def _picture(output: Output, outcome: Outcome, traces: int, suffix: str) -> bytes:
    from matplotlib.figure import Figure  # slow to import, and seldom needed

    functions = list(dict.fromkeys(curve.function for curve in outcome.curves))
    models = list(dict.fromkeys(curve.model for curve in outcome.curves))
    figure = Figure(figsize=(13, 1.4 + 2.1 * len(models)), layout="constrained")
    grid = figure.subplots(len(models), len(functions), sharex="col", sharey=True, squeeze=False)
    for curve in outcome.curves:
        axes = grid[models.index(curve.model), functions.index(curve.function)]
        t = curve.t.clip(-CLIPPED, CLIPPED)
        high = abs(t) > THRESHOLD
        axes.vlines(curve.steps, 0, t, linewidth=0.4, rasterized=True)
        axes.plot(curve.steps[high], t[high], ".", color="tab:red", markersize=4)
        for level in (-THRESHOLD, THRESHOLD):
            axes.axhline(level, color="tab:red", linestyle="--", linewidth=0.8)
        axes.margins(0.01, 0.12)
    for column, function in enumerate(functions):
        grid[0, column].set_title(function)
        grid[-1, column].set_xlabel("instructions executed")
    for row, model in enumerate(models):
        grid[row, 0].set_ylabel(f"t, {model}" + " transitions" * (model != "value"))
    figure.suptitle(
        f"{output.selection.flags}\nSimulated fixed-against-random t-test, {traces} traces a set. "
        f"Past ±{THRESHOLD}, the smaller t of two runs is drawn, clipped at ±{CLIPPED}.",
        fontsize=10,
    )
    picture = io.BytesIO()
    figure.savefig(picture, format=suffix.lower(), dpi=120)
    return picture.getvalue()
