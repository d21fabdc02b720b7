"""Choose which of the three masks each gate reads its operands under, with the fewest remasks."""

import itertools
import random
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

MASKS = (0, 1, 2)
_MOVES_PER_GATE = 250


class Choice(NamedTuple):
    reads: tuple[tuple[Hashable, int], ...]  # each operand, and the mask that it is read under
    gives: int
    halves: tuple[Hashable, ...] = ()  # work that products can share, one entry an operation


def keeping(wire: Hashable) -> list[Choice]:
    return [Choice(((wire, mask),), mask) for mask in MASKS]


def adding(a: Hashable, b: Hashable) -> list[Choice]:
    """Equal masks would cancel. Two different ones add up to the third."""
    return [Choice(((a, i), (b, j)), 3 - i - j) for i, j in itertools.permutations(MASKS, 2)]


def multiplying(kind: Hashable, a: Hashable, b: Hashable) -> list[Choice]:
    return [
        Choice(
            ((x, i), (y, j)), i, ((kind, "left", x, i, j), *((kind, n, y, j, i) for n in (0, 1)))
        )
        for x, y in ((a, b), (b, a))
        for i, j in itertools.permutations(MASKS, 2)
    ]


def choose(
    gates: Mapping[Hashable, Sequence[Choice]],
    given: Mapping[Hashable, int],
    wanted: Mapping[Hashable, int],
) -> dict[Hashable, Choice]:
    """Any choice is safe, so this anneals, with a fixed seed and only exactly rounded arithmetic.

    Every (wire, mask) that exists or is read costs one operation, and so does every half.
    """
    needs: Counter[Hashable] = Counter([*given.items(), *wanted.items()])
    uses = {
        wire: [
            (choice, (*choice.reads, (wire, choice.gives), *choice.halves)) for choice in choices
        ]
        for wire, choices in gates.items()
    }
    current = {wire: options[0] for wire, options in uses.items()}
    for _, needed in current.values():
        needs.update(needed)

    def change(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
        rise = 0
        for item in old:
            needs[item] -= 1
            rise -= not needs[item]
        for item in new:
            rise += not needs[item]
            needs[item] += 1
        return rise

    draw, wires = random.Random(0).random, list(gates)
    moves = _MOVES_PER_GATE * len(wires)
    for move in range(moves):
        wire = wires[int(draw() * len(wires))]
        old, new = current[wire], uses[wire][int(draw() * len(uses[wire]))]
        chance = 0.2 * (1 - move / moves) * (1 - move / moves)
        if all(draw() < chance for _ in range(change(old[1], new[1]))):
            current[wire] = new
        else:
            change(new[1], old[1])
    return {wire: choice for wire, (choice, _) in current.items()}
