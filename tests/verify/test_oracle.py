import pytest

from fixgen.verify.oracle import oracle_for


@pytest.mark.parametrize("bits", [128, 192, 256])
def test_fips_197_vector_agrees_with_pycryptodome(bits):
    oracle = oracle_for(f"aes{bits}")
    ((key, plaintext, ciphertext),) = oracle.vectors
    assert 8 * len(key) == bits
    assert oracle.encrypt(key, plaintext) == ciphertext
