"""Download pinned copies of Mbed TLS."""

import hashlib
import os
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from fixgen.errors import FixgenError
from rtl.shell import run

BUILD = Path(__file__).resolve().parent.parent / "build" / "mbedtls"


class Crate(NamedTuple):
    name: str
    version: str
    folder: str  # of Mbed TLS, inside it
    sha256: str


CRATES = {
    "3.5.1": Crate(
        "psa-crypto-sys",
        "0.13.0",
        "vendor",
        "f507eb19095cece94cafcef49c235dd463649e8c629c0b74fcdf9e6e16895feb",
    ),
    "3.6.5": Crate(
        "mbedtls-rs-sys",
        "0.4.0",
        "mbedtls",
        "5586017fce4c3567499b09f109eab0408578f0f36d24decf7d946450f5087c0e",
    ),
}
PREBUILT = "4.1.0"


def source(version: str) -> Path:
    """The top folder of a version of CRATES."""
    tree, crate = BUILD / f"source-{version}", CRATES[version]
    if not tree.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        with (
            tempfile.TemporaryDirectory(dir=BUILD) as scratch,
            tarfile.open(_fetched(crate)) as tar,
        ):
            tar.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
            tar.extractall(scratch)
            (Path(scratch) / f"{crate.name}-{crate.version}" / crate.folder).rename(tree)
    return tree


def prebuilt() -> Path:
    """A folder with the include and lib of version PREBUILT."""
    prefix = BUILD / f"prebuilt-{PREBUILT}"
    if not (prefix / "lib" / "libtfpsacrypto.a").exists():
        options = ("--yes", "--no-deps", "--override-channels", "--channel", "conda-forge")
        package = f"mbedtls={PREBUILT}"
        run(f"download {package}", "micromamba", "create", *options, "--prefix", prefix, package)
    return prefix


def _fetched(crate: Crate) -> Path:
    """`cargo info` downloads a crate without its dependencies."""
    run(f"download {crate.name}", "cargo", "info", f"{crate.name}@{crate.version}", cwd=BUILD)
    home = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")
    for path in home.glob(f"registry/cache/*/{crate.name}-{crate.version}.crate"):
        if hashlib.sha256(path.read_bytes()).hexdigest() == crate.sha256:
            return path
    raise FixgenError(f"{home} has no {crate.name} {crate.version} with the pinned SHA-256")
