"""What every parser produces: gates on named wires, which are then checked and numbered."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fixgen.circuits.netlist import MAX_GATES, MAX_PORTS, Gate, Netlist, Operation
from fixgen.errors import FixgenError

NAME = r"[A-Za-z_][A-Za-z0-9_\[\]]{0,63}"
_NUMBERED = re.compile(r"(.{0,64}?)([0-9]{1,9})(\]?)")


class Assignment(NamedTuple):
    line: int
    out: str
    operation: Operation
    sources: tuple[str, ...]


class Port(NamedTuple):
    line: int  # 0 for the command line
    name: str


@dataclass
class Listing:
    source: str  # the file's name, for errors
    assignments: list[Assignment] = field(default_factory=list)
    inputs: list[Port] = field(default_factory=list)
    outputs: list[Port] = field(default_factory=list)

    def error(self, line: int, cause: str) -> FixgenError:
        return FixgenError(f"{self.source}:{line}: {cause}" if line else f"--outputs: {cause}")

    def assign(self, line: int, out: str, operation: Operation, *sources: str) -> None:
        if len(self.assignments) == MAX_GATES:
            raise self.error(line, f"the circuit has more than {MAX_GATES:,} gates, the limit")
        self.assignments.append(Assignment(line, out, operation, sources))

    def name(self, line: int, text: str) -> str:
        if not re.fullmatch(NAME, text):
            raise self.error(
                line, f"{quoted(text)} is not a wire's name: use up to 64 letters, digits and _"
            )
        return text

    def declare(self, ports: list[Port], line: int, text: str) -> None:
        """Add names and inclusive ranges, such as U0:U7 or s7..s0."""
        for item in text.replace(",", " ").split():
            first, *rest = (self.name(line, end) for end in re.split(r":|\.\.", item, maxsplit=1))
            names = self._range(line, first, rest[0]) if rest else [first]
            ports += [Port(line, name) for name in names]
            self.limit_ports(line, len(ports))

    def limit_ports(self, line: int, count: int) -> None:
        if count > MAX_PORTS:
            raise self.error(line, f"more than {MAX_PORTS:,} inputs or outputs, the limit")

    def _range(self, line: int, first: str, last: str) -> list[str]:
        start, end = _NUMBERED.fullmatch(first), _NUMBERED.fullmatch(last)
        if not start or not end or start[1].lower() != end[1].lower():
            raise self.error(line, f"{first}:{last} is not a range such as x0:x7")
        low, high = int(start[2]), int(end[2])
        self.limit_ports(line, abs(high - low) + 1)
        step, digits = 1 if low <= high else -1, min(len(start[2]), len(end[2]))
        return [f"{start[1]}{n:0{digits}}{start[3]}" for n in range(low, high + step, step)]


def quoted(text: str) -> str:
    return ascii(text if len(text) <= 40 else text[:37] + "...")


def resolve(listing: Listing) -> Netlist:
    """Letter case is ignored, unless the circuit makes sense only with it."""
    try:
        return _numbered(listing, str.lower)
    except FixgenError as error:
        try:
            return _numbered(listing, str)
        except FixgenError:
            raise error from None


def _numbered(listing: Listing, key: Callable[[str], str]) -> Netlist:
    inputs = listing.inputs or _unassigned(listing, key)
    numbers: dict[str, int] = {}

    def define(line: int, name: str) -> None:
        if key(name) in numbers:
            raise listing.error(line, f"wire {name!r} is defined twice")
        numbers[key(name)] = len(numbers)

    def number(line: int, name: str, complaint: str) -> int:
        if key(name) not in numbers:
            raise listing.error(line, f"wire {name!r} {complaint}")
        return numbers[key(name)]

    for port in inputs:
        define(*port)
    gates = []
    for line, out, operation, sources in listing.assignments:
        read = tuple(number(line, name, "is used before it is defined") for name in sources)
        gates.append(Gate(operation, read))
        define(line, out)
    outputs = listing.outputs or _evident_outputs(listing, key)
    return Netlist(
        tuple(port.name for port in inputs),
        tuple(gates),
        tuple(number(*port, "is an output, but is never defined") for port in outputs),
        tuple(port.name for port in outputs),
    )


def _unassigned(listing: Listing, key: Callable[[str], str]) -> list[Port]:
    assigned = {key(assignment.out) for assignment in listing.assignments}
    found: dict[str, Port] = {}
    for line, _, _, sources in listing.assignments:
        for name in sources:
            if key(name) not in assigned:
                found.setdefault(key(name), Port(line, name))
                listing.limit_ports(line, len(found))
    # Among inputs x0 to x7, a t99 that nothing assigns is a slip and not a ninth input.
    stems = {_stem(name) for name in assigned}
    strays = [port for name, port in found.items() if _stem(name) in stems]
    if 0 < len(strays) < len(found) - len(strays):
        raise listing.error(strays[0].line, f"wire {strays[0].name!r} is never defined")
    return _in_natural_order(list(found.values()))


def _evident_outputs(listing: Listing, key: Callable[[str], str]) -> list[Port]:
    """The wires that nothing reads, with the few namesakes that also feed gates."""
    read = {key(name) for assignment in listing.assignments for name in assignment.sources}
    wires = [Port(line, out) for line, out, _, _ in listing.assignments if re.match(NAME, out)]
    unread = [port for port in wires if key(port.name) not in read]
    stems = {_stem(key(port.name)) for port in unread}
    family = [port for port in wires if _stem(key(port.name)) in stems]
    set_apart = len(stems) == 1 and len(family) < len(wires) and len(family) <= 2 * len(unread)
    if family != unread and not set_apart:
        names = [port.name for port in _in_natural_order(unread)]
        shown = ", ".join(names[:10]) + ", ..." * (len(names) > 10)
        raise FixgenError(
            f"{listing.source}: the outputs are ambiguous: name them with --outputs "
            f"(nothing reads {shown})"
        )
    listing.limit_ports(family[-1].line, len(family))
    return _in_natural_order(family)


def _stem(name: str) -> str:
    numbered = _NUMBERED.fullmatch(name)
    return f"{numbered[1]}#" if numbered else name


def _in_natural_order(ports: Sequence[Port]) -> list[Port]:
    def pieces(port: Port) -> list[int | str]:
        parts = re.split(r"([0-9]+)", port.name.lower())
        return [int(part) if index % 2 else part for index, part in enumerate(parts)]

    return sorted(ports, key=pieces)
