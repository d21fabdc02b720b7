"""A layer that is written on 32-bit words."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fixgen.ciphers.parts import number_layout
from fixgen.errors import FixgenError
from fixgen.ir.builder import Builder, Library, Word
from fixgen.ir.interpreter import Interpreter
from fixgen.ir.nodes import WORD_BITS, Costs, Kind, Label, Op, Routine, Stage, values_in
from fixgen.layout.state import State

WordFunction = Callable[[list[Word]], Sequence[Word]]

_TRIALS = 8


@dataclass(frozen=True)
class OnWords:
    """`function` takes the words of one block and gives as many. `inverse` undoes it.

    The block is read as a number, with cell 0 and word 0 at its low end.
    """

    function: WordFunction
    inverse: WordFunction | None = None  # which only decryption needs, outside a Feistel layer
    name: str = "on words"

    def results(self, words: Sequence[Word], inverse: bool = False) -> list[Word]:
        function = self.inverse if inverse else self.function
        assert function
        found: object = function(list(words))
        if not isinstance(found, Sequence) or [*map(type, found)] != [Word] * len(words):
            what = "inverse" if inverse else "function"
            raise FixgenError(f"the {what} must return a list of Words, of length {len(words)}")
        return list(found)

    def apply(self, state: State, inverse: bool) -> State:
        builder, layout = state.words[0].builder, state.layout
        builder.heading("inverse " * inverse + self.name, Stage.ROUND, state.words)
        number = state.into(number_layout(layout.cells, layout.bits, layout.blocks))
        size = len(number.words) // layout.blocks
        blocks = (number.words[at : at + size] for at in range(0, len(number.words), size))
        words = [word for block in blocks for word in self.results(block, inverse)]
        return number.holding(words).into(layout)

    def require_usable(self, size: int, undone: bool) -> None:
        """Run it on `size` bits now, while an error can still be traced to its line."""
        if size % WORD_BITS:
            raise FixgenError(f"OnWords needs whole words of {WORD_BITS} bits, and has {size} bits")
        builder = Builder(Library(Costs(0, 0, 0)), self.name)
        given = [builder.parameter(label=Label.SECRET) for _ in range(size // WORD_BITS)]
        words = self.results(given)
        if any(isinstance(op, Op) and op.kind is Kind.MULTIPLY for op in builder.body):
            raise FixgenError("OnWords cannot multiply: use ^ & | ~ + -, shifts and rotations")
        if not (undone and self.inverse):
            return
        changes = [a ^ b for a, b in zip(given, self.results(words, inverse=True), strict=True)]
        outs = tuple(values_in([word.operand for word in changes]))
        routine, draw = Routine("", tuple(builder.params), builder.body, outs), random.Random(0)
        for _ in range(_TRIALS):
            numbers = [draw.getrandbits(WORD_BITS) for _ in given]
            if any(Interpreter().run(routine, numbers)):
                shown = " ".join(f"{number:#010x}" for number in numbers)
                raise FixgenError(f"the inverse does not undo the function on the words {shown}")
