"""The APIs by name."""

from fixgen.apis import mbedtls, pqm4, psa, rust

APIS = {
    "psa": psa.API,
    "mbedtls": mbedtls.API,
    "pqm4": pqm4.API,
    "rust": rust.API,
}
