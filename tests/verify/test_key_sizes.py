"""Code that takes its key's length at run time is held to every promise, for every length."""

from dataclasses import replace

import pytest
from verify import toy
from verify.proof.edits import ARM, generated, wrapped

from fixgen.contract import Role
from fixgen.specification import Specification
from fixgen.tools.checks import load, measure, verify
from fixgen.verify.calls import public_words
from fixgen.verify.proof.prover import prove
from fixgen.verify.refusal import refusal_failures
from fixgen.verify.rules import Rule

SIZES = replace(toy.SIZES, key_lengths=(20, 32))
# The second half of the toy's key is its last 16 bytes.
SCHEDULE = (
    "{before}; li t0, 20; beq a2, t0, 8f; li t0, 32; beq a2, t0, 8f; li a0, -2; ret; "
    "8: mv a3, a2; add a2, a2, a1; addi a2, a2, -16; {loop}; {after}; li a0, 0"
)


@pytest.fixture
def sized(specifications):
    model = Specification("", lambda key, block: toy.encrypt(key[:16] + key[-16:], block))
    specifications["toy"] = replace(model, by_key_bytes=dict.fromkeys(SIZES.key_lengths, model))

    def output(before="", after=""):
        plain = toy.output("rv32i")
        functions = [SIZES.schedule("keyschedule", ""), SIZES.block_function(Role.ENCRYPT, "")]
        functions = {it.name: it for it in functions}
        interface = replace(plain.interface, sizes=SIZES, functions=functions)
        loop = toy.BODIES["rv32i"]["keyschedule"].replace("16(a1)", "0(a2)")
        body = SCHEDULE.format(before=before, loop=loop, after=after)
        assembly = toy.define("rv32i", "toy_keyschedule", body)
        assembly += toy.define("rv32i", "toy_encrypt", toy.ADD_KEYS)
        return replace(plain, interface=interface, assembly=assembly, header=toy.header(interface))

    return output


def test_each_size_is_checked_and_measured(sized):
    report = verify(sized())
    assert report.passed
    assert "for keys of 20 and 32 bytes" in report.notes[0]
    labels = ["keyschedule/20", "encrypt/20", "keyschedule/32", "encrypt/32"]
    assert [it.label for it in measure(sized())] == labels


@pytest.mark.parametrize(
    ("after", "rule"),
    [
        ("li t0, 20; bne a3, t0, 9f; lbu t0, 0(a1); sb t0, 0(a0); li t0, 0; 9:", Rule.RESULTS),
        ("lbu zero, 20(a1)", Rule.BOUNDS),
        ("addi a0, a3, -32; ret", Rule.RESULTS),
    ],
)
def test_wrong_for_one_size(sized, after, rule):
    failure = verify(sized(after=after)).failures[0]
    assert failure[:2] == ("keyschedule", rule)
    assert failure.message.startswith("with a key of 20 bytes")


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ("andi a2, a2, -2", "for a key of 21 bytes"),
        ("li t0, ~(1 << 20); and a2, a2, t0", "a key of 64 or more bytes"),
        ("lbu zero, 0(a1)", "read outside the buffers"),
        ("sw zero, 0(a0)", "write outside the buffers"),
    ],
)
def test_a_bad_length_is_refused_with_nothing_touched(sized, before, words):
    (failure,) = refusal_failures(load(sized(before)))
    assert words in failure.message


def aes(before="", after=""):
    """With code around the schedule. Both find its arguments, and `after` its result in ip."""
    output = generated(ARM, "aes", variant="single-block", goal="size")
    after = f"{after}; mov r0, ip; movs r1, #0; movs r3, #0; cmp r3, r3"
    output = wrapped(output, "keyschedule", before=before, after=after)
    return replace(output, assembly=output.assembly.replace("bl inner", "bl inner; mov ip, r0"))


def disproved(output, size):
    loaded = load(output, size)
    return " ".join(it.message for it in prove(loaded.code, loaded.machine.image).failures)


def flipped_rarely(place):
    return (
        f"ldr r3, [r1, #12]; clz r3, r3; ldr r1, {place}; eor r1, r1, r3, lsr #5; str r1, {place}"
    )


def test_a_fault_on_few_keys_of_one_size():
    output = aes(after=f"cmp r2, #24; bne 9f; {flipped_rarely('[r0, #32]')}; 9:")
    assert not disproved(output, 16)
    assert "keyschedule then encrypt is wrong" in disproved(output, 24)


def test_a_public_word_is_always_written_and_never_shows_the_key():
    (index,) = public_words(load(aes()).interface.functions["encrypt"].parameters[2])
    place = f"[r0, #{4 * index}]"
    assert "is public, but is not always" in disproved(aes(after=flipped_rarely(place)), 16)
    stale = aes(f"ldr r3, {place}; push {{r3, r4}}", f"pop {{r3, r4}}; str r3, {place}")
    assert "the path depends on a secret" in disproved(stale, 16)
