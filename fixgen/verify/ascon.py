"""Ascon as NIST SP 800-232 defines it. Nothing here is the generator's."""

import struct
from dataclasses import replace
from functools import cache, partial

from fixgen.specification import (
    CipherCircuits,
    Circuit,
    Duplex,
    Machine,
    PermutationModel,
    Specification,
    Sponge,
)
from fixgen.verify.circuits import Sketch, constant
from fixgen.verify.modes.text import Text

_CONSTANTS = bytes.fromhex("f0 e1 d2 c3 b4 a5 96 87 78 69 5a 4b")
_SBOX = tuple(bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17"))
_DISTANCES = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
_ONES = 2**64 - 1

# Records 1 and 567, and 1 and 10, of the designers' known answers (github.com/ascon/ascon-c, CC0).
_KEY, _NONCE = bytes(range(16)), bytes(range(16, 32))
_SEALED = (
    (b"", b"", "4f9c278211bec9316bf68f46ee8b2ec6"),
    (
        b"01234",
        bytes(range(32, 49)),
        "3076658cba8bf3bb6dccaa2f1255ee2e7d609638cd44c6cd4d5fbf32ed95efcc14",
    ),
)
_DIGESTS = (
    (b"", "0b3be5850f2f6b98caf29f8fdea89b64a1fa70aa249b8f839bd53baa304d92b2"),
    (bytes(range(9)), "94269c30e0296e1ec86655041841823efa1927f520fd58c8e9bce6197878c1a6"),
)


def _permuted(rounds: int, _: bytes, state: bytes) -> bytes:
    """For the tests, by the S-box's polynomials. The proof has its table."""
    a, b, c, d, e = struct.unpack("<5Q", state)
    for byte in _CONSTANTS[-rounds:]:
        c ^= byte
        words = (
            e & b ^ d ^ c & b ^ c ^ b & a ^ b ^ a,
            e ^ d & c ^ d & b ^ d ^ c & b ^ c ^ b ^ a,
            e & d ^ e ^ c ^ b ^ _ONES,
            e & a ^ e ^ d & a ^ d ^ c ^ b ^ a,
            e & b ^ e ^ d ^ b & a ^ b,
        )
        pairs = zip((word << 64 | word for word in words), _DISTANCES, strict=True)
        a, b, c, d, e = ((twice ^ twice >> m ^ twice >> n) & _ONES for twice, (m, n) in pairs)
    return struct.pack("<5Q", a, b, c, d, e)


def _circuits(rounds: int) -> CipherCircuits:
    sketch = Sketch(320)
    words = [sketch.inputs[start : start + 64] for start in range(0, 320, 64)]
    for number, byte in enumerate(_CONSTANTS[-rounds:], 1):
        words[2] = [a ^ b for a, b in zip(words[2], constant(byte, 64), strict=True)]
        columns = (
            sketch.substitute(f"S-box {n} of round {number}", _SBOX, column[::-1])[::-1]
            for n, column in enumerate(zip(*words, strict=True))
        )
        words = [
            [word[n] ^ word[(n + a) % 64] ^ word[(n + b) % 64] for n in range(64)]
            for word, (a, b) in zip(zip(*columns, strict=True), _DISTANCES, strict=True)
        ]
    return CipherCircuits(Circuit(0, (), ()), sketch.circuit([it for w in words for it in w]))


def _keyed(key: Text, start: int) -> Text:
    return Text.number(0, start) + key + Text.number(0, 24 - start)


def _start(given: Machine[Text], key: Text, nonce: Text) -> Text:
    initial = Text.of(bytes.fromhex("01008c8000100000"))
    return given.permute(initial + key + nonce, 12) ^ _keyed(key, 24)


def _tag(given: Machine[Text], state: Text, key: Text) -> Text:
    return given.permute(state ^ _keyed(key, 16), 12)[-16:] ^ key


@cache
def _last(rounds: int) -> Specification:
    circuits = cache(partial(_circuits, rounds))
    return Specification("the reference model", partial(_permuted, rounds), (), circuits)


def specification() -> Specification:
    aead = Duplex(
        title="Ascon-AEAD128",
        rate=16,
        rounds=8,
        start=_start,
        separate=lambda _, state: state ^ Text.number(0x80, 40),
        tag=_tag,
    )
    initial = bytes.fromhex("0200cc0001080000").ljust(40, b"\0")
    sponge = Sponge(title="Ascon-Hash256", rate=8, rounds=12, initial=initial, size=32)
    sealed = tuple((_KEY, _NONCE, ad, text, bytes.fromhex(it)) for ad, text, it in _SEALED)
    digests = tuple((text, bytes.fromhex(it)) for text, it in _DIGESTS)
    model = PermutationModel(40, 12, _last, aead, sponge, sealed, digests)
    return replace(_last(12), permutation=model)
