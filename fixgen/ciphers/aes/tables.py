"""AES by table look-ups, after Schwabe and Stoffelen. Behind a cache it is not constant-time."""

import functools
import operator
from collections.abc import Sequence

from fixgen.ciphers.aes import expansion
from fixgen.ciphers.aes.field import INVERSE_SBOX, SBOX, multiply
from fixgen.ciphers.aes.rounds import BYTES, inverse_mix_columns
from fixgen.ciphers.scheme import Scheme, Writer
from fixgen.ciphers.transfers import store_state
from fixgen.ir.builder import Pointer, Word
from fixgen.ir.nodes import Table
from fixgen.ir.steps import step
from fixgen.layout.state import State

_INVERSE_SBOX_TABLE = Table("inverse_sbox", INVERSE_SBOX)


@functools.cache
def _round_table(inverse: bool, copies: int) -> Table:
    """What a byte in row 0 adds to its column, and then the same for further rows."""
    sbox, column = (INVERSE_SBOX, (14, 9, 13, 11)) if inverse else (SBOX, (2, 1, 1, 3))
    data = bytes(
        multiply(byte, column[(position - row) % 4])
        for row in range(copies)
        for byte in sbox
        for position in range(4)
    )
    return Table("inverse_t_table" if inverse else "t_table", data)


class TableAes(Scheme):
    block_bytes = 16
    blocks = 1
    table_lookups = ("keyschedule", "encrypt", "keyschedule_dec", "decrypt")

    def __init__(self, key_bytes: int) -> None:
        self.key_bytes, self.rounds = key_bytes, expansion.count_rounds(key_bytes)
        self.keys_words = 4 * (self.rounds + 1)

    def functions(self) -> dict[str, Writer | str]:
        inverse = functools.partial(self.schedule, inverse=True)
        return super().functions() | {"keyschedule_dec": self.schedule_function(inverse)}

    def schedule(self, round_keys: Pointer, keys: Sequence[Pointer], inverse: bool = False) -> None:
        """The inverse is that of FIPS 197's equivalent inverse cipher."""
        expanded = expansion.round_keys(keys, self.key_bytes, expansion.sub_word_by_table)
        for number, columns in enumerate(expanded):
            key = State(BYTES, tuple(word for (word,) in columns))
            mixed = inverse and 0 < number < self.rounds
            store_state(round_keys + 16 * number, _unmix(key) if mixed else key)

    def encrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None:
        self._transform(out, source, round_keys, inverse=False)

    def decrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None:
        self._transform(out, source, round_keys, inverse=True)

    def _transform(self, out: Pointer, source: Pointer, round_keys: Pointer, inverse: bool) -> None:
        keys = [round_keys + 16 * number for number in range(self.rounds + 1)]
        first, *middle, last = keys[::-1] if inverse else keys
        columns = _load(source, first)
        for number, key in enumerate(middle, 1):
            out.builder.context = f"round {number}"
            columns = _round(columns, key, inverse)
        out.builder.context = f"round {self.rounds}"
        store_state(out, State(BYTES, tuple(_last_round(columns, last, inverse))))


def _diagonal(columns: Sequence[Word], column: int, inverse: bool) -> list[Word]:
    """The words from which ShiftRows brings a column's four rows."""
    return [columns[(column + (-row if inverse else row)) % 4] for row in range(4)]


@step("load the block and add a key")
def _load(source: Pointer, key: Pointer) -> list[Word]:
    return [a ^ b for a, b in zip(source.words(4), key.words(4), strict=True)]


@step("InvMixColumns")
def _unmix(key: State) -> State:
    return inverse_mix_columns(key)


@step("table look-ups")
def _round(columns: list[Word], key: Pointer, inverse: bool) -> list[Word]:
    one_table = key.builder.library.costs.rotation == 0
    table = key.builder.table(_round_table(inverse, 1 if one_table else 4))

    def entry(row: int, word: Word) -> Word:
        if one_table:
            return table[word.byte(row)].rotate_right(-8 * row)
        return (table + 1024 * row)[word.byte(row)]

    return [
        functools.reduce(operator.xor, map(entry, range(4), _diagonal(columns, c, inverse)), key[c])
        for c in range(4)
    ]


@step("S-box look-ups")
def _last_round(columns: list[Word], key: Pointer, inverse: bool) -> list[Word]:
    table = _INVERSE_SBOX_TABLE if inverse else expansion.SBOX_TABLE
    return [expansion.substituted(table, _diagonal(columns, c, inverse)) ^ key[c] for c in range(4)]
