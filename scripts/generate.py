"""Rebuild generated/, check that it is up to date, or verify what it holds."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fixgen.errors import FixgenError
from fixgen.files import read_text, write_files

FOLDER = Path(__file__).resolve().parent.parent / "generated"

# A sample to read and to diff, not the catalogue: CI proves every line of it on every change.
SELECTIONS = (
    "--cipher aes128 --isa armv7m",
    "--cipher aes128 --isa rv32i",
    "--cipher aes128 --cpu cortex-m4 --goal size --mode ctr --mode gcm",
    "--cipher aes128 --isa rv32i --goal size",
    "--cipher aes256 --variant semi-fixsliced --isa armv7m --goal size",
    "--cipher aes128 --variant barrel-shiftrows --isa rv32i --goal size",
    "--cipher aes128 --variant single-block --cpu cortex-m0plus --goal size",
    "--cipher aes128 --variant t-table --isa armv7m --goal size",
    "--cipher gift64 --cpu hazard3 --goal size",
    "--cipher giftb128 --isa armv7m",
    "--cipher skinny128-128 --isa rv32i --goal size",
    "--cipher ascon --isa armv7m --goal size",
    "--cipher aes128 --isa armv7m --goal size --masking trichina",
    "--cipher giftb128 --isa armv7m --goal size --masking secand --mode cofb",
)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="fail if a rebuild would change it")
    mode.add_argument(
        "--verify", action="store_true", help="prove each file, and check its masking"
    )
    options = parser.parse_args(arguments)
    try:
        return check() if options.check else verify() if options.verify else rebuild()
    except FixgenError as error:
        print(error, file=sys.stderr)
        return 2


def rebuild() -> int:
    fresh = _fresh()
    write_files(FOLDER, fresh)
    for name in _present() - fresh.keys():
        (FOLDER / name).unlink()
    print(f"wrote {len(fresh)} files, {sum(map(len, fresh.values())) / 1e6:.1f} MB")
    return 0


def check() -> int:
    fresh, present = _fresh(), _present()
    problems = [f"left over: {name}" for name in sorted(present - fresh.keys())]
    for name, text in fresh.items():
        if name not in present:
            problems.append(f"missing: {name}")
        elif (FOLDER / name).read_bytes() != text.encode():
            problems.append(f"stale: {name}")
    print(*problems, "run 'make generated'" if problems else "generated/ is up to date", sep="\n")
    return 1 if problems else 0


def verify() -> int:
    paths = sorted(FOLDER.glob("*.S"))
    if not paths:
        raise FixgenError("there is nothing to verify: run 'make generated'")
    checks = [[*_flags(path), "--file", str(path)] for path in paths]
    leakage = [["leakage", *flags, "--exact-only"] for flags in checks if "--masking" in flags]
    runs = _run_all([*leakage, *(["verify", *flags] for flags in reversed(checks))])
    for run in runs:
        print(run.stdout + run.stderr)
    failed = sum(run.returncode != 0 for run in runs)
    print(f"{len(runs) - failed} verified, {failed} rejected")
    return 1 if failed else 0


def _flags(path: Path) -> list[str]:
    """The selection that a file's own banner claims."""
    command = re.search(r"fixgen emit (.+)", read_text(path))
    if command is None:
        raise FixgenError(f"{path.name} does not name the command that made it")
    return command[1].split()


def _present() -> set[str]:
    return {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*") if path.is_file()}


def _fresh() -> dict[str, str]:
    with tempfile.TemporaryDirectory(prefix="fixgen-") as folder:
        for run in _run_all([["emit", *flags.split(), "-o", folder] for flags in SELECTIONS]):
            if run.returncode:
                raise FixgenError(run.stderr.strip())
            sys.stderr.write(run.stderr)
        return {path.name: read_text(path) for path in sorted(Path(folder).iterdir())}


def _run_all(commands: Sequence[Sequence[str]]) -> list[subprocess.CompletedProcess[str]]:
    def run(command: Sequence[str]) -> subprocess.CompletedProcess[str]:
        fixgen = [sys.executable, "-m", "fixgen"]
        return subprocess.run([*fixgen, *command], capture_output=True, text=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(run, commands))


if __name__ == "__main__":
    sys.exit(main())
