"""Call a permutation's rounds, which a program has once, on a state in their layout."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from fixgen.ciphers.lanes import Lane, Lanes, lane_of, places
from fixgen.ciphers.sliced_permutation import SlicedPermutation
from fixgen.contract import WORD_BYTES, Holds, Parameter, Passing, Role, RoundsContract, Signature
from fixgen.ir.builder import Builder, Pointer, Word
from fixgen.ir.interpreter import Interpreter
from fixgen.ir.nodes import Address, Buffer, Function, Label
from fixgen.modes.kit import Kit, bytes_at
from fixgen.modes.linker import length_of


class Permuter:
    """`passing` gives the registers for a state of so many words, if they fit."""

    def __init__(
        self, kit: Kit, cipher: SlicedPermutation, passing: Callable[[int], Passing | None]
    ) -> None:
        self.kit, self.cipher = kit, cipher
        self._words = cipher.form.layout.words
        self._passing = passing(self._words)
        is_looped = kit.small and len(cipher.counts) > 1
        self._stride = cipher.stride(kit.linker.library.costs) if is_looped else None
        self._buffers: dict[Builder, Pointer] = {}

    @property
    def lane(self) -> Lane:
        return lane_of(self.cipher.cipher.block, self.cipher.form.layout)

    def permute(self, state: Lanes, rounds: int) -> Lanes:
        return self._by_lane(state, functools.partial(self.permute_words, rounds=rounds))

    def permuted_constant(self, builder: Builder, data: bytes, rounds: int) -> Lanes:
        """Worked out now, and not by the code."""

        def computed(words: list[Word]) -> list[Word]:
            scratch = Builder(builder.library)
            ends = self.cipher.permuted([Word(scratch, word.operand) for word in words], rounds)
            results = Interpreter().run(scratch.in_registers("", ends), [])
            return list(map(builder.constant, results))

        return self._by_lane(self.lane.constant(builder, data), computed)

    def _by_lane(self, state: Lanes, change: Callable[[list[Word]], list[Word]]) -> Lanes:
        order = self.lane.order
        words = change([state.words[order.index(n)] for n in range(self._words)])
        return state.holding([words[n] for n in order])

    def permute_words(self, words: Sequence[Word], rounds: int) -> list[Word]:
        builder, linker = words[0].builder, self.kit.linker
        name, length = ("rounds", [self._stride * rounds]) if self._stride else (f"p{rounds}", [])
        if name not in linker.functions:
            linker.signatures[name] = self._signature(name, rounds)
            linker.functions[name] = self._function(name, rounds)
        builder.heading(f"{rounds} rounds")
        if self._passing:
            return builder.call(linker.functions[name], *words, *length)
        buffer = self.block(builder, WORD_BYTES * self._words)
        buffer.write(words)
        builder.call(linker.functions[name], buffer, *length)
        return buffer.words(self._words)

    def _signature(self, name: str, rounds: int) -> Signature:
        cipher, stride = self.cipher, self._stride
        state = Parameter("state", Holds.WORDS, WORD_BYTES * self._words, written=True)
        contract = RoundsContract(
            tuple((count, stride * count) for count in cipher.counts) if stride else ((rounds, 0),),
            places(cipher.cipher.block, cipher.form.layout),
            self._passing,
        )
        count = f"len / {stride}" if stride else rounds
        summary = f"The permutation's last {count} rounds, on a state in their own layout."
        parameters = (state, *[length_of("len")] * bool(stride))
        return Signature(name, Role.ROUNDS, parameters, summary, exported=False, rounds=contract)

    def _function(self, name: str, rounds: int) -> Function:
        builder = Builder(self.kit.linker.library)

        def permuted(words: list[Word]) -> list[Word]:
            if self._stride:
                return self.cipher.looped(words, builder.parameter("len"))
            return self.cipher.permuted(words, rounds)

        if self._passing:
            words = [builder.parameter(label=Label.SECRET) for _ in range(self._words)]
            return builder.in_registers(name, permuted(words))
        state = builder.word_parameter("state")
        state.write(permuted(state.words(self._words)))
        return builder.function(name)

    def block(self, builder: Builder, size: int) -> Pointer:
        """Room on the stack for that many bytes, which lasts until the next such call."""
        place = self._buffers.setdefault(builder, builder.buffer(0))
        assert isinstance(place.operand, Address) and isinstance(place.operand.base, Buffer)
        place.operand.base.size = max(place.operand.base.size, size)
        return place

    def readable(self, source: Pointer, size: int) -> Pointer:
        """A place that gives the words of a buffer of any alignment."""
        if self.kit.unaligned_words:
            return source
        buffer = self.block(source.builder, size)

        def copied(_: list[Word]) -> list[Word]:
            self.kit.copy(buffer, source, source.builder.constant(size))
            return [buffer.address]

        (address,) = source.builder.maybe(source.address & 3, [source.address], copied)
        return bytes_at(address)

    @contextmanager
    def writing(self, out: Pointer, size: int, *, lasting: bool = False) -> Iterator[Pointer]:
        """A place that takes words, for a buffer of any alignment. `lasting` outlasts rounds."""
        if self.kit.unaligned_words:
            yield out
            return
        yield (buffer := out.builder.buffer(size) if lasting else self.block(out.builder, size))
        self.kit.copy(out, buffer, size)


class LaneMachine:
    """What a Duplex's own steps are given."""

    def __init__(self, permuter: Permuter, builder: Builder) -> None:
        self.permute = permuter.permute
        self.constant = functools.partial(permuter.lane.constant, builder)
