"""The drop-ins for Mbed TLS. `make mbedtls` runs its long suites."""

import json
import re
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import pytest
from firmware import tools

from fixgen.cli import main
from fixgen.errors import FixgenError
from fixgen.verify.machine import Machine
from mbedtls_suites import comparisons, cycles, matrix, sources
from mbedtls_suites.building import HOST, Build, C
from mbedtls_suites.suites import result_of
from rtl.checks import Rejected

BOTH = ["emit", "--isa", "c", "--goal", "size", "--api", "psa", "--api", "mbedtls"]
SMALL = [*BOTH, "--cipher", "aes128", "--variant", "single-block", "--prefix", "aes"]
MODULES = "aes aesni aria camellia ccm cipher cipher_wrap cmac constant_time des gcm platform_util"
CONTEXTS = {"primitives": ["cipher"], "composites": ["mac", "aead"]}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    assert main([*SMALL, "-o", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def library():
    try:
        return sources.source("3.6.5")
    except FixgenError as error:
        tools.missing(f"Mbed TLS ({error})")


def test_the_drop_ins_pass_the_self_tests_and_compile_without_warnings(
    generated, library, tmp_path
):
    """With one key size, so that both fixgen's code and each fallback run."""
    tools.need("cc")
    off = "PSA_CRYPTO_C USE_PSA_CRYPTO CHACHA20_C CHACHAPOLY_C NIST_KW_C PLATFORM_C"
    lines = ['#include "aes_mbedtls_config.h"', *(f"#undef MBEDTLS_{it}" for it in off.split())]
    (tmp_path / "user.h").write_text("\n".join(lines))
    calls = " | ".join(f"mbedtls_{it}_self_test(1)" for it in ("aes", "gcm", "ccm", "cmac"))
    includes = (f'#include "mbedtls/{it}.h"\n' for it in ("aes", "gcm", "ccm", "cmac"))
    (tmp_path / "main.c").write_text(f"{''.join(includes)}int main(void) {{ return {calls}; }}")
    cc = ["cc", "-std=c99", "-Wall", "-Wextra", f"-I{library / 'include'}", f"-I{generated}"]
    cc.append(f'-DMBEDTLS_CONFIG_FILE="{C / "config.h"}"')
    for unconfigured, cause in (("psa_mac", "not registered"), ("mbedtls_aes", "not configured")):
        command = [*cc, "-fsyntax-only", generated / f"aes_{unconfigured}.c"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode and cause in done.stderr
    tools.run(*cc, "-fsyntax-only", "-DAES_PSA_OWN_DISPATCH", *generated.glob("aes_psa_*.c"))
    files = [generated / "aes.c", *generated.glob("aes_mbedtls_*.c"), "main.c"]
    files += [library / "library" / f"{name}.c" for name in MODULES.split()]
    tools.run(*cc, "-I.", '-DMBEDTLS_USER_CONFIG_FILE="user.h"', *files, "-o", "test", cwd=tmp_path)
    counts = result_of(tools.run(tmp_path / "test"), 0).counts
    assert counts.passed > 100 and not counts.skipped and not counts.failed


def test_the_description_names_the_entry_points_of_the_header(generated):
    capabilities = json.loads((generated / "aes_psa.json").read_text())["capabilities"]
    declared = re.findall(
        r"psa_status_t aes_transparent_(\w+)", (generated / "aes_psa.h").read_text()
    )
    assert [name for it in capabilities for name in it["entry_points"]] == declared
    assert len(declared) == 26 and all(it["key_sizes"] == [128] for it in capabilities)


def test_fewer_modes_leave_the_rest_to_the_library(generated, tmp_path):
    for path in generated.iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes())
    assert main([*SMALL, "--mode", "ctr", "-o", str(tmp_path)]) == 0
    assert not [path for path in tmp_path.iterdir() if re.search("cm|mac|aead", path.name)]
    assert re.findall(r"#define (\w+)", (tmp_path / "aes_mbedtls_config.h").read_text()) == [
        "MBEDTLS_AES_ALT"
    ]
    (capability,) = json.loads((tmp_path / "aes_psa.json").read_text())["capabilities"]
    assert capability["algorithms"] == ["PSA_ALG_ECB_NO_PADDING", "PSA_ALG_CTR"]


@pytest.mark.parametrize("api", ["psa", "mbedtls"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--cipher giftb128 --isa c", "choose --cipher from aes, aes128"),
        ("--cipher aes128 --isa armv7m --masking trichina", "--masking"),
        ("--cipher aes128 --variant t-table --mode ctr --isa c --prefix library", "another prefix"),
    ],
)
def test_what_cannot_work_is_refused(api, flags, cause, tmp_path, capsys):
    assert main(["emit", "--api", api, *flags.split(), "-o", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and not list(tmp_path.iterdir())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def tree(tmp_path):
    """The places that registration needs, laid out as in Mbed TLS 4."""
    core, headers = tmp_path / "tf-psa-crypto/core", tmp_path / "tf-psa-crypto/include/psa"
    core.mkdir(parents=True)
    headers.mkdir(parents=True)
    (core / "psa_crypto.c").write_bytes(b'#include "psa_crypto_driver_wrappers.h"\r\nint a;\r\n')
    for kind, families in CONTEXTS.items():
        unions = "".join(f"typedef union {{\n}} psa_driver_{it}_context_t;\n" for it in families)
        header = headers / f"crypto_driver_contexts_{kind}.h"
        header.write_text(f'#include "psa/crypto_driver_common.h"\n{unions}')
    return tmp_path


def test_registration_can_be_repeated_and_undone(generated, tree):
    script, before = (sys.executable, generated / "aes_psa_register.py", tree), contents(tree)
    assert tools.run(*script).count("edited") == 3
    assert b"".join(contents(tree).values()).count(b"fixgen: aes") == 5
    assert tools.run(*script) == ""
    tools.run(*script, "--remove")
    assert contents(tree) == before


def test_registration_leaves_a_strange_tree_alone(generated, tree):
    (tree / "tf-psa-crypto/include/psa/crypto_driver_contexts_composites.h").write_text("int a;")
    script, before = (sys.executable, generated / "aes_psa_register.py", tree), contents(tree)
    done = subprocess.run(script, capture_output=True, text=True)
    assert done.returncode == 2 and "composites.h" in done.stderr and contents(tree) == before


GOOD = result_of("one ... PASS\ntwo ... PASS\nPASSED (3 / 3 tests (1 skipped))", 0)
ONE_FAILS = result_of("one ... FAILED\ntwo ... PASS\nFAILED (2 / 3 tests (1 skipped))", 1)
TWO_FAILS = result_of("one ... PASS\ntwo ... FAILED\nFAILED (2 / 3 tests (1 skipped))", 1)
CRASHES = result_of("one ... PASS\n", -11)


@pytest.mark.parametrize(
    ("stock", "ours", "sabotaged", "cause"),
    [
        (GOOD, ONE_FAILS, ONE_FAILS, "fails where stock does not"),
        (ONE_FAILS, TWO_FAILS, TWO_FAILS, "fails where stock does not"),
        (CRASHES, CRASHES, ONE_FAILS, "passes nothing"),
        (GOOD, GOOD, GOOD, "passes with wrong keys"),
        (GOOD, GOOD._replace(calls=Counter(encrypt=1)), ONE_FAILS, "never called decrypt"),
    ],
)
def test_the_runner_rejects(stock, ours, sabotaged, cause):
    assert GOOD.counts == (2, 1, 0)
    case = matrix.Case(Build("3.6.5", HOST, "psa"), "suite")
    with pytest.raises(Rejected, match=cause):
        matrix.check([matrix.Row(case, stock, ours, sabotaged)])


def test_the_comparisons_reject():
    with pytest.raises(Rejected, match="line 2"):
        comparisons.require_same("a\nb\n", "a\n", "log")
    with pytest.raises(Rejected, match="line 9"):
        comparisons.require_passed("algorithm 1 passed\nline 9, algorithm 2 failed\n", 1)
    stock, ours = (SimpleNamespace(measure=lambda *_, out=out: (1, out)) for out in (b"a", b"b"))
    with pytest.raises(Rejected, match="differs"):
        list(cycles.rows("psa", stock, ours))


def test_a_branch_on_the_padding_is_rejected():
    body = "subs r0, #1; cmp r0, #16; blo 1f; movs r0, #1; bx lr; 1: movs r0, #0; bx lr"
    machine = Machine("armv7m", f".syntax unified; .thumb; .global f; .thumb_func; f: {body}\n")
    with pytest.raises(Rejected, match="padding shows"):
        cycles.check_unpadding(SimpleNamespace(unpad=lambda byte: machine.trace("f", byte)))
