"""Products with masks, named so that those of a masked gate cancel again.

A mask is an XOR of hundreds of random bits, so multiplying two out is far too slow, and some
gadgets' masks grow in degree without end. But a gadget is right by the distributive law alone. So
a product gets an opaque term, and each factor remembers its products: when it meets an XOR of
earlier partners, the result is the XOR of their products.
"""

from collections import OrderedDict
from collections.abc import Iterator

from fixgen.verify.proof.span import EMPTY, Form, Span

# A gadget's products are computed close together. To forget a factor can only fail a proof.
REMEMBERED_FACTORS = 1 << 14


class MaskProducts:
    def __init__(self, terms: Iterator[int]) -> None:
        self._terms = terms
        self._products: OrderedDict[Form, Span[Form, Form]] = OrderedDict()
        self._zeros: dict[int, Form] = {}  # forms found to be zero, by their newest term

    def simplified(self, mask: Form) -> Form:
        while self._zeros and (terms := self._zeros.keys() & mask):
            mask ^= self._zeros[max(terms)]
        return mask

    def with_secret(self, secret: Form, mask: Form) -> Form:
        if not secret or not mask:
            return EMPTY
        products = self._products_of(secret, is_mask=False)
        rest, product = products.reduce(mask)
        if not rest:
            return product
        term = frozenset({next(self._terms)})
        products.extend(rest, product ^ term)
        return term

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
            if len(self._products) > REMEMBERED_FACTORS:
                self._products.popitem(last=False)
        return self._products[factor]
