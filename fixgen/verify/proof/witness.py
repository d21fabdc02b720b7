"""Guess inputs on which code goes wrong, even if few inputs show it. An emulator has the last word.

A fault that hides from random inputs depends on a term that is nearly always the same. Demand its
other value, and work backwards through gates and S-boxes to the inputs.
"""

import random
from collections.abc import Callable, Iterator, Sequence

from fixgen.verify.circuits import truth_tables
from fixgen.verify.proof.algebra import Algebra, Bit
from fixgen.verify.proof.difference import gates_behind
from fixgen.verify.proof.sbox import UNIT, SboxUse
from fixgen.verify.proof.span import Form, Span

Assignment = Callable[[Bit], int]  # the value of a bit of key, data or randomness
RANDOM_GUESSES, RARE_TERMS, ATTEMPTS = 8, 3, 4


def guesses(algebra: Algebra, wrong: Sequence[Bit], key: Sequence[Bit]) -> Iterator[Assignment]:
    chance = random.Random(0)
    for _ in range(RANDOM_GUESSES):
        yield _System(chance).solution()
    targets = [*_rare_events(algebra, wrong), (wrong[0][0] | wrong[0][1], 1)]
    for attempt in range(ATTEMPTS):
        for form, value in targets:
            system = _System(chance)
            # Under a fixed key the data can always follow, but the fault may need a certain key.
            if attempt % 2 == 0:
                system.fix_key(algebra, key)
            if system.demand(form, value) and system.work_backwards(algebra):
                yield system.solution()


def _rare_events(algebra: Algebra, wrong: Sequence[Bit]) -> list[tuple[Form, int]]:
    """The terms that are estimated to be most lopsided, each with its rare value."""
    odds: dict[int, float] = {}

    def probability(bit: Bit) -> float:
        bias = -1.0 if bit[0] >= UNIT else 1.0  # biases multiply under XOR
        for term in (bit[0] | bit[1]) - UNIT:
            if term not in odds and (sbox := algebra.owners.get(term)):
                odds[term] = sbox.tables[term].bit_count() / 2 ** len(sbox.inputs)
            bias *= 1 - 2 * odds.get(term, 0.5)
        return (1 - bias) / 2

    for term in gates_behind(algebra, wrong):
        left, right = map(probability, algebra.gates[term].operands)
        odds[term] = left * right
    rarest = sorted(odds, key=lambda term: (min(odds[term], 1 - odds[term]), -term))
    return [(frozenset({term}), int(odds[term] < 0.5)) for term in rarest[:RARE_TERMS]]


class _System:
    """Linear equations on terms. Choices are random, and are never taken back."""

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._equations: Span[Form, int] = Span(max, 0)
        self._mentioned: set[int] = set()
        self.demand(UNIT, 1)

    def demand(self, form: Form, value: int) -> bool:
        self._mentioned |= form
        return not self._equations.learn(form, value)

    def fix_key(self, algebra: Algebra, key: Sequence[Bit]) -> None:
        for form, mask in key:
            self.demand(form | mask, self._chance.getrandbits(1))
        for sbox in algebra.sboxes:
            if all(form <= self._mentioned for form in sbox.inputs):
                self._settle_sbox(sbox)

    def work_backwards(self, algebra: Algebra) -> bool:
        for term, gate in reversed(algebra.gates.items()):
            if term in self._mentioned:
                left, right = (form | mask for form, mask in gate.operands)
                if not self._settle([(frozenset({term}), 0b1000), (left, 0b1010), (right, 0b1100)]):
                    return False
        return all(
            self._mentioned.isdisjoint(sbox.tables) or self._settle_sbox(sbox)
            for sbox in reversed(algebra.sboxes)
        )

    def solution(self) -> Assignment:
        def value(bit: Bit) -> int:
            rest, total = self._equations.reduce(bit[0] | bit[1])
            if rest:
                choice = self._chance.getrandbits(1)
                self._equations.extend(rest, choice)
                total ^= choice
            return total

        return value

    def _settle_sbox(self, sbox: SboxUse) -> bool:
        # Terms that no equation mentions go last: they follow from the others.
        terms = sorted(sbox.tables, key=lambda term: term not in self._mentioned)
        own = [(frozenset({term}), sbox.tables[term]) for term in terms]
        inputs = zip(sbox.inputs, truth_tables(range(2 ** len(sbox.inputs))), strict=True)
        return self._settle([*own, *inputs], 2 ** len(sbox.inputs))

    def _settle(self, columns: list[tuple[Form, int]], size: int = 4) -> bool:
        """Give forms the values of one row of their truth tables."""
        rows = (1 << size) - 1
        for form, table in sorted(columns, key=lambda it: bool(self._equations.reduce(it[0])[0])):
            rest, value = self._equations.reduce(form)
            if rest:
                value = self._chance.choice([v for v in (0, 1) if rows & (table if v else ~table)])
            rows &= table if value else ~table
            if not rows:
                return False
            self.demand(form, value)
        return True
