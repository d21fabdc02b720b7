"""The checks of a permutation's functions must reject wrong code."""

from dataclasses import replace

import pytest
from modes.tools import generate
from verify.proof.edits import edited

from fixgen.tools.checks import load
from fixgen.verify.modes import sponges
from fixgen.verify.modes.emulated import EmulatedSession, Keyed
from fixgen.verify.modes.session import Arrangement
from fixgen.verify.modes.symbolic import SymbolicSession
from fixgen.verify.proof.rounds import prove_rounds
from fixgen.verify.rules import Rejection, Rule
from fixgen.verify.standards import standard
from fixgen.verify.symbolic.execution import Executor

MODEL = standard("ascon").permutation
RARELY = "eor r12, r0, #0x5a5a5a5a; cmp r12, #1; sbc r12, r12, r12; eor r1, r1, r12"


def ascon():
    return generate("ascon", "armv7m")


def executor_of(output):
    return Executor(load(output).machine.image, output.interface)


def prove_one_round(output):
    """The loop runs any number of rounds, and one is enough to show these faults."""
    signature = output.interface.signatures["rounds"]
    count, length = signature.rounds.counts[0]
    prove_rounds(executor_of(output), signature, length // count, MODEL.last(1).circuits().rounds)


def prove_modes(output):
    session = SymbolicSession(executor_of(output), Arrangement(), MODEL)
    sponges.aead(session, MODEL.aead, 19, 3)
    sponges.hashing(session, MODEL.hash, 9)
    sponges.aead_in_parts(session, MODEL.aead, (3, 17), (1,), 8)


def test_right_code_passes():
    prove_one_round(ascon())
    prove_modes(ascon())


@pytest.mark.parametrize(
    ("pattern", "replacement", "rule"),
    [
        (r"ror #20", "ror #21", Rule.RESULTS),
        (r"orn ", "orr ", Rule.RESULTS),
        (r"p_rounds:", rf"\g<0>; {RARELY}", Rule.RESULTS),
        (r"p_rounds:", r"\g<0>; push {r0-r3}; pop {r0-r3}", Rule.WIPING),
        (r"p_rounds:", r"\g<0>; push {r11, lr}; pop {r11, lr}", Rule.WIPING),
        (r"p_rounds:", r"\g<0>; cbz r0, 9f; nop; 9:", Rule.CONSTANT_TIME),
    ],
)
def test_wrong_rounds(pattern, replacement, rule):
    wrong = edited(ascon(), pattern, replacement, "rounds")
    with pytest.raises(Rejection) as caught:
        prove_one_round(wrong)
    assert caught.value.rule is rule


def test_tests_alone_miss_the_rare_fault():
    wrong = load(edited(ascon(), r"p_rounds:", rf"\g<0>; {RARELY}", "rounds"))
    session = EmulatedSession(Keyed(wrong, 1), Arrangement())
    sponges.published(session, MODEL)
    assert session.called == {"keyschedule", "aead_seal", "aead_open", "hash"}


def test_a_register_that_the_contract_keeps():
    output = ascon()
    signature = output.interface.signatures["rounds"]
    passing = signature.rounds.passing
    narrow = passing._replace(scratch=tuple(it for it in passing.scratch if it != "r11"))
    signature = replace(signature, rounds=signature.rounds._replace(passing=narrow))
    functions = {**output.interface.mode_functions, "rounds": signature}
    wrong = replace(output, interface=replace(output.interface, mode_functions=functions))
    with pytest.raises(Rejection, match="r11 is not restored"):
        prove_one_round(wrong)


@pytest.mark.parametrize(
    ("function", "pattern", "replacement", "message"),
    [
        ("aead_seal", r"#0x80000000", "#0x40000000", "byte 16 of the result is wrong"),
        ("aead_seal", r"r10, #96", "r10, #64", "byte 0 of the result is wrong"),
        ("aead_seal", r"r10, #96", "r10, #88", "a len that is not proved"),
        ("aead_seal", r"mov +r12, #0\n", "\n", "a secret is left in r12"),
        (
            "aead_open",
            r"(compare the tags[\s\S]*?)orrs? .*",
            r"\1nop",
            "depends on a secret|returns 0, not -1",
        ),
        ("hash", r"(eor +\w+, \w+, )#1\n", r"\1#0x80\n", "of the result is wrong"),
    ],
)
def test_wrong_modes(function, pattern, replacement, message):
    with pytest.raises(Rejection, match=message):
        prove_modes(edited(ascon(), pattern, replacement, function))
