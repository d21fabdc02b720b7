import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from fixgen import AES, GIFT64, FixgenError, Layout, select
from fixgen.driver import catalogue
from fixgen.tools.explore.index_layout import index_layout_of, index_layouts
from fixgen.tools.explore.meter import Meter
from fixgen.tools.explore.search import Candidate, Explorer


@pytest.mark.parametrize(
    ("cipher", "isa", "blocks", "variant"),
    [
        ("aes128", "armv7m", 2, "fully-fixsliced"),
        ("aes128", "rv32i", 8, "barrel-shiftrows"),
        ("giftb128", "armv7m", 1, "fully-fixsliced"),
    ],
)
def test_it_matches_the_papers_layouts(cipher, isa, blocks, variant):
    results = Explorer(select(cipher, isa), top=1).ranking([blocks], lambda _: None)
    found = next(it for it in results if isinstance(it.subject, Candidate))
    assert found.cycles <= next(it for it in results if it.subject == variant).cycles


def test_a_row_is_printed_as_a_file_that_works(fixgen, assert_computes):
    Path("found.py").write_text(fixgen("explore --cipher gift64 --isa armv7m --top 1 --show 1").out)
    assert_computes(select("gift64", "armv7m", "explored", source="found.py"))


@pytest.mark.parametrize("shape", [(1, 16, 8), (4, 16, 8), (1, 32, 4), (1, 8, 3), (1, 64, 4)])
def test_the_printed_function_is_the_layout(shape):
    for plain in random.Random(0).sample(list(index_layouts(*shape)), 3):
        order = tuple(random.Random(0).sample(range(shape[1]), shape[1]))
        flipped = replace(plain, order=tuple(cell ^ 5 for cell in range(shape[1])))
        assert index_layout_of(flipped.layout(), ()) == flipped
        for indexed in (flipped, replace(plain, order=order), *list(plain.skewed())[::4]):
            names = {}
            exec(f"def place(block, cell, bit): {'; '.join(indexed.statements())}", names)
            assert Layout.of(*shape, names["place"]) == indexed.layout()


# PRESENT with its cells, the inputs of its S-box and the outputs all numbered at random.
RENUMBERED = """
from fixgen import AddKey, Layout, Permute, Sbox, Spn

CELLS = (5, 12, 0, 9, 14, 3, 7, 10, 1, 15, 8, 2, 11, 6, 13, 4)
INPUTS, OUTPUTS = (2, 0, 3, 1), (1, 3, 2, 0)
SBOX = Sbox((12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2))
BLOCK = Layout.of(1, 16, 4, lambda _, c, bit: divmod(4 * CELLS.index(c) + bit, 32))


def source(cell, bit):
    high, low = divmod(CELLS.index(cell), 4)
    return CELLS[4 * low + INPUTS[bit]], OUTPUTS[high]


def reference(key, block):
    k, x = (int.from_bytes(it, "little") for it in (key, block))
    for _ in range(5):
        cells = [SBOX.table[(x ^ k) >> 4 * CELLS.index(c) & 15] for c in range(16)]
        sources = (source(cell, bit) for cell in CELLS for bit in range(4))
        x = sum((cells[cell] >> bit & 1) << n for n, (cell, bit) in enumerate(sources))
    return x.to_bytes(8, "little")


ROUNDS = [[AddKey(), SBOX, Permute(source)]] * 5
ODD = Spn(
    "odd", block=BLOCK, key=BLOCK, rounds=ROUNDS, schedule=lambda k: [k] * 5, reference=reference
)
VARIANTS = [ODD.variant("plain", BLOCK)]
"""

# PRINCE's outer rounds, in which restoring the layout takes more operations and fewer cycles.
PRINCE = """
from fixgen import AddKey, Layout, Mix, Permute, Sbox, Spn


def sources(cell, bit):
    column, row = divmod(cell, 4)
    rows = ((row + n) % 4 for n in range(4))
    return [(4 * column + r, bit) for r in rows if (row + r + (column in (1, 2))) % 4 != 3 - bit]


BLOCK = Layout.of(1, 16, 4, lambda _, cell, bit: divmod(4 * cell + bit, 32))
SBOX = Sbox((11, 15, 3, 2, 10, 12, 9, 1, 6, 7, 8, 0, 14, 5, 13, 4))
ROUND = [AddKey(), SBOX, Mix(sources), Permute(lambda c, bit: ((c + 4 * (c % 4)) % 16, bit))]
PRINCE = Spn("prince", block=BLOCK, key=BLOCK, rounds=[ROUND] * 4, schedule=lambda k: [k] * 4)
VARIANTS = [PRINCE.variant("plain", BLOCK)]
"""


def best_find(selection, blocks):
    results = Explorer(selection, top=1).ranking([blocks], lambda _: None)
    return next(it for it in results if isinstance(it.subject, Candidate))


def test_present_takes_four_swapmoves_a_round_however_it_is_numbered(fixgen, assert_computes):
    Path("odd.py").write_text(RENUMBERED)
    command = "explore --from odd.py --cipher odd --isa armv7m --blocks 2 --top 1 --show 1"
    Path("found.py").write_text(fixgen(f"{command} --plot found.pdf").out)
    assert_computes(select("odd", "armv7m", source="found.py"))
    drawn = fixgen("draw layout --from found.py --cipher odd").out
    assert re.findall(r"in (\d+) operations", drawn)[:4] == ["16"] * 4  # the last helps to unpack
    assert Path("found.pdf").read_bytes().startswith(b"%PDF")


def test_present_beats_its_statement_by_hand(root):
    selection = select("present80", "armv7m", source=root / "examples" / "present.py")
    assert best_find(selection, 2).cycles < 657


def test_no_period_beats_a_row(tmp_path):
    (tmp_path / "prince.py").write_text(PRINCE)
    selection = select("prince", "armv7m", source=tmp_path / "prince.py")
    found, meter = best_find(selection, 2), Meter(selection)
    family = catalogue.cipher_of(selection).family
    forms = (Candidate(found.subject.indexed, it).form() for it in (None, 1, 2, 3))
    others = [family.block_cipher("prince", form) for form in forms]
    assert meter.operations(others[1]) > meter.operations(others[0])
    assert found.cycles <= min(meter.emulated(it).cycles for it in others)


def test_words_are_refused_and_feistel_rounds_get_blocks_enough(fixgen):
    refusal = fixgen("explore --from examples/simon.py --cipher simon64-128 --isa armv7m")
    assert refusal.status == 2 and "a layer on words" in refusal.err
    refusal = fixgen("explore --from examples/sm4.py --cipher sm4 --isa armv7m --blocks 3")
    assert "choose from 2, 4, 8" in refusal.err


ONE, TWO = (Layout.of(n, 16, 4, lambda block, c, bit: (bit, 2 * c + block)) for n in (1, 2))
EIGHT_BITS = Layout.of(2, 16, 8, lambda block, c, bit: (bit, 2 * c + block))


@pytest.mark.parametrize(
    ("family", "layouts", "options", "cause"),
    [
        (GIFT64, [TWO], {"route": TWO}, "a list of one Layout or more"),
        (GIFT64, [TWO], {"route": []}, "a list of one Layout or more"),
        (GIFT64, [TWO], {"route": [TWO], "period": 2}, "takes the place of period"),
        (GIFT64, [TWO, TWO], {"route": [TWO]}, "starts from one layout"),
        (GIFT64, [TWO], {"route": [TWO, ONE]}, "layout 2 of the route"),
        (AES, [EIGHT_BITS], {"route": [EIGHT_BITS]}, "AES takes no route"),
    ],
)
def test_a_wrong_route_is_refused(family, layouts, options, cause):
    with pytest.raises(FixgenError, match=cause):
        family.variant("mine", *layouts, **options)
