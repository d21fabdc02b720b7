"""What the generator hands to its users and to the checks."""

from dataclasses import dataclass, field
from pathlib import Path

from fixgen.source import Source


@dataclass(frozen=True)
class Selection:
    """One implementation, in canonical spelling."""

    cipher: str
    variant: str
    isa: str
    goal: str
    reserved: tuple[str, ...] = ()  # registers, as the assembly names them
    wipe: bool = True
    masking: str | None = None
    order: int = 1
    leakage: str = "transitions"  # the model in which masked code is secure
    modes: tuple[str, ...] = ()
    legacy_api: bool = False  # the function names of the fixslicing authors' own code
    source: Source | None = None  # the user's file of further ciphers and variants

    @property
    def hides_transitions(self) -> bool:
        return self.masking is not None and self.leakage == "transitions"

    @property
    def family(self) -> str:
        """What decides the regions that get scheduled."""
        masking = [self.masking, str(self.order), self.leakage] if self.masking else []
        return " ".join([self.cipher, self.variant, *masking, *self.modes])

    @property
    def plans(self) -> Path | None:
        """Where its own plans are kept, unless --plans says otherwise."""
        return self.source.plans if self.source else None

    @property
    def flags(self) -> str:
        flags = [f"--{name} {getattr(self, name)}" for name in ("cipher", "variant", "isa", "goal")]
        if self.source:
            flags.insert(0, f"--from {self.source.name}")
        if self.masking:
            flags += [f"--masking {self.masking}", *[f"--order {self.order}"] * (self.order > 1)]
            flags += [f"--leakage {self.leakage}"]
        flags += [f"--mode {mode}" for mode in self.modes]
        flags += [f"--reserve {register}" for register in self.reserved]
        flags += ["--legacy-api"] * self.legacy_api
        return " ".join(flags + ["--no-wipe"] * (not self.wipe))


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
    shares: int = 1  # masked functions take their random words as one more argument
    random_words: int = 0
    keyschedule_random_words: int = 0


@dataclass(frozen=True)
class Output:
    selection: Selection
    interface: Interface
    assembly: str  # or C, for the ISA "c"
    header: str
    warnings: tuple[str, ...] = ()
    sources: dict[str, str] = field(default_factory=dict)  # further C files, by name

    @property
    def files(self) -> dict[str, str]:
        prefix, suffix = self.interface.prefix, "c" if self.selection.isa == "c" else "S"
        return {f"{prefix}.{suffix}": self.assembly, f"{prefix}.h": self.header} | self.sources
