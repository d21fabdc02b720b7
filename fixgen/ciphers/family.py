"""Ciphers that share a round, and the variants that layouts make of them."""

import functools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from fixgen.ciphers.block_cipher import BlockCipher
from fixgen.ciphers.description import Branch, Description
from fixgen.ciphers.drift import Representation
from fixgen.ciphers.sbox import Sbox
from fixgen.ciphers.sliced import SlicedCipher
from fixgen.errors import FixgenError
from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Layout

_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*\+?")
_LONGEST_NAME = 40


@dataclass(frozen=True)
class Variant:
    family: "Family"
    name: str
    # For each cipher of the family. There may be several, for the target's costs to choose from.
    block_ciphers: Callable[[str], Sequence[BlockCipher]]


class Family:
    """Ciphers that share a round, and so their variants."""

    ciphers: Mapping[str, Description]  # by name
    _block_counts: tuple[int, ...] = ()

    def __init__(self, *members: "Family", block_counts: Iterable[int] = ()) -> None:
        self.ciphers = {name: it for member in members for name, it in member.ciphers.items()}
        self._block_counts = tuple(block_counts)
        if not all(it.key_bytes for it in self.ciphers.values()):
            raise FixgenError("a Family is of block ciphers: give each permutation its own variant")

    @property
    def _block(self) -> Layout:
        return next(iter(self.ciphers.values())).block

    @property
    def table(self) -> tuple[int, ...]:
        """Of the first S-box."""
        return next((sbox.table for sbox in next(iter(self.ciphers.values())).sboxes), ())

    @property
    def block_counts(self) -> tuple[int, ...]:
        """Per call, that are worth exploring."""
        layers = next(iter(self.ciphers.values())).layers
        # The gates of a Feistel layer take only some cells, so more blocks fill their words.
        cells = min((2 * len(it.goal) for it in layers if isinstance(it, Branch)), default=0)
        filling = max(1, WORD_BITS // max(cells or self._block.cells, self._block.words))
        return self._block_counts or tuple(dict.fromkeys((-(-filling // 2), filling, 2 * filling)))

    def block_cipher(self, cipher: str, form: Representation) -> BlockCipher:
        return SlicedCipher(self.ciphers[cipher], form)

    def require_supported(self, form: Representation) -> None:
        """Refuse what is sound in itself, but not for this family's key schedule or packing."""

    def variant(
        self,
        name: str,
        *layouts: Layout,
        period: int | None = None,
        fixed: int = 0,
        sbox: Sbox | None = None,
        route: Sequence[Layout] = (),
    ) -> Variant:
        """These ciphers in a layout, or in whichever of several is cheapest on the target.

        The layout absorbs each permutation of cells, and is restored every `period` rounds, if
        ever. Where a cell's bits part ways, the others follow bit `fixed`, which never moves.
        Or else `route` lists the layout that follows each permutation, and repeats if it is short.
        """
        require_name("variant", name)
        if not layouts or not all(isinstance(layout, Layout) for layout in layouts):
            raise FixgenError("a variant takes its name, and then one Layout or more")
        if period is not None and not (isinstance(period, int) and period > 0):
            raise FixgenError(f"period={period!r}: give a number of rounds, or None for never")
        if not isinstance(fixed, int) or fixed not in range(self._block.bits):
            raise FixgenError(f"fixed={fixed!r}: choose a bit from 0 to {self._block.bits - 1}")
        if sbox is not None and not (isinstance(sbox, Sbox) and sbox.table == self.table):
            raise FixgenError("sbox must be an Sbox whose table is the cipher's own")
        forms = [Representation(self._aligned(layout), period, fixed, sbox) for layout in layouts]
        if route != ():
            forms = [self._routed(forms, route)]
        for form in forms:
            self.require_supported(form)
        return Variant(
            self, name, lambda cipher: [self.block_cipher(cipher, form) for form in forms]
        )

    def _routed(self, forms: Sequence[Representation], route: Sequence[Layout]) -> Representation:
        form, *others = forms
        if not isinstance(route, list | tuple) or {*map(type, route)} != {Layout}:
            raise FixgenError("route must be a list of one Layout or more")
        if others or form.period:
            raise FixgenError("a route starts from one layout, and takes the place of period")
        stops = tuple(map(self._aligned, route))
        for number, stop in enumerate(stops, 1):
            if (stop.blocks, stop.slices) != (form.layout.blocks, form.layout.slices):
                raise FixgenError(
                    f"layout {number} of the route must have as many blocks as the first layout, "
                    "and the same bits of a cell in each word"
                )
        return form._replace(route=stops)

    def _aligned(self, layout: Layout) -> Layout:
        """With its words in the order that gates take them, if each is a slice."""
        if (layout.cells, layout.bits) != (self._block.cells, self._block.bits):
            raise FixgenError(
                f"the layout has {layout.cells} cells of {layout.bits} bits, "
                f"and the cipher has {self._block.cells} of {self._block.bits}"
            )
        slices = layout.slices
        if empty := sorted(set(range(layout.words)) - {word for word, _ in slices}):
            raise FixgenError(f"the layout leaves word {empty[0]} empty")
        if len(slices) > layout.words:
            return layout
        partners: dict[tuple[int, int], int] = {}
        for (block, cell, bit), (word, position) in layout.homes.items():
            lowest, start = layout.homes[block, cell, 0]
            if position != start or partners.setdefault((lowest, bit), word) != word:
                raise FixgenError(
                    f"the slices are misaligned at the S-box: cell {cell} of block {block} has "
                    f"bit 0 at position {start} of word {lowest}, and bit {bit} at position "
                    f"{position} of word {word}, not {start} of word "
                    f"{partners.get((lowest, bit), word)}"
                )
        return layout.by_bit


def require_name(what: str, name: object) -> None:
    """Names end up in C identifiers, comments and file names."""
    if not isinstance(name, str) or not _NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        raise FixgenError(
            f"{name!r} cannot name a {what}: use up to {_LONGEST_NAME} lower-case letters, "
            "digits and single dashes, with a letter first"
        )


@dataclass(frozen=True)
class Cipher:
    name: str
    description: Description
    family: Family
    variants: Mapping[str, Callable[[], Sequence[BlockCipher]]]


def with_variants(ciphers: Mapping[str, Cipher], variants: Iterable[Variant]) -> dict[str, Cipher]:
    """A larger catalogue. Names that differ only in their dashes are the same name."""
    result = dict(ciphers)
    for variant in variants:
        for name, description in variant.family.ciphers.items():
            cipher = result.setdefault(name, Cipher(name, description, variant.family, {}))
            if cipher.family is not variant.family or _spellings(name, result) > 1:
                raise FixgenError(f"there is already a cipher called {name}")
            if _spellings(variant.name, cipher.variants):
                raise FixgenError(f"{name} already has a variant called {variant.name}")
            added = {variant.name: functools.partial(variant.block_ciphers, name)}
            result[name] = replace(cipher, variants={**cipher.variants, **added})
    return result


def _spellings(name: str, names: Iterable[str]) -> int:
    return sum(other.replace("-", "") == name.replace("-", "") for other in names)
