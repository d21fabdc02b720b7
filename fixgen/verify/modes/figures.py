"""Meter the modes."""

from collections.abc import Iterator
from itertools import product

from fixgen.contract import Role
from fixgen.verify.bench import Sample, figure_of
from fixgen.verify.implementation import Implementation
from fixgen.verify.machine import FinishedCall, Inside, TracedCall
from fixgen.verify.modes import scenarios
from fixgen.verify.modes.cases import CACHED, Case
from fixgen.verify.modes.emulated import EmulatedSession, Keyed
from fixgen.verify.modes.models import BLOCK
from fixgen.verify.modes.session import Arrangement, Session

AD_BYTES = 16
MASKED_BYTES = 256  # at most: a masked block can take a hundred times the instructions
_SIZES = {"ctr": (4096,), "cbc": (512,), "cmac": (64, 1024), "kw": (32,)}
_SEALED_BYTES = (16, 1024)


class _Metering(EmulatedSession):
    def _judge(self, call: FinishedCall) -> None:
        """Its fill writes nothing, so masked code reads whatever was on the stack."""


def samples(loaded: Implementation) -> Iterator[Sample]:
    """One aligned call each, named like gcm_seal:1024 by the bytes of its message.

    Neither the key schedule nor the making of randomness is counted.
    """
    keyed = Keyed(loaded, 0, fill="harness_fill_nothing")
    for mode in loaded.interface.modes:
        for size in _SIZES.get(mode, _SEALED_BYTES):
            size = min(size, MASKED_BYTES) if loaded.interface.masking else size
            session = _Metering(keyed, Arrangement(), traced=True)
            _case(mode, size).run(session)
            for signature, arguments, call in session.calls:
                assert isinstance(call, TracedCall)
                figure = figure_of(loaded, f"{signature.name}:{size}", call.trace, size / BLOCK)
                passed = [it.buffer if isinstance(it, Inside) else it for it in arguments]
                yield Sample(figure, passed, call.trace)


def stacks(loaded: Implementation) -> Iterator[tuple[str, int]]:
    """What each one-shot function takes, on aligned buffers and on others."""
    keyed, interface = Keyed(loaded, 0, fill="harness_fill_nothing"), loaded.interface
    for mode, offset in product(interface.modes, (0, 1)):
        session = _Metering(keyed, Arrangement(offset, offset, offset), traced=True)
        size = BLOCK * (interface.sizes.blocks + 1)
        if mode in scenarios.USUAL_SIZES:
            is_cached = mode == "gcm" and interface.with_role(Role.KEYSTREAM)
            scenarios.aead(session, f"{mode}_{{}}", (CACHED if is_cached else size) + 1, 1)
        else:
            _case(mode, size + (mode in ("ctr", "cmac"))).run(session)
        for signature, _, call in session.calls:
            assert isinstance(call, TracedCall)
            yield signature.name, call.trace.stack


def _case(mode: str, size: int) -> Case:
    return {
        "ctr": Case(scenarios.ctr, (size, (1).to_bytes(BLOCK))),
        "cbc": Case(scenarios.cbc, (size,)),
        "cmac": Case(scenarios.cmac, (size,)),
        "kw": Case(scenarios.key_wrap, (size, False)),
    }.get(mode, Case(_seal, (mode, size)))


def _seal(session: Session, mode: str, size: int) -> None:
    out, source = session.texts(session.unknown(size), size + BLOCK)
    ad, nonce = (session.given(session.unknown(it)) for it in (AD_BYTES, BLOCK))
    session.call(f"{mode}_seal", out, source, size, ad, AD_BYTES, nonce, writes={out: None})
