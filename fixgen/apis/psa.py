"""`--api psa`: a transparent driver for the PSA Crypto API, and what registers it in Mbed TLS."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from fixgen.apis import aes_library
from fixgen.apis.api import Api, File
from fixgen.contract import Interface

_KEY = (
    "const psa_key_attributes_t *attributes",
    "const uint8_t *key",
    "size_t key_size",
    "psa_algorithm_t alg",
)


def _input(name: str) -> tuple[str, ...]:
    return f"const uint8_t *{name}", f"size_t {name}_length"


def _output(name: str) -> tuple[str, ...]:
    return f"uint8_t *{name}", f"size_t {name}_size", f"size_t *{name}_length"


_IN, _OUT = _input("input"), _output("output")
_MESSAGE = (*_KEY, *_input("nonce"), *_input("ad"), *_IN, *_OUT)
_ONE_SHOTS = {
    "cipher": {"encrypt": (*_KEY, *_input("iv"), *_IN, *_OUT), "decrypt": (*_KEY, *_IN, *_OUT)},
    "aead": {"encrypt": _MESSAGE, "decrypt": _MESSAGE},
    "mac": {"compute": (*_KEY, *_IN, *_output("mac"))},
}
_PARTS: dict[str, dict[str, tuple[str, ...]]] = {  # these take an operation first
    "cipher": {
        "encrypt_setup": _KEY,
        "decrypt_setup": _KEY,
        "set_iv": _input("iv"),
        "update": (*_IN, *_OUT),
        "finish": _OUT,
        "abort": (),
    },
    "aead": {
        "encrypt_setup": _KEY,
        "decrypt_setup": _KEY,
        "set_nonce": _input("nonce"),
        "set_lengths": ("size_t ad_length", "size_t text_length"),
        "update_ad": _IN,
        "update": (*_IN, *_OUT),
        "finish": (*_OUT, *_output("tag")),
        "verify": (*_OUT, *_input("tag")),
        "abort": (),
    },
    "mac": {
        "sign_setup": _KEY,
        "verify_setup": _KEY,
        "update": _IN,
        "sign_finish": _output("mac"),
        "verify_finish": _input("mac"),
        "abort": (),
    },
}
# Each algorithm's family, and a function that it needs.
_ALGORITHMS = {
    "ECB_NO_PADDING": ("cipher", "encrypt"),
    "CTR": ("cipher", "ctr_start"),
    "CBC_NO_PADDING": ("cipher", "cbc_encrypt"),
    "CBC_PKCS7": ("cipher", "cbc_encrypt"),
    "CCM_STAR_NO_TAG": ("cipher", "ccm_start"),
    "GCM": ("aead", "gcm_start"),
    "CCM": ("aead", "ccm_start"),
    "CMAC": ("mac", "cmac_start"),
}


class EntryPoint(NamedTuple):
    name: str
    family: str
    is_part: bool
    parameters: tuple[str, ...]  # without the operation

    @property
    def arguments(self) -> list[str]:
        return [parameter.split()[-1].lstrip("*") for parameter in self.parameters]


def _entry_points(family: str) -> Iterator[EntryPoint]:
    for is_part, table in enumerate((_ONE_SHOTS, _PARTS)):
        for name, parameters in table[family].items():
            yield EntryPoint(f"{family}_{name}", family, bool(is_part), parameters)


def _algorithms(interface: Interface) -> dict[str, list[str]]:
    """By family."""
    found: dict[str, list[str]] = {}
    for name, (family, function) in _ALGORITHMS.items():
        if function in interface.signatures:
            found.setdefault(family, []).append(name)
    return found


def _data(interface: Interface) -> dict[str, object]:
    algorithms = _algorithms(interface)
    return aes_library.data(interface) | {
        "algorithms": algorithms,
        "entry_points": {it.name: it for family in algorithms for it in _entry_points(family)},
        # Far from the library's own, which count from 1, and from that of another prefix.
        "driver_id": zlib.crc32(interface.prefix.encode()) >> 2 | 1 << 30,
    }


def _source(family: str) -> File:
    name = f"{{prefix}}_psa_{family}.c"
    return File(name, f"psa/{family}.c.j2", lambda it: family in _algorithms(it))


_FILES = (
    File("{prefix}_psa.h", "psa/driver.h.j2"),
    *map(_source, _PARTS),
    File("{prefix}_psa_dispatch.h", "psa/dispatch.h.j2"),
    File("{prefix}_psa_register.py", "psa/register.py.j2"),
    File("{prefix}_psa.json", "psa/driver.json.j2"),
)
API = Api(aes_library.check, aes_library.MODES, _FILES, data=_data)
