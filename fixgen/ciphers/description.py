"""A cipher once its statement has been checked."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from fixgen.ciphers.layers import AddKey, Cells, Linear
from fixgen.ciphers.on_words import OnWords
from fixgen.ciphers.round_keys import Expand, Tweak
from fixgen.ciphers.sbox import PartialSbox, Sbox
from fixgen.errors import FixgenError
from fixgen.layout.layout import Layout


@dataclass(frozen=True)
class Branch:
    """A checked Feistel layer. The XOR of the `sources` goes through `layers`, and onto `goal`."""

    sources: tuple[Cells, ...]
    goal: Cells
    layers: "tuple[Layer, ...]"  # with each Sbox as a PartialSbox
    name: str


Layer = Sbox | Linear | AddKey | PartialSbox | OnWords | Branch


def innermost(layers: Sequence[Layer]) -> Iterator[Layer]:
    """With each Feistel layer replaced by its own."""
    for layer in layers:
        yield from innermost(layer.layers) if isinstance(layer, Branch) else [layer]


@dataclass(frozen=True, eq=False)
class Layered:
    """All that the round driver needs. A checked AddConstant is an AddKey of no bits."""

    block: Layout
    rounds: tuple[tuple[Layer, ...], ...]

    @functools.cached_property
    def layers(self) -> list[Layer]:
        return [layer for layers in self.rounds for layer in layers]

    @functools.cached_property
    def additions(self) -> list[AddKey]:
        """Each has a constant for every cell that it reaches."""
        return [layer for layer in innermost(self.layers) if isinstance(layer, AddKey)]

    @functools.cached_property
    def sboxes(self) -> list[Sbox]:
        layers = (it.sbox if isinstance(it, PartialSbox) else it for it in innermost(self.layers))
        return [layer for layer in layers if isinstance(layer, Sbox)]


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
