"""From a selection to its functions in IR, and the interface that they make up."""

import contextlib
from dataclasses import dataclass, replace

from fixgen.backends.c import C_COSTS
from fixgen.catalogue import TARGETS, schemes_of
from fixgen.ir.builder import Library
from fixgen.ir.nodes import Function
from fixgen.masking.schemes import MASKED_FUNCTIONS, mask
from fixgen.modes.ctr import counter_mode
from fixgen.modes.glue import needs_assembly_ctr
from fixgen.output import Interface, Selection
from fixgen.passes.build import build, cheapest_scheme
from fixgen.source import running


@dataclass(frozen=True)
class Design:
    functions: list[Function]
    aliases: dict[str, str]
    interface: Interface


def trace(selection: Selection, prefix: str = "") -> Design:
    with running(selection.source.path) if selection.source else contextlib.nullcontext():
        return _traced(selection, prefix)


def _traced(selection: Selection, prefix: str) -> Design:
    costs = TARGETS[selection.isa].costs if selection.isa in TARGETS else C_COSTS
    library = Library(replace(costs, masked=selection.masking is not None))
    scheme = cheapest_scheme(schemes_of(selection), library)
    writers = {
        name: writer
        for name, writer in scheme.functions().items()
        if name in MASKED_FUNCTIONS or not selection.masking
    }
    aliases = {name: other for name, other in writers.items() if isinstance(other, str)}
    functions = [build(name, x, library) for name, x in writers.items() if not isinstance(x, str)]
    if needs_assembly_ctr(selection):
        unaligned = TARGETS[selection.isa].unaligned_words
        ctr = counter_mode(scheme, caching=selection.goal == "speed", unaligned_words=unaligned)
        functions.append(build("ctr", ctr, library))
    interface = Interface(
        prefix,
        scheme.block_bytes,
        scheme.blocks,
        scheme.key_bytes,
        scheme.keys_words,
        tuple(writers),
        tuple(name for name in scheme.table_lookups if name in writers),
    )
    if selection.masking:
        masked = mask(functions, selection, scheme.key_bytes, scheme.keys_words)
        functions, drawn = masked.functions, masked.random_words
        interface = replace(
            interface,
            keys_words=masked.keys_words,
            shares=masked.shares,
            random_words=max(drawn["encrypt"], drawn["decrypt"]),
            keyschedule_random_words=drawn["keyschedule"],
        )
    return Design(functions, aliases, interface)
