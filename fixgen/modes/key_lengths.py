"""A key schedule that takes the key's length, and calls its part for that length."""

from fixgen.contract import Signature
from fixgen.ir.builder import Pointer, Word
from fixgen.modes.linker import Linker
from fixgen.modes.status import Status


def define_choice(linker: Linker, signature: Signature) -> None:
    def body(round_keys: Pointer, key: Pointer, length: Word, *random: Pointer) -> Word:
        status = Status(length.builder)
        lengths = zip(linker.sizes.key_lengths, signature.parts, strict=True)
        for part in status.one_of({part: length - wanted for wanted, part in lengths}):
            linker.call(part, round_keys, key, *random)
        return status.word

    linker.defined(signature, body)
