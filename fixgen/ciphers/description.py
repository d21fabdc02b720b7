"""A cipher once its statement has been checked."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from fixgen.ciphers.layers import AddKey, Linear
from fixgen.ciphers.round_keys import Expand, Tweak
from fixgen.ciphers.sbox import Sbox
from fixgen.errors import FixgenError
from fixgen.layout.layout import Layout

Layer = Sbox | Linear | AddKey


@dataclass(frozen=True, eq=False)
class Layered:
    """All that the round driver needs. A checked AddConstant is an AddKey of no bits."""

    block: Layout
    rounds: tuple[tuple[Layer, ...], ...]

    @functools.cached_property
    def layers(self) -> list[Layer]:
        return [layer for layers in self.rounds for layer in layers]


@dataclass(frozen=True, eq=False)
class Description(Layered):
    """`Spn` explains these."""

    title: str
    key_bytes: int
    expand: Expand
    tweak: Tweak | None
    maskings: tuple[str, ...]
    reference: Callable[[bytes, bytes], bytes] | None
    vectors: tuple[tuple[bytes, bytes, bytes], ...] = ()
    key_lengths: tuple[int, ...] = ()  # if the family lets shorter keys skip some rounds

    def encrypt(self, key: bytes, block: bytes) -> bytes:
        """One block, by the reference."""
        if self.reference is None:
            raise FixgenError(f"{self.title} has no reference to be compared with: give Spn one")
        result: object = self.reference(key, block)
        if not isinstance(result, bytes | bytearray) or len(result) != len(block):
            raise FixgenError(f"the reference must return {len(block)} bytes, not {result!r:.40}")
        return bytes(result)
