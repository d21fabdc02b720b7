"""What a key schedule is given to fill."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fixgen.errors import FixgenError
from fixgen.ir.builder import Pointer
from fixgen.ir.nodes import WORD_BYTES, Stage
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
    if len(bits) < layout.bits:
        key = key.gathered(lambda cell, bit: (cell, bit) if bit in bits else None, layout)
    words = key.into(layout).words
    stored = key.holding([words[number] for number in layout.words_with(bits)])
    address.write(stored.flipped(constant).words)


@dataclass(frozen=True)
class KeyByKey:
    """Expands by a schedule that takes the key as a State, and yields one round key at a time."""

    schedule: Callable[[State], Iterable[State]]
    key: Layout
    shapes: tuple[tuple[int, int], ...]  # of each round key: its cells, and their bits

    def __call__(self, round_keys: Sequence[RoundKey], keys: Sequence[Pointer]) -> None:
        streams = [self.states(key) for key in keys]
        for number, round_key in enumerate(round_keys, 1):
            round_key.address.builder.context = f"round key {number}"
            round_key.store(State.joined([next(stream) for stream in streams]))

    def states(self, key: Pointer) -> Iterator[State]:
        """The schedule may go on for ever."""
        return self._checked(iter(self.schedule(_read_key(key, self.key))))

    def _checked(self, states: Iterator[object]) -> Iterator[State]:
        wanted = len(self.shapes)
        for number, (cells, bits) in enumerate(self.shapes):
            state = next(states, None)
            if state is None:
                raise FixgenError(f"the schedule yields {number} keys, and the rounds add {wanted}")
            if not isinstance(state, State) or max(state.layout.homes) != (0, cells - 1, bits - 1):
                raise FixgenError(
                    f"round key {number + 1} is not a State of one block, "
                    f"with {cells} cells of {bits} bits"
                )
            yield state


@step("load the key", Stage.PACKING)
def _read_key(key: Pointer, layout: Layout) -> State:
    size = len(layout.homes) // 8
    if size % WORD_BYTES == 0:
        return State.load(key, layout)
    # A second key or share would start between words.
    words = [key.builder.constant(0)] * layout.words
    for index in range(size):
        words[index // WORD_BYTES] ^= key.byte(index) << 8 * (index % WORD_BYTES)
    return State(layout, tuple(words))
