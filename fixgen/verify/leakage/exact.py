"""The exact check: a proof, on the assembled code, that the observations hide the secrets."""

from collections.abc import Iterable
from typing import NamedTuple

from fixgen.contract import Interface, Role
from fixgen.verify.calls import BLOCK_ROLES
from fixgen.verify.image import Image
from fixgen.verify.leakage.composition import Composition
from fixgen.verify.leakage.first_order import FirstOrder
from fixgen.verify.leakage.recorder import record
from fixgen.verify.leakage.recording import Model, Observation, Recording, Unprovable
from fixgen.verify.symbolic.execution import Executor


class Leak(NamedTuple):
    model: Model | None  # None if the check could not get as far as the observations
    instruction: str
    message: str


class Verdict(NamedTuple):
    function: str  # without the prefix
    observations: int  # distinct words and pairs of words
    leaks: tuple[Leak, ...]  # the first of each instruction and model, in the order of execution


def check(interface: Interface, image: Image) -> list[Verdict]:
    """A verdict on the key schedule and, unless that can't be followed, on each block function."""
    executor, masking = Executor(image, interface), interface.masking
    provers: list[FirstOrder | Composition] = []  # one for each way in which the schedule computes

    def leaks(role: Role, recording: Recording) -> Iterable[tuple[Observation, str]]:
        if role is not Role.SCHEDULE:
            return [leak for prover in provers for leak in prover.block(recording)]
        if masking and masking.order == 1:
            provers.append(FirstOrder(masking.products, image.describe))
        else:
            provers.append(Composition(interface.shares, image.describe))
        return provers[-1].schedule(recording)

    verdicts: list[Verdict] = []
    for signature in (interface.with_role(Role.SCHEDULE)[0], *interface.with_role(*BLOCK_ROLES)):
        first: dict[tuple[int, Model], Leak] = {}
        try:
            recordings = record(executor, signature)
            for recording in recordings:
                for it, text in sorted(leaks(signature.role, recording), key=lambda x: x[0].step):
                    if (it.address, it.model) not in first:
                        first[it.address, it.model] = Leak(
                            it.model, image.describe(it.address), text
                        )
        except Unprovable as problem:
            leak = Leak(None, image.describe(problem.address), str(problem))
            verdicts.append(Verdict(signature.name, 0, (leak,)))
            if signature.role is Role.SCHEDULE:
                break
        else:
            count = sum(len(recording.observations) for recording in recordings)
            verdicts.append(Verdict(signature.name, count, tuple(first.values())))
    return verdicts
