"""Build Mbed TLS with or without a drop-in, as docs/mbedtls.md tells users to. Objects are kept."""

import functools
import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fixgen.cli import main as fixgen
from fixgen.errors import FixgenError
from mbedtls_suites.sources import BUILD, source
from rtl.shell import run

C = Path(__file__).resolve().parent / "c"
_WARNINGS = ("-std=c99", "-Wall", "-Wextra", "-Wshadow", "-Wmissing-prototypes", "-Werror")
_MODULES = """
    aes aesce aesni aria asn1parse asn1write block_cipher camellia ccm chacha20 chachapoly cipher
    cipher_wrap cmac constant_time ctr_drbg des entropy entropy_poll gcm hmac_drbg md nist_kw
    platform platform_util poly1305 psa_crypto psa_crypto_aead psa_crypto_cipher psa_crypto_client
    psa_crypto_driver_wrappers_no_static psa_crypto_hash psa_crypto_mac psa_crypto_slot_management
    psa_crypto_ecp psa_crypto_rsa psa_util sha256
"""
_RULES = """\
rule compile
  command = $cc $flags -MD -MF $out.d -c $in -o $out
  depfile = $out.d
rule link
  command = $cc $in $flags -Wl,--gc-sections -o $out
"""


class Platform(NamedTuple):
    name: str
    target: str  # fixgen's flags
    compiler: str
    link_flags: tuple[str, ...] = ()
    start: tuple[Path, ...] = ()
    emulator: tuple[str, ...] = ()


HOST = Platform("host", "--isa c", "cc -O1")
CORTEX_M4 = Platform(
    "cortex-m4",
    "--cpu cortex-m4",
    "arm-none-eabi-gcc -O2 -mcpu=cortex-m4 -mthumb",
    ("--specs=rdimon.specs", "-Wl,--section-start=.vectors=0,-u,vectors,-z,noexecstack"),
    (C / "vectors.c",),
    ("qemu-system-arm", "-M", "mps2-an386", "-display", "none", "-semihosting", "-kernel"),
)


def write(path: Path, text: str) -> Path:
    """An unchanged file keeps its date, so that nothing is compiled again."""
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return path


def _named(*words: str) -> str:
    return "-".join(" ".join(words).replace("--", "").split())


@functools.cache
def emitted(flags: str) -> Path:
    """The folder of both drop-ins, with the prefix p."""
    folder = BUILD / "emitted" / _named(flags)
    fresh = folder.with_suffix(".new")
    apis = ("--api", "psa", "--api", "mbedtls")
    if fixgen(["emit", *flags.split(), *apis, "--prefix", "p", "-o", str(fresh)]):
        raise FixgenError(f"cannot emit {flags}")
    for path in fresh.iterdir():
        write(folder / path.name, path.read_text())
    shutil.rmtree(fresh)
    return folder


def register(generated: Path, tree: Path) -> None:
    run("register the driver", sys.executable, generated / "p_psa_register.py", tree)


@dataclass(frozen=True)
class Build:
    version: str
    platform: Platform
    api: str = ""  # none: the library as it comes
    selection: str = "--cipher aes"
    config: str = "config.h"

    @property
    def generated(self) -> Path:
        return emitted(f"{self.selection} {self.platform.target}")

    @property
    def folder(self) -> Path:
        drop_in = (self.api, self.selection) if self.api else ("stock",)
        return BUILD / _named(self.version, self.platform.name, *drop_in, Path(self.config).stem)

    @functools.cached_property
    def tree(self) -> Path:
        if self.api != "psa":
            return source(self.version)
        tree = self.folder / "source"
        for part in ("include", "library"):
            if not (tree / part).exists():
                shutil.copytree(source(self.version) / part, tree / part)
        register(self.generated, tree)
        return tree

    @property
    def flags(self) -> list[str]:
        flags = [f"-I{self.tree / 'include'}", f'-DMBEDTLS_CONFIG_FILE="{C / self.config}"']
        flags += [f"-I{self.generated}"] if self.api else []
        if self.api == "psa":
            flags.append("-DWITH_DRIVER")  # for psa_only.h
        if self.api == "mbedtls":
            flags.append('-DMBEDTLS_USER_CONFIG_FILE="p_mbedtls_config.h"')
        return flags

    def drop_in(self, api: str) -> list[Path]:
        folder = self.generated
        return [*folder.glob("p.[cS]"), *sorted(folder.glob(f"p_{api}_*.c"))]

    def program(
        self,
        name: str,
        sources: Iterable[Path],
        flags: Sequence[str] = (),
        link_flags: Sequence[str] | None = None,
    ) -> Path:
        """`flags` are for these sources alone. `link_flags` replace the platform's."""
        library = (self.tree / "library" / f"{module}.c" for module in _MODULES.split())
        jobs = {path: self.flags for path in library if path.exists()}
        ours = self.drop_in(self.api) if self.api else []
        jobs |= {path: [*self.flags, *_WARNINGS] for path in ours}
        jobs |= {path: [*self.flags, *flags] for path in sources}
        jobs |= {path: [] for path in self.platform.start if link_flags is None}
        linking = [*(self.platform.link_flags if link_flags is None else link_flags)]
        linking += [flag for flag in flags if flag.startswith("-Wl,")]
        lines = [f"cc = {self.platform.compiler} -ffunction-sections -fdata-sections", _RULES]
        for path, its_flags in jobs.items():
            compiling = shlex.join(flag for flag in its_flags if not flag.startswith("-Wl,"))
            escaped = str(path).replace(" ", "$ ")
            lines += [f"build {path.name}.o: compile {escaped}", f"  flags = {compiling}"]
        objects = " ".join(f"{path.name}.o" for path in jobs)
        lines += [f"build {name}: link {objects}", f"  flags = {shlex.join(linking)}\n"]
        write(self.folder / "build.ninja", "\n".join(lines))
        run(f"build {self.folder / name}", "ninja", "-j1", "--quiet", "-C", self.folder)
        return self.folder / name
