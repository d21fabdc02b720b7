"""Bristol Fashion. Wire 12 gets the name w12."""

import itertools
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
    """By its first line, or failing that by a gate. A table's rows are all of one length."""
    rows = list(itertools.islice(filter(None, map(str.split, lines)), 9))
    if any(row[0].isdigit() and row[-1].upper() in _GATES for row in rows):
        return True
    opens_so = bool(rows) and len(rows[0]) == 2 and all(map(str.isdigit, rows[0]))
    return opens_so and not (len(rows) in (2, 4, 8, 9) and all(len(row) == 2 for row in rows))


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
