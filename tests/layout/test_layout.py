"""Layouts, and states that move between them."""

import random

import pytest
from support.running import TARGETS, on_words

from fixgen.errors import FixgenError
from fixgen.layout.layout import Layout
from fixgen.layout.state import State

CELLS, BITS = 6, 4

each_target = pytest.mark.parametrize("costs", [t.costs for t in TARGETS.values()], ids=TARGETS)
each_seed = pytest.mark.parametrize("seed", range(4))


def random_layout(rng, blocks=2):
    homes = iter(rng.sample(range(96), blocks * CELLS * BITS))
    return Layout.of(blocks, CELLS, BITS, lambda *_: divmod(next(homes), 32))


def random_words(rng, layout):
    return [rng.getrandbits(32) for _ in range(layout.words)]


def bits_of(layout, words):
    return {bit: words[word] >> position & 1 for bit, (word, position) in layout.homes.items()}


def after(change, layout, words, costs):
    return on_words(lambda given: change(State(layout, tuple(given))).words, words, costs)


@each_target
@each_seed
@pytest.mark.parametrize("blocks", [1, 2])
def test_into_keeps_every_bit_and_copies_a_single_block(costs, seed, blocks):
    rng = random.Random(seed)
    old, stop, new = random_layout(rng, blocks), random_layout(rng), random_layout(rng)
    words = random_words(rng, old)
    moved = after(lambda state: state.into(new, via=[stop]), old, words, costs)
    before = bits_of(old, words)
    assert bits_of(new, moved) == {(b, c, i): before[b % blocks, c, i] for b, c, i in new.homes}


@each_target
@each_seed
def test_gathered_copies_and_clears(costs, seed):
    rng = random.Random(seed)
    layout = random_layout(rng)
    places = [(cell, bit) for cell in range(CELLS) for bit in range(BITS)]
    sources = {place: rng.choice([None, rng.choice(places)]) for place in places}
    words = random_words(rng, layout)
    moved = after(lambda state: state.gathered(lambda *at: sources[at]), layout, words, costs)
    before = bits_of(layout, words)
    for (block, *place), bit in bits_of(layout, moved).items():
        source = sources[tuple(place)]
        assert bit == (before[block, *source] if source else 0)


@each_seed
def test_absorbing_permutes_without_touching_the_words(seed):
    rng = random.Random(seed)
    layout, order = random_layout(rng), rng.sample(range(CELLS), CELLS)
    words = random_words(rng, layout)
    before, drifted = bits_of(layout, words), layout.absorbing(lambda c, i: (order[c], i))
    assert bits_of(drifted, words) == {(b, c, i): before[b, order[c], i] for b, c, i in before}


@each_target
def test_gates_and_constants_reach_cells_whose_bits_share_words(costs):
    layout = Layout.of(1, 16, 4, lambda _, cell, bit: (bit // 2, 2 * cell + bit % 2))
    words = random_words(random.Random(0), layout)

    def change(state):
        state = state.substituted(lambda x: [x[1], x[0] & x[3], x[2], x[3]], "S-box")
        return state.with_constant(lambda cell: cell)

    old, new = bits_of(layout, words), bits_of(layout, after(change, layout, words, costs))
    for cell in range(16):
        x = [old[0, cell, bit] for bit in range(4)]
        plain = [new[0, cell, bit] ^ cell >> bit & 1 for bit in range(4)]
        assert plain == [x[1], x[0] & x[3], x[2], x[3]]


@pytest.mark.parametrize(
    ("homes", "complaint"),
    [
        ({(0, 0, 0): (0, 3), (0, 0, 1): (0, 3)}, "two bits the same word and position"),
        ({(0, 0, 0): (0, 32)}, "outside its words"),
        ({(0, 0, 0): (0, -1)}, "outside its words"),
        ({(0, 0, 0): (-1, 0)}, "outside its words"),
        ({}, "layout"),
    ],
)
def test_bad_layouts_are_refused(homes, complaint):
    with pytest.raises(FixgenError, match=complaint):
        Layout(homes)


def test_only_a_permutation_can_be_absorbed():
    with pytest.raises(FixgenError, match="two bits the same"):
        random_layout(random.Random(0)).absorbing(lambda cell, bit: (0, bit))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda s: s ^ State(random_layout(random.Random(1)), s.words), "different layouts"),
        (lambda s: s.into(random_layout(random.Random(1), blocks=3)), "not of the same state"),
        (lambda s: s.into(Layout.of(2, 1, 1, lambda b, *_: (0, b))), "not of the same state"),
    ],
)
def test_states_that_do_not_match_are_refused(change, complaint):
    with pytest.raises(FixgenError, match=complaint):
        after(change, random_layout(random.Random(0)), [0] * 3, TARGETS["rv32i"].costs)
