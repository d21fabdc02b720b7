"""The layers of a round, as a specification states them. A `name` heads a layer's assembly."""

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass

from fixgen.errors import FixgenError
from fixgen.layout.state import State

Place = tuple[int, int]  # cell, bit
Matrix = dict[Place, list[Place]]  # the bits whose XOR each bit becomes
Cells = tuple[int, ...]  # a number for each cell, or some cells' numbers

_MOST_CELLS = 8192


@dataclass(frozen=True)
class Permute:
    """Each (cell, bit) takes the one that `source` names. A layout can absorb this."""

    source: Callable[[int, int], Place]
    name: str = "permute"

    def sources(self, cell: int, bit: int) -> list[Place]:
        return [self.source(cell, bit)]


@dataclass(frozen=True)
class Mix:
    """Each (cell, bit) becomes the XOR of those that `sources` lists.

    The first of every list are gathered together, then the second, and so on, unless `forward` or
    `inverse` gives a shorter way to compute the layer or to undo it.
    """

    sources: Callable[[int, int], Iterable[Place]]
    name: str = "mix"
    _: KW_ONLY
    forward: Callable[[State], State] | None = None
    inverse: Callable[[State], State] | None = None


@dataclass(frozen=True)
class AddKey:
    """XOR the next round key into these `bits` of every cell, and a `constant` into each cell."""

    bits: Sequence[int] | None = None  # all of them
    constant: Sequence[int] = ()
    name: str = "add the round key"


@dataclass(frozen=True)
class AddConstant:
    """XOR a number into each cell. Next to an AddKey, it becomes part of the stored key."""

    cells: Sequence[int]
    name: str = "add the constant"


@dataclass(frozen=True, eq=False)
class Linear:
    """A Permute or a Mix, for a state of a known shape."""

    stated: Permute | Mix
    matrix: Matrix
    inverse: Matrix  # empty for a Mix that is never undone

    @property
    def permutes(self) -> bool:
        return isinstance(self.stated, Permute)


@functools.cache
def linear(layer: Permute | Mix, cells: int, bits: int, undone: bool = True) -> Linear:
    places = dict.fromkeys(itertools.product(range(cells), range(bits)))
    matrix = {place: list(layer.sources(*place)) for place in places}
    for place, sources in matrix.items():
        for source in sources:
            if not isinstance(source, tuple) or source not in places:
                raise FixgenError(
                    f"(cell, bit) {place} takes {source!r}, which is not a (cell, bit) "
                    f"of {cells} cells of {bits} bits"
                )
    needed = undone or isinstance(layer, Permute)
    return Linear(layer, matrix, _inverse_of(matrix) if needed else {})


def checked_cells(what: str, cells: Iterable[int], count: int = _MOST_CELLS) -> Cells:
    found = tuple(cells) if isinstance(cells, Iterable) else ()
    are_cells = all(isinstance(cell, int) and 0 <= cell < count for cell in found)
    if not found or not are_cells or len(set(found)) < len(found):
        limit = f" to {count - 1}" * (count < _MOST_CELLS)
        raise FixgenError(f"{what} must be a list of different numbers, from 0{limit}")
    return found


def _inverse_of(matrix: Matrix) -> Matrix:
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
