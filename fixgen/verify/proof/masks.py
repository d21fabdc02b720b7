"""Products with masks, named so that those of a masked gate cancel again.

A mask is an XOR of hundreds of random bits, so multiplying two out is far too slow, and some
gadgets' masks grow in degree without end. But a gadget is right by the distributive law alone. So
a product gets an opaque term, and each factor remembers its products: when it meets an XOR of
earlier partners, the result is the XOR of their products.
"""

from collections import OrderedDict
from collections.abc import Iterator

from fixgen.verify.proof.sbox import UNIT
from fixgen.verify.proof.span import EMPTY, Form, Span

REMEMBERED_FACTORS = 1 << 13  # enough for masks that serve a whole round


class MaskProducts:
    def __init__(self, terms: Iterator[int]) -> None:
        self._terms = terms
        self._products: OrderedDict[Form, Span[Form, Form]] = OrderedDict()
        self._zeros: dict[int, Form] = {}  # forms found to be zero, by their newest term

    def simplified(self, mask: Form) -> Form:
        while self._zeros and (terms := self._zeros.keys() & mask):
            mask ^= self._zeros[max(terms)]
        return mask

    def forget_old_factors(self) -> None:
        """Between gadgets, this saves memory. Within one, it could fail a proof of right code."""
        while len(self._products) > REMEMBERED_FACTORS:
            self._products.popitem(last=False)

    def with_secret(self, secret: Form, mask: Form, *, flip: bool) -> tuple[Form, Form]:
        """The product, as a multiple of the secret and a mask.

        If it needs a new term, then `flip` makes that stand for the product with the complement.
        """
        products = self._products_of(secret, is_mask=False)
        rest, known = products.reduce(mask)
        product = known
        if rest:
            # Among a secret's products, UNIT stands for the secret itself.
            product = frozenset({next(self._terms)}) | (UNIT if flip else EMPTY)
            products.extend(rest, product ^ known)
        return (secret, product - UNIT) if product >= UNIT else (EMPTY, product)

    def of_masks(self, a: Form, b: Form) -> Form:
        if not a or not b:
            return EMPTY
        spans = [self._products_of(factor, is_mask=True) for factor in (a, b)]
        reductions = [spans[0].reduce(b), spans[1].reduce(a)]
        derived = [product for rest, product in reductions if not rest]
        product = derived[0] if derived else frozenset({next(self._terms)})
        for span, (rest, part) in zip(spans, reductions, strict=True):
            if rest:
                span.extend(rest, product ^ part)
            elif zero := self.simplified(product ^ part):
                self._zeros[max(zero)] = zero
        return product

    def _products_of(self, factor: Form, *, is_mask: bool) -> Span[Form, Form]:
        if factor in self._products:
            self._products.move_to_end(factor)
        else:
            self._products[factor] = Span(max, EMPTY)
            if is_mask:
                self._products[factor].extend(factor, factor)
        return self._products[factor]
