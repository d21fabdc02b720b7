"""Turn straight code into steps, so that stretches which differ only in constants can be a loop."""

import functools
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from fixgen.errors import FixgenError
from fixgen.ir.builder import Builder, Library, Pointer, Word
from fixgen.ir.nodes import (
    Kind,
    Label,
    Op,
    Operand,
    Routine,
    Shift,
    Stage,
    Statement,
    Value,
    values_in,
)
from fixgen.ir.rewriting import instantiate, without_dead_code
from fixgen.ir.steps import call_step

Argument = Word | Pointer


class _Opening(NamedTuple):
    title: str
    stage: Stage
    slices: Sequence[Value] = ()


class _Stretch(NamedTuple):
    context: str
    title: str
    stage: Stage
    body: list[Statement]
    inputs: list[Value]
    computed: list[Value]


class _Kind:
    """Stretches of the same operations. Their step gives all that is needed of any of them."""

    def __init__(self) -> None:
        self.members: list[_Stretch] = []
        self.gives: list[int] = []  # places among what a stretch computes

    @functools.cached_property
    def routine(self) -> Routine:
        first = self.members[0]
        results = tuple(first.computed[place] for place in self.gives)
        body = without_dead_code(first.body, results)
        read = {value for it in body if isinstance(it, Op) for value in values_in(it.args)}
        return Routine(first.title, tuple(filter(read.__contains__, first.inputs)), body, results)

    def widen(self, stretch: _Stretch, needed: set[Value]) -> bool:
        places = {n for n, it in enumerate(stretch.computed) if it in needed}.union(self.gives)
        if is_wider := len(places) > len(self.gives):
            self.gives = sorted(places)
            vars(self).pop("routine", None)
        return is_wider

    def arguments(self, stretch: _Stretch) -> list[Value]:
        own = dict(zip(self.members[0].inputs, stretch.inputs, strict=True))
        return [own[param] for param in self.routine.params]


class Recorder(Builder):
    """A number that is added to a word is kept apart, even if it is zero."""

    def __init__(self, library: Library) -> None:
        super().__init__(library, "key schedule")
        self._open = _Opening("", Stage.OTHER)
        self._numbers: dict[Value, int] = {}
        self._given: dict[Value, Argument] = {}
        self._stretches: list[tuple[_Kind, _Stretch]] = []
        self._kinds = defaultdict[Hashable, _Kind](_Kind)

    def compute(self, kind: Kind, *args: Operand, shift: Shift | None = None) -> Word:
        if kind is Kind.MULTIPLY and kind not in self.library.costs.multiplies:
            raise FixgenError("this target cannot multiply secrets in a fixed time")
        match sorted(args, key=lambda it: isinstance(it, int)):
            case [Value() as word, int(number)] if kind in (Kind.XOR, Kind.ADD):
                self._numbers[stand_in := Value(Label.PUBLIC)] = number
                return super().compute(kind, word, stand_in)
        return super().compute(kind, *args, shift=shift)

    def start(self, title: str, stage: Stage, context: str = "") -> None:
        """What follows is a step of its own."""
        self._end_step()
        self._open, self.context = _Opening(title, stage), context

    def heading(self, text: str, stage: Stage = Stage.OTHER, slices: Sequence[Word] = ()) -> None:
        """An S-box is a step by itself. With its slices in order, the rounds' step may equal it."""
        if Stage.SBOX in (stage, self._open.stage):
            values = list(values_in([word.operand for word in slices]))
            self._end_step(values)
            self._open = _Opening(text, stage, values)
        else:
            super().heading(text, stage)

    def word(self, outer: Word) -> Word:
        """Stands for a secret of the code that will call the steps."""
        self._given[value := Value(Label.SECRET)] = outer
        return Word(self, value)

    def pointer(self, outer: Pointer) -> Pointer:
        self._given[value := Value(Label.PUBLIC)] = outer
        return Pointer(self, value, outer.memory)

    def _end_step(self, results: Sequence[Value] = ()) -> None:
        body, self.body, self._known = self.body, [], {}
        ops = [it for it in body if isinstance(it, Op)]
        title, stage, first = self._open
        computed = _ordered([out for op in ops for out in op.outs], results)
        read = _ordered([value for op in ops for value in values_in(op.args)], first)
        inputs = [value for value in read if value not in computed]
        names: dict[Operand, Hashable] = {it: (n,) for n, it in enumerate([*inputs, *computed])}
        structure = (
            *((it.label, it in self._numbers) for it in inputs),
            *(
                (op.kind, op.shift, op.offset, *(names.get(x, x) for x in (*op.args, *op.outs)))
                for op in ops
            ),
        )
        stretch = _Stretch(self.context, title, stage, body, inputs, [*computed])
        if ops:
            self._kinds[structure].members.append(stretch)
            self._stretches.append((self._kinds[structure], stretch))

    def replay(self, builder: Builder) -> bool:
        """Call the steps, unless they need a word that was neither given nor computed."""
        self._end_step()
        computed = (it.computed for _, it in self._stretches)
        if self._needed().difference(self._given, self._numbers, *computed):
            return False
        known = self._given | {value: builder.constant(it) for value, it in self._numbers.items()}
        fixed: dict[Value, int] = {}
        for kind in self._kinds.values():
            for series in zip(*map(kind.arguments, kind.members), strict=True):
                if series[0] in self._numbers and len({self._numbers[it] for it in series}) == 1:
                    fixed |= dict.fromkeys(series, self._numbers[series[0]])
        for kind, it in self._stretches:
            args = tuple(fixed[x] if x in fixed else known[x] for x in kind.arguments(it))
            builder.context = it.context
            # The first word only says whose step it is.
            words = call_step(
                it.title, _copy, builder.constant(0), kind.routine, args, stage=it.stage
            )
            known.update(zip((it.computed[place] for place in kind.gives), words, strict=True))
        builder.context = ""
        return True

    def _needed(self) -> set[Value]:
        needed: set[Value] = set()
        is_growing = True
        while is_growing:
            is_growing = False
            for kind, stretch in reversed(self._stretches):
                is_growing |= kind.widen(stretch, needed)
                needed.update(kind.arguments(stretch))
        return needed


def _ordered(values: Sequence[Value], first: Sequence[Value]) -> dict[Value, None]:
    return dict.fromkeys([*filter(values.__contains__, first), *values])


def _copy(anchor: Word, routine: Routine, args: Sequence[Argument | int]) -> list[Word]:
    given = [it if isinstance(it, int) else it.operand for it in args]
    body, results = instantiate(routine, given)
    anchor.builder.body += body
    return [Word(anchor.builder, it) for it in results]
