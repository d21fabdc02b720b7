"""Every published record on the host, and a sample of them on the processors' own code."""

import re
from importlib.resources import files

import pytest
from firmware.tools import ROOT
from modes.tools import Emulated

from fixgen.verify.modes import models

COFB_RECORDS = ROOT.parent / "shared" / "vectors" / "gift-cofb-kat.txt"
# Key bits, where the code runs, and every how many records.
AES = [(128, "c", 1), (192, "c", 1), (256, "c", 1), (128, "armv7m", 61), (256, "rv32i", 61)]
aes = pytest.mark.parametrize(("bits", "isa", "stride"), AES)


def records(text):
    """Each record also has the fields that were set before it, and `failed`."""
    fields = {}
    for paragraph in re.split(r"\n\s*\n", text):
        found = re.findall(r"(\w+) *= *(\w*)", re.sub(r"#.*", "", paragraph))
        fields |= {name.lower(): value for name, value in found}
        if re.search(r"^count", paragraph, re.I | re.M):
            yield fields | {"failed": "fail" in paragraph.lower()}


def published(mode, pattern, stride=1):
    folder = files("cryptography_vectors") / "ciphers" / "AES" / mode
    paths = sorted((it for it in folder.iterdir() if re.fullmatch(pattern, it.name)), key=str)
    found = [record for path in paths for record in records(path.read_text())]
    assert found
    return found[::stride]


def hexes(record, *names):
    return [bytes.fromhex(record[name]) for name in names]


@pytest.fixture
def code(host, bits, isa):
    return host(f"aes{bits}") if isa == "c" else Emulated(f"aes{bits}", isa)


def assert_aead(code, mode, inputs, plaintext, sealed, tag_len, forged):
    status, out = code.aead(f"{mode}_open_sized", *inputs, sealed, tag_len)
    if forged:
        assert (status, any(out)) == (-1, False)
    else:
        assert (status, out) == (0, plaintext)
        assert code.aead(f"{mode}_seal_sized", *inputs, plaintext, tag_len) == (0, sealed)


@aes
def test_rfc_3686(code, bits, stride):
    for record in published("CTR", f"aes-{bits}-ctr.txt"):
        *inputs, ciphertext = hexes(record, "key", "iv", "plaintext", "ciphertext")
        assert code.chained("ctr", *inputs) == ciphertext


@aes
def test_cavp_cbc(code, bits, stride):
    for record in published("CBC", f"CBC.*{bits}.rsp", stride // 10 + 1):
        key, iv, plaintext, ciphertext = hexes(record, "key", "iv", "plaintext", "ciphertext")
        assert code.chained("cbc_encrypt", key, iv, plaintext) == ciphertext
        assert code.chained("cbc_decrypt", key, iv, ciphertext) == plaintext


@aes
def test_cavp_gcm(code, bits, stride):
    for record in published("GCM", f"gcm.*{bits}.rsp", stride):
        *inputs, plaintext, ciphertext, tag = hexes(record, "key", "iv", "aad", "pt", "ct", "tag")
        assert_aead(code, "gcm", inputs, plaintext, ciphertext + tag, len(tag), record["failed"])


@aes
def test_cavp_ccm(code, bits, stride):
    for record in published("CCM", f".*{bits}.rsp", stride // 10 + 1):
        key, nonce, ad, plaintext, sealed = hexes(record, "key", "nonce", "adata", "payload", "ct")
        # These files write an empty string as 00.
        ad_len, size, tag_len = (int(record[name]) for name in ("alen", "plen", "tlen"))
        inputs = (key, nonce, ad[:ad_len])
        assert_aead(code, "ccm", inputs, plaintext[:size], sealed, tag_len, record["failed"])


@pytest.fixture(scope="module")
def cofb_records():
    if not COFB_RECORDS.exists():
        pytest.skip("the GIFT-COFB records are not beside this repository")
    found = [
        hexes(it, "key", "nonce", "ad", "pt", "ct") for it in records(COFB_RECORDS.read_text())
    ]
    assert len(found) == 1089
    return found


@pytest.mark.parametrize("isa", ["c", "armv7m", "rv32i"])
def test_cofb(host, cofb_records, isa):
    code = host("giftb128") if isa == "c" else Emulated("giftb128", isa)
    for *inputs, plaintext, sealed in cofb_records:
        assert code.aead("cofb_seal", *inputs, plaintext)[1] == sealed
        assert code.aead("cofb_open", *inputs, sealed) == (0, plaintext)


def test_cofb_under_the_nist_names(host, cofb_records):
    call = host("giftb128").call
    for key, nonce, ad, plaintext, sealed in cofb_records:
        out, written = bytearray(len(sealed)), bytearray(8)
        given = (plaintext, len(plaintext), ad, len(ad), None, nonce, key)
        assert call("crypto_aead_encrypt", out, written, *given) == 0
        assert (out, memoryview(written).cast("Q")[0]) == (sealed, len(sealed))
        given = (None, sealed, len(sealed), ad, len(ad), nonce, key)
        assert call("crypto_aead_decrypt", out, written, *given) == 0
        assert out[: memoryview(written).cast("Q")[0]] == plaintext


def test_the_cofb_model(cofb_records):
    for *inputs, sealed in cofb_records[::7]:
        assert models.seal("cofb", *inputs, 16) == sealed
