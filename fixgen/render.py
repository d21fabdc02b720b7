"""Turn allocated procedures into the text of P.S and P.h."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import jinja2

from fixgen.backends.listing import Comment, Instruction, Line, Mark, Procedure
from fixgen.backends.target import Target
from fixgen.catalogue import CIPHERS
from fixgen.ciphers.scheme import Scheme
from fixgen.errors import FixgenError
from fixgen.ir.nodes import Address, Routine, Table, operands, walk
from fixgen.ir.printer import unique_names
from fixgen.output import Interface, Output, Selection

MAX_PREFIX = 100


@dataclass
class Program:
    target: Target
    small: bool
    procedures: dict[Routine, Procedure] = field(default_factory=dict)  # by what callers name


def checked_prefix(prefix: str | None, selection: Selection) -> str:
    if prefix is None:
        parts = (selection.cipher, selection.variant, selection.isa, selection.goal)
        return "_".join(parts).replace("-", "_").replace("+", "plus").removesuffix("_speed")
    if len(prefix) > MAX_PREFIX:
        raise FixgenError(f"the prefix is longer than {MAX_PREFIX} characters")
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", prefix):
        raise FixgenError(
            f"the prefix {prefix!r} is not a C identifier: use letters, digits and _, "
            "and no digit first"
        )
    return prefix


def count_instructions(procedure: Procedure, target: Target) -> int:
    lines = target.write(procedure, defaultdict(str), False)
    return sum(isinstance(line, Instruction) for line in lines)


def render(
    program: Program, scheme: Scheme, selection: Selection, prefix: str, *, with_own_plans: bool
) -> Output:
    functions = scheme.functions()
    interface = Interface(
        prefix,
        scheme.block_bytes,
        scheme.blocks,
        scheme.key_bytes,
        scheme.keys_words,
        tuple(functions),
        scheme.table_lookups,
    )
    aliases = {name: other for name, other in functions.items() if isinstance(other, str)}
    command = f"fixgen emit {selection.flags} --prefix {prefix}" + " --plans DIR" * with_own_plans
    title = f"{CIPHERS[selection.cipher].title}, {selection.variant}, for {program.target.title}"
    facts = {
        "api": interface,
        "command": command,
        "title": title,
    }
    assembly = render_assembly(program, prefix, interface.functions, aliases, facts)
    return Output(selection, interface, assembly, _template("header.h.j2").render(facts))


def render_assembly(
    program: Program,
    prefix: str,
    exported: Sequence[str],
    aliases: Mapping[str, str],
    facts: Mapping[str, object],
) -> str:
    tables = dict.fromkeys(
        operand.base
        for procedure in program.procedures.values()
        for statement in walk(procedure.routine.body)
        for operand in operands(statement)
        if isinstance(operand, Address) and isinstance(operand.base, Table)
    )
    things: list[Routine | Table] = [*program.procedures, *tables]
    names = unique_names(things)
    symbols = {thing: f"{prefix}_{name}" for thing, name in names.items()}
    procedures = [
        {
            "name": names[source],
            "symbol": symbols[source],
            "exported": names[source] in exported,
            "is_subroutine": procedure.return_address is not None,
            "aliases": [f"{prefix}_{a}" for a, other in aliases.items() if other == names[source]],
            "lines": "\n".join(_lines(program.target.write(procedure, symbols, program.small))),
        }
        for source, procedure in program.procedures.items()
    ]
    data = [{"symbol": symbols[table], "rows": list(_rows(table.data))} for table in tables]
    return _template("assembly.S.j2").render(
        facts, directives=program.target.directives, procedures=procedures, tables=data
    )


def _lines(lines: Sequence[Line]) -> Iterator[str]:
    heading = None
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        if isinstance(line, Mark):
            yield f"{line.name}:"
        elif isinstance(line, Instruction):
            text = f"    {line.mnemonic:<8}{line.operands}"
            yield f"{text:<40}/* {line.note} */" if line.note else text.rstrip()
        elif line != heading and not isinstance(following, Comment):
            heading = line
            # A heading is anyone's text, and must not be able to end its comment.
            yield f"\n    /* {re.sub(r'[^ -~]|[*?]', ' ', line.text).replace(chr(92), ' ')} */"


def _rows(data: bytes) -> Iterator[str]:
    for start in range(0, len(data), 16):
        yield ", ".join(f"{byte:#04x}" for byte in data[start : start + 16])


@functools.cache
def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("fixgen.templates", "."),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name)
