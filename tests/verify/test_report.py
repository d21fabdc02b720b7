"""What a user reads."""

from dataclasses import replace

from verify import toy

from fixgen.verify.core import Rule
from fixgen.verify.report import Failure, Report


def lines(output, *failures, proved=()):
    first, *rest = Report(output, "gnu", "the toy model", failures, frozenset(proved)).lines()
    assert first == output.selection.flags
    return rest


def test_a_failure_hides_no_other_function():
    assert lines(toy.output("armv7m"), Failure("encrypt", Rule.WIPING, "a secret is left")) == [
        "ok    builds without warnings (gnu toolchain)",
        "ok    keyschedule: tested: results, calling convention, bounds, constant time, wiping",
        "FAIL  encrypt: wiping: a secret is left",
        "FAILED: 1 check",
    ]


def test_code_that_does_not_build_gets_no_ok():
    assert lines(toy.output("armv7m"), Failure("", Rule.BUILD, "bad instruction")) == [
        "FAIL  build: bad instruction",
        "FAILED: 1 check",
    ]


def test_tables_are_not_called_constant_time():
    assert lines(toy.output("rv32i", "keyschedule_lut", tables=True))[1:] == [
        "ok    keyschedule_lut: tested: results, calling convention, bounds, wiping",
        "note  keyschedule_lut: uses tables, so is not constant-time behind a cache",
        "passed: tested under Unicorn against the toy model, not proved",
    ]


def test_proved_and_tested_are_told_apart():
    assert lines(toy.output("armv7m"), proved=["encrypt"])[1:] == [
        "ok    keyschedule: tested: results, calling convention, bounds, constant time, wiping",
        "ok    encrypt: proved: results, calling convention, bounds, constant time, wiping",
        "passed: 1 of 2 functions proved for all keys and inputs; "
        "all tested under Unicorn against the toy model",
    ]


def test_code_that_does_not_wipe_is_not_said_to():
    output = toy.output("armv7m", "encrypt")
    for change in ({"wipe": False}, {"isa": "c"}):
        assert lines(replace(output, selection=replace(output.selection, **change)))[1] == (
            "ok    encrypt: tested: results, calling convention, bounds, constant time"
        )
