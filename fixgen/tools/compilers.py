"""What the scheduler gains: the cycles of the portable C beside those of the assembly."""

from collections.abc import Sequence
from dataclasses import dataclass

from fixgen.driver.output import Output, Selection
from fixgen.tools.checks import code_of
from fixgen.verify.bench import Figure, samples
from fixgen.verify.key_sizes import each_size
from fixgen.verify.toolchain import Toolchain, installed


@dataclass(frozen=True)
class Comparison:
    """One selection of C on one processor."""

    selection: Selection
    runs_on: str
    assembly: list[Figure]
    compiled: dict[str, list[Figure]]  # by the compiler's name and version


def compare(portable: Output, assemblies: Sequence[Output]) -> list[Comparison]:
    """Meter the C under each installed compiler, for the ISA of each of the assemblies."""
    comparisons = []
    for assembly in assemblies:
        isa, figures = assembly.selection.isa, _measure(assembly)
        by_version = {compiler.version(): compiler for compiler in installed(isa)}
        compiled = {name: _measure(portable, compiler) for name, compiler in by_version.items()}
        comparisons.append(Comparison(portable.selection, isa, figures, compiled))
    return comparisons


def _measure(output: Output, compiler: Toolchain | None = None) -> list[Figure]:
    code = code_of(output)
    return [it.figure for view in each_size(code, code.link(compiler)) for it in samples(view)]
