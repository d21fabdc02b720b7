"""Unmasked selections, assembled and run against their oracles."""

import random

import pytest
from support.outputs import every_selection, generated, loaded, name_of

from fixgen.tools.checks import load
from fixgen.verify.machine import Bytes

INSTRUCTION_CACHE = 16 * 1024
SCHEDULES = {
    "keyschedule": "encrypt",
    "keyschedule_dec": "decrypt",
    "keyschedule_lut": "encrypt",
    "keyschedule_each": "encrypt",
}


def pieces(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


def check_keys(code, keys, direction, rng):
    """The round keys in `code` must be those of one key for all blocks, or of one for each."""
    api, plaintext = code.interface, rng.randbytes(code.call_bytes)
    lanes = zip(
        pieces(keys, api.sizes.key_bytes) * 8,
        pieces(plaintext, api.sizes.block_bytes),
        strict=False,
    )
    ciphertext = b"".join(code.code.specification.encrypt(*lane) for lane in lanes)
    given, wanted = (plaintext, ciphertext) if direction == "encrypt" else (ciphertext, plaintext)
    assert code.apply(direction, given) == wanted

    in_place = Bytes(given, misalign=rng.randrange(1, 4))
    call = code.machine.call(
        code.interface.symbol(direction), in_place, in_place, Bytes(code.round_keys)
    )
    assert (in_place.data, call.faults) == (wanted, ())


def check_set_tk1(code, rng):
    old, new = rng.randbytes(code.interface.sizes.key_bytes), rng.randbytes(16)
    keys = Bytes(code.expand(old))
    code.machine.call(code.interface.symbol("set_tk1"), keys, Bytes(old[:16]), Bytes(new))
    assert keys.data == code.expand(new + old[16:])


def function_sizes(image):
    starts = sorted({*image.symbols.values(), min(image.symbols.values()) + len(image.flash)})
    return {name: starts[starts.index(at) + 1] - at for name, at in image.exports.items()}


BLOCK_CIPHERS = [it for it in every_selection() if it.cipher != "ascon"]


@pytest.mark.parametrize("selection", BLOCK_CIPHERS, ids=name_of)
def test_every_function(selection):
    """One test for all that is asked of a selection, since generating it is what takes time."""
    code, rng = loaded(selection), random.Random(name_of(selection))
    api, is_aes = code.interface, selection.cipher.startswith("aes")

    expected = {"keyschedule", "keyschedule_dec", "encrypt", "decrypt"}
    expected |= {"keyschedule_each"} if api.sizes.blocks == 2 else set()
    expected |= {"keyschedule_lut"} if is_aes and selection.variant != "t-table" else set()
    expected |= {"set_tk1"} if selection.cipher.startswith("skinny") else set()
    assert set(api.functions) == expected
    # Compiled C brings its run-time helpers along.
    exports = set(code.machine.image.exports)
    own = {name for name in exports if selection.isa != "c" or name.startswith(api.prefix)}
    assert own == set(map(code.interface.symbol, expected))

    for sized in [load(generated(selection), it) for it in api.sizes.key_lengths] or [code] * 2:
        for schedule in sorted(expected & set(SCHEDULES)):
            keys = rng.randbytes(api.functions[schedule].keys * sized.interface.sizes.key_bytes)
            sized.expand(keys, schedule)
            check_keys(sized, keys, SCHEDULES[schedule], rng)
    if "set_tk1" in expected:
        check_set_tk1(code, rng)
    if (selection.isa, selection.goal) == ("rv32i", "speed"):
        assert max(function_sizes(code.machine.image).values()) <= INSTRUCTION_CACHE
