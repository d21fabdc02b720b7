"""What the driver needs to know of an API."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from fixgen.contract import Interface
from fixgen.errors import FixgenError
from fixgen.modes.kit import Kit


@dataclass(frozen=True)
class Request:
    """The selection that an API is asked to wrap."""

    api: str
    cipher: str
    variant: str
    modes: tuple[str, ...]
    masked: bool

    def require(self, flag: str, given: str, choices: Iterable[str]) -> None:
        if given not in (choices := tuple(choices)):
            raise FixgenError(
                f"--api {self.api} has no functions for {given}: "
                f"choose {flag} from {', '.join(choices)}"
            )

    def require_unmasked(self) -> None:
        if self.masked:
            raise FixgenError(
                f"--api {self.api} passes no randomness: choose it or --masking, not both"
            )


class File(NamedTuple):
    """Its template starts with the banner, by which `emit` knows the file for its own."""

    name: str  # below the folder of -o, with {prefix} for the prefix
    template: str
    wanted: Callable[[Interface], bool] = lambda _: True


@dataclass(frozen=True)
class Api:
    check: Callable[[Request], None]  # raises FixgenError
    modes: tuple[str, ...] = ()  # selected if the user names none
    files: tuple[File, ...] = ()
    # Beside assembly it also gets these files of the same selection in C, by their new names.
    host_files: Mapping[str, str] = field(default_factory=dict)
    data: Callable[[Interface], Mapping[str, object]] = lambda _: {}  # more for its templates
    define: Callable[[Kit, str], None] | None = None  # adds to P.S, given the cipher's name
    arguments: int = 0  # of the longest function that it defines

    def names(self, prefix: str) -> list[str]:
        """Of all the files that it may write."""
        patterns = (*(file.name for file in self.files), *self.host_files)
        return [pattern.format(prefix=prefix) for pattern in patterns]
