"""Which files a command may replace or remove."""

import os
from pathlib import Path

import pytest

from fixgen.cli.writing import write_code
from fixgen.errors import FixgenError
from fixgen.tools.pictures import MADE_BY

GIFT = "--cipher giftb64 --goal size"


def released(prefix):
    """How every file of release 0.1.0 starts."""
    return (
        "/* AES-128, fully-fixsliced, for ARMv7-M. Generated: change the command, not this file.\n"
        " *\n"
        f" *     fixgen emit --cipher aes128 --isa armv7m --prefix {prefix} --plans DIR\n"
        " */\n"
    )


def present():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_a_hand_written_header_is_replaced_only_by_force(fixgen):
    Path("p.h").write_text("/* Mine. See fixgen emit --prefix p */")
    before, line = present(), f"emit {GIFT} --isa c --prefix p -o ."
    assert (fixgen(line).status, present()) == (2, before)
    assert fixgen(f"{line} --force").status == 0
    assert "p_encrypt" in Path("p.h").read_text()


def test_assembly_and_c_replace_each_other(fixgen):
    for command, code in (
        (f"emit {GIFT} --isa c", "p.c"),
        (f"emit {GIFT} --isa armv7m", "p.S"),
        ("schedule --table 1023 --seconds 0 --isa c", "p.c"),
        ("schedule --table 1023 --seconds 0 --isa rv32i --no-wipe", "p.S"),
        (f"emit {GIFT} --isa c", "p.c"),
    ):
        assert fixgen(f"{command} --prefix p -o .").status == 0
        assert present().keys() == {code, "p.h"}


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_only_the_prefixs_own_old_files_are_removed(saved, capsys):
    stale = dict.fromkeys(["aes.c", "aes_ccm.c", "aes_legacy.c", "aes_blocks.h"], released("aes"))
    kept = dict.fromkeys(["aes_gcm.c", "aes_gcm.h", "aes_gcm_blocks.h"], released("aes_gcm"))
    kept |= {"aes_ctr.c": "hand-written", "aes_backup.h": released("aes")}
    for name, text in (stale | kept | {"aes.h": released("aes")}).items():
        Path(name).write_bytes(saved(text).encode())
    write_code(Path(), "aes", {"aes.S": "new", "aes.h": "new"}, force=False)
    assert present().keys() == {"aes.S", "aes.h", *kept}
    assert capsys.readouterr().err.count("removed") == len(stale)


def test_a_file_of_another_prefix_is_not_replaced():
    Path("aes_gcm.c").write_text(released("aes_gcm"))
    Path("aes.c").write_text(released("aes"))
    before = present()
    with pytest.raises(FixgenError, match="belongs to the prefix aes_gcm"):
        write_code(Path(), "aes", {"aes.S": "new", "aes_gcm.c": "new"}, force=False)
    assert present() == before


def test_renamed_output_and_empty_files_are_replaced():
    Path("p.S").write_text(released("aes128_fully_fixsliced_armv7m"))
    Path("p.h").touch()
    write_code(Path(), "p", {"p.S": "new", "p.h": "new"}, force=False)
    assert present() == {"p.S": b"new", "p.h": b"new"}


def test_a_pipe_is_neither_read_nor_replaced():
    os.mkfifo("p.h")
    with pytest.raises(FixgenError, match="did not write it"):
        write_code(Path(), "p", {"p.h": "new"}, force=False)


def test_pictures_replace_each_other(fixgen):
    Path("p.svg").write_text("<svg/>")
    pressure = "pressure --table 1023 --seconds 0 --isa armv7m"
    for picture in ("layout --force", pressure, "layout"):
        assert fixgen(f"draw {picture} -o p.svg").status == 0
        assert MADE_BY in Path("p.svg").read_text()
    Path("p.svg").write_text(
        "<svg><text>AES: the state as rounds start</text></svg>"
    )  # as 0.1.0 drew it
    assert fixgen("draw layout -o p.svg").status == 0
