"""Pass a message through a sponge's rate, with the state in registers from block to block."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from fixgen.ciphers.lanes import Lanes
from fixgen.contract import WORD_BYTES
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import Stage
from fixgen.modes.kit import bytes_at, least
from fixgen.modes.sponge.permuting import Permuter

_PADDING = 0x01


class Use(Enum):
    ABSORB = "absorb"
    ENCRYPT = "encrypt"
    DECRYPT = "decrypt"


class _Progress(NamedTuple):
    state: Lanes
    addresses: list[Word]  # of in, and of any out

    def words(self) -> list[Word]:
        return [*self.state.words, *self.addresses]

    def holding(self, words: Sequence[Word]) -> "_Progress":
        count = len(self.state.words)
        addresses = words[count : count + len(self.addresses)]
        return _Progress(self.state.holding(words[:count]), list(addresses))


@dataclass(frozen=True)
class Blocks:
    """Rounds follow each full block at once, so the block in hand always has room for padding."""

    permuter: Permuter
    rate: int
    rounds: int
    use: Use = Use.ABSORB

    def whole_message(self, state: Lanes, length: Word, *pointers: Pointer) -> Lanes:
        """With its padding. The pointers are in, and any out."""
        builder, kit = length.builder, self.permuter.kit
        at, none = _Progress(state, [it.address for it in pointers]), builder.constant(0)

        def piece(carried: list[Word]) -> tuple[list[Word], Word]:
            after, count, is_full = self._piece(at.holding(carried), carried[-1], none, pads=True)
            return [*after.words(), carried[-1] - count], is_full

        if self._goes_by_bytes:
            return at.holding(builder.loop([*at.words(), length], piece)).state
        at, left = self._whole_blocks(at, length, none)
        alone = self.permuter.lane.constant(builder, _PADDING.to_bytes(len(state), "little"))

        # Where words may have any alignment, less than a block is left, and only the rate changes.
        size = self.rate if kit.unaligned_words else len(state)

        def rest(words: list[Word]) -> Sequence[Word]:
            unpadded = at._replace(state=state.holding(words) ^ alone[:size])
            if kit.unaligned_words:
                return self._in_bytes(unpadded, left, none, pads=True).words
            return builder.loop([*unpadded.words(), left], piece)[: len(words)]

        changed = builder.maybe(left, (at.state ^ alone)[:size].words, rest)
        return state.holding(changed) + at.state[size:]

    def chunk(
        self, state: Lanes, used: Word, length: Word, *pointers: Pointer
    ) -> tuple[Lanes, Word]:
        """`used` counts the bytes in the block in hand, before the chunk and after it."""
        builder, at = length.builder, _Progress(state, [it.address for it in pointers])

        def piece(carried: list[Word]) -> list[Word]:
            *_, used, left = carried
            after, count, _ = self._piece(at.holding(carried), left, used, pads=False)
            return [*after.words(), used + count & self.rate - 1, left - count]

        def one_pass(carried: list[Word]) -> tuple[list[Word], Word]:
            *_, used, left = carried
            if self._goes_by_bytes:
                carried = piece(carried)
            else:
                after, left = self._whole_blocks(at.holding(carried), left, used)
                carried = builder.maybe(left, [*after.words(), used, left], piece)
            return carried, carried[-1]

        *words, used, _ = builder.loop([*at.words(), used, length], one_pass)
        return at.holding(words).state, used

    def padded(self, state: Lanes, used: Word) -> Lanes:
        """After the last chunk."""
        block, count = self.permuter.block(used.builder, self.rate), self.rate // WORD_BYTES
        block.write([used.builder.constant(0)] * count)
        block.at(used).set_byte(0, used.builder.constant(_PADDING))
        padding = self.permuter.lane.load(block, self.rate)
        return (state[: self.rate] ^ padding) + state[self.rate :]

    @property
    def _goes_by_bytes(self) -> bool:
        return self.permuter.kit.small and self.use is Use.ABSORB

    def _whole_blocks(self, at: _Progress, length: Word, used: Word) -> tuple[_Progress, Word]:
        """As many as can be moved in words. Gives the length that is left, too."""
        builder, obstacle = length.builder, used
        # With two words in hand, neither is used straight after its load.
        step = min(self.rate, max(self.permuter.lane.size, 2 * WORD_BYTES))
        for address in () if self.permuter.kit.unaligned_words else at.addresses:
            obstacle = (address & WORD_BYTES - 1) | obstacle
        size = length & -self.rate & obstacle.below(1)

        def one_block(carried: list[Word]) -> tuple[list[Word], Word]:
            (state, addresses), head = at.holding(carried), at.state[:0]
            for start in range(0, self.rate, step):
                places = [bytes_at(address) + start for address in addresses]
                head += self._in_words(state[start : start + step], *places)
            state = self.permuter.permute(head + state[self.rate :], self.rounds)
            addresses, left = [it + self.rate for it in addresses], carried[-1] - self.rate
            return [*state.words, *addresses, left], left

        def all_blocks(words: list[Word]) -> list[Word]:
            builder.heading(f"{self.use.value} whole blocks", Stage.PACKING)
            return builder.loop([*words, size], one_block)[:-1]

        after = at.holding(builder.maybe(size, at.words(), all_blocks))
        return after, (length & self.rate - 1 if obstacle.operand == 0 else length - size)

    def _in_words(self, part: Lanes, source: Pointer, out: Pointer | None = None) -> Lanes:
        if out is None:
            return part ^ part.lane.load(source, len(part))
        stream, given = part.plain(), source.words(len(part.words))
        out.write(results := [a ^ b for a, b in zip(stream, given, strict=True)])
        return part.lane.of_words(results if self.use is Use.ENCRYPT else given)

    def _piece(
        self, at: _Progress, left: Word, used: Word, *, pads: bool
    ) -> tuple[_Progress, Word, Word]:
        """Up to the end of a block. Gives its bytes, and a word that is zero if it stops short."""
        count = least(left, self.rate if used.operand == 0 else self.rate - used)
        state = self._in_bytes(at, count, used, pads=pads)

        def permuted(words: list[Word]) -> Sequence[Word]:
            return self.permuter.permute(state.holding(words), self.rounds).words

        state = state.holding(left.builder.maybe(count + used & self.rate, state.words, permuted))
        addresses = [address + count for address in at.addresses]
        return _Progress(state, addresses), count, count + used & self.rate

    def _in_bytes(self, at: _Progress, count: Word, used: Word, *, pads: bool) -> Lanes:
        builder, (state, addresses), lane = count.builder, at, at.state.lane

        def one_byte(carried: list[Word]) -> list[Word]:
            own, source, *out = map(bytes_at, carried)
            result = own.byte(0) ^ (given := source.byte(0))
            own.set_byte(0, given if self.use is Use.DECRYPT else result)
            for it in out:
                it.set_byte(0, result)
            return [address + 1 for address in carried]

        may_fill = self._goes_by_bytes or not self.permuter.kit.unaligned_words
        block = self.permuter.block(builder, self.rate + WORD_BYTES * (pads and may_fill))
        for start in range(0, self.rate, lane.size):
            (block + start).write(state[start : start + lane.size].plain())
        builder.heading(f"{self.use.value} bytes")
        with builder.when(count):
            builder.repeat(count, [block.at(used).address, *addresses], one_byte)
        if pads:  # a full block's falls on the word after it
            block.at(count).set_byte(0, block.at(count).byte(0) ^ _PADDING)
        return lane.load(block, self.rate) + state[self.rate :]
