"""`--api mbedtls`: the alternative AES, GCM, CCM and CMAC modules of Mbed TLS 3.6."""

from collections.abc import Iterator

from fixgen.apis import aes_library
from fixgen.apis.api import Api, File
from fixgen.contract import Interface, Role


def _module(name: str, function: str) -> Iterator[File]:
    def wanted(interface: Interface) -> bool:
        return function in interface.signatures

    yield File(f"{name}_alt.h", f"mbedtls/{name}_alt.h.j2", wanted)
    yield File(f"{{prefix}}_mbedtls_{name}.c", f"mbedtls/{name}.c.j2", wanted)


def _has_one_key_size(interface: Interface) -> bool:
    return not interface.sizes.key_lengths


def _data(interface: Interface) -> dict[str, object]:
    ctr = interface.signatures.get("ctr")
    return aes_library.data(interface) | {"caches_counters": ctr and ctr.role is Role.KEYSTREAM}


_FILES = (
    File("{prefix}_mbedtls_config.h", "mbedtls/config.h.j2"),
    *_module("aes", "encrypt"),
    File("{prefix}_mbedtls_tables.c", "mbedtls/tables.c.j2", _has_one_key_size),
    *_module("gcm", "gcm_start"),
    *_module("ccm", "ccm_start"),
    *_module("cmac", "cmac_start"),
)
API = Api(aes_library.check, aes_library.MODES, _FILES, data=_data)
