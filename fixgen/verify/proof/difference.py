"""Find where code first departs from its cipher, given the bits that came out wrong."""

from collections.abc import Iterable

from fixgen.verify.proof.algebra import Algebra, Bit
from fixgen.verify.proof.span import Form


def gates_behind(algebra: Algebra, bits: Iterable[Bit]) -> list[int]:
    """The undecided gates on which the bits depend, earliest first."""
    found: set[int] = set()
    pending = list(bits)
    while pending:
        for term in pending.pop()[1] - found:
            if term in algebra.gates:
                found.add(term)
                pending += algebra.gates[term].operands
    return sorted(found)


def stage_of(algebra: Algebra, bits: Iterable[Bit]) -> str:
    """How far into the cipher these bits are."""
    terms: Form = frozenset().union(*(form for form, _ in bits))
    owned = sorted(terms & algebra.owners.keys(), reverse=True)
    # An S-box that was computed rightly leaves only the terms of its outputs.
    for term in owned:
        sbox = algebra.owners[term]
        if not any(term in output for output in sbox.outputs):
            return f"in {sbox.name}"
    return f"after {algebra.owners[owned[0]].name}" if owned else "before the first S-box"
