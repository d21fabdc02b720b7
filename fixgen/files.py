"""Read files within a limit, and write them whole or not at all."""

import contextlib
import os
import secrets
import stat
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from fixgen.errors import FixgenError


def read_text(path: Path, mebibytes: int = 16) -> str:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise FixgenError(f"cannot read {str(path)!r}: it is not a file")
        if path.stat().st_size > mebibytes << 20:
            raise FixgenError(f"cannot read {str(path)!r}: it is larger than {mebibytes} MiB")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise FixgenError(f"cannot read {str(path)!r}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FixgenError(f"cannot read {str(path)!r}: it is not UTF-8 text") from None


def write_files(folder: Path, contents: Mapping[str, str | bytes]) -> list[Path]:
    """Stage every file first, so that a full disk or a bad name changes none of them."""
    folders = {folder, *((folder / name).parent for name in contents)}
    above = {parent for it in folders for parent in (it, *it.parents)}
    created = sorted((it for it in above if not os.path.lexists(it)), reverse=True)
    staged: dict[Path, Path] = {}
    path = folder
    try:
        for path in sorted(folders):
            path.mkdir(parents=True, exist_ok=True)
        for name, content in contents.items():
            path = folder / name
            destination = Path(os.path.realpath(path))  # a link keeps pointing where it did
            if destination.is_dir():
                raise IsADirectoryError(0, "it is a folder")
            staged[destination] = destination.with_name(f".{secrets.token_hex(6)}.tmp")
            staged[destination].write_bytes(
                content.encode() if isinstance(content, str) else content
            )
            if destination.exists():
                staged[destination].chmod(stat.S_IMODE(destination.stat().st_mode))
        for path, temporary in staged.items():
            temporary.replace(path)
        created = []
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise FixgenError(f"cannot write to {str(path)!r}: {cause}") from None
    finally:
        for leftover in (*staged.values(), *created):
            with contextlib.suppress(OSError):
                leftover.rmdir() if leftover in created else leftover.unlink()
    return [folder / name for name in contents]


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Take turns with the other processes that write to a folder, where the system has locks."""
    write_files(folder, {})
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
        yield
