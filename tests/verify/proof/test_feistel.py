"""Rounds that are written on words are proved too, with no inverse given: here Simon's."""

from dataclasses import replace

import pytest
from verify import toy

from fixgen.contract import Interface, Role, Sizes
from fixgen.specification import CipherCircuits, Specification
from fixgen.tools.meaning.words import traced
from fixgen.verify.circuits import Sketch, encrypted
from fixgen.verify.implementation import GeneratedCode
from fixgen.verify.proof.prover import prove

ROUNDS = 8
SIZES = Sizes(8, 1, 4 * ROUNDS, ROUNDS)  # the key is the round keys
WIPE = "movs r1, #0; movs r2, #0; movs r3, #0; mov ip, r3; cmp r3, r3"


def rounds(block, keys):
    x, y = block.words(2)
    for key in keys.words(ROUNDS):
        x, y = y ^ x.rotate_right(31) & x.rotate_right(24) ^ x.rotate_right(30) ^ key, x
    block.write([x, y])


def block_function(order):
    lines = ["ldr r3, [r1]; ldr ip, [r1, #4]"]
    for n in order:
        x, y = ("ip", "r3") if n % 2 else ("r3", "ip")
        lines += [f"ror r1, {x}, #31; and r1, r1, {x}, ror #24; eor {y}, r1"]
        lines += [f"ldr r1, [r2, #{4 * n}]; eor r1, r1, {x}, ror #30; eor {y}, r1"]
    return "; ".join([*lines, "str r3, [r0]; str ip, [r0, #4]", WIPE])


def code(wrong=""):
    schedule, sketch = Sketch(32 * ROUNDS), Sketch(64 + 32 * ROUNDS)
    block, _ = traced(sketch, "the rounds", rounds, sketch.inputs[:64], sketch.inputs[64:])
    circuits = CipherCircuits(schedule.circuit(schedule.inputs), sketch.circuit(block))
    copy = "; ".join(f"ldr r3, [r1, #{4 * n}]; str r3, [r0, #{4 * n}]" for n in range(ROUNDS))
    forward = SIZES.schedule("keyschedule", "")
    bodies = {
        forward: f"{copy}; {WIPE}",
        replace(forward, name="keyschedule_dec", serves=Role.DECRYPT): f"{copy}; {WIPE}",
        SIZES.block_function(Role.ENCRYPT, ""): block_function(range(ROUNDS)),
        SIZES.block_function(Role.DECRYPT, ""): block_function(range(ROUNDS)[::-1]),
    }
    texts = {it.name: body for it, body in bodies.items()}
    if wrong:  # for one value of a word, halfway
        rare = "clz r1, r3; eor ip, ip, r1, lsr #5; ldr r1, [r2, #16]"
        texts[wrong] = texts[wrong].replace("ldr r1, [r2, #16]", rare)
    assembly = "".join(toy.define("armv7m", f"p_{name}", body) for name, body in texts.items())
    interface = Interface("p", "armv7m", "cortex-m3", SIZES, {it.name: it for it in bodies})
    model = Specification("", lambda *call: encrypted(circuits, [call])[0], (), lambda: circuits)
    return GeneratedCode(interface, model, {"p.S": assembly})


def test_both_directions():
    assert prove(code(), code().link())[:2] == (code().interface.functions.keys(), ())


@pytest.mark.parametrize("function", ["encrypt", "decrypt"])
def test_a_rare_fault(function):
    wrong = code(function)
    assert function in [it.function for it in prove(wrong, wrong.link()).failures]
