"""The flags of each command."""

import argparse
import math
import os
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from fixgen import catalogue, pipeline
from fixgen.circuits import command as schedule_command
from fixgen.cli import commands
from fixgen.errors import FixgenError
from fixgen.masking.schemes import MASKINGS
from fixgen.modes.glue import MODES
from fixgen.pictures import command as draw_command
from fixgen.source import Source, load

_TABLE_WARNING = "t-table is not constant-time behind a cache"
_MOST_JOBS = 1024
_EXPLORE = "Search for the cheapest layouts of a cipher, and rank them."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FixgenError(f"{message} (see '{self.prog} --help')")


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="fixgen",
        description="Generate scheduled constant-time cipher assembly for microcontrollers.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=metadata.version("fixgen"))
    subparsers = parser.add_subparsers(
        required=True, metavar="{emit,verify,leakage,bench,tune,explore,schedule,draw,list}"
    )

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        sub.add_argument("--cipher", help=", ".join(catalogue.CIPHERS))
        sub.add_argument(
            "--variant",
            help=f"{', '.join(catalogue.VARIANTS)} (default: {catalogue.DEFAULT_VARIANT}); "
            + _TABLE_WARNING,
        )
        sub.add_argument("--isa", help=", ".join(catalogue.ISAS))
        sub.add_argument("--goal", help="speed (the default) unrolls; size loops and shares code")
        _add_source(sub)
        if name != "list":
            sub.add_argument(
                "--mode",
                action="append",
                default=[],
                dest="modes",
                metavar="MODE",
                help=f"{', '.join(MODES)}; may be repeated",
            )
            sub.add_argument(
                "--legacy-api",
                action="store_true",
                help="add the fixslicing authors' functions, such as aes128_encrypt_ffs",
            )
            sub.add_argument(
                "--masking",
                help=f"{', '.join(MASKINGS)}; two-bit reproduces a paper, and is not recommended",
            )
            sub.add_argument(
                "--order", type=int, default=1, metavar="D", help="of isw (default: 1)"
            )
            sub.add_argument(
                "--leakage",
                metavar="MODEL",
                help="the model in which masked code is secure: transitions (default) or values",
            )
            sub.add_argument(
                "--reserve",
                action="append",
                default=[],
                metavar="REG",
                help="a register that the code never touches; may be repeated",
            )
            sub.add_argument(
                "--no-wipe", action="store_true", help="leave secrets in registers and dead stack"
            )
            sub.add_argument(
                "--plans", type=_path, metavar="DIR", help="plans to use before those that ship"
            )
        return sub

    emit = command("emit", commands.run_emit, "Write assembly, and with -o its C header too.")
    verify = command(
        "verify", commands.run_verify, "Assemble the code, prove it, and test it in an emulator."
    )
    leakage = command(
        "leakage", commands.run_leakage, "Check masked code, exactly and by a simulated t-test."
    )
    for sub in (emit, verify, leakage):
        sub.add_argument("--prefix", metavar="P", help="what every C name starts with")
    for sub in (verify, leakage):
        sub.add_argument("--file", type=_path, metavar="P.S", help="check this, not fresh output")
    leakage.add_argument("--traces", type=int, default=1000, metavar="N", help="default: 1000")
    leakage.add_argument("--plot", type=_path, metavar="FILE", help="draw the t-trace")
    leakage.add_argument("--exact-only", action="store_true", help="skip the t-test")
    destination = emit.add_mutually_exclusive_group()
    destination.add_argument(
        "-o", dest="folder", type=_path, metavar="DIR", help="write P.S and P.h"
    )
    destination.add_argument(
        "--dump", metavar="PASS", help=f"print the IR after one of: {', '.join(pipeline.PASSES)}"
    )
    bench = command(
        "bench", commands.run_bench, "Show modelled cycles, flash and RAM beside the papers'."
    )
    bench.add_argument("--json", action="store_true", help="print JSON instead of tables")
    bench.add_argument(
        "--breakdown", action="store_true", help="add where the cycles go, and their floor"
    )
    tune = command(
        "tune", commands.run_tune, "Search for better schedules, and keep them in --plans."
    )
    tune.add_argument(
        "--seconds", type=_seconds, metavar="S", help="default: 60, or no search with --merge"
    )
    tune.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    tune.add_argument(
        "--jobs",
        type=_jobs,
        default=1,
        metavar="N",
        help="processes that search, or 'all' for one on each core (default: 1)",
    )
    tune.add_argument(
        "--merge",
        action="append",
        default=[],
        type=_path,
        metavar="DIR",
        help="first take the cheaper plans from another folder; may be repeated",
    )
    tune.add_argument(
        "--only", default="", metavar="TEXT", help="search only regions with this in their title"
    )
    _add_explore(
        subparsers.add_parser("explore", help=_EXPLORE, description=_EXPLORE, allow_abbrev=False)
    )
    for name, module in (("schedule", schedule_command), ("draw", draw_command)):
        summary = module.SUMMARY
        sub = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=module.run)
        module.add_arguments(sub)
    command("list", commands.run_list, "Show what can be emitted.")
    return parser


def _add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="source",
        type=_source,
        metavar="FILE.py",
        help="a Python file to run, which defines ciphers, variants or circuits; "
        "its first variant becomes the default",
    )


def _add_explore(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=commands.run_explore)
    parser.add_argument("--cipher", help=", ".join(catalogue.CIPHERS))
    parser.add_argument("--isa", help=", ".join(catalogue.TARGETS))
    _add_source(parser)
    parser.add_argument("--blocks", type=int, metavar="N", help="only this many blocks per call")
    parser.add_argument(
        "--top",
        type=int,
        default=3,
        metavar="N",
        help="rows for each number of blocks (default: 3)",
    )
    parser.add_argument("--show", type=int, metavar="ROW", help="print it as a file for --from")


def _path(text: str) -> Path:
    if not text or "\0" in text:
        raise argparse.ArgumentTypeError(f"{text!r} is not a path")
    return Path(text)


def _source(text: str) -> Source:
    return load(_path(text), catalogue.CIPHERS)


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")


def _jobs(text: str) -> int:
    if text == "all":
        has_affinity = hasattr(os, "sched_getaffinity")
        return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    if text not in map(str, range(1, _MOST_JOBS + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} is not 'all' or from 1 to {_MOST_JOBS}")
    return int(text)
