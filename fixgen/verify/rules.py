"""The promises that generated code makes, and the ways to say that one is broken."""

from enum import StrEnum
from typing import NamedTuple


class Rule(StrEnum):
    """In the order that a report lists them."""

    BUILD = "build"
    HEADER = "header"
    DESCRIPTION = "description"
    RETURNS = "returns"
    RESULTS = "results"
    INSTRUCTIONS = "instruction set"
    CONVENTION = "calling convention"
    BOUNDS = "bounds"
    CONSTANT_TIME = "constant time"
    WIPING = "wiping"
    SIZE = "code size"
    UNCHECKED = "not checked"


class Fault(NamedTuple):
    rule: Rule
    message: str


class Rejection(Exception):
    """A symbolic run has found a broken rule, or something of which it can't tell."""

    def __init__(self, rule: Rule, message: str) -> None:
        super().__init__(message)
        self.rule = rule
        self.address: int | None = None  # of the instruction, if one is to blame
