"""What can be selected, and how users may spell it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from fixgen.backends.armv7m import ARMV7M
from fixgen.backends.reserving import canonical_registers, without_registers
from fixgen.backends.rv32i import RV32E, RV32I
from fixgen.backends.target import Target
from fixgen.ciphers.aes import variants as aes
from fixgen.ciphers.gift import variants as gift
from fixgen.ciphers.scheme import Scheme
from fixgen.ciphers.skinny import variants as skinny
from fixgen.errors import FixgenError
from fixgen.masking.schemes import LEAKAGE_MODELS, MASKINGS, require_sound
from fixgen.modes.glue import MODES, needs_assembly_ctr, require_possible
from fixgen.output import Selection

CIPHERS = {cipher.name: cipher for cipher in (*aes.CIPHERS, *gift.CIPHERS, *skinny.CIPHERS)}
TARGETS = {target.name: target for target in (ARMV7M, RV32I, RV32E)}
ISAS = (*TARGETS, "c")
VARIANTS = tuple(dict.fromkeys(name for cipher in CIPHERS.values() for name in cipher.variants))
GOALS = ("speed", "size")
DEFAULT_VARIANT = "fully-fixsliced"


def canonical(what: str, given: str, choices: Iterable[str]) -> str:
    """The choice that `given` names, in any letter case and with or without its dashes."""
    by_spelling = {choice.replace("-", ""): choice for choice in choices}
    try:
        return by_spelling[given.lower().replace("-", "")]
    except KeyError:
        valid = ", ".join(by_spelling.values())
        raise FixgenError(f"unknown {what} {given!r}: choose from {valid}") from None


def select(
    cipher: str,
    isa: str,
    variant: str = DEFAULT_VARIANT,
    goal: str = "speed",
    *,
    reserve: Sequence[str] = (),
    wipe: bool = True,
    masking: str | None = None,
    order: int = 1,
    leakage: str | None = None,
    modes: Sequence[str] = (),
    legacy_api: bool = False,
) -> Selection:
    (selection,) = selections(cipher, variant, isa, goal)
    if masking is not None:
        model = canonical(
            "leakage model", "transitions" if leakage is None else leakage, LEAKAGE_MODELS
        )
        scheme = canonical("masking", masking, MASKINGS)
        selection = replace(selection, masking=scheme, order=order, leakage=model)
        require_sound(selection, schemes_of(selection)[0].maskings)
    elif order != 1 or leakage is not None:
        raise FixgenError(
            f"--order and --leakage need --masking: choose from {', '.join(MASKINGS)}"
        )
    named = {canonical("mode", mode, MODES) for mode in modes}
    modes = tuple(mode for mode in MODES if mode in named)
    selection = replace(selection, modes=modes, legacy_api=legacy_api)
    require_possible(selection)
    if selection.isa not in TARGETS:
        if reserve:
            raise FixgenError(f"C has no registers to reserve: choose from {', '.join(TARGETS)}")
        return selection
    arguments = 5 if needs_assembly_ctr(selection) else 4 if masking else 3
    reserved = canonical_registers(TARGETS[selection.isa], reserve, arguments)
    return replace(selection, reserved=reserved, wipe=wipe)


def schemes_of(selection: Selection) -> Sequence[Scheme]:
    return CIPHERS[selection.cipher].variants[selection.variant]()


def target_of(selection: Selection) -> Target:
    return without_registers(TARGETS[selection.isa], selection.reserved)


def selections(
    cipher: str | None = None,
    variant: str | None = None,
    isa: str | None = None,
    goal: str | None = None,
) -> Iterator[Selection]:
    """Every selection that has the given names."""

    def among(what: str, given: str | None, choices: Iterable[str]) -> list[str]:
        return list(choices) if given is None else [canonical(what, given, choices)]

    ciphers, variants = among("cipher", cipher, CIPHERS), among("variant", variant, VARIANTS)
    isas, goals = among("ISA", isa, ISAS), among("goal", goal, GOALS)
    pairs = [(c, v) for c in ciphers for v in CIPHERS[c].variants if v in variants]
    if not pairs:
        valid = ", ".join(CIPHERS[ciphers[0]].variants)
        raise FixgenError(f"{ciphers[0]} has no variant {variants[0]}: choose from {valid}")
    return (Selection(*pair, i, g) for pair in pairs for i in isas for g in goals)
