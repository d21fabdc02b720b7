"""IR as text."""

from support.running import ARMV7M

from fixgen.ir.builder import Builder, Library
from fixgen.ir.nodes import Table
from fixgen.ir.printer import format_program, unique_names
from fixgen.ir.steps import call_step

EXPECTED = """\
function f(out, count):
    # start
    v0 = load out at 4
    v1 = mask(v0)  # round 1
    loop v2=v1, p3=count:
        v4 = move v2 ror 8
        p5 = add p3, 0xffffffff
        again if p5 with v4, p5
    if count:
        v6 = load powers, v4 lsl 2
        store out, v6

step mask(v0):
    # mask
    v1 = and v0, 0xff
    return v1
"""


def test_every_kind_of_statement():
    builder = Builder(Library(ARMV7M.costs))
    out, count = builder.word_parameter("out"), builder.parameter("count")
    builder.heading("start")
    builder.context = "round 1"
    masked = call_step("mask", lambda word: word & 0xFF, out[1])
    (word,) = builder.repeat(count, [masked], lambda words: [words[0].rotate_right(8)])
    with builder.when(count):
        out[0] = builder.table(Table("powers", bytes(4)))[word]
    assert format_program([builder.function("f")]) == EXPECTED


def test_names_that_clash_are_numbered():
    tables = [Table(name, bytes([n])) for n, name in enumerate(["t", "t_2", "t", "u", "t"])]
    assert list(unique_names(tables).values()) == ["t", "t_2", "t_3", "u", "t_4"]
