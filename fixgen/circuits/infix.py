"""Listings of `t = a ^ b`, in C's notation, Boyar and Peralta's, or that of fixgen's own files."""

import re
from collections.abc import Sequence

from fixgen.circuits.listing import NAME, Listing, Port, quoted
from fixgen.circuits.netlist import Operation

_OPERATORS = {
    **dict.fromkeys(("^", "+", "\N{CIRCLED PLUS}"), Operation.XOR),
    **dict.fromkeys(("&", "x", "*", "\N{MULTIPLICATION SIGN}"), Operation.AND),
    "|": Operation.OR,
    "#": Operation.XNOR,
    **{name.lower(): Operation(name) for name in ("XOR", "XNOR", "AND", "NAND", "OR", "NOR")},
}
_COMPLEMENTS = {
    Operation.XOR: Operation.XNOR,
    Operation.AND: Operation.NAND,
    Operation.OR: Operation.NOR,
    Operation.COPY: Operation.NOT,
    Operation.ZERO: Operation.ONE,
}
_COMPLEMENTS |= {negated: plain for plain, negated in _COMPLEMENTS.items()}
_CONSTANTS = {"0": Operation.ZERO, "1": Operation.ONE}
_TOKEN = re.compile(r"[A-Za-z0-9_\[\]]+|\S")
_DECLARATION = re.compile(r"(in|out)(?:puts?)?(?:\s*:|\s)([^=]*)", re.IGNORECASE)
_COUNT = re.compile(r"[0-9]+\s+(?:(in|out)puts?|gates?)|begin|end", re.IGNORECASE)


def parse_infix(lines: Sequence[str], listing: Listing) -> None:
    ports = {"in": listing.inputs, "out": listing.outputs}
    announced: list[Port] | None = None  # Boyar and Peralta put the names after "8 inputs"
    for number, line in enumerate(lines, 1):
        for statement in filter(None, map(str.strip, _without_comment(line).split(";"))):
            if counted := _COUNT.fullmatch(statement):
                announced = ports[counted[1].lower()] if counted[1] else None
            elif declared := _DECLARATION.fullmatch(statement):
                listing.declare(ports[declared[1].lower()], number, declared[2])
            elif "=" in statement:
                announced = None
                out, _, expression = statement.partition("=")
                _assign(number, listing.name(number, out.strip()), expression, listing)
            elif announced is not None:
                listing.declare(announced, number, statement)
            else:
                raise listing.error(
                    number, f"expected a gate such as 't = a ^ b', not {quoted(statement)}"
                )


def _without_comment(line: str) -> str:
    """`#` is XNOR straight after a gate's first operand. Anywhere else it starts a comment."""
    kept, *pieces = re.split(r"//|%", line, maxsplit=1)[0].split("#")
    parts = [kept]
    for piece in pieces:
        if not re.search(rf"=\s*(?:[~!]\s*)?{NAME}\s*$", parts[-1]):
            break
        parts.append(piece)
    return "#".join(parts)


def _assign(line: int, out: str, expression: str, listing: Listing) -> None:
    tokens = _TOKEN.findall(expression)
    negated = tokens[:2] in (["~", "("], ["!", "("]) and tokens[-1] == ")"
    tokens = tokens[2:-1] if negated else tokens
    if len(tokens) > 2 and tokens[-1] == "1" and _OPERATORS.get(tokens[-2]) is Operation.XOR:
        negated, tokens = not negated, tokens[:-2]
        if any(token in ("&", "|", "*", "x", "X") for token in tokens[1::2]):
            raise listing.error(line, "one line mixes operators: give each gate a line")
    if len(tokens) == 2 and tokens[0].lower() in ("~", "!", "not"):
        negated, tokens = not negated, tokens[1:]
    if len(tokens) == 1 and tokens[0] in _CONSTANTS:
        operation, sources = _CONSTANTS[tokens[0]], []
    else:
        operation, sources = _chain(line, tokens, listing)
    while len(sources) > 2:
        sources.append(_inner_gate(line, operation, sources.pop(), sources.pop(), listing=listing))
    listing.assign(line, out, _COMPLEMENTS[operation] if negated else operation, *sources)


def _chain(line: int, tokens: Sequence[str], listing: Listing) -> tuple[Operation, list[str]]:
    """Operands, each perhaps negated, with one operator between them all."""
    sources: list[str] = []
    operations = set()
    remaining = iter(tokens)
    while True:
        token = next(remaining, "")
        negated = token in ("~", "!")
        if not (token := next(remaining, "") if negated else token):
            raise listing.error(line, "an operand is missing")
        name = listing.name(line, token)
        sources.append(_inner_gate(line, Operation.NOT, name, listing=listing) if negated else name)
        if not (symbol := next(remaining, "")):
            break
        if symbol.lower() not in _OPERATORS:
            raise listing.error(
                line,
                f"unknown operator {quoted(symbol)}: choose from ^ + (XOR), & x (AND), | and #",
            )
        operations.add(_OPERATORS[symbol.lower()])
    associative = operations <= {Operation.XOR, Operation.AND, Operation.OR}
    if len(operations) > 1 or (len(sources) > 2 and not associative):
        raise listing.error(line, "one line mixes operators: give each gate a line")
    return operations.pop() if operations else Operation.COPY, sources


def _inner_gate(line: int, operation: Operation, *sources: str, listing: Listing) -> str:
    name = f"({len(listing.assignments)})"  # which no file can spell
    listing.assign(line, name, operation, *sources)
    return name
