"""Gaussian elimination over GF(2)."""

from collections.abc import Callable
from typing import Generic, TypeVar

Form = frozenset[int]  # the XOR of some numbered terms
EMPTY: Form = frozenset()

Vector = TypeVar("Vector", int, Form)
Image = TypeVar("Image", int, Form)


class Span(Generic[Vector, Image]):
    """A linear map, known on the span of the vectors that it has been given."""

    def __init__(self, leading: Callable[[Vector], int], zero: Image) -> None:
        self.rows: dict[int, tuple[Vector, Image]] = {}  # by leading term
        self._leading: Callable[[Vector], int] = leading
        self._zero: Image = zero

    def reduce(self, vector: Vector) -> tuple[Vector, Image]:
        """Split a vector into a rest, which is zero if it is in the span, and the others' image."""
        image = self._zero
        while vector and (row := self.rows.get(self._leading(vector))):
            vector, image = vector ^ row[0], image ^ row[1]
        return vector, image

    def extend(self, rest: Vector, image: Image) -> None:
        """Add a nonzero rest that `reduce` has just given."""
        self.rows[self._leading(rest)] = (rest, image)

    def learn(self, vector: Vector, image: Image) -> Image:
        """Add a vector. If it was in the span already, give the difference of its two images."""
        rest, known = self.reduce(vector)
        if not rest:
            return image ^ known
        self.extend(rest, image ^ known)
        return self._zero
