"""Compare the drop-ins with the library, where its suites do not reach."""

import re
import shutil
from dataclasses import replace
from itertools import zip_longest

from mbedtls_suites.building import HOST, Build, C, register, write
from mbedtls_suites.sources import BUILD, PREBUILT, prebuilt
from mbedtls_suites.suites import execute, result_of
from rtl.checks import Rejected
from rtl.shell import run

_UNREGISTERED = "-DP_PSA_OWN_DISPATCH"


def check_modules(build: Build) -> None:
    logs = []
    for it in (replace(build, api=""), build):
        log, status = execute(it, it.program("transcript", [C / "transcript.c"]))
        if status or not log:
            raise Rejected(f"transcript failed in {it.folder}")
        logs.append(log)
    require_same(logs[0], logs[1], f"{build.folder}/transcript.log")


def require_same(stock: str, ours: str, name: str) -> None:
    for number, lines in enumerate(zip_longest(stock.splitlines(), ours.splitlines()), 1):
        if lines[0] != lines[1]:
            raise Rejected(f"line {number} of {name} is not stock's")


def check_driver(stock: Build) -> None:
    sources = [C / "overlaps.c", C / "fake_entropy.c", *stock.drop_in("psa")]
    program = stock.program("overlaps", sources, [f"-I{stock.generated}", _UNREGISTERED])
    require_passed(*execute(stock, program))


def check_prebuilt() -> None:
    """It has no source, so the driver runs beside it, and the registration is only compiled."""
    build, prefix = Build("3.6.5", HOST), prebuilt()
    tree, compiler = BUILD / f"registered-{PREBUILT}", HOST.compiler.split()
    shutil.copytree(prefix / "include", tree / "include", dirs_exist_ok=True)
    strict = ("-std=c99", "-Wall", "-Wextra", "-Werror", f"-I{build.generated}")

    sources = (C / "overlaps.c", *build.drop_in("psa"), prefix / "lib" / "libtfpsacrypto.a")
    linking = (
        *strict,
        f"-I{prefix / 'include'}",
        _UNREGISTERED,
        "-pthread",
        "-o",
        tree / "overlaps",
    )
    run(f"link with {PREBUILT}", *compiler, *sources, *linking)
    require_passed(*execute(build, tree / "overlaps"))

    # In place of its core: the prototypes of 3.6's wrappers.
    name = "psa_crypto_driver_wrappers.h"
    wrappers = r"psa_status_t psa_driver_wrapper_(?:cipher|aead|mac)_\w+\([^)]*\)"
    prototypes = re.findall(wrappers, (build.tree / "library" / name).read_text())
    write(tree / "core" / name, "".join(f"{it};\n" for it in prototypes))
    core = write(tree / "core" / "psa_crypto.c", f'#include "psa/crypto.h"\n#include "{name}"\n')
    register(build.generated, tree)
    flags = (*strict, f"-I{tree / 'include'}", "-DMBEDTLS_ALLOW_PRIVATE_ACCESS", "-fsyntax-only")
    run(f"register in {PREBUILT}", *compiler, core, *flags)


def require_passed(log: str, status: int) -> None:
    if failures := result_of(log, status).failures:
        raise Rejected(f"overlaps.c: {min(failures)} failed")
