"""Gates on words that are masked by one of three words M0, M1 and M0 ^ M1.

Gross et al., "First-Order Masking with Only Two Random Bits" (TIS 2019), as Adomnicai and Peyrin
apply it to two blocks. Each mask repeats two bits, so a move by an even distance keeps it.
"""

import functools
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from fixgen.errors import FixgenError
from fixgen.ir.arithmetic import shifted
from fixgen.ir.nodes import (
    ONES,
    Direction,
    Kind,
    Label,
    Op,
    Operand,
    Shift,
    Value,
    label_of,
    values_in,
)
from fixgen.masking import labelling
from fixgen.masking.emitter import Emitter

PATTERN = (1, 2, 2, 0, 0, 1, 0, 1)  # the mask of each slice between steps, lowest bit first


def under(emit: Emitter, *masks: int) -> Label:
    """The label of a word that has one of these masks, for each value of the secrets."""
    return emit.inner(Label.under(sum(1 << mask for mask in masks)))


def masks_from(random_word: Value, emit: Emitter) -> tuple[Value, Value]:
    """M0 and M1, from the lowest four bits."""
    masks = []
    for number, word in enumerate((random_word, _shift(emit, random_word, Direction.RIGHT, 2))):
        label = under(emit, number)
        mask = emit.op(Kind.AND, word, 3, label=label)
        for width in (2, 4, 8, 16):
            mask = emit.op(Kind.XOR, mask, _shift(emit, mask, Direction.LEFT, width), label=label)
        masks.append(mask)
    return masks[0], masks[1]


def _shift(emit: Emitter, word: Operand, direction: Direction, amount: int) -> Value:
    template = Op(Kind.MOVE, (Value(),), (), Shift(direction, amount))
    return emit.copy(template, [word], label_of([word]))[0]


class _Move(NamedTuple):
    """Operations that only rearrange or complement the bits of one word."""

    source: Value
    ops: list[Op]
    filled: int  # the positions that hold one of its bits so far


class TwoBitGates:
    """Masks one circuit, under one pair of masks."""

    def __init__(self, masks: Sequence[Operand], emit: Emitter) -> None:
        self._emit = emit
        self._known: dict[Hashable, Operand] = {0: masks[0], 1: masks[1]}
        self._own: dict[Hashable, int] = {}

    def mask(self, number: int) -> Operand:
        return self._once(number, lambda: self._sum(self.mask(0), self.mask(1), number))

    def run(
        self,
        ops: Sequence[Op],
        inputs: Mapping[Value, tuple[Operand, int]],
        wanted: Mapping[Value, int],
    ) -> dict[Value, Operand]:
        """Takes each input's word and mask, and gives each output under the wanted mask."""
        moves, gates = _analyse(ops)
        given: dict[Hashable, int] = {wire: mask for wire, (_, mask) in inputs.items()}
        self._own = dict(given)
        self._known.update({(wire, mask): word for wire, (word, mask) in inputs.items()})
        chosen = labelling.choose(gates, given, dict(wanted.items()))
        for op in ops:
            if choice := chosen.get(op.out):
                words = [self._read(*read) for read in choice.reads]
                if op.out in moves:
                    result = self._move(moves[op.out], words[0])
                elif op.kind is Kind.XOR:
                    result = self._sum(words[0], words[1], choice.gives)
                else:
                    result = self._product(op.kind, choice, words[0], words[1])
                self._own[op.out], self._known[op.out, choice.gives] = choice.gives, result
        return {wire: self._read(wire, mask) for wire, mask in wanted.items()}

    def _sum(self, a: Operand, b: Operand, *masks: int) -> Operand:
        return self._emit.op(Kind.XOR, a, b, label=under(self._emit, *masks))

    def _once(self, name: Hashable, make: Callable[[], Operand]) -> Operand:
        if name not in self._known:
            self._known[name] = make()
        return self._known[name]

    def _read(self, wire: Hashable, mask: int) -> Operand:
        own = self._own[wire]
        word = self._known[wire, own]
        return self._once((wire, mask), lambda: self._sum(word, self.mask(3 - own - mask), mask))

    def _product(self, kind: Kind, choice: labelling.Choice, a: Operand, b: Operand) -> Operand:
        """((A & B) ^ (Mb & ~A)) ^ ((Ma & B) ^ (M0 | M1)); for OR, its De Morgan dual."""
        op = self._emit.op
        mask_a, mask_b = (self.mask(mask) for _, mask in choice.reads)
        either = self._once("either", lambda: op(Kind.OR, self.mask(0), self.mask(1)))

        def part(mask: Operand, word: Operand, *, negated: bool) -> Operand:
            return op(Kind.AND, mask, op(Kind.NOT, word) if negated else word)

        whole = op(kind, a, b)
        left = self._once(choice.halves[0], lambda: part(mask_b, a, negated=kind is Kind.AND))
        # Either half has one of the other two masks, and the secrets decide which.
        others = [mask for mask in labelling.MASKS if mask != choice.gives]
        first = self._sum(whole, left, *others)
        right = self._once(
            choice.halves[1],
            lambda: self._sum(part(mask_a, b, negated=kind is Kind.OR), either, *others),
        )
        return self._sum(first, right, choice.gives)

    def _move(self, move: _Move, word: Operand) -> Operand:
        emit, renaming = self._emit, {move.source: word}
        for op in move.ops:
            args = [renaming[arg] if isinstance(arg, Value) else arg for arg in op.args]
            if op.kind is Kind.SWAPMOVE:
                renaming[op.out] = self._swap_within(*args)
            else:
                renaming[op.out] = emit.copy(op, args, label_of([word]))[0]
        return renaming[move.ops[-1].out]

    def _swap_within(self, word: Operand, low: Operand, distance: Operand) -> Operand:
        """A SWAPMOVE would XOR two bits that carry the same mask."""
        assert isinstance(low, int) and isinstance(distance, int)
        emit = self._emit
        op = functools.partial(emit.op, label=label_of([word]))
        down = _shift(emit, op(Kind.AND, word, low << distance), Direction.RIGHT, distance)
        up = _shift(emit, op(Kind.AND, word, low), Direction.LEFT, distance)
        rest = op(Kind.AND, word, ONES ^ low ^ low << distance)
        return op(Kind.XOR, op(Kind.XOR, rest, down), up)


def _analyse(
    ops: Sequence[Op],
) -> tuple[dict[Value, _Move], dict[Hashable, list[labelling.Choice]]]:
    """A move counts as one gate, once its pieces fill a word again."""
    moves: dict[Value, _Move] = {}
    gates: dict[Hashable, list[labelling.Choice]] = {}
    for op in ops:
        words = values_in(op.args)
        pieces = [moves[x] if x in moves and x not in gates else _Move(x, [], ONES) for x in words]
        if len(words) == 2 and all(piece.filled == ONES for piece in pieces):
            if op.kind not in (Kind.XOR, Kind.AND, Kind.OR):
                raise FixgenError(f"two-bit cannot mask '{op.kind}' between two words")
            is_sum = op.kind is Kind.XOR
            gates[op.out] = (
                labelling.adding(*words) if is_sum else labelling.multiplying(op.kind, *words)
            )
            continue
        earlier = list(dict.fromkeys(step for piece in pieces for step in piece.ops))
        moves[op.out] = _Move(pieces[0].source, [*earlier, op], _filled(op, pieces))
        if moves[op.out].filled == ONES:
            gates[op.out] = labelling.keeping(pieces[0].source)
    return moves, gates


def _filled(op: Op, pieces: Sequence[_Move]) -> int:
    first, last, constant = pieces[0], pieces[-1], op.args[-1]
    if len(pieces) == 2:
        if op.kind is Kind.XOR and first.source is last.source and not first.filled & last.filled:
            return first.filled | last.filled
    elif op.kind is Kind.MOVE and op.shift and op.shift.amount % 2 == 0:
        return shifted(first.filled, op.shift)
    elif op.kind is Kind.AND and isinstance(constant, int):
        return first.filled & constant
    elif first.filled == ONES:
        even_swap = op.kind is Kind.SWAPMOVE and isinstance(constant, int) and constant % 2 == 0
        if even_swap or op.kind in (Kind.NOT, Kind.XOR):
            return ONES
    raise FixgenError("two-bit can only move bits within their word, and by even distances")
