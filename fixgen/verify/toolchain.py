"""Turn assembly or C into a flash image with a real assembler, compiler and linker."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from fixgen.errors import FixgenError
from fixgen.verify.image import BuildError, Image, functions_in, load_image, loaded_bytes
from fixgen.verify.isa import instruction_set
from fixgen.verify.isa.description import InstructionSet
from fixgen.verify.memory_map import FLASH
from fixgen.verify.meters import METERS

TOOLCHAINS = ("gnu", "llvm", "zig")  # in order of preference
# Each linker's own script puts the tables somewhere else, and GNU's pads writable sections.
SCRIPT = f"""SECTIONS {{
    .text {FLASH:#x} : {{ *(.text .text.*) }}
    .rodata : {{ *(.rodata .rodata.* .srodata .srodata.*) }}
    /DISCARD/ : {{ *(.ARM.exidx* .data .bss) }}
}}
"""
C_FLAGS = ("-std=c99", "-O2", "-ffreestanding", "-fno-asynchronous-unwind-tables", "-I.")
PROBE = {"probe.S": ".text\nnop\n.balign 16\nnop\n"}  # some linkers can't align RISC-V code


class Toolchain(NamedTuple):
    name: str
    isa: InstructionSet
    compiler: tuple[str, ...]
    linker: tuple[str, ...]

    def version(self) -> str:
        """Such as "GCC 12.2.0"."""
        family = "GCC" if self.name == "gnu" else "clang"
        return f"{family} {_run(Path(), *self.compiler, '-dumpversion').strip()}"

    def link(self, texts: Mapping[str, str], flags: Sequence[str] = ()) -> Image:
        """A warning is a BuildError like any error."""
        with self._compiled(texts, flags) as (folder, objects):
            functions = {name: it.stem for it in objects for name in functions_in(it)}
            elf = self._linked(folder, objects, "-e", "0", "--emit-relocs")
            return load_image(elf, self.isa, functions)

    def linked_bytes(
        self, assembly: str, flags: Sequence[str], programs: Iterable[Sequence[str]]
    ) -> list[int]:
        """The flash of each program that calls just those symbols, once the rest is dropped."""
        sizes = []
        with self._compiled({"code.S": assembly}, flags) as (folder, objects):
            for symbols in programs:
                roots = (f"--undefined={it}" for it in symbols)
                elf = self._linked(folder, objects, "-e", symbols[0], "--gc-sections", *roots)
                sizes.append(loaded_bytes(elf))
        return sizes

    @contextmanager
    def _compiled(
        self, texts: Mapping[str, str], flags: Sequence[str]
    ) -> Iterator[tuple[Path, list[Path]]]:
        flags = (*self.isa.compiler_flags, *flags, "-Werror", "-Wa,--fatal-warnings")
        with tempfile.TemporaryDirectory(prefix="fixgen-") as temporary:
            folder, sources = Path(temporary), [it for it in texts if not it.endswith(".h")]
            for name, text in {**texts, "code.ld": SCRIPT}.items():
                (folder / name).write_text(text, encoding="utf-8")
            for source in sources:
                _run(folder, *self.compiler, *flags, "-c", source, "-o", f"{source}.o")
            yield folder, [folder / f"{source}.o" for source in sources]

    def _linked(self, folder: Path, objects: Sequence[Path], *flags: str) -> Path:
        layout = ("-m", self.isa.emulation, "-T", "code.ld", "--fatal-warnings")
        _run(folder, *self.linker, *layout, *flags, *(it.name for it in objects), "-o", "elf")
        return folder / "elf"

    def link_c(self, texts: Mapping[str, str], flags: Sequence[str] = ()) -> Image:
        """Compile at -O2, and link with the few library functions that a compiler may call."""
        read = files("fixgen.verify").joinpath
        # No prefix has a dash, so no generated file has this name.
        runtime = {name: read(name).read_text("utf-8") for name in ("c-runtime.c", "string.h")}
        return self.link({**runtime, **texts}, (*C_FLAGS, "-Wa,--noexecstack", *flags))


def build(isa: str, assembly: str, cpu: str | None = None) -> Image:
    return choose(isa).link({"code.S": assembly}, METERS[cpu].compiler_flags if cpu else ())


def installed(isa: str) -> list[Toolchain]:
    """The toolchains on this machine that can build for `isa`, the preferred one first."""
    return [it for it in _found(instruction_set(isa)) if not _failure(it, os.getenv("PATH"))]


def choose(isa: str) -> Toolchain:
    """The toolchain that FIXGEN_TOOLCHAIN names, or else the first that can build for `isa`."""
    wanted, target = os.getenv("FIXGEN_TOOLCHAIN", ""), instruction_set(isa)
    if wanted and wanted not in TOOLCHAINS:
        raise FixgenError(
            f"unknown FIXGEN_TOOLCHAIN {wanted!r}: choose from {', '.join(TOOLCHAINS)}"
        )
    found = {toolchain.name: toolchain for toolchain in _found(target)}
    if not found:
        raise FixgenError(
            f"no assembler for {isa}: run pip install ziglang, "
            f"or put {target.gnu_prefixes[0]}gcc or clang and ld.lld on PATH"
        )
    if wanted and wanted not in found:
        raise FixgenError(
            f"FIXGEN_TOOLCHAIN {wanted!r} is not installed for {isa}: "
            f"choose from {', '.join(found)}"
        )
    for name in [wanted] if wanted else found:
        if not (cause := _failure(found[name], os.getenv("PATH"))):
            return found[name]
    advice = "" if "zig" in found else "; run pip install ziglang for one that can"
    raise FixgenError(f"the {name} toolchain cannot build for {isa}: {cause}{advice}")


def _found(isa: InstructionSet) -> Iterator[Toolchain]:
    for prefix in isa.gnu_prefixes:
        if shutil.which(f"{prefix}gcc") and shutil.which(f"{prefix}ld"):
            yield Toolchain("gnu", isa, (f"{prefix}gcc",), (f"{prefix}ld",))
            break
    clang, lld = ("clang", f"--target={isa.triple}"), ("ld.lld",)
    if shutil.which("clang") and shutil.which("ld.lld"):
        yield Toolchain("llvm", isa, clang, lld)
    if (wheel := importlib.util.find_spec("ziglang")) and wheel.origin:
        # Not `zig cc`, which would first build its runtime libraries.
        zig = (sys.executable, "-m", "ziglang")
        headers = ("-isystem", str(Path(wheel.origin).parent / "lib" / "include"))
        yield Toolchain("zig", isa, (*zig, *clang, *headers), (*zig, *lld))


@cache
def _failure(toolchain: Toolchain, search_path: str | None) -> str | None:
    """Why it can't build code that is known to be right. `search_path` only keys the cache."""
    try:
        toolchain.link(PROBE)
    except FixgenError as error:
        return str(error)
    return None


def _run(folder: Path, *command: str) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise FixgenError(f"cannot run {command[0]}: {error.strerror}") from error
    if not done.returncode:
        return done.stdout
    lines = done.stderr.splitlines() or [f"{command[0]} exited with {done.returncode}"]
    if done.returncode < 0 or re.search("out of memory|memory exhausted|No space", done.stderr):
        raise FixgenError(f"{command[0]} could not finish: {lines[0]}")
    causes = (line for line in lines if re.search("error|warning|undefined", line, re.I))
    raise BuildError(next(causes, lines[0]).strip())
