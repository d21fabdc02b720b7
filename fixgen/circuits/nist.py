"""NIST's straight-line programs (.slp) and its circuit file format (.circ.txt)."""

import re
from collections.abc import Sequence

from fixgen.circuits.listing import Listing, quoted
from fixgen.circuits.netlist import Operation

_ARITIES = {"XOR": 2, "XNOR": 2, "AND": 2, "NAND": 2, "OR": 2, "NOR": 2, "NOT": 1}
_OPENING = re.compile(r"\s*begin\s+(circuit|slp)\b", re.IGNORECASE)


def is_nist(lines: Sequence[str]) -> bool:
    return any(map(_OPENING.match, lines))


def parse_nist(lines: Sequence[str], listing: Listing) -> None:
    section, last = "preamble", 1
    for number, line in enumerate(lines, 1):
        text = re.split("[#%]", line, maxsplit=1)[0].strip()
        if not text:
            continue
        last = number
        heading, colon, rest = text.partition(":")
        heading = heading.strip().lower()
        match section, text.lower().split():
            case "preamble", ["begin", "circuit", *_]:
                section = "header"
            case _, ["begin", "circuit", *_]:
                raise listing.error(number, "a second circuit: keep one in each file")
            case "preamble" | "header", ["begin", "slp"]:
                if not listing.inputs:
                    raise listing.error(number, "no 'Inputs:' line comes before the gates")
                section = "gates"
            case "preamble" | "header", _ if colon and heading in ("inputs", "outputs"):
                ports = listing.inputs if heading == "inputs" else listing.outputs
                listing.declare(ports, number, rest)
            case "header", _ if not (colon and heading in ("internal", "gatesyntax")):
                raise listing.error(
                    number,
                    "expected 'Inputs:', 'Outputs:', 'Internal:', 'GateSyntax:' or 'begin SLP', "
                    f"not {quoted(text)}",
                )
            case "gates", ["end", "slp"]:
                section = "end"
            case "gates", _:
                _gate(number, text.split(), listing)
            case "end", words if words[:2] != ["end", "circuit"]:
                raise listing.error(number, f"{quoted(text)} comes after 'end SLP'")
    if section != "end":
        missing = "end SLP" if section == "gates" else "begin SLP"
        raise listing.error(last, f"the file ends without {missing!r}")


def _gate(line: int, words: Sequence[str], listing: Listing) -> None:
    kind = words[0].upper()
    if kind not in _ARITIES:
        raise listing.error(
            line, f"unknown gate {quoted(words[0])}: choose from {', '.join(_ARITIES)}"
        )
    if len(words) != 2 + _ARITIES[kind]:
        raise listing.error(line, f"expected '{kind} output{' input' * _ARITIES[kind]}'")
    out, *sources = (listing.name(line, word) for word in words[1:])
    listing.assign(line, out, Operation(kind), *sources)
