"""A cipher once its statement has been checked, and the choices that make a sliced form of it."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fixgen.ciphers.layers import AddKey, Cells, Linear
from fixgen.ciphers.round_keys import Expand, Tweak
from fixgen.ciphers.sbox import Sbox
from fixgen.errors import FixgenError
from fixgen.layout.layout import Layout

Layer = Sbox | Linear | AddKey


class Representation(NamedTuple):
    """`Family.variant` explains these."""

    layout: Layout
    period: int | None = None
    fixed: int = 0
    sbox: Sbox | None = None


class Drift(NamedTuple):
    """For each cell, the cell in whose first home it lies, before a layer and after it."""

    round: int  # counted from 1
    layer: Layer
    before: Cells
    after: Cells


@dataclass(frozen=True, eq=False)
class Description:
    """`Spn` explains these."""

    title: str
    block: Layout
    key_bytes: int
    rounds: tuple[tuple[Layer, ...], ...]
    expand: Expand
    tweak: Tweak | None
    maskings: tuple[str, ...]
    reference: Callable[[bytes, bytes], bytes] | None
    vectors: tuple[tuple[bytes, bytes, bytes], ...] = ()
    key_lengths: tuple[int, ...] = ()  # if the family lets shorter keys skip some rounds

    @functools.cached_property
    def layers(self) -> list[Layer]:
        return [layer for layers in self.rounds for layer in layers]

    def encrypt(self, key: bytes, block: bytes) -> bytes:
        """One block, by the reference."""
        if self.reference is None:
            raise FixgenError(f"{self.title} has no reference to be compared with: give Spn one")
        result: object = self.reference(key, block)
        if not isinstance(result, bytes | bytearray) or len(result) != len(block):
            raise FixgenError(f"the reference must return {len(block)} bytes, not {result!r:.40}")
        return bytes(result)

    def drift(self, period: int | None, fixed: int) -> Iterator[Drift]:
        """Fixslicing: a permutation leaves each cell where it is, and changes its number.

        Every `period` rounds, the round's last permutation takes the cells back to their first
        homes. Not so in a last round that has code of its own anyway: unpacking does it there.
        """
        linear = [[x for x in layers if isinstance(x, Linear)] for layers in self.rounds]
        last = max((n for n, layers in enumerate(linear, 1) if layers), default=0)
        unrestored = last if last > 1 and linear[last - 1] != linear[last - 2] else None
        homes = first = tuple(range(self.block.cells))
        for number, layers in enumerate(self.rounds, 1):
            restores = period is not None and number % period == 0 and number != unrestored
            for index, layer in enumerate(layers):
                before = homes
                if isinstance(layer, Linear) and layer.permutes:
                    if restores and not _permutes(layers[index + 1 :]):
                        homes = first
                    elif origins := layer.followed(fixed):
                        homes = tuple(before[cell] for cell in origins)
                yield Drift(number, layer, before, homes)


@functools.cache
def drifted(layout: Layout, homes: Cells) -> Layout:
    return layout.absorbing(lambda cell, bit: (homes[cell], bit))


def _permutes(layers: Sequence[Layer]) -> bool:
    return any(isinstance(layer, Linear) and layer.permutes for layer in layers)
