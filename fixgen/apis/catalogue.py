"""The APIs by name."""

from fixgen.apis import pqm4

APIS = {
    "pqm4": pqm4.API,
}
