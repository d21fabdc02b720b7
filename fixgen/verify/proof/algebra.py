"""Bits as XORs of terms, in a form that makes right code and its specification look the same.

The specification goes first, and gives each S-box output a term. An AND in the code is then decided
by writing both operands as truth tables over the inputs of one S-box. Where that fails, the AND
becomes a term of which nothing is assumed. So equal bits are equal for all inputs, while unequal
bits are only not known to be equal.
"""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fixgen.verify.proof.masks import MaskProducts
from fixgen.verify.proof.sbox import UNIT, Sbox
from fixgen.verify.proof.span import EMPTY, Form

# The XOR of two forms: one of the cipher's terms, and one of all others. The second, the mask,
# holds random bits, stale data and undecided products, and must be gone from a result.
Bit = tuple[Form, Form]
ZERO: Bit = (EMPTY, EMPTY)
ONE: Bit = (UNIT, EMPTY)


class Gate(NamedTuple):
    """An undecided AND. Right code has many, in the bits of a word that it doesn't use."""

    operands: tuple[Bit, Bit]
    origin: int  # the address of its instruction


def xor(a: Bit, b: Bit) -> Bit:
    if a is ZERO:
        return b
    if b is ZERO:
        return a
    return a[0] ^ b[0], a[1] ^ b[1] if b[1] else a[1]


def not_(a: Bit) -> Bit:
    return a[0] ^ UNIT, a[1]


class Algebra:
    def __init__(self) -> None:
        self.sboxes: list[Sbox] = []
        self.owners: dict[int, Sbox] = {}
        self.gates: dict[int, Gate] = {}
        self._terms = itertools.count(1)
        self._readers: defaultdict[int, list[Sbox]] = defaultdict(list)  # by leading term
        self._undecided: dict[frozenset[Bit], Bit] = {}
        self._gate_terms: set[int] = set()  # intersects faster than the keys of `gates`
        self._masks = MaskProducts(self._terms)

    def inputs(self, count: int) -> list[Bit]:
        """New bits of key or data."""
        return [(frozenset({next(self._terms)}), EMPTY) for _ in range(count)]

    def arbitrary(self, count: int) -> list[Bit]:
        """New bits on which no result may depend."""
        return [(EMPTY, frozenset({next(self._terms)})) for _ in range(count)]

    def substitute(self, name: str, values: tuple[int, ...], bits: Sequence[Bit]) -> list[Bit]:
        """Apply an S-box of the specification, to bits that have no mask."""
        sbox = Sbox(name, values, [form for form, _ in bits], self._terms)
        self.owners |= dict.fromkeys(sbox.tables, sbox)
        self.sboxes.append(sbox)
        for term in sbox.leading_terms:
            self._readers[term].append(sbox)
        return [(form, EMPTY) for form in sbox.outputs]

    def difference(self, a: Bit, b: Bit) -> Bit:
        return a[0] ^ b[0], self._masks.simplified(a[1] ^ b[1])

    def and_(self, a: Bit, b: Bit, origin: int) -> Bit:
        if a == ZERO or b == ZERO:
            return ZERO
        if a == ONE:
            return b
        if b in (ONE, a):
            return a
        masked = a[1] or b[1]
        undecided = masked and not (
            self._gate_terms.isdisjoint(a[1]) and self._gate_terms.isdisjoint(b[1])
        )
        form = None if undecided else self._product(a[0], b[0])
        if form is None:
            return self._gate(a, b, origin)
        return form, self._mask_of_product(a, b) if masked else EMPTY

    def or_(self, a: Bit, b: Bit, origin: int) -> Bit:
        if a == ZERO:
            return b
        return a if b == ZERO else not_(self.and_(not_(a), not_(b), origin))

    def _product(self, a: Form, b: Form) -> Form | None:
        for one, other in ((a, b), (b, a)):
            if one <= UNIT:
                return other if one else EMPTY
        newest = max(max(a), max(b))
        owner = [self.owners[newest]] if newest in self.owners else []
        for sbox in owner + self._readers.get(newest, []):
            if (left := sbox.table(a)) is not None and (right := sbox.table(b)) is not None:
                form = sbox.form(left & right)
                self.owners[next(reversed(sbox.tables))] = sbox  # the term may be new
                return form
        if a ^ b <= UNIT:
            return a if a == b else EMPTY
        return None

    def _mask_of_product(self, a: Bit, b: Bit) -> Form:
        masks = self._masks.simplified(a[1]), self._masks.simplified(b[1])
        total = self._masks.of_masks(*masks)
        for form, mask in ((a[0], masks[1]), (b[0], masks[0])):
            if form >= UNIT:
                form, total = form - UNIT, total ^ mask
            total ^= self._masks.with_secret(form, mask)
        return total

    def _gate(self, a: Bit, b: Bit, origin: int) -> Bit:
        key = frozenset({a, b})
        if key not in self._undecided:
            term = next(self._terms)
            self.gates[term] = Gate((a, b), origin)
            self._gate_terms.add(term)
            self._undecided[key] = (EMPTY, frozenset({term}))
        return self._undecided[key]
