"""A plain install emits from anywhere, with nothing of the checkout behind it."""

import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from firmware.tools import ROOT, generate, need, run

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
SELECTION = ("--cipher", "aes128", "--isa", "armv7m", "--goal", "size")


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A copy, because setuptools would reuse and litter the checkout's build folder."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder, litter = tmp_path / "source", shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "fixgen", folder / "fixgen", ignore=litter)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    return folder


def install(requirement, source):
    """Install into an empty environment, remove the source, and check what it emits."""
    folder = source.parent
    venv.create(folder / "venv", symlinks=True)
    scripts = folder / "venv" / "bin"
    run(*PIP, "--python", scripts / "python", "install", "--no-compile", requirement, quiet=False)
    shutil.rmtree(source)
    emitted = run(scripts / "fixgen", "emit", *SELECTION, cwd=folder, quiet=False)
    assert emitted == generate("armv7m").assembly
    return scripts / "fixgen"


def test_wheel(source, tmp_path):
    wanted = {
        path.relative_to(source).as_posix() for path in source.glob("*/**/*") if path.is_file()
    }
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, source, quiet=False)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()
    fixgen = install(wheel, source)

    module = Path(run(fixgen, "--cmake-module", cwd=tmp_path).strip())
    assert module.is_relative_to(tmp_path / "venv") and module.is_file()
    refusal = subprocess.run(
        [fixgen, "verify", *SELECTION], cwd=tmp_path, capture_output=True, text=True
    )
    assert (refusal.returncode, refusal.stdout, refusal.stderr.count("\n")) == (2, "", 1)
    assert "needs the extra 'all'" in refusal.stderr


def test_git_url(source):
    need("git")
    settings = ("user.name=Test", "user.email=test@example.com", "commit.gpgsign=false")
    git = ("git", "-C", source, *(word for setting in settings for word in ("-c", setting)))
    for command in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *command, quiet=False)
    install(f"git+{source.as_uri()}", source)
