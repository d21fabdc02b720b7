"""Which suites run against which builds, and what each must show."""

import functools
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mbedtls_suites.building import CORTEX_M4, HOST, Build
from mbedtls_suites.suites import SELF_TESTS, Result, run_suite
from rtl.checks import Rejected

SELECTIONS = ("--cipher aes", "--cipher aes128 --variant single-block")
_MODULES = Build("3.6.5", HOST, "mbedtls")
_DRIVER = replace(_MODULES, api="psa")
_BY_BOTH = (
    "encrypt decrypt cbc_encrypt cbc_decrypt gcm_encrypt gcm_decrypt gcm_finish ccm_encrypt "
    "ccm_decrypt ccm_finish ccm_verify cmac_update cmac_finish"
)
_REACHED = {  # the functions that each drop-in must call
    "mbedtls": f"{_BY_BOTH} ctr cmac".split(),
    "psa": f"{_BY_BOTH} ctr_update gcm_verify ccm_star_start cmac_verify".split(),
}


class Case(NamedTuple):
    build: Build
    suite: str


class Row(NamedTuple):
    case: Case
    stock: Result
    ours: Result
    sabotaged: Result


def _cases(build: Build, suites: str) -> list[Case]:
    return [Case(build, suite) for suite in suites.split()]


CASES = (
    *_cases(_MODULES, "aes gcm ccm cmac ctr_drbg nist_kw psa_crypto"),
    *_cases(replace(_MODULES, version="3.5.1"), "cipher psa_crypto"),  # cipher needs 3.5
    *_cases(replace(_MODULES, selection=SELECTIONS[1]), "aes ccm cmac psa_crypto"),
    *_cases(replace(_MODULES, platform=CORTEX_M4), SELF_TESTS),
    *_cases(_DRIVER, "psa_crypto"),
    *_cases(replace(_DRIVER, version="3.5.1"), "psa_crypto"),
    *_cases(replace(_DRIVER, selection=SELECTIONS[1]), "psa_crypto"),
    *_cases(replace(_DRIVER, config="psa_only.h"), "psa_crypto"),
    *_cases(replace(_DRIVER, platform=CORTEX_M4), "psa_crypto"),
)
_run_stock = functools.cache(run_suite)


def measure(case: Case) -> Row:
    build, suite = case
    print(f"{suite} in {build.folder.name}", file=sys.stderr)
    stock = _run_stock(replace(build, api="", selection=SELECTIONS[0]), suite)
    ours, sabotaged = run_suite(build, suite), run_suite(build, suite, sabotage=True)
    return Row(case, stock, ours, sabotaged)


def check(rows: Sequence[Row]) -> None:
    calls: dict[str, Counter[str]] = {}
    for (build, suite), stock, ours, sabotaged in rows:
        where = f"{suite} in {build.folder}"
        if ours.failures - stock.failures or ours.counts.failed > stock.counts.failed:
            raise Rejected(f"{where} fails where stock does not: see {suite}.log there")
        if not ours.counts.passed:
            raise Rejected(f"{where} passes nothing")
        if sabotaged.counts.failed <= ours.counts.failed:
            raise Rejected(f"{where} passes with wrong keys, so it does not test fixgen")
        calls.setdefault(build.api, Counter()).update(ours.calls)
    for api, made in calls.items():
        if missed := [name for name in _REACHED[api] if not made[name]]:
            raise Rejected(f"--api {api} never called {', '.join(missed)}")
