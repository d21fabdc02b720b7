"""Two masked AND gadgets. `fixgen leakage` passes the first, and fails the second."""

import itertools


def dom(a, b, fresh):
    """Domain-oriented masking (Gross, Mangard and Korak, 2016), at any order."""
    result = [x & y for x, y in zip(a, b, strict=True)]
    for i, j in itertools.combinations(range(len(a)), 2):
        mask = fresh()
        result[i] ^= a[i] & b[j] ^ mask
        result[j] ^= a[j] & b[i] ^ mask
    return result


def late_mask(a, b, fresh):
    """The same sums in another order. Before its mask is added, each is a[i] & b, with b bare."""
    mask = fresh()
    return [share & b[0] ^ share & b[1] ^ mask for share in a]


GADGETS = [dom, late_mask]
