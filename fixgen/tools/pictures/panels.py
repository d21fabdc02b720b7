"""What there is to show of each round: where it starts, and what its permutations do."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fixgen.ciphers.cheapest import cheapest_block_cipher
from fixgen.ciphers.drift import Drift, movement
from fixgen.ciphers.layers import AddKey, Linear
from fixgen.ciphers.operations import Movement
from fixgen.ciphers.sliced import SlicedCipher
from fixgen.driver import catalogue
from fixgen.driver.output import Selection
from fixgen.errors import FixgenError
from fixgen.ir.builder import Builder, Library
from fixgen.ir.nodes import Costs
from fixgen.layout.layout import Layout
from fixgen.layout.state import conversion_cost
from fixgen.tools.pictures.strips import Strip, listed, strips_of


class Moment(NamedTuple):
    caption: str
    strips: list[Strip]  # none where the next round's panel has them


class Panel(NamedTuple):
    title: str
    moments: list[Moment]


def panels_of(selection: Selection) -> list[Panel]:
    """One for the rounds that are alike, in the layouts that the selection's target chooses."""
    library = Library(catalogue.target_of(selection).costs)
    chosen = cheapest_block_cipher(catalogue.block_ciphers_of(selection), library)
    if not isinstance(chosen, SlicedCipher):
        variants = catalogue.cipher_of(selection).variants
        sliced = (name for name, built in variants.items() if isinstance(built()[0], SlicedCipher))
        raise FixgenError(f"{selection.variant} is not sliced: choose from {', '.join(sliced)}")
    rounds: dict[tuple[Layout, tuple[Movement, ...]], list[int]] = {}
    for number, group in itertools.groupby(chosen.rounds(Builder(library)).drift, _round):
        if layers := [it for it in group if not isinstance(it.layer, AddKey)]:
            moves = (it for it in layers if isinstance(it.layer, Linear) and it.layer.permutes)
            alike = layers[0].before, tuple(movement(it, chosen.form) for it in moves)
            rounds.setdefault(alike, []).append(number)
    return [
        Panel(listed("round", numbers), list(_moments(start, moves, library.costs)))
        for (start, moves), numbers in rounds.items()
    ]


def _round(drift: Drift) -> int:
    return drift.round


def _moments(start: Layout, moves: Sequence[Movement], costs: Costs) -> Iterator[Moment]:
    yield Moment("at the start", strips_of(start))
    for number, it in enumerate(moves, 1):
        after = strips_of(it.after) if number < len(moves) else []
        if it.absorbed == it.after:
            yield Moment(f"{it.name} moves nothing: the bits only change their names", after)
            continue
        yield Moment(f"{it.name} changes the bits' names", strips_of(it.absorbed))
        count = conversion_cost(it.absorbed, it.after, it.via, costs)
        price = f"{count} operation{'s' * (count > 1)}" if count else "no operations of its own"
        goal = "these places" if after else "the next round's places"
        yield Moment(f"and then moves them to {goal}, in {price}", after)
