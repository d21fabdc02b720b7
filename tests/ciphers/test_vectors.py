"""Generated code against published vectors, with no oracle in between."""

import json
import re
from pathlib import Path

import cryptography_vectors
import pytest
from support.outputs import ISAS, loaded

from fixgen.driver.catalogue import CIPHERS, select

SHARED_VECTORS = Path(__file__).resolve().parents[3] / "shared" / "vectors" / "blocks.json"
CAVP_SUITES = ("GFSbox", "KeySbox", "MMT", "VarKey", "VarTxt")
AES_SELECTIONS = [
    *((cipher, "fully-fixsliced") for cipher in ("aes128", "aes192", "aes256")),
    *(("aes128", name) for name in CIPHERS["aes128"].variants if name != "fully-fixsliced"),
]


def cavp_records(name):
    """Yields the direction, the key, the input and the output."""
    with cryptography_vectors.open_vector_file(f"ciphers/AES/ECB/{name}.rsp", "r") as file:
        sections = file.read().split("[DECRYPT]")
    for direction, text in zip(("encrypt", "decrypt"), sections, strict=True):
        for fields in re.findall(r"KEY = (\w+)\s+\w+TEXT = (\w+)\s+\w+TEXT = (\w+)", text):
            yield direction, *map(bytes.fromhex, fields)


def run(code, direction, key, data):
    code.expand(key, "keyschedule" if direction == "encrypt" else "keyschedule_dec")
    return code.apply(direction, data)


@pytest.mark.parametrize("isa", ISAS)
@pytest.mark.parametrize(("cipher", "variant"), AES_SELECTIONS)
def test_nist_cavp(cipher, variant, isa):
    code = loaded(select(cipher, isa, variant))
    for suite in CAVP_SUITES:
        records = list(cavp_records(f"ECB{suite}{cipher[3:]}"))
        assert len(records) >= 10
        for direction, key, given, wanted in records:
            assert run(code, direction, key, given) == wanted, f"{suite}: key {key.hex()}"


@pytest.mark.skipif(not SHARED_VECTORS.exists(), reason="../shared is absent")
@pytest.mark.parametrize("isa", ISAS)
@pytest.mark.parametrize(
    "cipher", [name for name in CIPHERS if name.startswith(("gift", "skinny"))]
)
def test_gift_and_skinny(cipher, isa):
    code, records = loaded(select(cipher, isa)), json.loads(SHARED_VECTORS.read_text())[cipher]
    assert records
    for record in records:
        key = bytes.fromhex(record["key"])
        plaintext, ciphertext = (
            bytes.fromhex(record[name]) * code.interface.sizes.blocks
            for name in ("plaintext", "ciphertext")
        )
        assert run(code, "encrypt", key, plaintext) == ciphertext
        assert run(code, "decrypt", key, ciphertext) == plaintext
