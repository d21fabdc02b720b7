"""AND and OR on shares. The order of evaluation is part of each formula."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fixgen.ir.nodes import WORD_BYTES, Kind, Label, Memory, Op, Operand, Statement, Value

Shares = Sequence[Operand]


@dataclass
class Emitter:
    """Collects masked operations. Unlike the builder, it simplifies nothing."""

    random: Value  # points at the fresh words
    transitions: bool = False  # whether the allocator will ask which word may follow which
    body: list[Statement] = field(default_factory=list)
    drawn: int = 0

    def op(self, kind: Kind, *args: Operand, label: Label = Label.TEMPORARY) -> Value:
        self.body.append(Op(kind, (result := Value(label),), args))
        return result

    def inner(self, label: Label) -> Label:
        """For a word inside a gadget, of which only the transition model needs to know more."""
        return label if self.transitions else Label.TEMPORARY

    def copy(self, op: Op, args: Sequence[Operand], label: Label) -> list[Value]:
        outs = [Value(label) for _ in op.outs]
        self.body.append(op.using(args, outs))
        return outs

    def fresh(self, label: Label = Label.TEMPORARY) -> Value:
        word, offset = Value(label), WORD_BYTES * self.drawn
        self.body.append(Op(Kind.LOAD, (word,), (self.random,), None, offset, Memory.RANDOM))
        self.drawn += 1
        return word


Gadget = Callable[[Emitter, Kind, Shares, Shares], Shares]


def trichina(emit: Emitter, kind: Kind, a: Shares, b: Shares) -> Shares:
    """Trichina's AND (ePrint 2003/236). The fresh word comes first: two products together leak.

    a | b is a & b with all four shares added, which turns the two like products into ORs.
    """
    total = mask = emit.fresh(Label.share(1))
    for i, j in ((1, 1), (1, 0), (0, 0), (0, 1)):
        if i == j:
            product = emit.op(kind, a[i], b[j], label=emit.inner(Label.share(i)))
        else:
            product = emit.op(Kind.AND, a[i], b[j])
        label = Label.share(0) if (i, j) == (0, 1) else Label.TEMPORARY
        total = emit.op(Kind.XOR, product, total, label=label)
    return total, mask


def isw(emit: Emitter, kind: Kind, a: Shares, b: Shares) -> Shares:
    """The PINI form of Ishai, Sahai and Wagner's AND (Cassiers and Standaert, ePrint 2018/438)."""
    count = len(a)
    inner = [emit.inner(Label.share(i)) for i in range(count)]
    totals = [emit.op(kind, a[i], b[i], label=inner[i]) for i in range(count)]
    missing = [count - 1] * count
    for pair in itertools.combinations(range(count), 2):
        mask = emit.fresh()
        for i, j in (pair, pair[::-1]):
            crossed = emit.op(Kind.AND, emit.op(Kind.XOR, b[j], mask), a[i])
            correction = emit.op(Kind.AND, mask, emit.op(Kind.NOT, a[i], label=Label.share(i)))
            missing[i] -= 1
            label = inner[i] if missing[i] else Label.share(i)
            term = emit.op(Kind.XOR, correction, crossed, label=inner[i])
            totals[i] = emit.op(Kind.XOR, totals[i], term, label=label)
    return totals


def add_secand(emit: Emitter, kind: Kind, x: Shares, y: Shares, target: Shares) -> Shares:
    """target ^ (x & y) or target ^ (x | y), with no fresh word (Biryukov et al., CARDIS 2017).

    The product would inherit y's mask. So it is never formed: its two halves go one after the
    other onto the target, whose mask must be independent of x's and y's.
    """
    other = emit.op(Kind.NOT, y[1], label=Label.share(1)) if kind is Kind.AND else y[1]
    results = []
    for share in (0, 1):
        first, second = (Kind.OR, Kind.AND) if kind is Kind.OR and share else (Kind.AND, Kind.OR)
        partial = emit.op(Kind.XOR, emit.op(first, x[share], y[0]), target[share])
        half = emit.op(second, x[share], other)
        results.append(emit.op(Kind.XOR, half, partial, label=Label.share(share)))
    return results
