"""Write a layout that the search found as a file for --from."""

import textwrap
from collections.abc import Iterable

import fixgen
from fixgen.driver import catalogue
from fixgen.driver.output import Selection
from fixgen.files import read_text
from fixgen.ir.nodes import WORD_BITS
from fixgen.layout.layout import Layout
from fixgen.tools.explore.exchanges import homes_of
from fixgen.tools.explore.index_layout import IndexLayout, index_layout_of
from fixgen.tools.explore.search import Candidate, Result


def as_file(selection: Selection, result: Result) -> str:
    candidate, source = result.subject, selection.source
    assert isinstance(candidate, Candidate)
    indexed, family = candidate.indexed, catalogue.cipher_of(selection).family
    found = (
        f"Found by fixgen explore: {result.cycles:.1f} modelled cycles a block "
        f"for {selection.cipher} on {selection.isa}."
    )
    if source and selection.cipher not in catalogue.CIPHERS:
        name = f"VARIANTS[{[it.family for it in source.variants].index(family)}].family"
        head = f"{read_text(source.path).rstrip()}\n\n# {found}\nfrom fixgen import Layout"
    else:
        name = next(name for name in fixgen.__all__ if getattr(fixgen, name) is family)
        head = f'"""{found}"""\n\nfrom fixgen import {name}, Layout'
    first = indexed.layout()
    others = [it for it in dict.fromkeys(candidate.route) if it != first]
    names = {first: "EXPLORED"} | {it: f"EXPLORED_{n}" for n, it in enumerate(others, 2)}
    parts = [head, _definition("EXPLORED", first, indexed)]
    parts += (_definition(names[it], it, index_layout_of(it, indexed.order)) for it in others)
    drift, route = f"period={candidate.period}, fixed={candidate.fixed}", ""
    if candidate.route:
        drift = "route=EXPLORED_ROUTE"
        route = f"EXPLORED_ROUTE = {_listed(names[it] for it in candidate.route)}\n"
    variants = f'VARIANTS = [{name}.variant("explored", EXPLORED, {drift})]'
    return "\n\n\n".join(parts) + f"\n{route}{variants}\n"


def _definition(name: str, layout: Layout, indexed: IndexLayout | None) -> str:
    if indexed:
        statements = indexed.statements()
    else:
        index = f"{layout.bits} * ({layout.cells} * block + cell) + bit"
        statements = [f"homes = {_listed(map(str, homes_of(layout)))}"]
        statements.append(f"return divmod(homes[{index}], {WORD_BITS})")
    body, place = textwrap.indent("\n".join(statements), "    "), f"{name.lower()}_place"
    return f"""def {place}(block, cell, bit):
{body}


{name} = Layout.of({layout.blocks}, {layout.cells}, {layout.bits}, {place})"""


def _listed(items: Iterable[str]) -> str:
    lines = textwrap.wrap(", ".join(items), 76)
    return f"[{lines[0]}]" if len(lines) == 1 else "\n    ".join(["[", *lines]) + "\n]"
