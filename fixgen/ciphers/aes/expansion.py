"""FIPS 197's key expansion, on words. Only SubWord comes in several forms."""

import functools
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence

from fixgen.ciphers.aes.field import AFFINE_CONSTANT, round_constant
from fixgen.ciphers.aes.rounds import AES_SBOX, SBOX_CIRCUIT
from fixgen.ciphers.rounds import Rounds
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import Stage, Table
from fixgen.ir.steps import step
from fixgen.layout.layout import Layout
from fixgen.layout.state import State

Columns = list[Word]  # the same word of each key
SubWord = Callable[[Columns], Columns]


def count_rounds(key_bytes: int) -> int:
    return key_bytes // 4 + 6


def _packed(keys: int) -> Layout:
    return Layout.of(keys, 4, 8, lambda key, cell, bit: (key, 8 * cell + bit))


def sub_word_by_rounds(rounds: Rounds, stop: Layout | None, words: Columns) -> Columns:
    """Through the rounds' own S-box step, as the first column of a state that is otherwise junk.

    The way back is by `stop`, if the block function has a step that leads there. The result lacks
    the `complements`.
    """
    layout, packed = rounds.form.layout, _packed(len(words))
    column = Layout.of(len(words), 4, 8, lambda *bit: layout.homes[bit])
    state = State(layout, _spread(State(packed, tuple(words)), column).words)
    state = rounds.substituted(state).into(stop or layout, "transpose")
    return _first_column(state, packed)


def complements(rounds: Rounds) -> int:
    """What the S-box leaves to the round keys, in each byte of a word."""
    return rounds.gates(AES_SBOX).outputs * 0x01010101


@step("SubWord", Stage.PACKING)
def _spread(words: State, column: Layout) -> State:
    return words.into(column)


@step("SubWord", Stage.PACKING)
def _first_column(state: State, packed: Layout) -> Columns:
    return list(state.gathered(lambda *bit: bit, packed).words)


@step("SubWord", Stage.SBOX)
def sub_word_by_circuit(words: Columns) -> Columns:
    builder, keys, packed = words[0].builder, len(words), _packed(len(words))
    sliced = Layout.of(keys, 4, 8, lambda key, cell, bit: (bit, 8 * cell + key))
    state = State(packed, tuple(words)).into(sliced)
    builder.heading("S-box", Stage.SBOX, state.words)
    state = state.holding(SBOX_CIRCUIT(state.words))
    builder.heading("SubWord", Stage.PACKING)
    return list(state.into(packed).with_constant(lambda _: AFFINE_CONSTANT).words)


@step("SubWord", Stage.SBOX)
def sub_word_by_table(words: Columns, sbox: Table) -> Columns:
    entries = words[0].builder.table(sbox)
    return [substituted(entries.byte, [word] * 4) for word in words]


def substituted(look_up: Callable[[Word], Word], words: Sequence[Word]) -> Word:
    """The word whose byte n is the entry for byte n of word n."""
    return _joined(look_up(word.byte(n)) for n, word in enumerate(words))


def _joined(four_bytes: Iterable[Word]) -> Word:
    return functools.reduce(operator.xor, (byte << 8 * n for n, byte in enumerate(four_bytes)))


def round_keys(
    keys: Sequence[Pointer], key_bytes: int, sbox: Table | SubWord, lacking: int = 0
) -> Iterator[list[Columns]]:
    """The four words of each round key, computed only when they are asked for.

    `lacking` is a constant that `sbox` leaves out.
    """
    builder, length = keys[0].builder, key_bytes // 4
    total = 4 * (count_rounds(key_bytes) + 1)
    stride = 4 if length == 8 else length  # AES-256 substitutes twice in eight words
    words, looked_up = _read_keys(list(keys), length, sbox if isinstance(sbox, Table) else None)
    for start in range(0, total, 4):
        builder.context = f"round key {start // 4}"
        if len(words) < start + 4:
            number, halfway = divmod(len(words), length)
            constant = lacking if halfway else builder.constant(round_constant(number) ^ lacking)
            earlier = words[-length:][: min(stride, total - len(words))]
            if not isinstance(sbox, Table):
                last = sbox(words[-1])
            else:
                last = looked_up if len(words) == length else sub_word_by_table(words[-1], sbox)
            words += _chain(earlier, last, constant)
        yield words[start : start + 4]


@step("load the key", Stage.PACKING)
def _read_keys(
    keys: list[Pointer], length: int, sbox: Table | None
) -> tuple[list[Columns], Columns]:
    """With a table, also the first SubWord: its bytes are cheaper to load than to extract."""
    words = [list(column) for column in zip(*(key.words(length) for key in keys), strict=True)]
    if sbox is None:
        return words, []
    entries = keys[0].builder.table(sbox)
    last_words = [[key.byte(4 * length - 4 + n) for n in range(4)] for key in keys]
    return words, [_joined(list(map(entries.byte, indices))) for indices in last_words]


@step("expand the key", Stage.KEY)
def _chain(earlier: list[Columns], last: Columns, constant: Word | int) -> list[Columns]:
    """A word is a round constant, which comes with a rotation."""
    words = [[word.rotate_right(8 * isinstance(constant, Word)) ^ constant for word in last]]
    for column in earlier:
        words.append([a ^ b for a, b in zip(column, words[-1], strict=True)])
    return words[1:]
