"""The masking schemes by name, and what each can be applied to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fixgen.contract import Holds, Masking, Signature, Sizes
from fixgen.errors import FixgenError
from fixgen.ir.nodes import Function
from fixgen.masking import gadgets
from fixgen.masking.rewriter import Rewriter
from fixgen.masking.sharing import FreshGadgets, SecAnd
from fixgen.masking.two_bit import TwoBitBlocks, TwoBitSchedule

MASKINGS = ("trichina", "two-bit", "secand", "isw")
LEAKAGE_MODELS = ("transitions", "values")
MAX_ORDER = 7


@dataclass(frozen=True)
class MaskedProgram:
    functions: list[Function]
    signatures: list[Signature]
    sizes: Sizes


def require_sound(masking: Masking, name: str, applicable: Sequence[str]) -> None:
    """`applicable` lists the schemes whose conditions the variant called `name` meets."""
    scheme, order = masking.scheme, masking.order
    if not applicable:
        raise FixgenError(f"{name} indexes tables with secrets: choose a sliced variant to mask")
    if scheme not in applicable:
        reason = {
            "trichina": "it is offered for AES, where secand is unsafe",
            "two-bit": "it needs two AES blocks, fully- or semi-fixsliced",
            "secand": "it leaks unless every product is added to another slice",
        }[scheme]
        raise FixgenError(f"no {scheme} for {name}: {reason}; choose from {', '.join(applicable)}")
    if order != 1 and scheme != "isw":
        raise FixgenError(f"{scheme} is of order 1 only: choose isw for --order {order}")
    if not 1 <= order <= MAX_ORDER:
        raise FixgenError(f"--order takes 1 to {MAX_ORDER}")


def mask(
    functions: Sequence[Function], signatures: Sequence[Signature], sizes: Sizes, masking: Masking
) -> MaskedProgram:
    shares, cuts = masking.shares, masking.hides_transitions
    keys_words = sizes.keys_words
    schedules: Rewriter
    blocks: Rewriter
    if masking.scheme == "two-bit":
        schedules = TwoBitSchedule(shares, keys_words, cuts=cuts)
        blocks = TwoBitBlocks(shares, keys_words, cuts=cuts)
        keys_words += keys_words // 4
    else:
        if masking.scheme == "secand":
            schedules = blocks = SecAnd(shares, keys_words, cuts=cuts)
        else:
            schedules = blocks = fresh = FreshGadgets(shares, keys_words, cuts=cuts)
            fresh.gadget = gadgets.trichina if masking.scheme == "trichina" else gadgets.isw
        keys_words *= shares
    key_bytes = {it.name: it.bytes_of(Holds.KEY) for it in signatures}
    masked = [
        (schedules if key_bytes[it.name] else blocks).function(it, key_bytes[it.name])
        for it in functions
    ]
    drawn = {function.name: count for function, count in masked}
    drawn |= {it.name: max(drawn[part] for part in it.parts) for it in signatures if it.parts}
    return MaskedProgram(
        [function for function, _ in masked],
        [it.masked(shares, keys_words, drawn[it.alias_of or it.name]) for it in signatures],
        replace(sizes, keys_words=keys_words),
    )
