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
_MIXED = "one line mixes operators: give each gate a line"
_TOKEN = re.compile(r"[A-Za-z0-9_\[\]]+|\S")
_DECLARATION = re.compile(r"(in|out)(?:puts?)?(?:\s*:|\s)([^=]*)", re.IGNORECASE)
_COUNT = re.compile(r"([0-9]{1,9})\s+(?:(in|out)puts?|gates?)|begin|end", re.IGNORECASE)


def parse_infix(lines: Sequence[str], listing: Listing) -> None:
    ports = {"in": listing.inputs, "out": listing.outputs}
    announced: list[Port] | None = None  # Boyar and Peralta put the names after "8 inputs"
    counts: list[tuple[int, int]] = []  # of the gates, with the lines that announce them
    remarks: list[Port] = []
    gates = 0
    for number, line in enumerate(lines, 1):
        code, comment = _split_comment(line)
        if "+" in code and re.fullmatch(NAME, comment):
            remarks.append(Port(number, comment))
        for statement in filter(None, map(str.strip, code.split(";"))):
            if counted := _COUNT.fullmatch(statement):
                announced = ports[counted[2].lower()] if counted[2] else None
                if counted[1] and not counted[2]:
                    counts.append((number, int(counted[1])))
            elif declared := _DECLARATION.fullmatch(statement):
                listing.declare(ports[declared[1].lower()], number, declared[2])
            elif "=" in statement:
                announced, gates = None, gates + 1
                out, _, expression = statement.partition("=")
                _assign(number, listing.name(number, out.strip()), expression, listing)
            elif announced is not None:
                listing.declare(announced, number, statement)
            else:
                raise listing.error(
                    number, f"expected a gate such as 't = a ^ b', not {quoted(statement)}"
                )
    for number, count in counts:
        if count != gates:
            raise listing.error(number, f"{count} gates are announced, but {gates} follow")
    _refuse_wires_as_comments(remarks, listing)


def _refuse_wires_as_comments(remarks: Sequence[Port], listing: Listing) -> None:
    """Where `+` is XOR, the author of `a + b # c` may well have meant three operands."""
    wires = {name.lower() for it in listing.assignments for name in (it.out, *it.sources)}
    for line, name in remarks:
        if name.lower() in wires:
            raise listing.error(
                line, f"'# {name}' may be a comment or an XNOR: use // or give each gate a line"
            )


def _split_comment(line: str) -> tuple[str, str]:
    """`#` is XNOR straight after a gate's first operand. Anywhere else it starts a comment."""
    kept, *pieces = re.split(r"//|%", line, maxsplit=1)[0].split("#")
    parts = [kept]
    for piece in pieces:
        if not re.search(rf"=\s*(?:[~!]\s*)?{NAME}\s*$", parts[-1]):
            break
        parts.append(piece)
    return "#".join(parts), "#".join(pieces[len(parts) - 1 :]).strip()


def _assign(line: int, out: str, expression: str, listing: Listing) -> None:
    tokens = _TOKEN.findall(expression)
    negated = tokens[:2] in (["~", "("], ["!", "("]) and tokens[-1] == ")"
    tokens = tokens[2:-1] if negated else tokens
    adds_one = tokens[-1:] == ["1"] and _OPERATORS.get("".join(tokens[-2:-1])) is Operation.XOR
    if adds_one:
        negated, tokens = not negated, tokens[:-2]
    if len(tokens) == 2 and tokens[0].lower() in ("~", "!", "not"):
        negated, tokens = not negated, tokens[1:]
    sources: list[str] = []
    if len(tokens) == 1 and tokens[0] in _CONSTANTS:
        operation = _CONSTANTS[tokens[0]]
    else:
        operation, sources = _chain(line, tokens, listing)
    if adds_one and len(sources) > 1 and operation is not Operation.XOR:
        raise listing.error(line, _MIXED)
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
        raise listing.error(line, _MIXED)
    return operations.pop() if operations else Operation.COPY, sources


def _inner_gate(line: int, operation: Operation, *sources: str, listing: Listing) -> str:
    name = f"({len(listing.assignments)})"  # which no file can spell
    listing.assign(line, name, operation, *sources)
    return name
