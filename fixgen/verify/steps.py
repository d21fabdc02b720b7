"""The steps in which the standards are written. They run quickly on numbers, and make circuits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import compress
from operator import xor
from typing import NamedTuple

from fixgen.specification import CipherCircuits, Sum
from fixgen.verify.circuits import Sketch, constant

_DIGITS = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class Substitution:
    """An S-box on each of some adjacent cells. Other bits stay as they are."""

    name: str  # for messages, such as "round 3"
    table: tuple[int, ...]
    starts: range  # the lowest bit of each cell; its step is a cell's width


@dataclass(frozen=True)
class AffineMap:
    """A linear map, such as a permutation of bits, followed by the XOR of a constant."""

    columns: tuple[int, ...]  # for each bit of the input, the bits of the result that it flips
    width: int  # of the result
    constant: int = 0

    @classmethod
    def of(cls, function: Callable[[int], int], inputs: int, outputs: int) -> "AffineMap":
        """From a function on numbers, which must be affine."""
        constant = function(0)
        return cls(tuple(function(1 << n) ^ constant for n in range(inputs)), outputs, constant)


@dataclass(frozen=True)
class KeyExtraction:
    """In a key schedule: the next round key is this map of the schedule's state."""

    of_state: AffineMap


@dataclass(frozen=True)
class KeyAddition:
    """In the rounds: XOR the next round key into the state."""


class CipherSteps(NamedTuple):
    schedule: tuple[Substitution | AffineMap | KeyExtraction, ...]  # starts from the key
    rounds: tuple[Substitution | AffineMap | KeyAddition, ...]


def encrypt(steps: CipherSteps, key: bytes, block: bytes) -> bytes:
    keys, state = _round_keys(steps, int.from_bytes(key, "little")), int.from_bytes(block, "little")
    for step in steps.rounds:
        state = state ^ next(keys) if isinstance(step, KeyAddition) else _apply(step, state)
    return state.to_bytes(len(block), "little")


def _round_keys(steps: CipherSteps, state: int) -> Iterator[int]:
    for step in steps.schedule:
        if isinstance(step, KeyExtraction):
            yield _apply(step.of_state, state)
        else:
            state = _apply(step, state)


def _apply(step: Substitution | AffineMap, state: int) -> int:
    if isinstance(step, AffineMap):
        bits = f"{state:b}".encode().translate(_DIGITS)[::-1]
        return reduce(xor, compress(step.columns, bits), step.constant)
    for start in step.starts:
        cell = state >> start & len(step.table) - 1
        state ^= (cell ^ step.table[cell]) << start
    return state


def circuits_of(steps: CipherSteps) -> CipherCircuits:
    first = next(it for it in steps.schedule if isinstance(it, AffineMap))
    schedule, keys = Sketch(len(first.columns)), list[list[Sum]]()
    state = schedule.inputs
    for step in steps.schedule:
        if isinstance(step, KeyExtraction):
            keys.append(_sketched(step.of_state, state, schedule))
        else:
            state = _sketched(step, state, schedule)
    width = len(keys[0])
    rounds = Sketch(width * (1 + len(keys)))
    state, *waiting = (rounds.inputs[n * width :][:width] for n in range(1 + len(keys)))
    for layer in steps.rounds:
        if isinstance(layer, KeyAddition):
            state = list(map(xor, state, waiting.pop(0)))
        else:
            state = _sketched(layer, state, rounds)
    round_keys = [bit for key in keys for bit in key]
    return CipherCircuits(schedule.circuit(round_keys), rounds.circuit(state))


def _sketched(step: Substitution | AffineMap, state: list[Sum], sketch: Sketch) -> list[Sum]:
    if isinstance(step, Substitution):
        result = list(state)
        for n, start in enumerate(step.starts):
            cell = slice(start, start + step.starts.step)
            result[cell] = sketch.substitute(f"S-box {n} of {step.name}", step.table, state[cell])
        return result
    result = constant(step.constant, step.width)
    for bit, column in zip(state, step.columns, strict=True):
        while column:
            n = column.bit_length() - 1
            result[n], column = result[n] ^ bit, column ^ 1 << n
    return result
