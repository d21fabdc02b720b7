"""What a key schedule is given to fill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import Stage
from fixgen.ir.steps import step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State


@dataclass(frozen=True)
class RoundKey:
    """Where the key of one AddKey is kept, and in what form."""

    address: Pointer
    layout: Layout  # of the state that it is added to
    bits: Sequence[int]  # of each cell, that it is added to
    constant: tuple[int, ...]  # to XOR into each stored word: the AddKey's, and S-boxes' NOTs
    constant_table: Pointer  # the same words, for steps that all rounds share

    def cell_constant(self, cell: int) -> int:
        """The part of `constant` that one cell takes, if the key reaches all its bits."""
        homes = (self.layout.homes[0, cell, bit] for bit in self.bits)
        return sum((self.constant[word] >> at & 1) << bit for bit, (word, at) in enumerate(homes))

    def store(self, key: State) -> None:
        """`key` may be in any layout, and of one block or of all."""
        _slice_and_store(self.address, key, self.layout, self.bits, self.constant)


# Fills the round keys from one key for all blocks, or from one for each.
Expand = Callable[[Sequence[RoundKey], Sequence[Pointer]], None]


class Tweak(NamedTuple):
    """The first bytes of a key, for which `set_NAME` changes the round keys at a lower cost."""

    name: str
    size: int
    change: Callable[[Sequence[RoundKey], Pointer, Pointer], None]  # takes the old and the new


@step("slice and store", Stage.PACKING)
def _slice_and_store(
    address: Pointer, key: State, layout: Layout, bits: Sequence[int], constant: tuple[int, ...]
) -> None:
    address.write(key.holding(stored_words(key, layout, bits)).flipped(constant).words)


def stored_words(key: State, layout: Layout, bits: Sequence[int]) -> list[Word]:
    if len(bits) < layout.bits:
        key = key.gathered(lambda cell, bit: (cell, bit) if bit in bits else None, layout)
    words = key.into(layout).words
    return [words[number] for number in layout.words_with(bits)]
