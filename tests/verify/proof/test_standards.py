"""The proof's ciphers agree with the oracles, which are held to the published vectors."""

import random
import subprocess
import sys

import pytest

from fixgen import catalogue
from fixgen.verify.oracle import oracle_for
from fixgen.verify.proof.algebra import ONE, ZERO
from fixgen.verify.proof.standards import STANDARDS

KEY_BYTES = {"aes192": 24, "aes256": 32, "skinny128-256": 32}
KEY_BYTES |= {"skinny128-384": 48, "skinny128-384+": 48}


def bits_of(data):
    return [ONE if byte >> n & 1 else ZERO for byte in data for n in range(8)]


def look_up(name, values, bits):
    index = sum([ZERO, ONE].index(bit) << n for n, bit in enumerate(bits))
    return bits_of([values[index]])[: len(bits)]


@pytest.mark.parametrize("cipher", catalogue.CIPHERS)
def test_both_directions(cipher):
    rng, standard = random.Random(cipher), STANDARDS[cipher]
    key, block = rng.randbytes(KEY_BYTES.get(cipher, 16)), rng.randbytes(16 >> ("64" in cipher))
    keys = standard.expand(bits_of(key), look_up)
    ciphertext = bits_of(oracle_for(cipher).encrypt(key, block))
    assert standard.encrypt(keys, bits_of(block), look_up) == ciphertext
    assert standard.decrypt(keys, ciphertext, look_up) == bits_of(block)


def test_the_proof_shares_only_the_reference_models_with_the_generator():
    script = "import sys, fixgen.verify.proof.prover; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    rooms = {name.split(".")[1] for name in modules if name.startswith("fixgen.")}
    assert rooms <= {"verify", "output", "errors", "files", "ciphers"}
    assert {name.split(".")[-1] for name in modules if name.startswith("fixgen.ciphers.")} == {
        *("gift", "skinny", "reference")
    }
