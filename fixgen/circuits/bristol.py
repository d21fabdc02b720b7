"""Bristol Fashion. Wire 12 gets the name w12."""

import re
from collections.abc import Sequence

from fixgen.circuits.listing import Listing, Port, quoted
from fixgen.circuits.netlist import Operation

_GATES = {
    "XOR": (Operation.XOR, 2),
    "AND": (Operation.AND, 2),
    "MAND": (Operation.AND, 2),
    "INV": (Operation.NOT, 1),
    "NOT": (Operation.NOT, 1),
    "EQW": (Operation.COPY, 1),
    "EQ": (Operation.ZERO, 1),
}


def is_bristol(lines: Sequence[str]) -> bool:
    first = next((line for line in lines if line.strip()), "")
    opens_so = re.fullmatch(r"\s*[0-9]+\s+[0-9]+\s*", first) is not None
    return opens_so or any(re.match(r"\s*[12] 1( [0-9]+){2,3} [A-Za-z]{3}", x) for x in lines[:9])


def parse_bristol(lines: Sequence[str], listing: Listing) -> None:
    rows = [(number, line.split()) for number, line in enumerate(lines, 1) if line.strip()]
    if len(rows) < 3:
        raise listing.error(rows[-1][0], "the file ends within its three lines of header")
    counts = _numbers(*rows[0], listing)
    if len(counts) != 2:
        raise listing.error(rows[0][0], "expected the numbers of gates and of wires")
    gates, wires = counts
    inputs, outputs = (_total_width(*row, wires, listing) for row in rows[1:3])
    listing.inputs = [Port(rows[1][0], f"w{n}") for n in range(inputs)]
    listing.outputs = [Port(rows[2][0], f"w{n}") for n in range(wires - outputs, wires)]
    for line, words in rows[3:]:
        _gate(line, words, wires, listing)
    if len(rows) - 3 != gates:
        raise listing.error(rows[0][0], f"{gates} gates are announced, but {len(rows) - 3} follow")


def _numbers(line: int, words: Sequence[str], listing: Listing) -> list[int]:
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            raise listing.error(line, f"expected a number of up to nine digits, not {quoted(word)}")
    return list(map(int, words))


def _total_width(line: int, words: Sequence[str], wires: int, listing: Listing) -> int:
    count, *widths = _numbers(line, words, listing)
    if count != len(widths) or not sum(widths):
        raise listing.error(line, "expected a number of values, and then the width of each")
    if sum(widths) > wires:
        raise listing.error(line, f"{sum(widths)} bits do not fit in {wires} wires")
    listing.limit_ports(line, sum(widths))
    return sum(widths)


def _gate(line: int, words: Sequence[str], wires: int, listing: Listing) -> None:
    kind = words[-1].upper()
    if kind not in _GATES:
        raise listing.error(
            line, f"unknown gate {quoted(words[-1])}: choose from {', '.join(_GATES)}"
        )
    operation, arity = _GATES[kind]
    numbers = _numbers(line, words[:-1], listing)
    count = max([1, *numbers[1:2]]) if kind == "MAND" else 1
    if numbers[:2] != [arity * count, count] or len(numbers) != 2 + (arity + 1) * count:
        raise listing.error(
            line, f"expected '{arity * count} {count}' and {(arity + 1) * count} wires for {kind}"
        )
    if kind == "EQ" and numbers[2] > 1:
        raise listing.error(line, f"EQ assigns 0 or 1, not {numbers[2]}")
    if (highest := max(numbers[2 + (kind == "EQ") :])) >= wires:
        raise listing.error(line, f"there is no wire {highest}: the header announces {wires}")
    names = [f"w{number}" for number in numbers[2:]]
    if kind == "EQ":
        listing.assign(line, names[1], Operation.ONE if numbers[2] else Operation.ZERO)
        return
    for index, out in enumerate(names[-count:]):
        listing.assign(line, out, operation, *names[index:-count:count])
