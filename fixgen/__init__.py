"""The public interface: what a --from file defines ciphers with, and what a build script calls.

Everything else in the package may change. docs/language.md describes these.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fixgen.ciphers.aes.cipher import AES
    from fixgen.ciphers.aes.rounds import AES_MIX_COLUMNS, AES_SBOX
    from fixgen.ciphers.ascon import ASCON
    from fixgen.ciphers.checking import Feistel
    from fixgen.ciphers.family import Family
    from fixgen.ciphers.gift.cipher import GIFT64, GIFT128
    from fixgen.ciphers.layers import AddConstant, AddKey, Mix, Permute
    from fixgen.ciphers.on_words import OnWords
    from fixgen.ciphers.permutation import Permutation
    from fixgen.ciphers.round_keys import RoundKey, Tweak
    from fixgen.ciphers.sbox import Sbox
    from fixgen.ciphers.skinny.cipher import SKINNY128
    from fixgen.ciphers.spn import Spn
    from fixgen.driver.catalogue import select
    from fixgen.driver.pipeline import generate
    from fixgen.errors import FixgenError
    from fixgen.ir.builder import Word
    from fixgen.ir.steps import step
    from fixgen.layout.layout import Layout
    from fixgen.layout.state import State
    from fixgen.specification import Duplex, Sponge

__all__ = [
    "AES",
    "AES_MIX_COLUMNS",
    "AES_SBOX",
    "ASCON",
    "GIFT64",
    "GIFT128",
    "SKINNY128",
    "AddConstant",
    "AddKey",
    "Duplex",
    "Family",
    "Feistel",
    "FixgenError",
    "Layout",
    "Mix",
    "OnWords",
    "Permutation",
    "Permute",
    "RoundKey",
    "Sbox",
    "Spn",
    "Sponge",
    "State",
    "Tweak",
    "Word",
    "generate",
    "select",
    "step",
]

# Imported on demand, so that the command can deal with Ctrl-C before anything slow is loaded.
_MODULES = {
    "driver.catalogue": ("select",),
    "ciphers.aes.cipher": ("AES",),
    "ciphers.gift.cipher": ("GIFT64", "GIFT128"),
    "ciphers.layers": ("AddConstant", "AddKey", "Mix", "Permute"),
    "ciphers.aes.rounds": ("AES_MIX_COLUMNS", "AES_SBOX"),
    "ciphers.family": ("Family",),
    "ciphers.round_keys": ("RoundKey", "Tweak"),
    "ciphers.checking": ("Feistel",),
    "ciphers.on_words": ("OnWords",),
    "ir.builder": ("Word",),
    "ir.steps": ("step",),
    "ciphers.sbox": ("Sbox",),
    "ciphers.skinny.cipher": ("SKINNY128",),
    "ciphers.spn": ("Spn",),
    "ciphers.ascon": ("ASCON",),
    "ciphers.permutation": ("Permutation",),
    "specification": ("Duplex", "Sponge"),
    "errors": ("FixgenError",),
    "layout.layout": ("Layout",),
    "layout.state": ("State",),
    "driver.pipeline": ("generate",),
}

if not TYPE_CHECKING:  # or a misspelt name would pass a user's type check

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(importlib.import_module(f"fixgen.{module}"), name)
        raise AttributeError(f"fixgen has no {name!r}: choose from {', '.join(__all__)}")
