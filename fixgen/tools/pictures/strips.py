"""A layout as strips of 32 boxes, ready for any medium."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Layout

COLOURS = ("#8fbce6", "#f5b971", "#8fd3a8", "#e3a1c8")  # for each quarter of the cells
LEGEND = (
    "Each box is one bit of a word, with the most significant on the left. It shows the cell, in "
    "hexadecimal, and where a word mixes them, the block and what to add to the bit. "
    "Colours mark the quarters of the state."
)


class Box(NamedTuple):
    cell: int
    block: int
    bit: int  # counted from the lowest in its word
    colour: str


class Strip(NamedTuple):
    """Neighbouring words that are arranged alike."""

    words: str
    holds: str
    boxes: tuple[Box | None, ...]

    def lines(self) -> list[tuple[str, list[str]]]:
        """What to write in the boxes: the cell, and whatever else varies among them."""
        lines = []
        for label, field in (("cell", "cell"), ("block", "block"), ("bit +", "bit")):
            texts = [f"{getattr(box, field):x}" if box else "" for box in self.boxes]
            if field == "cell" or len({*texts} - {""}) > 1:
                lines.append((label, texts))
        return lines


def strips_of(layout: Layout) -> list[Strip]:
    owners = {home: bit for bit, home in layout.homes.items()}
    lowest, rows = [], []
    for word in range(layout.words):
        held = [owners.get((word, position)) for position in reversed(range(WORD_BITS))]
        lowest.append(min((bit for _, _, bit in filter(None, held)), default=0))
        rows.append(
            tuple(
                x and Box(x[1], x[0], x[2] - lowest[-1], COLOURS[4 * x[1] // layout.cells])
                for x in held
            )
        )
    strips = []
    for boxes, group in itertools.groupby(range(layout.words), rows.__getitem__):
        words = list(group)
        holds = listed("bit", [lowest[word] for word in words])
        holds += " and up" * any(box.bit for box in boxes if box)
        blocks = {box.block for box in boxes if box}
        if layout.blocks > 1 and len(blocks) == 1:
            holds += f" of block {min(blocks)}"
        strips.append(Strip(listed("word", words), holds, boxes))
    return strips


def listed(noun: str, numbers: Sequence[int]) -> str:
    first, last = numbers[0], numbers[-1]
    if len(numbers) == 1:
        return f"{noun} {first}"
    if list(numbers) == list(range(first, last + 1)):
        return f"{noun}s {first}-{last}"
    is_regular = len({b - a for a, b in itertools.pairwise(numbers)}) == 1
    shown = [first, numbers[1], "...", last] if is_regular and len(numbers) > 4 else numbers
    return f"{noun}s {','.join(map(str, shown))}"
