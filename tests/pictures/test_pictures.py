"""The pictures say what the layouts, schedules and measurements do."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fixgen.circuits.reading import parse
from fixgen.cli import main
from fixgen.driver import catalogue
from fixgen.layout.layout import Layout
from fixgen.tools.pictures.costs import Point, costs_picture, costs_text, measured
from fixgen.tools.pictures.layouts import layouts_picture
from fixgen.tools.pictures.panels import Moment, Panel, panels_of
from fixgen.tools.pictures.pressure import pressure_of
from fixgen.tools.pictures.strips import strips_of
from fixgen.tools.schedule.compiling import Settings, compile_netlist

SBOX = str(Path(catalogue.__file__).parents[1] / "ciphers" / "aes" / "sbox.circuit")
SLICED = [
    (cipher, variant)
    for cipher in ("aes128", "gift64", "gift128", "skinny128-128")
    for variant in catalogue.CIPHERS[cipher].variants
    if variant != "t-table"
]


def texts_in(svg):
    return ["".join(x.itertext()) for x in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def layouts_of(cipher, variant):
    return catalogue.CIPHERS[cipher].variants[variant]()[0].round_layouts()


@pytest.mark.parametrize(("cipher", "variant"), SLICED)
def test_every_box_names_a_bit_that_lives_there(cipher, variant):
    for layout in set(layouts_of(cipher, variant)):
        owners = {home: bit for bit, home in layout.homes.items()}
        for strip in strips_of(layout):
            word = int(strip.words.split()[1].partition("-")[0])
            lowest = int(strip.holds.split()[1][0])
            drawn = [(box.block, box.cell, lowest + box.bit) for box in reversed(strip.boxes)]
            assert drawn == [owners[word, position] for position in range(32)]


def test_rounds_that_look_alike_share_a_panel():
    titles = [panel.title for panel in panels_of(catalogue.select("aes128", "armv7m"))]
    assert titles == ["rounds 1,5,9", "rounds 2,6,10", "rounds 3,7", "rounds 4,8"]


def test_unused_positions_stay_blank_and_titles_are_escaped():
    moment = Moment("", strips_of(Layout.of(1, 2, 1, lambda _, c, i: (0, c))))
    texts = texts_in(layouts_picture("<a & b>", [Panel("", [moment])], ".svg"))
    assert texts[0] == "<a & b>"
    assert texts[texts.index("cell") + 1 :][:2] == ["1", "0"]


def test_a_layout_on_the_terminal(capsys):
    assert main(["draw", "layout", "--cipher", "aes128", "--variant", "bitsliced"]) == 0
    out = capsys.readouterr().out
    assert "cell   f f b b 7 7 3 3" in out and max(map(len, out.splitlines())) <= 80


def test_a_round_shows_where_its_permutation_leaves_the_bits():
    def moments(variant):
        return panels_of(catalogue.select("gift64", "armv7m", variant))[0].moments

    _, renamed, moved = moments("fully-fixsliced")
    assert [strip.words for strip in renamed.strips] == [f"word {n}" for n in range(4)]
    assert moved.caption != moments("bitsliced")[2].caption
    _, renamed = panels_of(catalogue.select("aes128", "armv7m"))[0].moments
    assert renamed.caption.startswith("ShiftRows moves nothing")


@pytest.mark.parametrize(("name", "magic"), [("p.pdf", b"%PDF"), ("p.PNG", b"\x89PNG")])
def test_the_name_chooses_the_format_and_only_our_own_file_is_replaced(name, magic, tmp_path):
    command = ["draw", "layout", "--variant", "bitsliced", "-o", str(tmp_path / name)]
    (tmp_path / name).write_bytes(magic)
    assert main(command) == 2 and (tmp_path / name).read_bytes() == magic
    assert main([*command, "--force"]) == 0
    first = (tmp_path / name).read_bytes()
    assert first.startswith(magic) and main(command) == 0
    assert (tmp_path / name).read_bytes() == first


def test_pressure_counts_live_wires():
    netlist = parse("p = a ^ b\nq = a & b\ns = p ^ q", "f")
    assert pressure_of(compile_netlist(netlist, Settings("armv7m", seconds=0))).as_written == [
        3,
        2,
        1,
    ]


@pytest.mark.parametrize("registers", [5, 14])
def test_pressure_in_registers_stays_within_them(registers):
    netlist = parse(Path(SBOX).read_text(), "f")
    pressure = pressure_of(compile_netlist(netlist, Settings("armv7m", registers, seconds=0)))
    assert max(pressure.in_registers) <= pressure.registers < max(pressure.scheduled)


def test_pressure_as_text_and_as_svg(capsys, tmp_path):
    command = ["draw", "pressure", SBOX, "--isa", "armv7m", "--seconds", "0"]
    assert main(command) == main([*command, "-o", str(tmp_path / "p.svg")]) == 0
    assert "of which there are 14" in capsys.readouterr().out
    assert "14 registers" in texts_in((tmp_path / "p.svg").read_text())


def test_a_papers_only_form_is_one_point():
    points = measured(list(catalogue.selections("aes128", "t-table", "armv7m")))
    assert [(p.flash, p.cycles) for p in points if not p.is_ours] == [(2034 + 1024, 659.4)]
    assert {p.goal for p in points if p.is_ours} == {"speed", "size"}
    assert "659.4" in costs_text("", points)


def test_the_plot_of_costs_has_the_same_bytes_every_time():
    points = [Point("armv7m", "t-table", "speed", ours, 3000, 600 + ours) for ours in (False, True)]
    svg = costs_picture("A title", points, ".svg")
    assert svg == costs_picture("A title", points, ".svg")
    assert {"t-table (not constant-time)", "papers, on boards"} <= {*texts_in(svg)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "{layout,pressure,costs}"),
        ("layout --variant t-table", "not sliced: choose from fully-fixsliced"),
        ("layout -o picture.gif", "does not end in .svg, .pdf or .png"),
        ("costs --isa c", "choose from armv6m, armv7m"),
        ("pressure --table 0123 --isa c", "choose from armv6m, armv7m"),
        ("pressure --table 0123 --isa armv7m", "needs no gates"),
    ],
)
def test_a_wrong_call_gets_one_line(arguments, cause, capsys):
    assert main(["draw", *arguments.split()]) == 2
    err = capsys.readouterr().err
    assert cause in err and err.count("\n") == 1


def test_the_commands_import_nothing_from_the_extra():
    code = "import sys, fixgen.cli; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"matplotlib", "rich", "unicorn"} & {*loaded.stdout.split()}
