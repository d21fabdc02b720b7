"""Load the file that --from names, and trace its mistakes to their lines."""

import ast
import contextlib
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from fixgen.ciphers.family import Cipher, Variant, require_name, with_variants
from fixgen.errors import FixgenError
from fixgen.files import read_text
from fixgen.masking.formula import Gadget
from fixgen.masking.schemes import MASKINGS

_MODULE = "fixgen_source"


@dataclass(frozen=True, eq=False)
class Source:
    path: Path
    variants: tuple[Variant, ...]  # the file's own
    ciphers: Mapping[str, Cipher]  # with those that ship
    gadgets: Mapping[str, Gadget]  # by the name that --masking takes

    @property
    def name(self) -> str:
        """For a comment in generated code, which must not depend on where the file is kept."""
        return self.path.name if re.fullmatch(r"\w[\w.+-]*", self.path.name, re.A) else "FILE.py"

    @property
    def plans(self) -> Path:
        return self.path.with_name(f"{self.path.stem}.plans")


def load(path: Path, shipped: Mapping[str, Cipher]) -> Source:
    """Run the file, which is trusted as any script is, and read its VARIANTS and GADGETS."""
    text, module = read_text(path), ModuleType(_MODULE)
    module.__file__ = str(path)
    try:
        tree = ast.parse(text, str(path))
        code = compile(tree, str(path), "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None) or 1
        raise FixgenError(f"{path}:{line}: {getattr(error, 'msg', error)}") from None
    # dataclasses looks up the module of a class while it is being defined.
    sys.modules[_MODULE] = module
    try:
        with running(path):
            exec(code, vars(module))
    finally:
        sys.modules.pop(_MODULE, None)
    with _about("GADGETS", path, tree):
        gadgets = _named(getattr(module, "GADGETS", []))
    with _about("VARIANTS", path, tree):
        variants = getattr(module, "VARIANTS", [])
        are_variants = isinstance(variants, list | tuple) and {*map(type, variants)} <= {Variant}
        if not are_variants or not (variants or gadgets):
            raise FixgenError("set VARIANTS to a list, such as [AES.variant('mine', layout)]")
        return Source(path, tuple(variants), with_variants(shipped, variants), gadgets)


def _named(functions: object) -> dict[str, Gadget]:
    if not isinstance(functions, list | tuple) or not all(map(inspect.isfunction, functions)):
        raise FixgenError("set GADGETS to a list of functions, each like def mine(a, b, fresh)")
    gadgets: dict[str, Gadget] = {}
    for function in functions:
        require_name("gadget", name := function.__name__.lower().replace("_", "-"))
        if name.replace("-", "") in (it.replace("-", "") for it in (*MASKINGS, *gadgets)):
            raise FixgenError(f"there is already a masking called {name}")
        gadgets[name] = function
    return gadgets


@contextlib.contextmanager
def _about(variable: str, path: Path, tree: ast.AST) -> Iterator[None]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    line = max((name.lineno for name in names if name.id == variable), default=1)
    try:
        yield
    except FixgenError as error:
        raise FixgenError(f"{path}:{line}: {error}") from None


@contextlib.contextmanager
def blaming(path: Path, function: Callable[..., object]) -> Iterator[None]:
    """Like `running`. A wrong result or a wrong call is put down to the function as a whole."""
    try:
        with running(path):
            yield
    except (FixgenError, TypeError) as error:
        if str(error).startswith(f"{path}:"):
            raise
        code = function.__code__
        raise FixgenError(
            f"{code.co_filename}:{code.co_firstlineno}: {code.co_name}: {error}"
        ) from None


@contextlib.contextmanager
def running(path: Path) -> Iterator[None]:
    """For code that calls into the file. What that prints stays out of the generated code."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
        if not lines:
            raise
        kind = [] if isinstance(error, FixgenError) else [type(error).__name__]
        cause = ": ".join(filter(None, [*kind, str(error)]))
        raise FixgenError(f"{path}:{lines[-1]}: {cause}") from None
