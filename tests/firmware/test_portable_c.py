"""--isa c builds cleanly, and is right on the host."""

import random
import subprocess

import pytest
from firmware.tools import SAMPLES, Project, generate, need, run
from support.outputs import generated

from fixgen.driver.catalogue import select
from fixgen.files import write_files
from fixgen.tools.checks import verify
from fixgen.verify.standards import standard

STRICT = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow")
# Reads a key and blocks into odd addresses, encrypts them in place, and decrypts them again.
DRIVER = """#include <stdio.h>
#include "{p}.h"
#define BYTES ({P}_BLOCKS * {P}_BLOCK_BYTES)
static void show(const uint8_t *data)
{{
    for (int i = 0; i < BYTES; i++) printf("%02x", data[i]);
    puts("");
}}
int main(void)
{{
    static uint8_t key[] = {{0, {key}}}, data[] = {{0, {data}}};
    {p}_keys keys;
    {p}_keyschedule(&keys, key + 1);
    {p}_encrypt(data + 1, data + 1, &keys);
    show(data + 1);
    {p}_keyschedule_dec(&keys, key + 1);
    {p}_decrypt(data + 1, data + 1, &keys);
    show(data + 1);
    return 0;
}}
"""


@pytest.mark.parametrize("sample", [*SAMPLES, ("aes256", "t-table", "size")], ids="-".join)
def test_right_on_the_host(sample, tmp_path):
    need("cc")
    output = generate("c", *sample)
    api, secrets = output.interface, random.Random(0).randbytes
    key, blocks = (
        secrets(api.sizes.key_bytes),
        [secrets(api.sizes.block_bytes) for _ in range(api.sizes.blocks)],
    )
    driver = DRIVER.format(
        p=api.prefix,
        P=api.prefix.upper(),
        key=", ".join(map(str, key)),
        data=", ".join(map(str, b"".join(blocks))),
    )
    write_files(tmp_path, output.files | {"main.c": driver})
    run("cc", *STRICT, "-O1", "main.c", f"{api.prefix}.c", "-o", "main", cwd=tmp_path)
    wanted = [standard(sample[0]).encrypt(key, block) for block in blocks]
    assert run(tmp_path / "main").split() == [b"".join(wanted).hex(), b"".join(blocks).hex()]


@pytest.mark.parametrize("family", ["gnu", "clang"])
def test_builds_cleanly_for_a_microcontroller(family, tmp_path):
    for sample in SAMPLES:
        Project(tmp_path, "armv7m", family).add(generate("c", *sample), *STRICT)


def test_verify_tests_it():
    report = verify(generate("c", "giftb128"))
    assert report.passed, report.lines()


def test_warns_of_constant_time():
    assert "not known to be constant-time" in generate("c", "giftb128").assembly


@pytest.mark.parametrize("variant", ["bitsliced", "single-block"])
def test_words_that_a_branch_carries_draw_no_warning(variant, tmp_path):
    need("cc")
    output = generated(select("aes", "c", variant, "size", modes=["gcm"]), "p")
    for name, text in output.files.items():
        (tmp_path / name).write_text(text)
    command = ["cc", *STRICT, "-fsyntax-only", tmp_path / "p.c"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stderr == ""
