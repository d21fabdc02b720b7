"""`--api pqm4`: what pqm4's common/aes.c calls in aes-keyschedule.S and aes-encrypt.S."""

from fixgen.apis.api import Api, Request
from fixgen.modes import authors_names


def _check(request: Request) -> None:
    # No others: its contexts have room for 88 and 120 words of round keys, and no more.
    request.require("--cipher", request.cipher, authors_names.CIPHERS)
    request.require("--variant", request.variant, authors_names.SUFFIXES)
    request.require_unmasked()


API = Api(_check, define=authors_names.define_for_pqm4, arguments=authors_names.ARGUMENTS)
