"""Xoodoo[12] (Daemen, Hoffert, Van Assche and Van Keer), a permutation of 384 bits.

The state is three planes of four 32-bit lanes. Cell 32x + z is bit z of lane x, and y is its bit.
"""

import struct

from fixgen import AddConstant, Layout, Mix, Permutation, Permute, Sbox

CONSTANTS = (0x58, 0x38, 0x3C0, 0xD0, 0x120, 0x14, 0x60, 0x2C, 0x380, 0xF0, 0x1A0, 0x12)


def before(cell, lanes, bits):
    """The cell that a shift of its plane brings here."""
    return 32 * ((cell // 32 - lanes) % 4) + (cell - bits) % 32


def shifting(*shifts):
    return Permute(lambda cell, y: (before(cell, *shifts[y]), y), "rho")


def theta(cell, y):
    return [(cell, y), *((before(cell, 1, bits), n) for bits in (5, 14) for n in range(3))]


def theta_by_parity(state):
    """Each column's parity is needed six times, and made once."""
    plane = Layout.of(1, 128, 1, lambda _, cell, __: divmod(cell, 32))
    a, b, c = (state.gathered(lambda cell, _, y=y: (cell, y), plane) for y in range(3))
    parity = a ^ b ^ c
    d, e = (parity.gathered(lambda cell, _, n=n: (before(cell, 1, n), 0)) for n in (5, 14))
    return state ^ (d ^ e).gathered(lambda cell, _: (cell, 0), state.layout)


def chi(planes):
    a, b, c = planes
    a ^= c & ~b
    b ^= a & ~c
    c ^= b & ~a
    return [a, b, c]


def reference(data):
    def shifted(plane, lanes, bits):
        return [(it << bits | it >> 32 - bits) % 2**32 for it in plane[-lanes:] + plane[:-lanes]]

    a, b, c = (list(struct.unpack_from("<4I", data, 16 * y)) for y in range(3))
    for constant in CONSTANTS:
        parity = [a[x] ^ b[x] ^ c[x] for x in range(4)]
        near, far = shifted(parity, 1, 5), shifted(parity, 1, 14)
        a, b, c = ([plane[x] ^ near[x] ^ far[x] for x in range(4)] for plane in (a, b, c))
        b, c = shifted(b, 1, 0), shifted(c, 0, 11)
        a[0] ^= constant
        threes = (a, b, c), (b, c, a), (c, a, b)
        a, b, c = ([p[x] ^ ~q[x] & r[x] for x in range(4)] for p, q, r in threes)
        b, c = shifted(b, 0, 1), shifted(c, 2, 8)
    return struct.pack("<12I", *a, *b, *c)


THETA, CHI = Mix(theta, "theta", forward=theta_by_parity), Sbox.of_gates(3, chi, name="chi")
WEST, EAST = shifting((0, 0), (1, 0), (0, 11)), shifting((0, 0), (0, 1), (2, 8))
XOODOO = Permutation(
    "xoodoo",
    state=Layout.of(1, 128, 3, lambda _, cell, y: divmod(128 * y + cell, 32)),
    rounds=[
        [THETA, WEST, AddConstant([constant >> cell & 1 for cell in range(128)]), CHI, EAST]
        for constant in CONSTANTS
    ],
    reference=reference,
    # From the tests of Rhys Weatherley's lightweight-crypto.
    vectors=[
        (
            bytes(range(48)).hex(),
            "7633aeb55dccbf60d4a6dfd7506d06bfb2ac97ae970d8ad3"
            "1385117bb775a741b3b1540bb53be96f3b2b8fafa676a3b6",
        )
    ],
)
LANES = Layout.of(1, 128, 3, lambda _, cell, y: (3 * (cell // 32) + y, cell % 32))
VARIANTS = [XOODOO.variant("lanes", LANES)]
