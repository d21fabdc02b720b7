"""The APIs by name."""

from fixgen.apis import pqm4, rust

APIS = {
    "pqm4": pqm4.API,
    "rust": rust.API,
}
