"""A sponge's hash, in one call and in chunks."""

from collections.abc import Sequence

from fixgen.ciphers.lanes import Lanes
from fixgen.contract import Holds, Parameter
from fixgen.ir.builder import Builder, Pointer, Word
from fixgen.modes.kit import bytes_at
from fixgen.modes.linker import IN, LEN
from fixgen.modes.sponge.blocks import Blocks
from fixgen.modes.sponge.kept import DATA, Kept
from fixgen.modes.sponge.permuting import Permuter
from fixgen.modes.status import Status
from fixgen.specification import Sponge


def define(permuter: Permuter, sponge: Sponge) -> None:
    linker, blocks = permuter.kit.linker, Blocks(permuter, sponge.rate, sponge.rounds)
    digest = Parameter("out", Holds.BYTES, sponge.size, read=False, written=True)

    def initial(builder: Builder) -> Lanes:
        builder.heading("the initial state, already permuted")
        return permuter.permuted_constant(builder, sponge.initial, sponge.rounds)

    def squeeze(out: Pointer, state: Lanes) -> None:
        def one_block(carried: list[Word]) -> Sequence[Word]:
            *words, address = carried
            after = permuter.permute(state.holding(words), sponge.rounds)
            bytes_at(address).write(after[: sponge.rate].plain())
            return [*after.words, address + sponge.rate]

        with permuter.writing(out, sponge.size, lasting=True) as place:
            out.builder.repeat(sponge.size // sponge.rate, [*state.words, place.address], one_block)

    @linker.function("hash", f"{sponge.title}, for any len.", digest, IN, LEN)
    def whole(out: Pointer, source: Pointer, length: Word) -> None:
        first = initial(out.builder)
        secret = first.holding([out.builder.secret(word.operand) for word in first.words])
        squeeze(out, blocks.whole_message(secret, length, source))

    kept = Kept(blocks, "hash_state", f"{sponge.title} for a message in chunks of any size.")
    state = kept.parameter

    @linker.function("hash_start", "Starts a message.", state)
    def begin(start: Pointer) -> None:
        kept.keep(start, initial(start.builder), DATA)

    summary = "Takes the message's next bytes."

    @linker.function("hash_update", summary, IN, LEN, state, can_fail=True)
    def update(source: Pointer, length: Word, start: Pointer) -> Word:
        with kept.in_turn(status := Status(start.builder), start, DATA):
            kept.take(blocks, start, DATA, length, source)
        return status.word

    summary = "Writes the hash, and wipes the state."

    @linker.function("hash_finish", summary, digest, state, can_fail=True)
    def finish(out: Pointer, start: Pointer) -> Word:
        with kept.in_turn(status := Status(start.builder), start, DATA):
            squeeze(out, kept.padded(start))
            kept.wipe(start)
        return status.word

    linker.function("hash_wipe", "Abandons a message.", state)(kept.wipe)
