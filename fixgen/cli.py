"""The command line: arguments and printing."""

import argparse
import math
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from fixgen import catalogue, pipeline
from fixgen.errors import FixgenError, require_extra
from fixgen.files import read_text, write_files
from fixgen.masking.schemes import MASKINGS
from fixgen.modes.glue import MODES
from fixgen.output import Output, Selection
from fixgen.source import Source, load

_RUNNING_CODE = ("capstone", "Crypto", "elftools", "rich", "unicorn")
_PAPERS_ISAS = ("armv7m", "rv32i")  # what bench shows unless it is told
_TABLE_WARNING = "t-table is not constant-time behind a cache"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise FixgenError(f"{message} (see '{self.prog} --help')")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except FixgenError as error:
        print(f"fixgen: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python would complain again when it flushes standard output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"fixgen: {error.filename or 'standard output'}: {error.strerror}", file=sys.stderr)
        return 2
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="fixgen",
        description="Generate scheduled constant-time cipher assembly for microcontrollers.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=metadata.version("fixgen"))
    commands = parser.add_subparsers(required=True, metavar="{emit,verify,leakage,bench,tune,list}")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        sub.add_argument("--cipher", help=", ".join(catalogue.CIPHERS))
        sub.add_argument(
            "--variant",
            help=f"{', '.join(catalogue.VARIANTS)} (default: {catalogue.DEFAULT_VARIANT}); "
            + _TABLE_WARNING,
        )
        sub.add_argument("--isa", help=", ".join(catalogue.ISAS))
        sub.add_argument("--goal", help="speed (the default) unrolls; size loops and shares code")
        sub.add_argument(
            "--from",
            dest="source",
            type=_source,
            metavar="FILE.py",
            help="a Python file of further ciphers, variants or circuits; it is run",
        )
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

    emit = command("emit", _emit, "Write assembly, and with -o its C header too.")
    verify = command("verify", _verify, "Assemble the code, prove it, and test it in an emulator.")
    leakage = command("leakage", _leakage, "Check masked code, exactly and by a simulated t-test.")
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
    bench = command("bench", _bench, "Show modelled cycles, flash and RAM beside the papers'.")
    bench.add_argument("--json", action="store_true", help="print JSON instead of tables")
    tune = command("tune", _tune, "Search for better schedules, and keep them in --plans.")
    tune.add_argument("--seconds", type=_seconds, default=60, metavar="S", help="default: 60")
    tune.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    command("list", _list, "Show what can be emitted.")
    return parser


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


def _selections(options: argparse.Namespace) -> list[Selection]:
    source = options.source
    goal = "speed" if options.goal is None else options.goal
    found = list(catalogue.selections(options.cipher, options.variant, options.isa, goal, source))
    if options.variant is None:
        found = [s for s in found if s.variant == catalogue.default_variant(s.cipher, source)]
    if source and options.cipher is None:
        own = {name for variant in source.variants for name in variant.family.titles}
        found = [selection for selection in found if selection.cipher in own] or found
    if options.isa is None:
        found = [selection for selection in found if selection.isa in _PAPERS_ISAS]
    names = ("reserve", "masking", "order", "leakage", "modes", "legacy_api", "source")
    extras = {name: getattr(options, name) for name in names}
    extras["wipe"] = not options.no_wipe
    return [catalogue.select(s.cipher, s.isa, s.variant, s.goal, **extras) for s in found]


def _selection(options: argparse.Namespace) -> Selection:
    ciphers = catalogue.ciphers_of(options.source)
    for flag, choices in (("cipher", ciphers), ("isa", catalogue.ISAS)):
        if getattr(options, flag) is None:
            raise FixgenError(f"--{flag} is required: choose from {', '.join(choices)}")
    return _selections(options)[0]


def _warn(output: Output) -> None:
    for warning in output.warnings:
        print(f"fixgen: warning: {warning}", file=sys.stderr)


def _emit(options: argparse.Namespace) -> int:
    selection = _selection(options)
    if options.dump is not None:
        sys.stdout.write(pipeline.dump(selection, options.dump, options.plans))
        return 0
    output = pipeline.generate(selection, options.prefix, options.plans)
    if options.folder is None:
        sys.stdout.write(output.assembly)
    else:
        write_files(options.folder, output.files)
    _warn(output)
    return 0


def _checked_output(selection: Selection, options: argparse.Namespace) -> Output:
    """Fresh output, or the user's file under the selection's interface."""
    if options.file is None:
        output = pipeline.generate(selection, options.prefix, options.plans)
        _warn(output)
        return output
    # `emit -o` names the file after its prefix.
    prefix = options.file.stem if options.prefix is None else options.prefix
    return pipeline.around(read_text(options.file), selection, prefix)


def _verify(options: argparse.Namespace) -> int:
    selection = _selection(options)
    require_extra("verify", *_RUNNING_CODE)
    from fixgen.verify.checks import verify

    report = verify(_checked_output(selection, options))
    print(*report.lines(), sep="\n")
    return 0 if report.passed else 1


def _bench(options: argparse.Namespace) -> int:
    selections = _selections(options)
    require_extra("bench", *_RUNNING_CODE)
    from fixgen.verify import bench, compilers

    def generated(selection: Selection) -> Output:
        output = pipeline.generate(selection, plans=options.plans)
        _warn(output)
        return output

    if selections[0].isa == "c":
        comparisons = []
        for selection in selections:
            rivals = [generated(replace(selection, isa=isa)) for isa in _PAPERS_ISAS]
            comparisons += compilers.compare(generated(selection), rivals)
        print(compilers.to_json(comparisons)) if options.json else compilers.print_table(
            comparisons
        )
    else:
        results = [(selection, bench.measure(generated(selection))) for selection in selections]
        print(bench.to_json(results)) if options.json else bench.print_table(results)
    return 0


def _leakage(options: argparse.Namespace) -> int:
    selection = _selection(options)
    if not selection.masking:
        raise FixgenError(
            f"leakage checks masked code: choose --masking from {', '.join(MASKINGS)}"
        )
    require_extra("leakage", *_RUNNING_CODE, "matplotlib", "numpy")
    from fixgen.leakage import run

    output = _checked_output(selection, options)
    return run(output, traces=options.traces, plot=options.plot, exact_only=options.exact_only)


def _tune(options: argparse.Namespace) -> int:
    selection = _selection(options)
    require_extra("tune", "rich")
    from fixgen.tune import tune

    return tune(selection, options.plans, options.seconds, options.seed)


def _list(options: argparse.Namespace) -> int:
    names = (options.cipher, options.variant, options.isa, options.goal)
    found = list(catalogue.selections(*names, options.source))
    rows = [("cipher", "variant", "blocks", "isa", "goal", "")]
    for cipher, variant in dict.fromkeys((s.cipher, s.variant) for s in found):
        scheme = catalogue.ciphers_of(options.source)[cipher].variants[variant]()[0]
        isas = ",".join(dict.fromkeys(s.isa for s in found))
        goals = ",".join(dict.fromkeys(s.goal for s in found))
        note = "not constant-time behind a cache" * ("encrypt" in scheme.table_lookups)
        rows.append((cipher, variant, str(scheme.blocks), isas, goals, note))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    return 0
