"""--api pqm4, called as pqm4's common/aes.c calls it."""

import pytest
from firmware.tools import Project, need, run
from modes.tools import ecb, everything, generate

from fixgen.driver import catalogue
from fixgen.driver.design import trace
from fixgen.files import write_files

WORDS = {"aes128": 88, "aes256": 120}  # of round keys in its contexts
# The header is included too, so the compiler compares its prototypes with these.
CALLER = """\
#include <stdio.h>
#include "p.h"
void aes256_keyschedule_ffs(uint32_t *, const uint8_t *);
void aes256_encrypt_ffs(uint8_t *, uint8_t *, const uint8_t *, const uint8_t *, const uint32_t *);
int main(void)
{
    uint32_t round_keys[120];
    uint8_t key[32] = {1}, first[16] = {2}, second[16] = {3}, out[16];
    aes256_keyschedule_ffs(round_keys, key);
    aes256_encrypt_ffs(out, second, first, second, round_keys);
    for (int at = 0; at < 32; at++)
        printf("%02x", at < 16 ? out[at] : second[at - 16]);
}
"""


@pytest.mark.parametrize("cipher", WORDS)
@pytest.mark.parametrize("variant", ["fully-fixsliced", "semi-fixsliced"])
@pytest.mark.parametrize("goal", catalogue.GOALS)
def test_the_round_keys_fit(cipher, variant, goal):
    selection = catalogue.select(cipher, None, variant, goal, cpu="cortex-m4", apis=["pqm4"])
    interface = trace(selection).interface
    assert interface.sizes.keys_words == WORDS[cipher]
    assert not interface.exported[f"{cipher}_keyschedule_ffs"].table_lookups


def test_both_blocks_are_encrypted_under_the_one_key(tmp_path):
    need("cc")
    write_files(tmp_path, generate("aes256", "c", apis=("pqm4",)).files | {"main.c": CALLER})
    run("cc", "-w", "main.c", "p.c", cwd=tmp_path)
    key, blocks = b"\1".ljust(32, b"\0"), b"\2".ljust(16, b"\0") + b"\3".ljust(16, b"\0")
    assert run(tmp_path / "a.out") == ecb(key, blocks).hex()


def test_the_linker_warns_of_the_legacy_api_under_pqm4(tmp_path):
    project = Project(tmp_path, "armv7m", "gnu")
    sources = {
        "aes.c": "void aes128_keyschedule_ffs();\n"
        "void aes128_ctr_keyexp() { aes128_keyschedule_ffs(); }",
        "scheme.c": "void aes128_ctr_keyexp(); void sign() { aes128_ctr_keyexp(); }",
    }
    write_files(tmp_path, sources)
    wrapper, scheme = map(project.compile, sources)
    code = project.add(everything("aes128", "armv7m"))
    project.link(wrapper, code)
    with pytest.raises(AssertionError, match="ENCRYPTS WRONGLY"):
        project.link(scheme, wrapper, code, "--gc-sections", entry="sign")
