"""Meter each function."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fixgen.verify.calls import BLOCK_ROLES, Placement
from fixgen.verify.implementation import Implementation
from fixgen.verify.machine import Bytes
from fixgen.verify.trace import Trace
from fixgen.verify.trials import trial_of


class PartCost(NamedTuple):
    """One part of a call."""

    cycles: int
    floor: int  # its gates


@dataclass(frozen=True)
class Figure:
    """The cost of one call with aligned buffers. Cycles are modelled; sizes are in bytes."""

    function: str
    cycles: int
    cycles_per_block: float | None  # None for a key schedule
    flash: int
    stack: int
    key_ram: int
    breakdown: Mapping[str, PartCost] | None = None
    key_bytes: int | None = None  # where the code takes several sizes

    @property
    def label(self) -> str:
        return f"{self.function}/{self.key_bytes}" if self.key_bytes else self.function

    @property
    def floor(self) -> int:
        return sum(share.floor for share in (self.breakdown or {}).values())

    def record(self) -> dict[str, object]:
        """For JSON, under names that can't be taken for measurements."""
        record = {
            f"modelled_{name}" if name.startswith("cycles") else name: value
            for name, value in vars(self).items()
        }
        if breakdown := record.pop("breakdown"):
            record["floor"] = self.floor
            record["breakdown"] = {
                part: {"modelled_cycles": cycles, "floor": floor}
                for part, (cycles, floor) in breakdown.items()
            }
        return record


class Sample(NamedTuple):
    """A figure, and the call that gave it."""

    figure: Figure
    arguments: Sequence[int | Bytes]
    trace: Trace


def samples(loaded: Implementation) -> Iterator[Sample]:
    """The cipher's own functions."""
    for name, signature in loaded.interface.functions.items():
        trial = trial_of(loaded, signature, Placement(), random.Random(0).randbytes)
        blocks = loaded.interface.sizes.blocks if signature.role in BLOCK_ROLES else None
        trace = loaded.machine.trace(trial.symbol, *trial.arguments).trace
        yield Sample(figure_of(loaded, name, trace, blocks), trial.arguments, trace)


def figure_of(loaded: Implementation, name: str, trace: Trace, blocks: float | None) -> Figure:
    cycles, key_ram = trace.cycles, len(loaded.round_keys)
    sizes, per_block = loaded.interface.sizes, blocks and cycles / blocks
    key_bytes = sizes.key_bytes if sizes.key_lengths else None
    return Figure(name, cycles, per_block, trace.flash, trace.stack, key_ram, key_bytes=key_bytes)
