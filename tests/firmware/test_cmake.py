"""fixgen_add_library generates again when something that decides the code has changed."""

import shutil
import subprocess

import pytest
from firmware.tools import ROOT, need, run
from support.outputs import EVERYTHING

GENERATORS = {"Ninja": "ninja"}
if EVERYTHING:
    GENERATORS["Unix Makefiles"] = "make"
LISTS = """\
cmake_minimum_required(VERSION 3.20)
project(user C)
include("${{MODULE}}")
fixgen_add_library(my-cipher {flags})
add_executable(main main.c)
target_link_libraries(main PRIVATE my-cipher)
"""
MAIN = '#include "my_cipher.h"\nvoid *volatile f = %s;\nint main(void) { return !f; }\n'
# Stands in for fixgen where only its arguments matter, at a fraction of the time.
RECORDER = """\
#!/bin/sh
echo "$*" >> "$0.log"
for folder; do :; done
mkdir -p "$folder"
echo 'void my_cipher_encrypt(void);' > "$folder/my_cipher.h"
echo 'void my_cipher_encrypt(void) {}' > "$folder/my_cipher.c"
"""


class Project:
    def __init__(self, folder):
        need("cmake", "cc")
        self.source, self.build = folder / "my [old] firmware", folder / "the build"
        self.source.mkdir()
        (self.source / "main.c").write_text(MAIN % "my_cipher_encrypt")
        self.package = ROOT / "fixgen"

    def ask_for(self, flags):
        (self.source / "CMakeLists.txt").write_text(LISTS.format(flags=flags))

    def configure(self, *options):
        module = f"-DMODULE={self.package / 'cli' / 'fixgen.cmake'}"
        command = ("cmake", "-S", self.source, "-B", self.build, module, *options)
        return subprocess.run(command, capture_output=True, text=True)

    def make(self):
        run("cmake", "--build", self.build, quiet=False)


@pytest.fixture
def user(tmp_path, this_fixgen):
    return Project(tmp_path)


@pytest.mark.parametrize("generator", GENERATORS)
def test_each_change_generates_once(generator, user, tmp_path):
    need(GENERATORS[generator])
    user.package, program = tmp_path / "site packages", tmp_path / "the program"
    (user.package / "cli").mkdir(parents=True)
    shutil.copy(ROOT / "fixgen" / "cli" / "fixgen.cmake", user.package / "cli")
    program.write_text(RECORDER)
    program.chmod(0o755)
    read = [user.package / "code.py", user.source / "my own.py", user.source / "a.circuit"]
    for path in read:
        path.write_text("")
    user.ask_for(flags := '"--from=my own.py" --plans tuned DEPENDS a.circuit')
    assert user.configure("-G", generator, f"-DFIXGEN={program}").returncode == 0

    def new_calls():
        user.make()
        log = tmp_path / "the program.log"
        calls = log.read_text().splitlines()
        log.write_text("")
        return calls

    folder = user.build / "my-cipher.fixgen"
    assert new_calls() == [f"emit --prefix my_cipher --from=my own.py --plans tuned -o {folder}"]
    (user.source / "CMakeLists.txt").touch()
    assert new_calls() == []
    plans = [user.source / name / "c" / "new.plan" for name in ("tuned", "my own.plans")]
    for path in (*read, *plans, plans[0], folder / "my_cipher.h"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.write("changed")
        assert len(new_calls()) == 1, path
    (folder / "my_cipher.c").unlink()
    assert len(new_calls()) == 1
    user.ask_for(f"--goal size {flags}")
    assert ["--goal size" in call for call in new_calls()] == [True]


def test_mistakes_are_named_and_c_files_are_all_built(user):
    user.ask_for("--cipher des --isa c")
    assert "fixgen: unknown cipher 'des'" in user.configure().stderr
    user.ask_for("--cipher giftb128 --isa rv32i --goal size")
    assert "add ASM to the languages" in user.configure().stderr
    user.ask_for("--cipher giftb128 --isa c --goal size --mode cofb")
    (user.source / "main.c").write_text(MAIN % "crypto_aead_encrypt")
    assert user.configure("-DCMAKE_C_FLAGS=-DMY_CIPHER_CRYPTO_AEAD").returncode == 0
    user.make()
    run(user.build / "main")
