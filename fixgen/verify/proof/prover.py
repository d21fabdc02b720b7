"""Prove each function of an interface that can be proved, and say what is wrong with the others."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from fixgen.contract import Interface, Role, Signature
from fixgen.specification import CipherCircuits
from fixgen.verify.calls import pair_of
from fixgen.verify.image import Image
from fixgen.verify.implementation import GeneratedCode
from fixgen.verify.proof.behaviour import Behaviour, behaviour_of
from fixgen.verify.proof.claims import Claims, Mismatch
from fixgen.verify.proof.diagnosis import counterexample, first_difference
from fixgen.verify.report import Failure
from fixgen.verify.rules import Rejection, Rule
from fixgen.verify.symbolic.execution import Executor

Suspicion = tuple[list[str], str]  # the functions that may be at fault, and the message


class Proof(NamedTuple):
    proved: frozenset[str]
    failures: tuple[Failure, ...]
    claims: Claims | None = None  # for the modes to build on, if all is well


def prove(code: GeneratedCode, image: Image) -> Proof:
    """`image` is the linked code. A function that is neither proved nor failed was not tried."""
    if code.interface.portable or not code.specification.circuits:
        return Proof(frozenset(), ())
    with collector_paused():
        return _prove(code, image, code.specification.circuits())


@contextmanager
def collector_paused() -> Iterator[None]:
    """A proof makes millions of sets and no cycles. To search them takes a third of the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _provable(interface: Interface) -> list[tuple[Signature, Signature]]:
    """Key schedules, each with a function that takes its round keys."""
    pairs = [pair_of(interface, it) for it in interface.with_role(Role.SCHEDULE)]
    pairs += [(pair_of(interface, it)[0], it) for it in interface.with_role(Role.REKEY)]
    return [pair for pair in pairs if not any(it.table_lookups for it in pair)]


def _prove(code: GeneratedCode, image: Image, circuits: CipherCircuits) -> Proof:
    executor, pairs = Executor(image, code.interface), _provable(code.interface)
    behaviours: dict[str, Behaviour] = {}
    failures = []
    for signature in dict.fromkeys(it for pair in pairs for it in pair):
        try:
            behaviours[signature.name] = behaviour_of(executor, signature)
        except Rejection as rejection:
            failures.append(Failure(signature.name, rejection.rule, str(rejection)))

    claims, proved, suspicions = Claims(executor, behaviours), set[str](), []
    for schedule, user in pairs:
        # A change of key is measured against the schedule, so that has to be right.
        names, rekeys = {schedule.name, user.name}, user.role is Role.REKEY
        if names <= behaviours.keys() and (schedule.name in proved or not rekeys):
            mismatch = (
                claims.rekeying(schedule, user) if rekeys else claims.pair(schedule, user, circuits)
            )
            if mismatch:
                suspicions.append(_explain(mismatch, code, image))
            else:
                proved |= names
    entries = {name: image.exports[code.interface.symbol(name)] for name in behaviours}
    failures += _blame(suspicions, proved, entries)
    proved -= {it.function for it in failures}
    return Proof(frozenset(proved), tuple(failures), claims if proved and not failures else None)


def _explain(mismatch: Mismatch, code: GeneratedCode, image: Image) -> Suspicion:
    call, place = first_difference(mismatch, image)
    example = counterexample(mismatch, code, image)
    names = [it.signature.name for it in mismatch.calls]
    verdict = "is wrong" if example else "cannot be decided"
    placements = [str(it.placement) for it in mismatch.calls]
    where = ", ".join(text for text in placements if text != "aligned") or "aligned"
    message = f"{' then '.join(names)} {verdict}: first difference {place} [{where}]; "
    message += f"under Unicorn, {example}" if example else "found no counterexample"
    return names[: names.index(call.signature.name) + 1], message


def _blame(suspicions: list[Suspicion], proved: set[str], entries: dict[str, int]) -> list[Failure]:
    """Code that is right with another partner is not to blame, under any of its names."""
    cleared = {entries[function] for function in proved}
    blamed: dict[str, str] = {}
    for suspects, message in suspicions:
        for function in [it for it in suspects if entries[it] not in cleared] or suspects:
            blamed.setdefault(function, message)
    return [Failure(function, Rule.RESULTS, message) for function, message in blamed.items()]
