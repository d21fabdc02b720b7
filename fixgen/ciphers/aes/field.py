"""The arithmetic of FIPS 197, from which AES's tables and constants come."""

MODULUS = 0x11B
AFFINE_CONSTANT = 0x63


def multiply(a: int, b: int) -> int:
    product = 0
    while b:
        product ^= a * (b & 1)
        a, b = a << 1 ^ MODULUS * (a >> 7), b >> 1
    return product


def round_constant(number: int) -> int:
    return 1 if number == 1 else multiply(round_constant(number - 1), 2)


def _sbox() -> bytes:
    powers = [1]
    while len(powers) < 255:
        powers.append(multiply(powers[-1], 3))
    inverses = {0: 0} | {power: powers[-exponent] for exponent, power in enumerate(powers)}
    spread = (y ^ y << 1 ^ y << 2 ^ y << 3 ^ y << 4 for y in map(inverses.__getitem__, range(256)))
    return bytes((y ^ y >> 8) & 0xFF ^ AFFINE_CONSTANT for y in spread)


SBOX = _sbox()
INVERSE_SBOX = bytes(map(SBOX.index, range(256)))
