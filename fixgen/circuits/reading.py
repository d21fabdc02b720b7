"""Tell a circuit's format from its text, and read it."""

import re
from collections.abc import Sequence

from fixgen.circuits.bristol import is_bristol, parse_bristol
from fixgen.circuits.infix import parse_infix
from fixgen.circuits.listing import Listing, quoted, resolve
from fixgen.circuits.netlist import Netlist
from fixgen.circuits.nist import is_nist, parse_nist
from fixgen.errors import FixgenError

_ENTRY = re.compile(r"(0x)?[0-9a-f]{1,512}")
_PUNCTUATION = str.maketrans("{}[],;", "      ")


def parse(text: str, source: str, outputs: str | None = None) -> Netlist | list[int]:
    """A circuit, or an S-box's table. `outputs` replaces those that the text has."""
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}"))
    listing = Listing(source)
    if is_nist(lines):
        parse_nist(lines, listing)
    elif is_bristol(lines):
        parse_bristol(lines, listing)
    elif _is_table(lines):
        return parse_table(lines, source)
    else:
        parse_infix(lines, listing)
    if not listing.assignments:
        raise listing.error(1, "the file has no gates")
    if outputs is not None:
        listing.outputs = []
        listing.declare(listing.outputs, 0, outputs)
        if not listing.outputs:
            raise listing.error(0, "name some wires, such as s0:s7 or sum,carry")
    return resolve(listing)


def _entries(lines: Sequence[str]) -> list[tuple[int, str]]:
    texts = (re.split("#|//", line, maxsplit=1)[0].translate(_PUNCTUATION) for line in lines)
    return [(n, word) for n, text in enumerate(texts, 1) for word in text.lower().split()]


def _is_table(lines: Sequence[str]) -> bool:
    if any("=" in line.partition("#")[0] for line in lines):
        return False
    entries = _entries(lines)
    return bool(entries and _ENTRY.fullmatch(entries[0][1]))


def parse_table(lines: Sequence[str], source: str) -> list[int]:
    """Numbers, which are all hexadecimal if one is, or a single string of hexadecimal digits."""
    entries = _entries(lines)
    for line, word in entries:
        if not _ENTRY.fullmatch(word):
            raise FixgenError(f"{source}:{line}: {quoted(word)} is not a number")
    words = [word for _, word in entries]
    if len(words) == 1:
        digits = words[0].removeprefix("0x")
        width = 1 if len(digits) <= 16 else 2
        return [int(digits[start : start + width], 16) for start in range(0, len(digits), width)]
    base = 10 if all(map(str.isdigit, words)) else 16
    return [int(word, base) for word in words]
