"""Test circuits that come from the generator's own input, before the proof relies on them."""

import random
from collections.abc import Iterator
from dataclasses import replace

from fixgen.specification import Inexpressible, Specification
from fixgen.verify.circuits import encrypted
from fixgen.verify.implementation import GeneratedCode
from fixgen.verify.report import Failure
from fixgen.verify.rules import Rule

SAMPLES = 256


def confirmed(code: GeneratedCode) -> tuple[GeneratedCode, list[Failure], list[str]]:
    """The code, whose specification has lost any circuits that can't be used; failures; notes."""
    specification = code.specification
    if not (specification.described and specification.circuits):
        return code, [], []
    untrusted = replace(code, specification=replace(specification, circuits=None))
    sizes, draw = code.interface.sizes, random.Random(0).randbytes
    if specification.permutation:
        sizes = replace(sizes, key_bytes=0, block_bytes=specification.permutation.size)
    calls = [(key, block) for key, block, _ in specification.vectors]
    calls += [(it * sizes.key_bytes, it * sizes.block_bytes) for it in (b"\0", b"\xff")]
    calls += [(draw(sizes.key_bytes), draw(sizes.block_bytes)) for _ in range(SAMPLES)]
    try:
        results = encrypted(specification.circuits(), calls)
    except Inexpressible as error:
        return untrusted, [], [f"nothing is proved, since {error}"]
    if wrong := _disagreement(specification, calls, results):
        return untrusted, [Failure("", Rule.DESCRIPTION, wrong)], []
    if code.interface.portable:
        return code, [], []
    return code, [], list(_trusted(specification, len(calls)))


def _trusted(specification: Specification, inputs: int) -> Iterator[str]:
    against = "the proof is against the cipher's description"
    if specification.has_reference:
        yield f"{against}, which agrees with the reference on {inputs} inputs"
    elif specification.vectors:
        yield f"{against}, which only its vectors confirm"
    else:
        yield f"{against}, which nothing confirms"
    if (model := specification.permutation) and (model.aead or model.hash):
        yield "the modes are proved against their statements, which nothing confirms"


def _disagreement(
    specification: Specification, calls: list[tuple[bytes, bytes]], results: list[bytes]
) -> str | None:
    """The vectors come first among the calls."""
    source, answers = "a vector", [it[-1] for it in specification.vectors]
    if specification.has_reference:
        source, answers = "the reference", [specification.encrypt(*it) for it in calls]
    for (key, block), got, wanted in zip(calls, results, answers, strict=False):
        if got != wanted:
            results_text = f"give {got.hex()}, and {source} {wanted.hex()}"
            if not key:
                return f"the rounds {results_text}, for {block.hex()}"
            given = f"key {key.hex()} and block {block.hex()}"
            return f"the rounds and the schedule {results_text}, for {given}"
    return None
