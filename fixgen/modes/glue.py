"""Which modes a selection can have, and the C files that they need."""

from collections.abc import Callable

from fixgen.errors import FixgenError
from fixgen.output import Selection

MODES = ("ctr", "cbc", "gcm", "ccm", "cofb")


def require_possible(selection: Selection) -> None:
    if selection.modes and not selection.cipher.startswith("aes"):
        raise FixgenError(f"{selection.cipher} has no such mode")


def needs_assembly_ctr(selection: Selection) -> bool:
    """Whether P.S defines P_ctr."""
    return "ctr" in selection.modes and selection.isa != "c" and not selection.masking


def sources(selection: Selection, prefix: str, render: Callable[..., str]) -> dict[str, str]:
    return {}
