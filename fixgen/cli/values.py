"""The kinds of value that flags take."""

import argparse
import math
import os
from pathlib import Path

from fixgen.backends.targets import CPUS
from fixgen.driver import catalogue
from fixgen.driver.source import load

_MOST_JOBS = 1024


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="source",
        type=lambda text: load(path(text), catalogue.CIPHERS),
        metavar="FILE.py",
        help="a Python file to run, which defines ciphers, variants or circuits; "
        "its first variant becomes the default",
    )


def add_cpu(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cpu",
        help=f"{', '.join(CPUS)}: a core or chip, which gives the ISA, the timing and the cache",
    )


def path(text: str) -> Path:
    if not text or "\0" in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not a path")
    return Path(text)


def picture(text: str) -> Path:
    if path(text).suffix.lower() not in (".svg", ".pdf", ".png"):
        raise argparse.ArgumentTypeError(f"{text!r} does not end in .svg, .pdf or .png")
    return Path(text)


def seconds(text: str) -> float:
    if not 0 < _number(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return float(text)


def seconds_or_zero(text: str) -> float:
    if not 0 <= _number(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not 0 or a positive number")
    return float(text)


def jobs(text: str) -> int:
    if text == "all":
        has_affinity = hasattr(os, "sched_getaffinity")
        return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    if text not in map(str, range(1, _MOST_JOBS + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} is not 'all' or from 1 to {_MOST_JOBS}")
    return int(text)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
