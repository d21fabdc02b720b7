"""What can be selected, that a spread of it passes the checks, and its modelled cycles."""

import pytest
from modes.tools import generate
from support.outputs import EVERYTHING

from fixgen.driver import catalogue
from fixgen.errors import FixgenError
from fixgen.tools.checks import load, measure
from fixgen.verify.modes.checks import check

# `make verify-generated` has more.
SPREAD = [
    ("aes128 rv32i single-block", {"modes": ("kw", "cmac"), "reserve": ("s5",), "wipe": False}),
    ("giftb128 armv7m fully-fixsliced", {"modes": ("cofb",), "masking": "secand"}),
    ("gift128 rv32e bitsliced", {"modes": ("ctr", "cbc"), "reserve": ("t1",)}),
]
SLOW = [
    ("aes128 armv6m fully-fixsliced speed", {"modes": ("gcm", "ccm", "cbc")}),
    ("aes128 armv6m single-block", {"modes": ("ccm", "cmac", "kw", "cofb")}),
    ("aes128 armv7m semi-fixsliced", {"modes": ("gcm",), "legacy_api": True, "reserve": ("r9",)}),
    ("aes192 rv32e t-table speed", {"modes": ("gcm", "ctr")}),
    ("aes256 rv32i fully-fixsliced", {"modes": ("ccm",)}),
    ("aes128 armv7m barrel-shiftrows", {"modes": ("cbc", "ctr")}),
    ("aes128 c fully-fixsliced", {"modes": ("ctr", "gcm", "ccm", "cmac", "kw")}),
    ("aes128 armv7m fully-fixsliced", {"modes": ("ctr", "cmac"), "masking": "two-bit"}),
    ("skinny128-128 armv7m fully-fixsliced", {"modes": ("gcm",)}),
]
SPREAD += SLOW if EVERYTHING else []


@pytest.mark.parametrize(("names", "options"), SPREAD, ids=[names for names, _ in SPREAD])
def test_modes_pass(names, options):
    output = generate(*names.split(), **options)
    findings = check(load(output), None)
    assert findings.failures == ()
    functions = output.interface.mode_functions
    assert {name for name, it in functions.items() if it.exported} <= findings.promises.keys()


def test_without_modes_there_is_nothing_more():
    output = generate("gift64", "armv7m")
    assert ([*output.files], check(load(output), None).promises) == (["p.S", "p.h"], {})


@pytest.mark.parametrize(
    ("names", "options", "limits"),
    [
        ("aes128 armv7m single-block", {"modes": ("cbc",)}, {"cbc_encrypt:512": 57325}),
        ("aes128 armv7m single-block", {"modes": ("cmac",)}, {"cmac:64": 9127}),
        ("aes128 armv7m", {"modes": ("ccm",)}, {"ccm_seal:16": 8484}),
        ("aes128 armv7m", {"modes": ("gcm",), "cpu": "cortex-m4"}, {"gcm_seal:1024": 100425}),
        ("giftb128 armv6m", {"modes": ("ccm",)}, {"ccm_seal:16": 11740}),
        ("giftb128 armv7m", {"modes": ("cofb",)}, {"cofb_seal:1024": 71435}),
    ],
)
def test_cycles(names, options, limits):
    output = generate(*names.split(), goal="speed", **options)
    cycles = {it.function: it.cycles for it in measure(output)}
    assert {name: cycles[name] for name in limits if cycles[name] > limits[name]} == {}


def test_masked_cofb_beats_the_paper():
    options = {"modes": ("cofb",), "masking": "secand", "leakage": "values"}
    output = generate("giftb128", "armv7m", goal="speed", **options)
    cycles = {it.function: it.cycles for it in measure(output)}
    assert cycles["keyschedule"] + cycles["cofb_seal:16"] <= 10978


@pytest.mark.parametrize(
    ("cipher", "options", "choices"),
    [
        ("gift64", {"modes": ["ctr"]}, "aes128, aes192, aes256"),
        ("aes128", {"modes": ["gcm"], "masking": "isw"}, "ctr, cbc, ccm"),
        ("aes192", {"legacy_api": True}, "aes128, aes256"),
        ("aes128", {"legacy_api": True, "variant": "t-table"}, "fully-fixsliced, semi-fixsliced"),
        ("aes128", {"legacy_api": True, "masking": "isw"}, "it or --masking"),
    ],
)
def test_a_refusal_names_the_choices(cipher, options, choices):
    with pytest.raises(FixgenError, match=f"^[^\n]*choose [^\n]*{choices}"):
        catalogue.select(cipher, "armv7m", **options)


def test_a_register_that_carries_an_argument_cannot_be_reserved():
    assert catalogue.select("aes128", "rv32i", modes=["cmac"], reserve=["a4"]).reserved
    with pytest.raises(FixgenError, match="a4"):
        catalogue.select("aes128", "rv32i", modes=["cbc"], reserve=["a4"])
