"""A key schedule that takes the key's length, and calls its part for that length."""

import functools

from fixgen.contract import REFUSED, Signature
from fixgen.ir.builder import Pointer, Word
from fixgen.modes.linker import Linker


def define_choice(linker: Linker, signature: Signature) -> None:
    def body(round_keys: Pointer, key: Pointer, length: Word, *random: Pointer) -> Word:
        def expand(part: str, _: list[Word]) -> list[Word]:
            linker.call(part, round_keys, key, *random)
            return [builder.constant(0)]

        builder = length.builder
        status = [builder.constant(REFUSED)]
        for wanted, part in zip(linker.sizes.key_lengths, signature.parts, strict=True):
            status = builder.maybe(
                length - wanted, status, functools.partial(expand, part), is_zero=True
            )
        return status[0]

    linker.defined(signature, body)
