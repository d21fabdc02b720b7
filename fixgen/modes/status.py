"""A mode's result: refusals of its arguments, and the verdict on a tag."""

import functools
import operator
from collections.abc import Iterator
from contextlib import contextmanager

from fixgen.contract import FORGED, REFUSED, WORD_BYTES, Parameter
from fixgen.ir.builder import Builder, Pointer, Word
from fixgen.ir.nodes import Stage
from fixgen.modes.kit import BLOCK, Kit

STARTED = 0x6C9E37B1  # marks a state in use: memory that was never set up is unlikely to hold it


class Status:
    def __init__(self, builder: Builder) -> None:
        self._builder, self._cell = builder, builder.buffer(WORD_BYTES, secret=False)
        builder.heading("check the arguments", Stage.OVERHEAD)

    @property
    def word(self) -> Word:
        return self._cell[0]

    @contextmanager
    def unless(self, *forbidden: Word) -> Iterator[None]:
        """Run the block if all these are zero, and otherwise refuse the call."""
        self._set(REFUSED)
        with self._builder.when(functools.reduce(operator.or_, forbidden), is_zero=True):
            self._set(0)
            yield

    @contextmanager
    def if_forged(self, difference: Word) -> Iterator[None]:
        with self._builder.revealing(difference):
            self._set(FORGED)
            yield

    def write_or_compare(
        self, kit: Kit, parameter: Parameter, given: Pointer, tag: Pointer, size: Word
    ) -> None:
        """As the parameter of the caller's tag says."""
        if parameter.written:
            kit.copy(given, tag, size)
        else:
            with self._builder.revealing(difference(kit, tag, given, size)):
                self._set(FORGED)

    def _set(self, status: int) -> None:
        self._cell[0] = self._builder.constant(status)


def starts_inside(out: Pointer, source: Pointer, length: Word) -> Word:
    """Not zero if writing `out` would overwrite input that is yet to be read."""
    distance = out.address - source.address
    return distance & distance.below(length)


def outside(word: Word, first: int, last: int) -> Word:
    return ~(word - first).below(last - first + 1)


def difference(kit: Kit, block: Pointer, tag: Pointer, size: Word | int = BLOCK) -> Word:
    """Zero if the tag is the start of the block, which this spoils."""
    block.builder.heading("compare the tags")
    kit.xor(block, block, tag, size)
    kit.clear(block.at(size), BLOCK - size)
    return functools.reduce(operator.or_, block.words(BLOCK // WORD_BYTES))
