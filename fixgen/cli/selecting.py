"""From a command's flags to the selections that they name."""

import argparse

from fixgen.driver import catalogue
from fixgen.driver.output import Selection
from fixgen.errors import FixgenError


def all_selections(options: argparse.Namespace) -> list[Selection]:
    source = options.source
    goal = "speed" if options.goal is None else options.goal
    isa = options.isa if options.cpu is None else catalogue.processor(options.isa, options.cpu)[0]
    found = list(catalogue.selections(options.cipher, options.variant, isa, goal, source))
    if options.variant is None:
        found = [s for s in found if s.variant == catalogue.default_variant(s.cipher, source)]
    if source and options.cipher is None:
        own = {name for variant in source.variants for name in variant.family.ciphers}
        found = [selection for selection in found if selection.cipher in own] or found
    if isa is None:
        found = [selection for selection in found if selection.isa in catalogue.PAPERS_ISAS]
    names = ("cpu", "reserve", "masking", "order", "leakage", "modes", "apis", "legacy_api")
    extras = {name: getattr(options, name) for name in names}
    extras |= {"wipe": not options.no_wipe, "max_code": options.max_code, "source": source}
    possible, refusals = [], []
    for plain in found:
        try:
            possible.append(
                catalogue.select(plain.cipher, isa or plain.isa, plain.variant, goal, **extras)
            )
        except FixgenError as refusal:
            refusals.append(refusal)
    if not possible:
        raise refusals[0]
    return possible


def require_cipher_and_isa(options: argparse.Namespace) -> None:
    ciphers = catalogue.ciphers_of(options.source)
    if options.cipher is None:
        raise FixgenError(f"--cipher is required: choose from {', '.join(ciphers)}")
    catalogue.processor(options.isa, options.cpu)


def one_selection(options: argparse.Namespace) -> Selection:
    require_cipher_and_isa(options)
    return all_selections(options)[0]
