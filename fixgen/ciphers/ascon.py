"""Ascon-AEAD128 and Ascon-Hash256, as NIST SP 800-232 states them.

The state is five little-endian words of 64 bits. Cell n is their bits n, with word 0's the highest.
"""

from fixgen.ciphers.lanes import Lanes
from fixgen.ciphers.layers import AddConstant, Mix, Place
from fixgen.ciphers.permutation import Permutation
from fixgen.ciphers.sbox import Sbox
from fixgen.ir.polarity import Literal
from fixgen.layout.layout import Layout
from fixgen.specification import Duplex, Machine, Sponge

TABLE = bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17")
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))


def gates(bits: list[Literal]) -> list[Literal]:
    """Found by fixgen's search: 16 gates, or 15 with OR-NOT. This order needs two spare words."""
    x4, x3, x2, x1, x0 = bits
    low, high = x1 ^ x2, x3 ^ x4
    mixed = (x2 | low) ^ (x0 ^ x4)
    y3 = (x0 | high) ^ low
    y4 = (x1 & mixed) ^ high
    y0 = x1 ^ mixed ^ y4
    y2 = (x3 | ~high) ^ low
    y1 = (x3 & y2) ^ mixed
    return [y4, y3, y2, y1, y0]


def diffusion(cell: int, bit: int) -> list[Place]:
    return [((cell + distance) % 64, bit) for distance in (0, *ROTATIONS[4 - bit])]


def constant(number: int) -> AddConstant:
    """A byte for word 2."""
    return AddConstant([((15 - number << 4 | number) >> cell & 1) << 2 for cell in range(64)])


def start(machine: Machine[Lanes], key: Lanes, nonce: Lanes) -> Lanes:
    initial = machine.constant(0x00001000808C0001.to_bytes(8, "little"))
    state = machine.permute(initial + key + nonce, 12)
    return state[:24] + (state[24:] ^ key)


def separate(machine: Machine[Lanes], state: Lanes) -> Lanes:
    return state ^ machine.constant(bytes(39) + b"\x80")


def tag(machine: Machine[Lanes], state: Lanes, key: Lanes) -> Lanes:
    return machine.permute(state[:16] + (state[16:32] ^ key) + state[32:], 12)[24:] ^ key


SBOX, DIFFUSION = Sbox(TABLE, gates), Mix(diffusion, "linear layer")
ASCON = Permutation(
    "ascon",
    title="Ascon",
    state=Layout.of(1, 64, 5, lambda _, cell, bit: divmod(64 * (4 - bit) + cell, 32)),
    rounds=[[constant(number), SBOX, DIFFUSION] for number in range(12)],
    aead=Duplex(title="Ascon-AEAD128", rate=16, rounds=8, start=start, separate=separate, tag=tag),
    hash=Sponge(
        title="Ascon-Hash256",
        rate=8,
        rounds=12,
        initial=0x0000080100CC0002.to_bytes(40, "little"),
        size=32,
    ),
)

# Low and high halves need no packing. With even and odd bits apart, a rotation is one of each word.
HALVES = Layout.of(1, 64, 5, lambda _, cell, bit: (5 * (cell // 32) + bit, cell % 32))
INTERLEAVED = Layout.of(1, 64, 5, lambda _, cell, bit: (5 * (cell % 2) + bit, cell // 2))
VARIANTS = [
    ASCON.variant("fully-fixsliced", HALVES, INTERLEAVED),
    ASCON.variant("halves", HALVES),
    ASCON.variant("interleaved", INTERLEAVED),
]
