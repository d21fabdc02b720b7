"""Test and meter the drop-ins for Mbed TLS. Each part rewrites its tables in docs/mbedtls.md."""

import argparse
import sys
from collections.abc import Sequence

from fixgen.errors import FixgenError
from mbedtls_suites import comparisons, cycles, matrix, tables
from mbedtls_suites.building import HOST, Build
from rtl.checks import Rejected

MOST_OVERHEAD = 0.1


def run_suites() -> None:
    rows = [matrix.measure(case) for case in matrix.CASES]
    tables.publish("suites", tables.of_suites(rows))
    matrix.check(rows)


def compare() -> None:
    for selection in matrix.SELECTIONS:
        comparisons.check_modules(Build("3.6.5", HOST, "mbedtls", selection))
    comparisons.check_driver(Build("3.6.5", HOST))
    comparisons.check_prebuilt()
    print("The drop-ins agree with the library on random messages.\n")


def meter() -> None:
    stock, driver, modules = map(cycles.firmware, ("", "psa", "mbedtls"))
    cycles.check_unpadding(driver)
    tables.publish("psa", tables.of_cycles(cycles.rows("psa", stock, driver)))
    rows = list(cycles.rows("mbedtls", stock, modules))
    tables.publish("modules", tables.of_cycles(rows))
    for row in rows:
        if row.overhead > MOST_OVERHEAD:
            raise Rejected(f"the modules add {row.overhead:.1%} to {row.job} of {row.length} bytes")


PARTS = {"suites": run_suites, "compare": compare, "cycles": meter}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m mbedtls_suites", description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="may be repeated")
    options = parser.parse_args(arguments)
    try:
        for part in options.only or PARTS:
            PARTS[part]()
    except (Rejected, FixgenError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Rejected) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
