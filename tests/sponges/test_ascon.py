"""Ascon's code against its designers' known answers, and what its selections accept."""

import ctypes
import re

import pytest
from firmware.tools import ROOT, need, run
from modes.tools import Emulated, Host, generate
from support.outputs import EVERYTHING

from fixgen.driver.catalogue import select
from fixgen.errors import FixgenError
from fixgen.files import write_files
from fixgen.tools.checks import measure, verify
from fixgen.verify.circuits import encrypted
from fixgen.verify.standards import standard

VECTORS = ROOT.parent / "shared" / "vectors"
wider = pytest.mark.skipif(not EVERYTHING, reason="set FIXGEN_TEST_ALL")


def records(name, *fields):
    text = (VECTORS / f"ascon-{name}-kat.txt").read_text()
    columns = (re.findall(rf"^{field} = ?(\w*)", text, re.M) for field in fields)
    return [tuple(map(bytes.fromhex, record)) for record in zip(*columns, strict=True)]


def on_host(folder):
    need("gcc")
    output = generate("ascon", "c")
    write_files(folder, output.files)
    run("gcc", "-shared", "-fPIC", folder / "p.c", "-o", folder / "p.so")
    return Host(ctypes.CDLL(str(folder / "p.so")), output.interface)


@pytest.mark.skipif(not VECTORS.exists(), reason="../shared is absent")
@pytest.mark.parametrize(("isa", "step"), [("c", 1), ("armv7m", 13)])
def test_known_answers(isa, step, tmp_path):
    code = on_host(tmp_path) if isa == "c" else Emulated(generate("ascon", isa))
    sealings = records("aead128", "Key", "Nonce", "AD", "PT", "CT")
    digests = records("hash256", "Msg", "MD")
    assert (len(sealings), len(digests)) == (1089, 67)
    for key, nonce, ad, plain, sealed in sealings[::step]:
        assert code.aead("aead_seal", key, nonce, ad, plain) == (0, sealed)
        assert code.aead("aead_open", key, nonce, ad, sealed) == (0, plain)
        assert code.aead("aead_open", key, nonce, ad + b"\0", sealed) == (-1, bytes(len(plain)))
    for message, digest in digests[::-step]:
        code.call("p_hash", out := bytearray(32), message, len(message))
        assert out == digest


def test_the_model_for_proofs_is_the_one_for_tests():
    last = standard("ascon").permutation.last(8)
    calls = [(b"", bytes(range(n, n + 40))) for n in range(0, 200, 25)]
    assert encrypted(last.circuits(), calls) == [last.encrypt(*it) for it in calls]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"modes": ["gcm"]}, "--mode is for block ciphers, and ascon is a permutation"),
        ({"masking": "isw"}, "--masking is for block ciphers"),
        ({"legacy_api": True}, "--legacy-api is for block ciphers"),
        ({"apis": ["psa"]}, "--api psa has no functions for ascon"),
        ({"apis": ["pqm4"]}, "--api pqm4 has no functions for ascon"),
        ({"reserve": ["a6"]}, "the calling convention needs 'a6'"),
    ],
)
def test_what_does_not_apply_is_refused(options, message):
    with pytest.raises(FixgenError, match=message):
        select("ascon", "rv32i", **options)


@pytest.mark.parametrize(
    ("isa", "goal", "cycles", "flash"),
    [("armv7m", "size", 44_900, 1400), ("rv32i", "speed", 64_400, 10_000)],
)
def test_the_cost_of_sealing(isa, goal, cycles, flash):
    figures = {it.label: it for it in measure(generate("ascon", isa, goal=goal))}
    assert figures["aead_seal:1024"].cycles < cycles
    assert figures["aead_seal:1024"].flash < flash


@wider
@pytest.mark.parametrize(
    ("isa", "goal", "options"),
    [
        ("armv7m", "speed", {}),
        ("armv7m", "speed", {"max_code": 2500}),
        ("armv7m", "size", {"reserve": ["r9", "r10", "r11"]}),
        ("armv6m", "speed", {}),
        ("armv6m", "size", {"reserve": ["r9"]}),
        ("rv32i", "speed", {}),
        ("rv32ec", "size", {}),
        ("rv32imc_zbkb", "speed", {}),
        ("c", "speed", {}),
    ],
)
def test_it_is_proved(isa, goal, options):
    report = verify(generate("ascon", isa, goal=goal, **options))
    assert report.failures == ()
    assert report.proved == (set() if isa == "c" else set(report.checked))
