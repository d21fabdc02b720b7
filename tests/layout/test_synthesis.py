"""Code for any movement of bits, under each target's costs."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.outputs import EVERYTHING
from support.running import ARMV7M, TARGETS, on_words

from fixgen.backends.targets import target_named
from fixgen.ir.builder import Builder, Library
from fixgen.ir.nodes import MOVERS, SHUFFLES, Direction, Kind, Shift
from fixgen.layout.shuffles import sources_of
from fixgen.layout.synthesis import synthesise
from fixgen.layout.wiring import ANYTHING, ZERO, independent_parts

ZBB, ZBKB = (target_named(isa).costs for isa in ("rv32i_zbb", "rv32i_zbkb"))
COSTS = {name: target.costs for name, target in TARGETS.items()} | {"zbb": ZBB, "zbkb": ZBKB}
STEPS = st.sampled_from(sorted(SHUFFLES)).map(sources_of) | st.integers(1, 31).map(
    lambda amount: sources_of(Kind.MOVE, Shift(Direction.ROTATE, amount))
)

each_target = pytest.mark.parametrize("costs", COSTS.values(), ids=COSTS)


def permutation(rng, bits):
    return rng.sample(range(bits), bits)


def index_permutation(rng, bits):
    """Transpositions, byte swaps and their like: the bits of the index are permuted and flipped."""
    order, flip = permutation(rng, (bits - 1).bit_length()), rng.randrange(bits)
    return [sum((n >> a & 1) << b for a, b in enumerate(order)) ^ flip for n in range(bits)]


def lane_rotations(rng, bits):
    width = rng.choice([4, 8, 16, 32])
    amounts = [rng.choice([0, 2, rng.randrange(width)]) for _ in range(bits // width)]
    return [n - n % width + (n + amounts[n // width]) % width for n in range(bits)]


def broadcast(rng, bits):
    width, sources = rng.choice([2, 4, 8, 16]), rng.choice([permutation, lane_rotations])(rng, bits)
    return [sources[n - n % width] for n in range(bits)]


def with_holes(rng, bits):
    sources = rng.choice([index_permutation, lane_rotations, broadcast])(rng, bits)
    width = rng.choice([1, 2, 8])
    holes = [rng.choice([0, 0, ZERO, ANYTHING]) for _ in range(bits)]
    return [holes[n // width] * (n % 32 > 0) or source for n, source in enumerate(sources)]


def rows(sources):
    return tuple(tuple(sources[start : start + 32]) for start in range(0, len(sources), 32))


def kinds(sources, costs):
    builder = Builder(Library(costs))
    synthesise(rows(sources), costs).apply([builder.parameter() for _ in rows(sources)])
    return [op.kind for op in builder.body]


def assert_arrival(sources, costs):
    network = synthesise(rows(sources), costs)
    # With all ones and all zeros, these patterns tell every input bit from every other.
    patterns = [[n >> bit & 1 for n in range(len(sources))] for bit in range(8)]
    for bits in (*patterns, *([1 - bit for bit in pattern] for pattern in patterns)):
        inputs = [sum(bit << n for n, bit in enumerate(row)) for row in rows(bits)]
        outputs = on_words(network.apply, inputs, costs)
        for n, source in enumerate(sources):
            if source != ANYTHING:
                wanted = 0 if source == ZERO else bits[source]
                assert outputs[n // 32] >> n % 32 & 1 == wanted, f"bit {n} of {sources}"


@each_target
@pytest.mark.parametrize(
    "family", [permutation, index_permutation, lane_rotations, broadcast, with_holes]
)
def test_every_bit_arrives(costs, family):
    is_brief = costs in (ZBB, ZBKB) and not EVERYTHING
    for seed in range(6 if is_brief else 24):
        rng = random.Random(seed)
        assert_arrival(family(rng, 32 * rng.choice([1, 1, 2, 4])), costs)


@settings(max_examples=20)
@given(st.lists(STEPS, max_size=5))
def test_what_a_few_shuffles_do_is_found_in_no_more(steps):
    sources = list(range(32))
    for step in steps:
        sources = [sources[n] for n in step]
    assert len(kinds(sources, ZBKB)) <= len(steps)
    assert_arrival(sources, ZBKB)
    assert_arrival([*sources[:16], *range(32, 48), *range(32, 64)], ZBKB)


@pytest.mark.parametrize(
    ("sources", "with_zbb", "with_zbkb"),
    [
        ([n & 16 | (n + 4) % 16 for n in range(32)], 5, 3),  # rotate each half
        ([n & 16 | (n + 8) % 16 for n in range(32)], 2, 2),
        ([n ^ 20 for n in range(32)], 5, 4),  # two rows and two columns on, for MixColumns
        ([*range(16), *range(32, 48), *range(16, 32), *range(48, 64)], 6, 4),  # exchange halves
        ([*range(8), *range(32, 40), *[ZERO] * 16, *range(32, 64)], 4, 1),
    ],
)
def test_what_the_extensions_save(sources, with_zbb, with_zbkb):
    for costs, most in ((ZBB, with_zbb), (ZBKB, with_zbkb)):
        assert synthesise(rows(sources), costs).cost <= most
        assert_arrival(sources, costs)
    assert MOVERS.isdisjoint(kinds(sources, replace(ZBKB, masked=True)))


@each_target
def test_renaming_words_is_free(costs):
    assert kinds([*range(32, 64), *range(32)], costs) == []


@each_target
def test_a_rotation_needs_no_masks(costs):
    assert Kind.AND not in kinds([(n + 5) % 32 for n in range(32)], costs)


@each_target
def test_transposing_eight_words_takes_twelve_swapmoves(costs):
    sources = [32 * (n % 8) + n % 32 // 8 * 8 + n // 32 for n in range(256)]
    assert kinds(sources, costs) == [Kind.SWAPMOVE] * 12


@each_target
def test_two_words_permute_their_index_with_one_swapmove_for_each_bit_that_moves(costs):
    for flip in range(0, 64, 7):
        sources = [(n >> 1 | n % 2 << 5) ^ flip for n in range(64)]
        assert synthesise(rows(sources), costs).cost <= 5 * (4 + 2 * costs.shift)


def test_an_exchange_within_half_a_word_and_a_rotation_is_one_swapmove():
    sources = [n ^ 16 ^ (n < 16) for n in range(32)]
    assert sorted(kinds(sources, ARMV7M.costs)) == sorted([Kind.SWAPMOVE, Kind.MOVE])


def test_words_that_exchange_nothing_are_separate_parts():
    wiring = rows([*range(64, 80), *range(16), *range(32, 64), *range(16, 32), *range(80, 96)])
    parts = [(set(part.sources), set(part.destinations)) for part in independent_parts(wiring)]
    assert parts == [({0, 2}, {0, 2}), ({1}, {1})]
