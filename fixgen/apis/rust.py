"""`--api rust`: a no_std crate with the RustCrypto traits."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from fixgen.apis.api import Api, File, Request
from fixgen.backends.isa import march
from fixgen.backends.isa.armv7m import ARMV7EM
from fixgen.backends.targets import CPUS
from fixgen.contract import Holds, Interface, Parameter
from fixgen.modes import detached

# Stable Rust reports no features of an Arm target, so its name has to tell.
_THUMB_2 = ("thumbv7m", "thumbv7em", "thumbv8m.main")
_ARM_TARGETS = {"armv6m": ("thumbv6m", "thumbv8m.base", *_THUMB_2), "armv7m": _THUMB_2}
_STAND_INS = {"m": "zmmul", "zbb": "zbkb", "zbkc": "zbc"}  # have what the code uses of each


class _Processor(NamedTuple):
    """What the build script asks of the target."""

    targets: tuple[str, ...]  # its name starts with one of these
    extensions: Mapping[str, str | None] = {}  # RISC-V's, each with the one that does as well
    dsp: bool = False


def _processor(interface: Interface) -> _Processor | None:
    if interface.portable:
        return None
    if march.is_march(interface.isa):
        base, used = march.parse(interface.isa, fixed_multiply=True)
        names = [*used, *{"zkt"} & march.extensions_of(interface.isa)]
        targets = ("riscv32e",) if base == "e" else ("riscv32i", "riscv32g")
        return _Processor(targets, {it: _STAND_INS.get(it) for it in names if it != "c"})
    if CPUS[interface.cpu].isa is ARMV7EM:
        return _Processor(_THUMB_2[1:], dsp=True)
    return _Processor(_ARM_TARGETS[interface.isa])


def _camel_case(name: str) -> str:
    """skinny128-384+ is Skinny128_384Plus."""
    words = re.sub(r"(?<=\d)-(?=\d)", "_", name).replace("+", "-plus")
    joined = "".join(map(str.capitalize, re.split(r"-|_(?!\d)", words)))
    return joined + "Cipher" * (joined == "Self")


def _declaration(it: Parameter) -> str:
    name = "input" if it.name == "in" else it.name
    if it.holds is Holds.LENGTH:
        return f"{name}: usize"
    named = {Holds.ROUND_KEYS: "Keys", Holds.STATE: _camel_case(it.struct)}
    kind = named.get(it.holds, "u8" if it.any_alignment else "u32")
    return f"{name}: *{'mut' if it.written else 'const'} {kind}"


def _detached(interface: Interface) -> dict[str, dict[str, int | None]]:
    """The modes that seal in one call with the tag apart, and the sizes of their arguments."""
    return {
        name.removesuffix(detached.SEAL): {it.name: it.size for it in signature.parameters}
        for name, signature in interface.exported.items()
        if name.endswith(detached.SEAL)
    }


def _data(interface: Interface) -> dict[str, object]:
    return {
        # No keyword, and no crate that it depends on, starts so.
        "package": "-".join(["fixgen", *filter(None, interface.prefix.lower().split("_"))]),
        "processor": _processor(interface),
        "detached": _detached(interface),
        "has_aead": _has_aead(interface) or "aead_seal" in interface.exported,
        "has_digest": "cmac" in interface.modes or "hash" in interface.exported,
        "has_blocks": _has_blocks(interface),
        "camel_case": _camel_case,
        "declaration": _declaration,
    }


def _has_blocks(interface: Interface) -> bool:
    return "encrypt" in interface.functions


def _has_aead(interface: Interface) -> bool:
    return bool({"gcm", "ccm"} & {*interface.modes} or _detached(interface))


def _file(name: str, wanted: Callable[[Interface], bool] = lambda _: True) -> File:
    return File(name, f"rust/{name.removeprefix('src/')}.j2", wanted)


def _mode_file(mode: str) -> File:
    return _file(f"src/{mode}.rs", lambda interface: mode in interface.modes)


API = Api(
    Request.require_unmasked,
    files=(
        *map(_file, ("Cargo.toml", "build.rs", "src/lib.rs", "src/ffi.rs")),
        _file("src/block.rs", _has_blocks),
        _file("src/sponge.rs", lambda interface: "permute" in interface.exported),
        _file("src/authenticated.rs", _has_aead),
        *map(_mode_file, ("ctr", "cbc", "cmac", "kw")),
    ),
    host_files={
        "host/{prefix}.c": "{prefix}.c",
        "host/{prefix}.h": "{prefix}.h",
        "host/ffi.rs": "src/ffi.rs",
    },
    data=_data,
    define=lambda kit, _: detached.define(kit),
    arguments=detached.ARGUMENTS,
)
