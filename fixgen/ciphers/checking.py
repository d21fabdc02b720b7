"""Check the parts of a statement, and put its layers in the form that the driver takes."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import replace

from fixgen.ciphers.description import Layer
from fixgen.ciphers.layers import AddConstant, AddKey, Mix, Permute, linear
from fixgen.ciphers.sbox import Sbox
from fixgen.errors import FixgenError
from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Layout

Stated = Sbox | Permute | Mix | AddKey | AddConstant


def checked_rounds(
    rounds: Iterable[Iterable[Stated]], block: Layout
) -> tuple[tuple[Layer, ...], ...]:
    return tuple(_checked_round(*it, block) for it in enumerate(rounds, 1))


def _checked_round(number: int, layers: Iterable[object], block: Layout) -> tuple[Layer, ...]:
    checked: list[Layer] = []
    for index, layer in enumerate(layers, 1):
        try:
            checked[-1:] = _joined(checked[-1:], _checked_layer(layer, block))
        except FixgenError as error:
            error.args = (f"round {number}, layer {index}: {error}",)
            raise
    return tuple(checked)


def _joined(previous: list[Layer], layer: Layer) -> list[Layer]:
    match previous, layer:
        case [AddKey() as first], AddKey() if not (first.bits and layer.bits):
            constant = tuple(map(operator.xor, first.constant, layer.constant))
            return [replace(layer if layer.bits else first, constant=constant)]
    return [*previous, layer]


def _checked_layer(layer: object, block: Layout) -> Layer:
    cells, bits = block.cells, block.bits
    if isinstance(layer, Permute | Mix):
        return linear(layer, cells, bits)
    if isinstance(layer, Sbox):
        if layer.bits != bits:
            raise FixgenError(f"the S-box takes {layer.bits} bits, and a cell has {bits}")
        return layer
    if isinstance(layer, AddConstant):
        layer = AddKey((), layer.cells, layer.name)
    if not isinstance(layer, AddKey):
        raise FixgenError(
            "expected Sbox(...), Permute(...), Mix(...), AddKey() or AddConstant(...)"
        )
    keyed = tuple(range(bits) if layer.bits is None else layer.bits)
    constant = tuple(layer.constant) or (0,) * cells
    if not _are_below(keyed, bits):
        raise FixgenError(f"a key's bits are from 0 to {bits - 1}")
    if len(constant) != cells or not _are_below(constant, 1 << bits):
        raise FixgenError(f"a constant is {cells} numbers of {bits} bits, one for each cell")
    return replace(layer, bits=keyed, constant=constant)


def _are_below(numbers: Sequence[object], limit: int) -> bool:
    return all(isinstance(number, int) and 0 <= number < limit for number in numbers)


def checked_title(title: str) -> str:
    if (
        not title.replace("-", "").replace("+", "").replace(" ", "").isalnum()
        or not title.isascii()
    ):
        raise FixgenError(f"{title!r} cannot be a title: use letters, digits, spaces, + and -")
    return title


def require_encoding(what: str, layout: object, unit: int) -> None:
    if not isinstance(layout, Layout) or layout.blocks != 1:
        raise FixgenError(f"{what} must be a Layout of one block")
    size, (word, position) = len(layout.homes), max(layout.homes.values())
    if size % unit or WORD_BITS * word + position >= size:
        raise FixgenError(f"the {what} must fill a multiple of {unit} bits, without gaps")
