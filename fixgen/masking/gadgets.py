"""The AND gadgets that ship, written as users write theirs."""

import itertools

from fixgen.masking.formula import Fresh, Wire


def trichina(a: list[Wire], b: list[Wire], fresh: Fresh) -> list[Wire]:
    """Trichina's AND (ePrint 2003/236). The fresh word comes first: two products together leak."""
    total = mask = fresh()
    for i, j in ((1, 1), (1, 0), (0, 0), (0, 1)):
        total = a[i] & b[j] ^ total
    return [total, mask]


def isw(a: list[Wire], b: list[Wire], fresh: Fresh) -> list[Wire]:
    """The PINI form of Ishai, Sahai and Wagner's AND (Cassiers and Standaert, ePrint 2018/438)."""
    totals = [x & y for x, y in zip(a, b, strict=True)]
    for pair in itertools.combinations(range(len(a)), 2):
        mask = fresh()
        for i, j in (pair, pair[::-1]):
            crossed = (b[j] ^ mask) & a[i]
            totals[i] ^= mask & ~a[i] ^ crossed
    return totals
