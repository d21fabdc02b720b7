"""What the two drop-ins for Mbed TLS share."""

from fixgen.apis.api import Request
from fixgen.contract import Interface
from fixgen.errors import FixgenError

MODES = ("ctr", "cbc", "gcm", "ccm", "cmac")
_CIPHERS = ("aes", "aes128", "aes192", "aes256")
_TAKEN = (
    *("mbedtls", "mbedtls_cipher", "mbedtls_internal_aes", "psa", "psa_aead", "psa_cipher"),
    *("aes_alt", "gcm_alt", "ccm_alt", "cmac_alt", "library"),
)


def check(request: Request) -> None:
    request.require("--cipher", request.cipher, _CIPHERS)
    request.require_unmasked()


def data(interface: Interface) -> dict[str, object]:
    prefix, sizes = interface.prefix, interface.sizes
    if prefix.lower() in _TAKEN:
        raise FixgenError(f"{prefix} would clash with names in Mbed TLS: choose another prefix")
    key_lengths = sizes.key_lengths or (sizes.key_bytes,)
    return {"p": prefix, "P": prefix.upper(), "key_lengths": key_lengths}
