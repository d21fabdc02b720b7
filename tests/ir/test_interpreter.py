"""The interpreter's memory."""

import pytest
from support.running import ARMV7M, interpret

from fixgen.ir.builder import Builder, Library
from fixgen.ir.nodes import Table


def run(write, data=bytes(range(8))):
    builder = Builder(Library(ARMV7M.costs))
    write(builder, builder.word_parameter("words"))
    return interpret(builder.function("f"), [data])[0]


def test_words_are_little_endian():
    def write(_, words):
        words[0] = words[1] >> 8
        words.set_byte(7, words.byte(0) + 0x100)

    assert run(write) == bytes([5, 6, 7, 0, 4, 5, 6, 5])


def test_adding_to_a_pointer_moves_by_bytes():
    assert run(lambda _, words: (words + 4).write([(words + 1)[0]]))[4:] == bytes([1, 2, 3, 4])


def test_an_index_counts_words_or_bytes():
    def write(builder, words):
        table, index = builder.table(Table("table", b"abcdefghijkl")), words.byte(2)
        words.write([table[index], table.byte(index)])

    assert run(write) == b"ijklc\0\0\0"


def test_buffers_are_apart():
    def write(builder, words):
        first, second = builder.buffer(4), builder.buffer(3)
        first[0], second[0] = words.words(2)
        words.write([second[0], first[0]])

    assert run(write) == bytes([4, 5, 6, 7, 0, 1, 2, 3])


@pytest.mark.parametrize("offset", [-1, 5, 8, 1 << 20])
def test_stray_accesses_are_refused(offset):
    with pytest.raises(IndexError, match="load outside every buffer"):
        run(lambda _, words: words.write([(words + offset)[0]]))
    with pytest.raises(IndexError, match="store outside every buffer"):
        run(lambda _, words: (words + offset).write([words[0]]))
