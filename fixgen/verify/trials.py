"""Calls of each function of the interface, and how to tell whether they did their job."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fixgen.contract import Holds, Role, Signature
from fixgen.verify.calls import (
    BLOCK_ROLES,
    Placement,
    pair_of,
    public_error,
    read_by,
    result_of,
)
from fixgen.verify.implementation import GeneratedCode, Implementation, words_of
from fixgen.verify.machine import Bytes

Secrets = Callable[[int], bytes]  # gives that many secret bytes


class Trial(NamedTuple):
    symbol: str
    arguments: tuple[int | Bytes, ...]
    error: Callable[[int], str | None]  # to be told what the call returned


def trial_of(
    loaded: Implementation, signature: Signature, placement: Placement, secrets: Secrets
) -> Trial:
    schedule, block = pair_of(loaded.interface, signature)
    key = secrets(schedule.keys * loaded.interface.sizes.key_bytes)
    data = secrets(loaded.call_bytes)
    if signature.role is Role.SCHEDULE:
        arguments, result = loaded.arguments(signature, placement, keys=[key])
    elif signature.role is Role.REKEY:
        old = secrets(read_by(signature, Holds.KEY)[0].size or 0)
        loaded.expand(old + key[len(old) :], schedule.name)
        arguments, result = loaded.arguments(signature, placement, keys=[old, key[: len(old)]])
    else:
        loaded.expand(key, schedule.name)
        arguments, result = loaded.arguments(signature, placement, data=data)

    def error(returned: int) -> str | None:
        if signature.can_fail and returned:
            return "does not return 0"
        if wrong := public_error(result_of(signature), words_of(result.data)):
            return wrong
        if signature.role in BLOCK_ROLES:
            return wrong_block(loaded.code, block.role, key, data, result.data)
        loaded.round_keys = result.data
        wrong = wrong_block(loaded.code, block.role, key, data, loaded.apply(block.name, data))
        return wrong and f"after {block.name}, {wrong}"

    return Trial(loaded.interface.symbol(signature.name), arguments, error)


def vector_error(loaded: Implementation, signature: Signature) -> str | None:
    """Try the standard's own examples, in every block at once."""
    schedule, block = pair_of(loaded.interface, signature)
    blocks = loaded.interface.sizes.blocks
    for key, *texts in loaded.code.specification.vectors:
        given, wanted = reversed(texts) if block.role is Role.DECRYPT else texts
        loaded.expand(key * schedule.keys, schedule.name)
        if loaded.apply(block.name, given * blocks) != wanted * blocks:
            return f"the published vector for key {key.hex()} fails"
    return None


def keyed_blocks(code: GeneratedCode, keys: bytes, data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each block of a call, after its key. `keys` is one key, or one for each block."""
    sizes = code.interface.sizes
    for n in range(sizes.blocks):
        key = keys[n * sizes.key_bytes % len(keys) :][: sizes.key_bytes]
        yield key, data[n * sizes.block_bytes :][: sizes.block_bytes]


def wrong_block(
    code: GeneratedCode, role: Role, keys: bytes, data: bytes, out: bytes
) -> str | None:
    size = code.interface.sizes.block_bytes
    for n, (key, given) in enumerate(keyed_blocks(code, keys, data)):
        got = out[n * size :][:size]
        plaintext, ciphertext = (got, given) if role is Role.DECRYPT else (given, got)
        if code.specification.encrypt(key, plaintext) != ciphertext:
            return f"block {n} is wrong: key {key.hex()}, in {given.hex()}, out {got.hex()}"
    return None
