"""All that a permutation exports."""

from fixgen.contract import WORD_BYTES, Holds, Parameter
from fixgen.ir.builder import Pointer
from fixgen.layout.state import State
from fixgen.modes.sponge import duplex, hashing
from fixgen.modes.sponge.permuting import Permuter

ARGUMENTS = 7  # of the longest


def define(permuter: Permuter) -> None:
    cipher = permuter.cipher
    if cipher.aead:
        duplex.define(permuter, cipher.aead)
    if cipher.hash:
        hashing.define(permuter, cipher.hash)
    encoding, layout, count = cipher.cipher.block, cipher.form.layout, len(cipher.cipher.rounds)
    size = WORD_BYTES * encoding.words
    parameter = Parameter("state", Holds.BYTES, size, written=True)

    @permuter.kit.linker.function("permute", f"Applies all {count} rounds, in place.", parameter)
    def permute(place: Pointer) -> None:
        words = permuter.readable(place, size).words(encoding.words)
        state = State(encoding, tuple(words)).into(layout, "pack")
        state = state.holding(permuter.permute_words(state.words, count))
        with permuter.writing(place, size) as out:
            out.write(state.into(encoding, "unpack").words)
