"""One AES for every length of key: it is AES-256, of which shorter keys skip some rounds.

They skip rounds 12 and 13, or 10 to 13, and leave those rounds' keys unwritten. The last word of
the round keys says how many rounds there are beyond ten.
"""

from collections.abc import Sequence
from typing import TypeVar

from fixgen.ciphers.aes.expansion import count_rounds
from fixgen.ir.builder import Change, Pointer, Word
from fixgen.ir.nodes import Stage

KEY_LENGTHS = (16, 24, 32)
_FEWEST, _MOST = map(count_rounds, (16, 32))
PAIRS = range(10, 12), range(12, 14)  # the rounds that may be skipped

Key = TypeVar("Key")


def used_by(length: int, keys: Sequence[Key], first: int) -> list[Key]:
    """Of AES-256's round keys, of which number `first` is the first that may be skipped."""
    extra = count_rounds(length) - _FEWEST
    return [*keys[: first + extra], *keys[first + _MOST - _FEWEST :]]


def note_length(note: Pointer, length: int) -> None:
    note.public[0] = note.builder.constant(count_rounds(length) - _FEWEST)


def further_rounds(
    note: Pointer,
    words: Sequence[Word],
    first: Change,
    second: Change,
    instead: Change | None = None,
    *,
    inverse: bool,
) -> list[Word]:
    """Run the first pair of rounds for the longer keys, and the second for the longest.

    AES-192 runs `instead` in the place of the second.
    """
    builder = note.builder

    def maybe(mask: int, words: Sequence[Word], change: Change) -> list[Word]:
        builder.heading("skip the rounds that this key lacks", Stage.OVERHEAD)
        return builder.maybe(note.public[0] & mask, words, change)

    def rest(words: Sequence[Word]) -> list[Word]:
        words = maybe(4, words, second)
        return maybe(2, words, instead) if instead else words

    def both(words: list[Word]) -> Sequence[Word]:
        return first(rest(words)) if inverse else rest(first(words))

    return maybe(-1, words, both)
