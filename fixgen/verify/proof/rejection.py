"""How symbolic execution gives up."""

from fixgen.verify.core import Rule


class Rejection(Exception):
    """The code breaks a rule, or does something of which the proof can't tell."""

    def __init__(self, rule: Rule, message: str) -> None:
        super().__init__(message)
        self.rule = rule
