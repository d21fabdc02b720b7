"""Unicorn and capstone, imported in the one way that a type checker can follow."""

from collections.abc import Callable

import capstone  # type: ignore[import-untyped, unused-ignore]

# The package's top level offers its untyped Python 2 classes under the same names.
from unicorn.unicorn_py3.unicorn import Uc, UcError

__all__ = ["Uc", "UcError", "disassemble_riscv", "disassemble_thumb"]


def _disassembler(architecture: int, mode: int) -> Callable[[bytes], str]:
    engine = capstone.Cs(architecture, mode)

    def disassemble(code: bytes) -> str:
        # The text is far quicker to get than capstone's structured operands.
        for _, _, name, operands in engine.disasm_lite(code, 0, 1):
            return f"{name} {operands}".strip()
        return "undefined"

    return disassemble


disassemble_thumb = _disassembler(
    capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS
)
disassemble_riscv = _disassembler(
    capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32 | capstone.CS_MODE_RISCVC
)
