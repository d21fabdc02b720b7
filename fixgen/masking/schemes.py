"""The masking schemes by name, and what each can be applied to."""

from collections.abc import Sequence
from dataclasses import dataclass

from fixgen.errors import FixgenError
from fixgen.ir.nodes import Function
from fixgen.masking import gadgets
from fixgen.masking.rewriter import Rewriter
from fixgen.masking.sharing import FreshGadgets, SecAnd
from fixgen.masking.two_bit import TwoBitBlocks, TwoBitSchedule
from fixgen.output import Selection

MASKINGS = ("trichina", "two-bit", "secand", "isw")
LEAKAGE_MODELS = ("transitions", "values")
MAX_ORDER = 7
MASKED_FUNCTIONS = ("keyschedule", "encrypt", "keyschedule_dec", "decrypt")


@dataclass(frozen=True)
class MaskedProgram:
    functions: list[Function]
    shares: int
    keys_words: int
    random_words: dict[str, int]  # by function


def require_sound(selection: Selection, applicable: Sequence[str]) -> None:
    """`applicable` lists the schemes whose conditions this variant meets."""
    masking, name = selection.masking, f"{selection.cipher} {selection.variant}"
    if selection.isa == "c":
        raise FixgenError(
            "a compiler may recombine the shares of masked C: choose armv7m, rv32i or rv32e"
        )
    if not applicable:
        raise FixgenError(f"{name} indexes tables with secrets: choose a sliced variant to mask")
    if masking not in applicable:
        reason = {
            "trichina": "it is offered for AES, where secand is unsafe",
            "two-bit": "it needs two AES blocks, fully- or semi-fixsliced",
            "secand": "it leaks unless every product is added to another slice",
        }[str(masking)]
        raise FixgenError(f"no {masking} for {name}: {reason}; choose from {', '.join(applicable)}")
    if selection.order != 1 and masking != "isw":
        raise FixgenError(f"{masking} is of order 1 only: choose isw for --order {selection.order}")
    if not 1 <= selection.order <= MAX_ORDER:
        raise FixgenError(f"--order takes 1 to {MAX_ORDER}")


def mask(
    functions: Sequence[Function], selection: Selection, key_bytes: int, keys_words: int
) -> MaskedProgram:
    shares, cuts = selection.order + 1, selection.hides_transitions
    schedules: Rewriter
    blocks: Rewriter
    if selection.masking == "two-bit":
        schedules = TwoBitSchedule(shares, key_bytes, keys_words, cuts=cuts)
        blocks = TwoBitBlocks(shares, key_bytes, keys_words, cuts=cuts)
        keys_words += keys_words // 4
    else:
        if selection.masking == "secand":
            schedules = blocks = SecAnd(shares, key_bytes, keys_words, cuts=cuts)
        else:
            schedules = blocks = fresh = FreshGadgets(shares, key_bytes, keys_words, cuts=cuts)
            fresh.gadget = gadgets.trichina if selection.masking == "trichina" else gadgets.isw
        keys_words *= shares
    masked = [(schedules if f.name == "keyschedule" else blocks).function(f) for f in functions]
    drawn = {function.name: count for function, count in masked}
    return MaskedProgram([function for function, _ in masked], shares, keys_words, drawn)
