"""Store the keys that a schedule yields, by code that as many rounds as possible share."""

import operator
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fixgen.ciphers.held_key import HeldKey
from fixgen.ciphers.recorder import Recorder
from fixgen.ciphers.round_keys import RoundKey, stored_words
from fixgen.ir.builder import Pointer
from fixgen.ir.nodes import Stage
from fixgen.ir.steps import step
from fixgen.layout.state import State, constant_words

_MOST_CORRECTED = 2  # the first key and the last have other complements than the rest


def record_store(recorder: Recorder, round_key: RoundKey, states: Sequence[State]) -> None:
    """There is one state, or one for each block."""
    layout, bits, constant = round_key.layout, round_key.bits, round_key.constant
    held = [it.held if isinstance(it, HeldKey) else it for it in states]
    # Unsliced, a constant takes fewer words of a loop's table.
    if isinstance(first := states[0], HeldKey) and not recorder.library.costs.small:
        held = [it.bare for it in states if isinstance(it, HeldKey)]
        mask = sum(1 << bit for bit in {*bits})
        words = constant_words(layout, lambda cell: first.constant[cell] & mask)
        constant = (*map(operator.xor, constant, (words[n] for n in layout.words_with(bits))),)
    stored = stored_words(State.joined(held) if len(held) > 1 else held[0], layout, bits)
    recorder.pointer(round_key.address).write([*map(operator.xor, stored, constant)])


def alike(round_keys: Sequence[RoundKey]) -> Sequence[RoundKey]:
    """With the usual constant of each layout, if few keys have another: a loop needs no table."""
    counts = Counter((it.layout, it.bits, it.constant) for it in round_keys)
    usual = {(layout, bits): words for (layout, bits, words), _ in counts.most_common()[::-1]}
    keys = [replace(it, constant=usual[it.layout, it.bits]) for it in round_keys]
    changed = sum(a.constant != b.constant for a, b in zip(keys, round_keys, strict=True))
    return keys if changed <= _MOST_CORRECTED else round_keys


def correct(stored: Sequence[RoundKey], wanted: Sequence[RoundKey]) -> None:
    for old, new in zip(stored, wanted, strict=True):
        _flip(new.address, (*map(operator.xor, old.constant, new.constant),))


@step("correct a key's constant", Stage.KEY)
def _flip(address: Pointer, masks: tuple[int, ...]) -> None:
    for index, mask in enumerate(masks):
        if mask:
            address[index] ^= mask
