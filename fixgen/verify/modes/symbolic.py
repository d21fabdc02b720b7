"""Run a scenario on unknown data. Functions that are proved elsewhere are taken as given."""

from collections.abc import Sequence

from fixgen.contract import WORD_BYTES, Role, Signature
from fixgen.specification import PermutationModel
from fixgen.verify.modes.forms import Terms
from fixgen.verify.modes.givens import FILL_CONTEXT, Givens
from fixgen.verify.modes.session import Allocation, Argument, Arrangement, Place, Session
from fixgen.verify.modes.text import Text
from fixgen.verify.symbolic.execution import Executor
from fixgen.verify.symbolic.memory import Byte, SymbolicMemory
from fixgen.verify.symbolic.processor import Processor
from fixgen.verify.symbolic.words import Area, Value, Words

_SPACING = 1 << 20  # of buffers, for code that asks whether they overlap


class DecidingProcessor(Processor):
    terms: Terms

    def decide(self, value: Value) -> int:
        """A branch may follow a word that the scenario fixes, as it does the verdict on a tag."""
        if not isinstance(value, int):
            bits = list(map(self.terms.decided, self.terms.of(value)))
            if None not in bits:
                return sum(1 << n for n, bit in enumerate(bits) if bit)
        return super().decide(value)


class SymbolicSession(Session):
    def __init__(
        self, executor: Executor, arrangement: Arrangement, model: PermutationModel | None = None
    ) -> None:
        super().__init__(executor.interface, arrangement)
        self.executor, self.words, self.terms = executor, Words(), Terms()
        self.givens = Givens(executor, self.words, self.terms, model)
        self._held: dict[Allocation, tuple[Area, dict[int, Byte]]] = {}
        self._keys: dict[Role, Place] = {}

    def unknown(self, size: int, *, secret: bool = True) -> Text:
        return Text(tuple(self.terms.arbitrary(8 * size)))

    def nonzero(self, size: int) -> Text:
        return Text(tuple(self.terms.nonzero(8 * size)))

    def keys(self, role: Role = Role.ENCRYPT) -> Place:
        """They have no bytes, since only the functions that are taken as given may read them."""
        if role not in self._keys:
            self._keys[role] = Place.of(Allocation(0, writable=False))
            self.givens.keys[role] = self.value(self._keys[role])
        return self._keys[role]

    def encrypt(self, block: Text) -> Text:
        return self.givens.encrypt(block)

    def permute(self, state: Text, rounds: int) -> Text:
        return self.givens.permute(state, rounds)

    def multiply(self, block: Text, key: Text) -> Text:
        return self.givens.multiply(block, key)

    def both(self, a: int, b: int) -> int:
        return self.terms.both(a, b)

    def read(self, place: Place) -> Text:
        return self.givens.text_of(self.bytes_at(place))

    def bytes_at(self, place: Place) -> list[Byte]:
        _, held = self._placed(place.allocation)
        return [held[at] for at in range(place.start, place.start + place.size)]

    def hold(self, place: Place, words: Sequence[Value]) -> None:
        held = enumerate(((word, n) for word in words for n in range(WORD_BYTES)), place.start)
        self._placed(place.allocation)[1].update(held)

    def value(self, argument: Argument) -> Value:
        if isinstance(argument, int):
            return argument
        return self.words.pointer(self._placed(argument.allocation)[0], argument.start)

    def _placed(self, it: Allocation) -> tuple[Area, dict[int, Byte]]:
        if it not in self._held:
            alignment, remainder = (1, 0) if it.misalign is None else (WORD_BYTES, it.misalign)
            number = len(self._held) + 1
            # Each buffer in turn lies below all the others, and then above them.
            start = _SPACING * number * (-1) ** number + remainder
            area = Area(str(number), range(it.size), alignment, remainder, it.writable, start)
            self._held[it] = (
                area,
                dict(enumerate(self.givens.bytes_of(it.content, it.size, it.secret))),
            )
        return self._held[it]

    def _execute(self, signature: Signature, arguments: Sequence[Argument]) -> int | None:
        executor = self.executor
        values = [*map(self.value, arguments), self.givens.fill, FILL_CONTEXT]
        values = values[: len(signature.parameters)]
        memory = SymbolicMemory(self.words, executor.image.flash, executor.stack_for(len(values)))
        for area, held in self._held.values():
            memory.share(area, held)
        cpu = DecidingProcessor(executor.image.isa, self.words, memory)
        cpu.terms, cpu.stand_ins = self.terms, self.givens.stand_ins(signature)
        executor.run_to_its_promises(cpu, signature, values)
        result = cpu.registers[executor.image.isa.arguments[0]]
        return result if isinstance(result, int) else None
