"""Compare what a sequence of calls computes with what the specification says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from fixgen.contract import Holds, Role, Signature
from fixgen.specification import CipherCircuits
from fixgen.verify.calls import Placement, named, pair_of, read_by, result_of
from fixgen.verify.proof.algebra import ZERO, Algebra, Bit, xor
from fixgen.verify.proof.behaviour import Behaviour
from fixgen.verify.proof.bits import evaluate
from fixgen.verify.proof.truth import Bits, outputs_of
from fixgen.verify.symbolic.execution import Executor
from fixgen.verify.symbolic.words import Expr, Value


@dataclass(frozen=True)
class SymbolicCall:
    signature: Signature
    placement: Placement
    arguments: dict[str, Bits]  # what the buffers held, by the name of the parameter
    words: tuple[Value, ...]  # of the result
    bits: Bits
    last_gate: int  # the newest undecided gate when it returned


@dataclass(frozen=True)
class Mismatch:
    algebra: Algebra
    calls: tuple[SymbolicCall, SymbolicCall]  # the second takes the round keys of the first
    keys: list[Bits]  # one, or one for each block
    wrong: dict[int, Bit]  # by position in the last call's result: the difference from the truth
    plaintext: Sequence[Bit] = ()


class Claims:
    """Each method gives None if it has proved its claim."""

    def __init__(self, executor: Executor, behaviours: dict[str, Behaviour]) -> None:
        self._executor, self._behaviours = executor, behaviours
        self._sizes, self._shares = executor.interface.sizes, executor.interface.shares

    def pair(
        self, schedule: Signature, block: Signature, circuits: CipherCircuits
    ) -> Mismatch | None:
        """The schedule and then the block function compute the cipher, or undo it.

        What undoes it for every plaintext shows it to be a permutation, and so is its inverse.
        """
        algebra, sizes, count = Algebra(), self._sizes, schedule.keys
        keys = [algebra.inputs(8 * sizes.key_bytes) for _ in range(count)]
        expanded = [
            outputs_of(circuits.schedule, algebra, key, f" (key {n})" if count > 1 else "")
            for n, key in enumerate(keys)
        ]
        plain, secret = algebra.inputs(8 * sizes.blocks * sizes.block_bytes), list[Bit]()
        for n, state in enumerate(_split(plain, 8 * sizes.block_bytes)):
            inputs = state + expanded[n % count]
            secret += outputs_of(circuits.rounds, algebra, inputs, f" (block {n})")
        data, truth = (secret, plain) if block.role is Role.DECRYPT else (plain, secret)
        shares = _shared(algebra, [bit for key in keys for bit in key], self._shares)
        for first in self._calls(algebra, schedule, named(schedule, keys=[shares])):
            given = named(block, data=data, round_keys=first.bits)
            for second in self._calls(algebra, block, given):
                if wrong := _differences(algebra, second.bits, truth):
                    return Mismatch(algebra, (first, second), keys, wrong, plain)
        return None

    def round_keys(self, algebra: Algebra, key: Bits) -> Bits:
        """What the usual schedule, which has been proved, makes of a key for encryption."""
        interface = self._executor.interface
        schedule, _ = pair_of(interface, interface.with_role(Role.ENCRYPT)[0])
        return next(self._calls(algebra, schedule, named(schedule, keys=[key]))).bits

    def rekeying(self, schedule: Signature, rekey: Signature) -> Mismatch | None:
        """It gives the very round keys that the schedule would, so it may be called again."""
        algebra = Algebra()
        key = algebra.inputs(8 * self._sizes.key_bytes)
        old = algebra.inputs(8 * (read_by(rekey, Holds.KEY)[0].size or 0))
        new, rest = key[: len(old)], key[len(old) :]
        # Both calls of the schedule find the same stale data where it writes nothing.
        stale = {result_of(schedule).name: algebra.arbitrary(32 * self._sizes.keys_words)}
        truths = self._calls(algebra, schedule, named(schedule, keys=[key]) | stale)
        firsts = self._calls(algebra, schedule, named(schedule, keys=[old + rest]) | stale)
        for truth, first in zip(truths, firsts, strict=True):
            given = named(rekey, keys=[old, new], round_keys=first.bits)
            for second in self._calls(algebra, rekey, given):
                if wrong := _differences(algebra, second.bits, truth.bits):
                    return Mismatch(algebra, (first, second), [key], wrong)
        return None

    def _calls(
        self, algebra: Algebra, signature: Signature, arguments: dict[str, Bits]
    ) -> Iterator[SymbolicCall]:
        """One for each way in which the function computes its result."""
        behaviour = self._behaviours[signature.name]
        given: dict[Expr, Bits] = {}
        for it in signature.parameters:
            if it.name not in arguments:
                arguments[it.name] = algebra.arbitrary(8 * (it.size or 0))
            pieces = _split(arguments[it.name], 8 * self._executor.piece_bytes(it) or 1)
            padded = [
                word + [ZERO] * (32 - len(word)) for piece in pieces for word in _split(piece, 32)
            ]
            given.update(zip(behaviour.inputs[it.name], padded, strict=True))
        for words, placement in behaviour.results.items():
            bits = evaluate(algebra, words, given)
            last_gate = next(reversed(algebra.gates), 0)
            yield SymbolicCall(signature, placement, arguments, words, bits, last_gate)


def _split(bits: Bits, width: int) -> list[Bits]:
    return [bits[start : start + width] for start in range(0, len(bits), width)]


def _shared(algebra: Algebra, key: Bits, shares: int) -> Bits:
    """Every way to write the key as an XOR of that many."""
    masks = [algebra.arbitrary(len(key)) for _ in range(shares - 1)]
    first = [reduce(xor, bits) for bits in zip(key, *masks, strict=True)]
    return first + [bit for mask in masks for bit in mask]


def _differences(algebra: Algebra, bits: Sequence[Bit], truth: Sequence[Bit]) -> dict[int, Bit]:
    pairs = enumerate(zip(bits, truth, strict=True))
    return {n: wrong for n, pair in pairs if (wrong := algebra.difference(*pair)) != ZERO}
