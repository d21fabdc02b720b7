"""Fixed-against-random t-tests on the Hamming weights of noise-free traces from Unicorn."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fixgen.output import Output
from fixgen.verify.leakage.replay import Replay, Words
from fixgen.verify.machine import CORES
from fixgen.verify.toolchain import Image

THRESHOLD = 4.5
BATCH = 50  # traces; few enough to stay in the cache, and for sums of squares to fit 16 bits
PARITY_CHECKS = 32
Reals = NDArray[np.float64]
Weights = dict[str, NDArray[np.uint8]]  # by function; a row for each trace


@dataclass(frozen=True)
class Curve:
    """One function in one model. `t` is the largest in size over all fixed inputs."""

    function: str
    model: str
    steps: NDArray[np.intp]
    t: Reals


class Alarm(NamedTuple):
    function: str
    model: str
    instruction: str
    secret: str
    t: float  # the smaller of the two runs'


@dataclass(frozen=True)
class Outcome:
    curves: tuple[Curve, ...]
    alarms: tuple[Alarm, ...]  # the first of each instruction and model
    traces: int


class Moments:
    def __init__(self) -> None:
        self.count = 0
        self._sums: NDArray[np.int64] = np.zeros((2, 1), np.int64)

    def add(self, weights: NDArray[np.uint8]) -> None:
        wide = weights.astype(np.uint16)
        sums = wide.sum(axis=0, dtype=np.uint16), (wide * wide).sum(axis=0, dtype=np.uint16)
        self.count, self._sums = self.count + len(weights), self._sums + np.array(sums)

    def mean_and_error(self) -> tuple[Reals, Reals]:
        """The mean of each sample, and that mean's variance."""
        total, squares = self._sums
        spread = (self.count * squares - total * total) / (self.count * (self.count - 1))
        return total / self.count, spread / self.count


def welch(first: tuple[Reals, Reals], second: tuple[Reals, Reals]) -> Reals:
    """From two means, each with its variance. Unequal constants give an infinite t."""
    difference = first[0] - second[0]
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(difference == 0, 0.0, difference / np.sqrt(first[1] + second[1]))


class Bench:
    """Draws traces. A key or input of None is a new random one for each trace."""

    def __init__(self, output: Output, image: Image, seed: int = 0) -> None:
        interface, isa = output.interface, output.selection.isa
        self._interface, self.generator = interface, random.Random(seed)
        self.input_bytes = interface.blocks * interface.block_bytes
        keys, shares = 4 * interface.keys_words, interface.shares * interface.key_bytes
        block = (self.input_bytes, self.input_bytes, keys, 4 * interface.random_words)
        sizes: dict[str, tuple[int, ...]] = {
            "keyschedule": (keys, shares, 4 * interface.keyschedule_random_words)
        }
        self.block_functions = [it for it in ("encrypt", "decrypt") if it in interface.functions]
        sizes |= dict.fromkeys(self.block_functions, block)
        self.replays = {
            name: Replay(isa, image, f"{interface.prefix}_{name}", sizes[name]) for name in sizes
        }
        models = ["value", *["register", "bus"] * (output.selection.leakage == "transitions")]
        # For each function and model, rows of: the step, the old word, the new word.
        self.samples = {
            name: {model: replay.samples.models[model] for model in models}
            for name, replay in self.replays.items()
        }
        for name in self.block_functions:
            self._exempt_public_words(name)
        self._pairs = {name: np.hstack([*it.values()])[1:] for name, it in self.samples.items()}

    def schedule(self, count: int, key: bytes | None) -> tuple[Words, list[bytes]]:
        interface, draw = self._interface, self.generator.randbytes
        calls = []
        for _ in range(count):
            shares = [draw(interface.key_bytes) for _ in range(interface.shares - 1)]
            last = int.from_bytes(key or draw(interface.key_bytes))
            for share in shares:
                last ^= int.from_bytes(share)
            shares.append(last.to_bytes(interface.key_bytes))
            calls.append((b"".join(shares), draw(4 * interface.keyschedule_random_words)))
        return self.replays["keyschedule"].run(calls)

    def block(
        self, name: str, round_keys: Sequence[bytes], data: bytes | None
    ) -> tuple[Words, list[bytes], list[bytes]]:
        """The words, the inputs and the outputs of a call under each of the round keys."""
        draw, fresh = self.generator.randbytes, 4 * self._interface.random_words
        calls = [(data or draw(self.input_bytes), keys, draw(fresh)) for keys in round_keys]
        words, outputs = self.replays[name].run(calls)
        return words, [call[0] for call in calls], outputs

    def weights(self, name: str, words: Words) -> NDArray[np.uint8]:
        old, new = self._pairs[name]
        observed = words.take(old, axis=1) ^ words.take(new, axis=1)
        return np.asarray(np.bitwise_count(observed), np.uint8)

    def under_new_keys(self, count: int, key: bytes | None) -> Weights:
        words, round_keys = self.schedule(count, key)
        found = {"keyschedule": self.weights("keyschedule", words)}
        for name in self.block_functions:
            words = self.block(name, round_keys, bytes(self.input_bytes))[0]
            found[name] = self.weights(name, words)
        return found

    def under_one_key(
        self, count: int, name: str, round_keys: bytes, data: bytes | None
    ) -> Weights:
        return {name: self.weights(name, self.block(name, [round_keys] * count, data)[0])}

    def _exempt_public_words(self, name: str) -> None:
        """Drop what shows a word that is, for all keys, an XOR of input bits or of output bits."""
        count = 8 * self.input_bytes + 1 + PARITY_CHECKS
        words, *public = self.block(name, self.schedule(count, None)[1], None)
        checks = [_parity_checks(blocks) for blocks in public]

        def is_public(words: Words) -> NDArray[np.bool_]:
            failed = [
                np.any([np.bitwise_xor.reduce(words[rows]) for rows in subsets], axis=0)
                for subsets in checks
            ]
            return np.asarray(~np.all(failed, axis=0) & (words != words[0]).any(axis=0))

        shown = is_public(words)
        for model, samples in self.samples[name].items():
            _, old, new = samples
            exempt = shown[old] | shown[new]
            if model != "value":
                exempt |= is_public(words.take(old, axis=1) ^ words.take(new, axis=1))
            self.samples[name][model] = samples[:, ~exempt]


def _parity_checks(blocks: Sequence[bytes]) -> list[list[int]]:
    """Sets of an even number of blocks whose XOR is zero, as is that of any affine function."""
    rows: dict[int, tuple[int, int]] = {}
    subsets = []
    for n, block in enumerate(blocks):
        vector, members = int.from_bytes(block) << 1 | 1, 1 << n
        while row := rows.get(vector.bit_length()):
            vector, members = vector ^ row[0], members ^ row[1]
        if vector:
            rows[vector.bit_length()] = vector, members
        else:
            subsets.append([index for index in range(n + 1) if members >> index & 1])
    return subsets[-PARITY_CHECKS:]


class _Experiment(NamedTuple):
    secret: str
    draw: Callable[[int, bytes | None], Weights]
    fixed: dict[str, bytes]  # by description


def _experiments(bench: Bench, output: Output) -> Iterator[_Experiment]:
    """A fixed word of weight 16 hides in the mean, so some inputs zero the first S-box's."""
    interface, draw = output.interface, bench.generator.randbytes
    key = draw(interface.key_bytes)
    yield _Experiment("key", bench.under_new_keys, {"zero": bytes(len(key)), "arbitrary": key})
    (round_keys,) = bench.schedule(1, key)[1]
    inputs = {
        "zero": bytes(bench.input_bytes),
        "equal to the key": key[: interface.block_bytes] * interface.blocks,
    }
    for name in bench.block_functions:

        def under_one_key(count: int, data: bytes | None, name: str = name) -> Weights:
            return bench.under_one_key(count, name, round_keys, data)

        yield _Experiment("input", under_one_key, inputs)
        # These zero the output of decryption's last S-box.
        inputs = {
            f"a ciphertext of a block {label}": bench.block(name, [round_keys], data)[2][0]
            for label, data in inputs.items()
        }


class _Campaign:
    def __init__(self, traces: int, planned: int, progress: Callable[[int, int], None]) -> None:
        self.done, self._traces, self._progress = 0, traces, progress
        self._planned = planned * traces

    def compare(self, experiment: _Experiment) -> Iterator[tuple[str, str, Reals, Reals]]:
        """For each fixed value and function: t, and t of a second run if the first was high."""
        varying, again = self._measure(experiment, None), None
        for label, value in experiment.fixed.items():
            first = second = self._t(self._measure(experiment, value), varying)
            if any((abs(t) > THRESHOLD).any() for t in first.values()):
                self._planned += self._traces * (1 if again else 2)
                again = again or self._measure(experiment, None)
                second = self._t(self._measure(experiment, value), again)
            yield from ((label, name, first[name], second[name]) for name in first)

    def _t(self, fixed: dict[str, Moments], varying: dict[str, Moments]) -> dict[str, Reals]:
        return {
            name: welch(fixed[name].mean_and_error(), varying[name].mean_and_error())
            for name in fixed
        }

    def _measure(self, experiment: _Experiment, value: bytes | None) -> dict[str, Moments]:
        moments: dict[str, Moments] = {}
        for start in range(0, self._traces, BATCH):
            count = min(BATCH, self._traces - start)
            for name, weights in experiment.draw(count, value).items():
                moments.setdefault(name, Moments()).add(weights)
            self.done += count
            self._progress(self.done, self._planned)
        return moments


def simulate(
    output: Output, image: Image, traces: int, progress: Callable[[int, int], None]
) -> Outcome:
    """`traces` is the size of each set. `progress` is told the traces done and those planned."""
    bench = Bench(output, image)
    experiments = list(_experiments(bench, output))
    campaign = _Campaign(traces, sum(1 + len(it.fixed) for it in experiments), progress)
    disassemble = CORES[output.selection.isa].disassemble
    curves: dict[tuple[str, str], Curve] = {}
    alarms: dict[tuple[str, str, int], Alarm] = {}
    for experiment in experiments:
        for label, name, first, second in campaign.compare(experiment):
            # Among so many samples a few pass the threshold by chance, but not twice.
            high = abs(first) > THRESHOLD
            rest = np.where(high & (abs(second) < abs(first)), second, first)
            for model, (steps, _, _) in bench.samples[name].items():
                t, rest = rest[: len(steps)], rest[len(steps) :]
                for n in np.flatnonzero(abs(t) > THRESHOLD):
                    step = bench.replays[name].steps[steps[n]]
                    if (name, model, step.address) not in alarms:
                        where = f"{image.place(step.address)} ({disassemble(step.code)})"
                        secret = f"the {experiment.secret} (fixed: {label})"
                        alarms[name, model, step.address] = Alarm(name, model, where, secret, t[n])
                if earlier := curves.get((name, model)):
                    t = np.where(abs(t) > abs(earlier.t), t, earlier.t)
                curves[name, model] = Curve(name, model, steps, t)
    return Outcome(tuple(curves.values()), tuple(alarms.values()), campaign.done)
