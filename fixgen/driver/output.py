"""What the generator hands to its users and to the checks."""

from dataclasses import dataclass, field
from pathlib import Path

from fixgen.backends.targets import CPUS
from fixgen.contract import Interface, Masking
from fixgen.driver.source import Source
from fixgen.masking.formula import Gadget

# What any release has put after a prefix to name a mode's C file. Users still have such files.
MODE_FILES = tuple(f"_{part}.c" for part in ("ctr", "cbc", "gcm", "ccm", "cofb", "legacy"))


@dataclass(frozen=True)
class Selection:
    """One implementation, in canonical spelling."""

    cipher: str
    variant: str
    isa: str
    goal: str
    cpu: str | None = None
    reserved: tuple[str, ...] = ()  # registers, as the assembly names them
    wipe: bool = True
    masking: Masking | None = None
    modes: tuple[str, ...] = ()
    legacy_api: bool = False  # the function names of the fixslicing authors' own code
    apis: tuple[str, ...] = ()  # other libraries' interfaces
    max_code: int | None = None  # the bytes that one call may execute
    source: Source | None = None  # the user's file of further ciphers and variants

    @property
    def gadget(self) -> Gadget | None:
        """The user's, if the masking names one."""
        return (
            self.source.gadgets.get(self.masking.scheme) if self.source and self.masking else None
        )

    @property
    def transitions(self) -> Masking | None:
        """The masking, if it must also hide what overwriting a word reveals."""
        return self.masking if self.masking and self.masking.hides_transitions else None

    @property
    def tuned_for(self) -> str:
        """What decides the regions that get scheduled."""
        masking = [it.scheme, str(it.order), it.leakage] if (it := self.masking) else []
        return " ".join(
            [self.cipher, self.variant, *masking, *self.modes, *["size"] * (self.goal == "size")]
        )

    @property
    def plans(self) -> Path | None:
        """Where its own plans are kept, unless --plans says otherwise."""
        return self.source.plans if self.source else None

    @property
    def processor(self) -> dict[str, str]:
        """Those of --isa and --cpu that it takes to name the target."""
        if not self.cpu:
            return {"isa": self.isa}
        return {"cpu": self.cpu} | (
            {} if CPUS[self.cpu].isa.name == self.isa else {"isa": self.isa}
        )

    @property
    def flags(self) -> str:
        names = ("cipher", "variant", *self.processor, "goal")
        flags = [f"--{name} {getattr(self, name)}" for name in names]
        if self.source:
            flags.insert(0, f"--from {self.source.name}")
        flags += [f"--max-code {self.max_code}"] if self.max_code else []
        if masking := self.masking:
            flags += [f"--masking {masking.scheme}"]
            flags += [f"--order {masking.order}"] if masking.order > 1 else []
            flags += [f"--leakage {masking.leakage}"]
        flags += [f"--mode {mode}" for mode in self.modes]
        flags += [f"--api {api}" for api in self.apis]
        flags += [f"--reserve {register}" for register in self.reserved]
        flags += ["--legacy-api"] * self.legacy_api
        return " ".join(flags + ["--no-wipe"] * (not self.wipe))


@dataclass(frozen=True)
class Output:
    selection: Selection
    interface: Interface
    assembly: str  # or C, for the ISA "c"
    header: str
    warnings: tuple[str, ...] = ()
    sources: dict[str, str] = field(default_factory=dict)  # further C files, by name
    api_files: dict[str, str] = field(default_factory=dict)  # by their path below the folder

    @property
    def files(self) -> dict[str, str]:
        return self.own_files | self.api_files

    @property
    def own_files(self) -> dict[str, str]:
        """Those that build without any other library."""
        prefix, suffix = self.interface.prefix, "c" if self.interface.portable else "S"
        return {f"{prefix}.{suffix}": self.assembly, f"{prefix}.h": self.header} | self.sources
