"""Build and run Mbed TLS's test suites and self-tests."""

import functools
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mbedtls_suites.building import Build, C, write
from mbedtls_suites.sources import BUILD, source
from mbedtls_suites.spy import calls_in, spy
from rtl.shell import run

VERSION = "3.5.1"  # the only download that has the suites
SELF_TESTS = "self-tests"
_HELPERS = ("helpers", "random", "asn1_helpers", "psa_crypto_helpers", "psa_exercise_key")
_TOTALS = re.compile(r"^(?:PASSED|FAILED) \((\d+) / (\d+) tests \((\d+) skipped\)\)", re.MULTILINE)


class Counts(NamedTuple):
    passed: int
    skipped: int
    failed: int

    def __str__(self) -> str:
        return " / ".join(f"{count:,}" for count in self)


class Result(NamedTuple):
    counts: Counts
    failures: frozenset[str]  # the tests' names
    calls: Counter[str]  # of fixgen's functions


def result_of(log: str, status: int) -> Result:
    """A run that ends badly or passes nothing has a failure, whatever it printed."""
    failures = set(re.findall(r"^(.+?)[ .]* (?:FAILED|failed)$", log, re.MULTILINE))
    if totals := _TOTALS.search(log):
        good, total, skipped = map(int, totals.groups())
        counts = Counts(good - skipped, skipped, total - good)
    else:
        verdicts = Counter(re.findall(r"\b(passed|skipped|failed)\b", log))
        counts = Counts(verdicts["passed"], verdicts["skipped"], verdicts["failed"])
    if (status and not counts.failed) or not (counts.passed or counts.failed):
        counts = counts._replace(failed=1)
        failures.add("the run as a whole")
    return Result(counts, frozenset(failures), calls_in(log))


def execute(build: Build, program: Path) -> tuple[str, int]:
    """What it prints, which is also kept beside it, and its exit status."""
    (BUILD / "suites" / "data_files").mkdir(parents=True, exist_ok=True)  # for a seed file
    done = subprocess.run(
        [*build.platform.emulator, program],
        cwd=BUILD / "suites",
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        timeout=1200,
    )
    write(program.with_suffix(".log"), done.stdout)
    return done.stdout, done.returncode


def run_suite(build: Build, suite: str, *, sabotage: bool = False) -> Result:
    sources, flags = ([C / "self_test.c"], []) if suite == SELF_TESTS else _suite(build, suite)
    sources.append(C / "fake_entropy.c")
    if build.api:
        stand_in, wraps = spy(build, sabotage=sabotage)
        sources, flags = [*sources, stand_in], [*flags, *wraps]
    log, status = execute(build, build.program(suite + "-sabotaged" * sabotage, sources, flags))
    return result_of(log, status)


def _suite(build: Build, suite: str) -> tuple[list[Path], list[str]]:
    tests = source(VERSION) / "tests"
    sources = [_generated(suite), *(tests / "src" / f"{name}.c" for name in _HELPERS)]
    return sources, ["-O0", "-w", f"-I{tests / 'include'}", f"-I{build.tree / 'library'}"]


@functools.cache
def _generated(suite: str) -> Path:
    """One program for all of a suite's data files, to compile it once."""
    tests, folder = source(VERSION) / "tests", BUILD / "suites"
    suites, name = tests / "suites", f"test_suite_{suite}"
    if not (folder / f"{name}.c").exists():
        parts: Sequence[Path] = sorted(suites.glob(f"{name}.*data"))
        write(folder / f"{name}.data", "\n\n".join(part.read_text() for part in parts))
        run(
            f"generate {name}",
            *(sys.executable, tests / "scripts" / "generate_test_code.py"),
            *("-f", suites / f"{name}.function", "-d", f"{name}.data", "-s", suites, "-o", "."),
            *("-t", suites / "main_test.function", "-p", suites / "host_test.function"),
            *("--helpers-file", suites / "helpers.function"),
            cwd=folder,
        )
    return folder / f"{name}.c"
