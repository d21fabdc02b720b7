"""The tables of docs/mbedtls.md."""

import re
from collections.abc import Iterable
from pathlib import Path

from fixgen.errors import FixgenError
from fixgen.files import read_text, write_files
from mbedtls_suites import cycles, matrix

PAGE = Path(__file__).resolve().parent.parent / "docs" / "mbedtls.md"


def of_suites(rows: Iterable[matrix.Row]) -> str:
    lines = [
        "| `--api` | Library | Suite | Stock | With fixgen | Calls of fixgen | Fail if sabotaged |",
        "| --- | --- | --- | --: | --: | --: | --: |",
    ]
    for (build, suite), stock, ours, sabotaged in rows:
        notes = [build.version, *["Cortex-M4"] * bool(build.platform.emulator)]
        notes += ["`aes128`"] * (build.selection != matrix.SELECTIONS[0])
        notes += ["without its AES"] * (build.config == "psa_only.h")
        lines.append(
            f"| `{build.api}` | {', '.join(notes)} | {suite} | {stock.counts} | {ours.counts} "
            f"| {ours.calls.total():,} | {sabotaged.counts.failed:,} |"
        )
    return "\n".join(lines) + "\n"


def of_cycles(rows: Iterable[cycles.Row]) -> str:
    return (
        "| Mode | Bytes | Stock | With fixgen | fixgen directly | Overhead |\n"
        "| --- | --: | --: | --: | --: | --: |\n"
    ) + "".join(
        f"| {it.job} | {it.length} | {it.stock:,} | {it.drop_in:,} | {it.direct:,} "
        f"| {it.overhead:.1%} |\n"
        for it in rows
    )


def publish(name: str, table: str) -> None:
    """Print it, and put it under its mark."""
    print(table)
    before, mark, after = read_text(PAGE).partition(f"<!-- make mbedtls: {name} -->\n\n")
    if not mark:
        raise FixgenError(f"{PAGE} has no mark for the table {name}")
    after = re.sub(r"\A(\|.*\n)*", "", after)
    write_files(PAGE.parent, {PAGE.name: before + mark + table + after})
