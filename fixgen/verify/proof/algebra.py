"""Bits as XORs of terms, in a form that makes right code and its specification look the same.

The specification goes first, and gives each S-box output a term. An AND in the code is then decided
by writing both operands as truth tables over the inputs of one S-box. Where that fails, the AND
becomes a term of which nothing is assumed. So equal bits are equal for all inputs, while unequal
bits are only not known to be equal.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from fixgen.verify.circuits import composed
from fixgen.verify.proof.masks import MaskProducts
from fixgen.verify.proof.sbox import UNIT, SboxUse
from fixgen.verify.proof.span import EMPTY, Form, Span

# The XOR of two forms: one of the cipher's terms, and one of all others. The second, the mask,
# holds random bits, stale data and undecided products, and must be gone from a result.
Bit = tuple[Form, Form]
ZERO: Bit = (EMPTY, EMPTY)
ONE: Bit = (UNIT, EMPTY)


class UndecidedAnd(NamedTuple):
    """An undecided AND. Right code has many, in the bits of a word that it doesn't use."""

    operands: tuple[Bit, Bit]
    origin: int  # the address of its instruction


def xor(a: Bit, b: Bit) -> Bit:
    if a is ZERO:
        return b
    if b is ZERO:
        return a
    return a[0] ^ b[0], a[1] ^ b[1] if b[1] else a[1]


def is_constant(form: Form) -> bool:
    return form <= UNIT


def not_(a: Bit) -> Bit:
    return a[0] ^ UNIT, a[1]


class Algebra:
    def __init__(self) -> None:
        self.sboxes: list[SboxUse] = []
        self.owners: dict[int, SboxUse] = {}
        self.gates: dict[int, UndecidedAnd] = {}
        self._terms = itertools.count(1)
        self._readers: defaultdict[int, list[SboxUse]] = defaultdict(list)  # by leading term
        self._undecided: dict[frozenset[Bit], Bit] = {}
        self._gate_terms: set[int] = set()  # intersects faster than the keys of `gates`
        self.masks = MaskProducts(self._terms)

    def inputs(self, count: int) -> list[Bit]:
        """New bits of key or data."""
        return [(frozenset({next(self._terms)}), EMPTY) for _ in range(count)]

    def arbitrary(self, count: int) -> list[Bit]:
        """New bits on which no result may depend."""
        return [(EMPTY, frozenset({next(self._terms)})) for _ in range(count)]

    def look_up(self, name: str, tables: Iterable[int], bits: Sequence[Bit]) -> list[Bit]:
        """Apply an S-box of the specification, given by truth tables, to bits that have no mask.

        Bits that are functions of an earlier one's inputs, as in CTR, share its terms.
        """
        forms = [form for form, _ in bits]
        earlier = self._around(max(EMPTY.union(*forms), default=0))
        sbox = next((it for it in earlier if None not in map(it.table, forms)), None)
        sbox = sbox or self._new_sbox(name, forms)
        if forms != sbox.inputs:
            tables = composed(tables, [sbox.table(it) or 0 for it in forms], sbox.ones)
        outputs = list(map(sbox.form, tables))
        sbox.outputs += outputs
        self.owners |= dict.fromkeys(sbox.tables, sbox)
        return [(form, EMPTY) for form in outputs]

    def _new_sbox(self, name: str, forms: Sequence[Form]) -> SboxUse:
        """Its inputs are those that are no XOR of others, or a function would have two tables."""
        span: Span[Form, int] = Span(max, 0)
        inputs = []
        for form in forms:
            if rest := span.reduce(form - UNIT)[0]:
                span.extend(rest, 0)
                inputs.append(form)
        sbox = SboxUse(name, inputs, self._terms)
        for earlier in dict.fromkeys(it for form in inputs for it in self._around(max(form))):
            sbox.share_products(earlier)
            self.owners |= dict.fromkeys(earlier.tables, earlier)
        self.sboxes.append(sbox)
        for term in sbox.leading_terms:
            self._readers[term].append(sbox)
        return sbox

    def _around(self, newest: int) -> list[SboxUse]:
        """Those of whose inputs a form with this newest term may be a function."""
        owner = [self.owners[newest]] if newest in self.owners else []
        return owner + self._readers.get(newest, [])

    def difference(self, a: Bit, b: Bit) -> Bit:
        return a[0] ^ b[0], self.masks.simplified(a[1] ^ b[1])

    def renaming(self, masks: Set[Form], kept: Form) -> dict[Form, Form]:
        """Shorter names for masks. These stay related to each other and to `kept` terms only."""
        kept |= self._gate_terms
        names: Span[Form, Form] = Span(max, EMPTY)
        renamed = {}
        for mask in sorted(masks, key=len):
            simple = self.masks.simplified(mask)
            rest, name = names.reduce(simple - kept)
            if rest:
                term = frozenset({next(self._terms)})
                names.extend(rest, name ^ term)
                name = term
            renamed[mask] = name | (simple & kept)
        return renamed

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
        return xor((form, EMPTY), self._masked_part(a, b)) if masked else (form, EMPTY)

    def or_(self, a: Bit, b: Bit, origin: int) -> Bit:
        if a == ZERO:
            return b
        return a if b == ZERO else not_(self.and_(not_(a), not_(b), origin))

    def _product(self, a: Form, b: Form) -> Form | None:
        for one, other in ((a, b), (b, a)):
            if is_constant(one):
                return other if one else EMPTY
        for sbox in self._around(max(max(a), max(b))):
            if (left := sbox.table(a)) is not None and (right := sbox.table(b)) is not None:
                form = sbox.form(left & right)
                if sbox.tables:  # the term may be new
                    self.owners[next(reversed(sbox.tables))] = sbox
                return form
        if is_constant(a ^ b):
            return a if a == b else EMPTY
        return None

    def _masked_part(self, a: Bit, b: Bit) -> Bit:
        """What the masks add to the product."""
        a, b = ((form, self.masks.simplified(mask)) for form, mask in (a, b))
        total = (EMPTY, self.masks.of_masks(a[1], b[1]))
        for (secret, _), (other, mask) in ((a, b), (b, a)):
            if secret >= UNIT:
                total = xor(total, (EMPTY, mask))
            if mask and (secret := secret - UNIT):
                # A complemented bare mask is the mask of another share. If its product showed the
                # secret, the shares would drift until neither was a function of one S-box.
                total = xor(total, self.masks.with_secret(secret, mask, flip=other == UNIT))
        return total

    def _gate(self, a: Bit, b: Bit, origin: int) -> Bit:
        key = frozenset({a, b})
        if key not in self._undecided:
            term = next(self._terms)
            self.gates[term] = UndecidedAnd((a, b), origin)
            self._gate_terms.add(term)
            self._undecided[key] = (EMPTY, frozenset({term}))
        return self._undecided[key]
