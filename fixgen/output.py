"""What the generator hands to its users and to the checks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Selection:
    """One implementation, in canonical spelling."""

    cipher: str
    variant: str
    isa: str
    goal: str

    @property
    def flags(self) -> str:
        return (
            f"--cipher {self.cipher} --variant {self.variant} --isa {self.isa} --goal {self.goal}"
        )


@dataclass(frozen=True)
class Interface:
    """The facts that the generated header states."""

    prefix: str
    block_bytes: int
    blocks: int
    key_bytes: int
    keys_words: int
    functions: tuple[str, ...]  # without the prefix: "keyschedule", "encrypt", ...
    table_lookups: tuple[str, ...]  # the functions whose addresses depend on secrets


@dataclass(frozen=True)
class Output:
    selection: Selection
    interface: Interface
    assembly: str
    header: str
    warnings: tuple[str, ...] = ()

    @property
    def files(self) -> dict[str, str]:
        prefix = self.interface.prefix
        return {f"{prefix}.S": self.assembly, f"{prefix}.h": self.header}
