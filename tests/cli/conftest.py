import shlex
from typing import NamedTuple

import pytest

from fixgen.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def fixgen(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        arguments = shlex.split(line)
        assert arguments[:1] != ["tune"] or "--plans" in arguments, "it would write in the package"
        return Result(main(arguments), *capsys.readouterr())

    return run
