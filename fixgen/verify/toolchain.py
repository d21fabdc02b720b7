"""Turn assembly or C into a flash image with a real assembler, compiler and linker."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from fixgen.errors import FixgenError

FLASH = 0x1_0000
TOOLCHAINS = ("gnu", "llvm", "zig")  # in order of preference
# Each linker's own script puts the tables somewhere else, and GNU's pads writable sections.
SCRIPT = f"""SECTIONS {{
    .text {FLASH:#x} : {{ *(.text .text.*) }}
    .rodata : {{ *(.rodata .rodata.* .srodata .srodata.*) }}
    /DISCARD/ : {{ *(.ARM.exidx*) }}
}}
"""
C_RUNS_ON = "rv32i"  # where a misaligned access, which portable C must not make, is a fault
C_FLAGS = ("-std=c99", "-O2", "-ffreestanding", "-fno-asynchronous-unwind-tables", "-I.")


class BuildError(FixgenError):
    """The code is at fault, not the toolchain."""


@dataclass(frozen=True)
class Target:
    gnu_prefixes: tuple[str, ...]
    triple: str
    flags: tuple[str, ...]  # Unicorn is lenient, so these police the instruction set
    emulation: str


RISCV_PREFIXES = ("riscv64-unknown-elf-", "riscv32-unknown-elf-", "riscv-none-elf-")
TARGETS = {
    "armv7m": Target(
        ("arm-none-eabi-",), "thumbv7m-none-eabi", ("-mcpu=cortex-m3", "-mthumb"), "armelf"
    ),
    "rv32i": Target(
        RISCV_PREFIXES,
        "riscv32-unknown-elf",
        ("-march=rv32i", "-mabi=ilp32", "-mno-relax"),
        "elf32lriscv",
    ),
    "rv32e": Target(
        RISCV_PREFIXES,
        "riscv32-unknown-elf",
        ("-march=rv32e", "-mabi=ilp32e", "-mno-relax"),
        "elf32lriscv",
    ),
}


@dataclass(frozen=True)
class Toolchain:
    name: str
    compiler: tuple[str, ...]
    linker: tuple[str, ...]


class Compiler(NamedTuple):
    """A way to run C: the processor, and a toolchain that builds for it."""

    isa: str
    toolchain: Toolchain

    def version(self) -> str:
        """Such as "GCC 12.2.0"."""
        family = "GCC" if self.toolchain.name == "gnu" else "clang"
        return f"{family} {_run(Path(), *self.toolchain.compiler, '-dumpversion').strip()}"


@dataclass(frozen=True)
class Image:
    """A linked program. `flash` starts at the address FLASH."""

    flash: bytes
    symbols: dict[str, int]
    exports: dict[str, int]  # the symbols that a caller can link to

    def read(self, address: int, size: int) -> bytes:
        """Fewer bytes, or none, outside flash."""
        return self.flash[address - FLASH : address - FLASH + size] if address >= FLASH else b""

    def place(self, address: int) -> str:
        """Name a code address by the nearest symbol before it."""
        # A function's address is odd in Thumb code.
        before = [(at & ~1, name) for name, at in self.symbols.items() if at & ~1 <= address]
        if not before or address >= FLASH + len(self.flash):
            return f"{address:#x}"
        start, name = max(before)
        return f"{name}+{address - start:#x}"


def installed(isa: str) -> list[Toolchain]:
    """The toolchains on this machine that can build for `isa`, the preferred one first."""
    if isa not in TARGETS:
        raise FixgenError(f"cannot run code for '{isa}': choose from {', '.join(TARGETS)}")
    target, found = TARGETS[isa], []
    for prefix in target.gnu_prefixes:
        if shutil.which(f"{prefix}gcc") and shutil.which(f"{prefix}ld"):
            found.append(Toolchain("gnu", (f"{prefix}gcc",), (f"{prefix}ld",)))
            break
    clang, lld = ("clang", f"--target={target.triple}"), ("ld.lld",)
    if shutil.which("clang") and shutil.which("ld.lld"):
        found.append(Toolchain("llvm", clang, lld))
    if (wheel := importlib.util.find_spec("ziglang")) and wheel.origin:
        # Not `zig cc`, which would first build its runtime libraries.
        zig = (sys.executable, "-m", "ziglang")
        headers = ("-isystem", str(Path(wheel.origin).parent / "lib" / "include"))
        found.append(Toolchain("zig", (*zig, *clang, *headers), (*zig, *lld)))
    return found


def choose(isa: str) -> Toolchain:
    """The toolchain that FIXGEN_TOOLCHAIN names, or else the preferred one."""
    isa = C_RUNS_ON if isa == "c" else isa
    wanted, found = os.environ.get("FIXGEN_TOOLCHAIN", ""), installed(isa)
    if wanted and wanted not in TOOLCHAINS:
        raise FixgenError(
            f"unknown FIXGEN_TOOLCHAIN {wanted!r}: choose from {', '.join(TOOLCHAINS)}"
        )
    if not found:
        raise FixgenError(
            f"no assembler for {isa}: run pip install ziglang, "
            f"or put {TARGETS[isa].gnu_prefixes[0]}gcc or clang and ld.lld on PATH"
        )
    for toolchain in found:
        if wanted in ("", toolchain.name):
            return toolchain
    names = ", ".join(toolchain.name for toolchain in found)
    raise FixgenError(
        f"FIXGEN_TOOLCHAIN {wanted!r} is not installed for {isa}: choose from {names}"
    )


def build(isa: str, assembly: str) -> Image:
    """Preprocess, assemble and link. A warning is a BuildError like any error."""
    return _build(isa, choose(isa), {"code.S": assembly})


def build_c(compiler: Compiler, sources: dict[str, str]) -> Image:
    """Compile at -O2, and link with the few library functions that a compiler may call."""
    read = files("fixgen.verify").joinpath
    # No prefix has a dash, so no generated file has this name.
    runtime = {name: read(name).read_text("utf-8") for name in ("c-runtime.c", "string.h")}
    return _build(*compiler, runtime | sources, C_FLAGS)


def _build(
    isa: str, toolchain: Toolchain, texts: dict[str, str], flags: tuple[str, ...] = ()
) -> Image:
    target = TARGETS[isa]
    objects = {name: f"{name}.o" for name in texts if not name.endswith(".h")}
    with tempfile.TemporaryDirectory(prefix="fixgen-") as temporary:
        folder = Path(temporary)
        for name, text in (texts | {"code.ld": SCRIPT}).items():
            (folder / name).write_text(text, encoding="utf-8")
        flags = (*target.flags, *flags, "-Werror", "-Wa,--fatal-warnings")
        for source, result in objects.items():
            _run(folder, *toolchain.compiler, *flags, "-c", source, "-o", result)
            _refuse_static_data(folder / result)
        layout = ("-m", target.emulation, "-T", "code.ld", "-e", "0", "--fatal-warnings")
        _run(folder, *toolchain.linker, *layout, *objects.values(), "-o", "code.elf")
        return _load(folder / "code.elf")


def _run(folder: Path, *command: str) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise FixgenError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        lines = done.stderr.splitlines() or [f"{command[0]} exited with {done.returncode}"]
        causes = (line for line in lines if re.search("error|warning|undefined", line, re.I))
        raise BuildError(next(causes, lines[0]).strip())
    return done.stdout


def _refuse_static_data(path: Path) -> None:
    with path.open("rb") as stream:
        for section in ELFFile(stream).iter_sections():
            if section["sh_flags"] & SH_FLAGS.SHF_WRITE and section["sh_size"]:
                raise BuildError(f"writable static data in section {section.name}")
            if isinstance(section, SymbolTableSection):
                for symbol in section.iter_symbols():
                    if symbol["st_shndx"] == "SHN_COMMON":
                        raise BuildError(f"writable static data in common symbol {symbol.name}")


def _load(path: Path) -> Image:
    flash, symbols, exports = bytearray(), {}, {}
    with path.open("rb") as stream:
        for section in ELFFile(stream).iter_sections():
            if isinstance(section, SymbolTableSection):
                for symbol in section.iter_symbols():
                    # Linkers and assemblers add symbols of their own, which name no function.
                    if symbol.name[:1] in ("", "$", ".") or symbol["st_shndx"] == "SHN_ABS":
                        continue
                    symbols[symbol.name] = symbol["st_value"]
                    if symbol["st_info"]["bind"] != "STB_LOCAL":
                        exports[symbol.name] = symbol["st_value"]
            elif section["sh_flags"] & SH_FLAGS.SHF_ALLOC and section["sh_size"]:
                start, data = section["sh_addr"] - FLASH, section.data()
                if start < 0:
                    raise BuildError(f"section {section.name} was linked below the start of flash")
                flash += bytes(max(0, start - len(flash)))
                flash[start : start + len(data)] = data
    return Image(bytes(flash), symbols, exports)
