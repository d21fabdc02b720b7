"""The flash and RAM of a program that links only what one job needs."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from fixgen.contract import Role
from fixgen.verify.calls import Placement
from fixgen.verify.implementation import GeneratedCode, Implementation
from fixgen.verify.key_sizes import each_size
from fixgen.verify.meters import METERS
from fixgen.verify.modes.figures import stacks
from fixgen.verify.toolchain import choose
from fixgen.verify.trials import trial_of

JOBS = {
    "encrypt": ("keyschedule", "encrypt"),
    "encrypt, decrypt": ("keyschedule", "keyschedule_dec", "encrypt", "decrypt"),
    "ctr": ("keyschedule", "ctr"),
    "cbc": ("keyschedule", "keyschedule_dec", "cbc_encrypt", "cbc_decrypt"),
    "cmac": ("keyschedule", "cmac"),
    "kw_unwrap": ("keyschedule_dec", "kw_unwrap"),
    "kw": ("keyschedule", "keyschedule_dec", "kw_wrap", "kw_unwrap"),
    **{it: ("keyschedule", f"{it}_seal", f"{it}_open") for it in ("gcm", "ccm", "cofb", "aead")},
    "hash": ("hash",),
    "permute": ("permute",),
}


class Program(NamedTuple):
    """Sizes are in bytes."""

    job: str
    calls: tuple[str, ...]
    flash: int
    stack: int  # of its deepest call, with aligned buffers or without
    key_ram: int

    @property
    def ram(self) -> int:
        return self.stack + self.key_ram


def linked_flash(code: GeneratedCode) -> dict[str, int]:
    """For each job that the assembly has the functions of."""
    interface = code.interface
    jobs = {job: calls for job, calls in JOBS.items() if interface.exported.keys() >= set(calls)}
    flash = choose(interface.isa).linked_bytes(
        code.files[f"{interface.prefix}.S"],
        METERS[interface.cpu].compiler_flags,
        [[*map(interface.symbol, calls)] for calls in jobs.values()],
    )
    return dict(zip(jobs, flash, strict=True))


def programs(code: GeneratedCode) -> list[Program]:
    flash, views = linked_flash(code), each_size(code)
    called, keys = {name for job in flash for name in JOBS[job]}, len(views[-1].round_keys)
    depths = [*(it for view in views for it in _own_stacks(view, called)), *stacks(views[-1])]
    return [
        Program(job, JOBS[job], size, max(n for it, n in depths if it in JOBS[job]), keys)
        for job, size in flash.items()
    ]


def _own_stacks(loaded: Implementation, called: set[str]) -> Iterator[tuple[str, int]]:
    for signature in loaded.interface.with_role(Role.SCHEDULE, Role.ENCRYPT, Role.DECRYPT):
        for offset in (0, 1) if signature.name in called else ():
            offsets = {it.name: offset for it in signature.parameters if it.any_alignment}
            trial = trial_of(loaded, signature, Placement(offsets), random.Random(0).randbytes)
            yield signature.name, loaded.machine.trace(trial.symbol, *trial.arguments).trace.stack
