"""Follow what each register last held, and clear it before a word that must not follow that."""

from collections.abc import Iterable, Mapping, Sequence, Set

from fixgen.allocator.transitions import (
    CLEAN,
    UNKNOWN,
    Rules,
    Trait,
    after_cut,
    safe_in_place,
    traits_of,
)
from fixgen.ir.nodes import (
    GATES,
    LOADS,
    Cut,
    Function,
    Heading,
    Kind,
    Label,
    Op,
    Operand,
    Routine,
    Statement,
    Value,
    values_in,
    walk,
)


class Hygiene:
    """The assigner's companion. This one, for unmasked code, has no concerns."""

    allows_renaming = True

    def __init__(self) -> None:
        self.transferred: list[Trait] = []  # the word of each load and store, in program order

    def holds(self, register: Value, value: Value) -> None:
        pass

    def forget(self, registers: Iterable[Value]) -> None:
        """These may have been written by code that runs elsewhere."""

    def ranked(self, registers: list[Value], op: Op, sources: Sequence[Operand]) -> list[Value]:
        """The registers that are best for an operation's result, in the order given."""
        return registers

    def before(self, op: Op, placed: Op, out: list[Statement]) -> None:
        """Called with each operation, and its form on registers."""

    def before_move(self, move: Op, out: list[Statement]) -> None:
        pass

    def at_cut(
        self, cut: Cut, live: Mapping[Value, Value], used: Set[Value], out: list[Statement]
    ) -> None:
        """`live` gives the register of each live value."""


class TransitionHygiene(Hygiene):
    allows_renaming = False

    def __init__(self, routine: Routine, registers: Sequence[Value], rules: Rules) -> None:
        super().__init__()
        self._rules, self._traits = rules, traits_of(routine)
        self._contents = dict.fromkeys(
            registers, CLEAN if isinstance(routine, Function) else UNKNOWN
        )
        statements = list(walk(routine.body))
        ageing = any(isinstance(s, Cut) and s.ages_shares for s in statements)
        ops = (op for op in statements if isinstance(op, Op) and op.kind in GATES - {Kind.XOR})
        self._products = {op.out for op in ops if ageing and op.out.label is Label.TEMPORARY}
        # Until the next cut, a word that a product was added to is independent of all products,
        # and the sum is not yet one of the shares that are independent of the secrets together.
        self._blinding: set[Value] = set()
        self._sums: dict[Value, Trait] = {}

    def holds(self, register: Value, value: Value) -> None:
        self._contents[register] = self._traits[value]
        self._blinding.discard(register)

    def forget(self, registers: Iterable[Value]) -> None:
        self._contents.update(dict.fromkeys(registers, UNKNOWN))
        self._blinding.clear()

    def ranked(self, registers: list[Value], op: Op, sources: Sequence[Operand]) -> list[Value]:
        def rank(register: Value) -> int:
            label = self._contents[register].label
            if self._is_safe(register, op, sources):
                return int(label is Label.PUBLIC and op.out.label is not Label.PUBLIC)
            # An operand cannot be cleared, and a dead share may yet suit another share.
            return 4 if register in sources else 2 if label is Label.TEMPORARY else 3

        ranks = [rank(register) for register in registers]
        best = min(ranks)
        assert best < 4, "the spiller leaves a register spare"
        return [register for register, n in zip(registers, ranks, strict=True) if n == best]

    def before(self, op: Op, placed: Op, out: list[Statement]) -> None:
        if op.memory:
            word = op.out if op.outs else op.args[1]
            self.transferred.append(self._traits[word] if isinstance(word, Value) else CLEAN)
        if not op.outs:
            return
        if not self._is_safe(placed.out, op, placed.args):
            self._clear(placed.out, out)
        if self._adds_product(op):
            pairs = zip(op.args, placed.args, strict=True)
            self._blinding.update(values_in([r for arg, r in pairs if arg not in self._products]))
            self._sums[op.out], self._traits[op.out] = self._traits[op.out], UNKNOWN

    def before_move(self, move: Op, out: list[Statement]) -> None:
        assert move.kind is Kind.MOVE, "the spiller leaves a register spare"
        source = move.args[0]
        trait = self._contents[source] if isinstance(source, Value) else CLEAN
        if not self._rules.may_follow(self._contents[move.out], trait):
            self._clear(move.out, out)
        self._contents[move.out] = trait
        self._blinding.discard(move.out)

    def at_cut(
        self, cut: Cut, live: Mapping[Value, Value], used: Set[Value], out: list[Statement]
    ) -> None:
        self._traits.update(self._sums)
        self._sums.clear()
        self._blinding.clear()
        self._contents.update({register: self._traits[value] for value, register in live.items()})
        for register in [r for r in self._contents if r in used and r not in live.values()]:
            held = self._contents[register]
            if not cut.ages_shares and (held.label is Label.SECRET or held == UNKNOWN):
                self._clear(register, out)
            self._contents[register] = after_cut(self._contents[register], cut)

    def _is_safe(self, register: Value, op: Op, sources: Sequence[Operand]) -> bool:
        pairs = zip(op.args, sources, strict=True)
        if any(source is register and arg in safe_in_place(op) for arg, source in pairs):
            return True
        if op.kind is Kind.MOVE and not op.shift and sources[0] is register:
            return True
        if register in self._blinding and op.out in self._products:
            return True
        new = UNKNOWN if self._adds_product(op) else self._traits[op.out]
        return self._rules.may_follow(self._contents[register], new)

    def _adds_product(self, op: Op) -> bool:
        return op.kind is Kind.XOR and not self._products.isdisjoint(op.args)

    def _clear(self, register: Value, out: list[Statement]) -> None:
        """The clearing goes ahead of a run of loads, which it would otherwise break."""
        place = len(out)
        while place and _is_unrelated_load(out[place - 1], register):
            place -= 1
        out.insert(place, Op(Kind.MOVE, (register,), (0,)))
        self._contents[register] = CLEAN


def _is_unrelated_load(statement: Statement, register: Value) -> bool:
    if not isinstance(statement, Op):
        return type(statement) is Heading
    return statement.kind in LOADS and register not in (*statement.outs, *statement.args)
