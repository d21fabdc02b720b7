"""The linear layers of a round, as a specification states them."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from fixgen.errors import FixgenError

Place = tuple[int, int]  # cell, bit
Matrix = Mapping[Place, Sequence[Place]]  # the bits whose XOR each bit becomes


@dataclass(frozen=True)
class Permute:
    """Each (cell, bit) takes the one that `source` names. A layout can absorb this."""

    source: Callable[[int, int], Place]

    def sources(self, cell: int, bit: int) -> list[Place]:
        return [self.source(cell, bit)]


@dataclass(frozen=True)
class Mix:
    """Each (cell, bit) becomes the XOR of those that `sources` lists.

    The first of every list are gathered together, then the second, and so on.
    """

    sources: Callable[[int, int], Iterable[Place]]


@dataclass(frozen=True)
class AddKey:
    """XOR the next state that the key schedule yields."""


def matrix_of(layer: Permute | Mix, cells: int, bits: int) -> Matrix:
    places = dict.fromkeys(itertools.product(range(cells), range(bits)))
    matrix = {place: list(layer.sources(*place)) for place in places}
    for place, sources in matrix.items():
        for source in sources:
            if not isinstance(source, tuple) or source not in places:
                raise FixgenError(
                    f"(cell, bit) {place} takes {source!r}, which is not a (cell, bit) "
                    f"of {cells} cells of {bits} bits"
                )
    return matrix


def inverse_of(matrix: Matrix) -> Matrix:
    """By Gauss-Jordan elimination. Each list starts with the bits that travel least."""
    places = list(matrix)
    number = {place: n for n, place in enumerate(places)}
    size = len(places)
    rows = [1 << size + n for n in range(size)]
    for n, sources in enumerate(matrix.values()):
        for source in sources:
            rows[n] ^= 1 << number[source]
    for n in range(size):
        pivot = next((k for k in range(n, size) if rows[k] >> n & 1), None)
        if pivot is None:
            raise FixgenError(f"it cannot be undone, since (cell, bit) {places[n]} is lost")
        rows[n], rows[pivot] = rows[pivot], rows[n]
        rows = [row ^ rows[n] if k != n and row >> n & 1 else row for k, row in enumerate(rows)]
    return {
        place: [places[k % size] for k in range(n, n + size) if rows[n] >> size + k % size & 1]
        for n, place in enumerate(places)
    }
