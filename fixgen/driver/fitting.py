"""Find the fastest shape of each function, for a chip's cache or within a limit on code size.

Every shape has an estimated cost. Those that the estimates favour are built, which corrects the
estimates of the others, until the favourites are all ones that have been built.
"""

import contextlib
import math
from collections.abc import Sequence
from typing import NamedTuple

from fixgen.driver.choosing import Chooser, Option
from fixgen.driver.compiler import Build, Compiler
from fixgen.driver.cost import Cost, Sketch, measured
from fixgen.errors import FixgenError
from fixgen.ir.nodes import Function
from fixgen.passes.shape import all_shapes, smallest

_MOST_BUILDS = 4  # of one function's shapes
# About size, so that a shape is tried that may just fit the limit, or the cache.
_OPTIMISM, _OPTIMISM_IF_MISSING = 0.99, 0.93
_RESCHEDULED = 0.9  # of the cycles, which scheduling for the right core may leave
_ROUGHNESS = 1.5  # no estimate of size is too high by this much

_Code = Build | Sketch


def fitted(
    functions: Sequence[Function], compiler: Compiler, bare: Compiler, most: float
) -> dict[Function, Build]:
    """What `bare` makes of a function for either goal is among its options."""
    chooser = Chooser(functions, compiler.target.core.cache, most)
    options = {it: _Options(it, compiler, most) for it in functions}
    alike = compiler.target.timing == bare.target.timing
    for function, build in bare.builds(functions, "size").items():
        options[function].add_bare(build, is_scheduled_alike=alike)
    if most < math.inf:
        for it in options.values():
            it.add_smallest()
        chooser.require_room({function: it.built for function, it in options.items()})
    hopeful = [it for it in functions if options[it].may_fit_unrolled()]
    for function, build in bare.builds(hopeful, "speed").items():
        options[function].add_bare(build, is_scheduled_alike=alike)
    while True:
        choice = chooser.best({function: it.all() for function, it in options.items()})
        built = {it: code for it, (_, code) in choice.items() if isinstance(code, Build)}
        if len(built) == len(functions):
            return {it: built[it] for it in functions}
        for function, (guess, code) in choice.items():
            if isinstance(code, Sketch):
                options[function].build(code, guess)


class _Scale(NamedTuple):
    """How one build compared with its estimate."""

    sketch: Sketch
    bytes_each: float
    cycles_each: float


class _Options:
    """Those of one function."""

    def __init__(self, function: Function, compiler: Compiler, most: float) -> None:
        self._compiler, self._target, self._most = compiler, compiler.target, most
        scheduled, registers = compiler.scheduled(function), compiler.registers(function)
        shapes = list(all_shapes(scheduled, self._target, registers))
        if function.small:
            shapes = [smallest(scheduled, self._target, registers)]
        self._untried = [Sketch(it, self._target) for it in shapes]
        self._scales: list[_Scale] = []
        self._builds_left, self._slowest = _MOST_BUILDS, math.inf
        self.built: list[Option[_Code]] = []

    def add_bare(self, build: Build, *, is_scheduled_alike: bool) -> None:
        self._add(build, 1 if is_scheduled_alike else _RESCHEDULED)
        if self._most == math.inf:
            self._slowest = min(self._slowest, self.built[-1].cost.warm)

    def add_smallest(self) -> None:
        self._try(min(self._untried, key=lambda it: it.instructions), small=True, tight=True)

    def build(self, sketch: Sketch, guess: Cost) -> None:
        self._builds_left -= 1
        self._untried = [it for it in self._untried if it is not sketch and self._builds_left]
        misses = guess.warm > guess.ideal + 1
        self._try(sketch, small=misses, tight=misses or self._most < math.inf)

    def may_fit_unrolled(self) -> bool:
        return all(self._guess(it).size < _ROUGHNESS * self._most for it in self._untried)

    def all(self) -> list[Option[_Code]]:
        most = min(self._most, self._target.core.unrolls_to or math.inf)
        guesses = (Option[_Code](self._guess(it), it) for it in self._untried)
        options = [*self.built, *(it for it in guesses if it.cost.size <= most)]
        return [it for it in options if it.cost.warm <= self._slowest]

    def _try(self, sketch: Sketch, *, small: bool, tight: bool) -> None:
        with contextlib.suppress(FixgenError):  # it needs more registers or stack than there are
            self._add(self._compiler.build(sketch.shape, small=small, tight=tight), 1)

    def _add(self, build: Build, hope: float) -> None:
        actual, sketch = measured(build, self._target), Sketch(build.shape, self._target)
        self.built.append(Option(actual, build))
        optimism = _OPTIMISM_IF_MISSING if actual.warm > actual.ideal + 1 else _OPTIMISM
        bytes_each = optimism * (actual.size - sketch.data) / sketch.instructions
        cycles_each = hope * actual.ideal / sketch.cycles
        self._scales.insert(0, _Scale(sketch, bytes_each, cycles_each))

    def _guess(self, sketch: Sketch) -> Cost:
        """It is as far from its estimate as the latest build that is most like it."""

        def distance(it: _Scale) -> float:
            ratios = (
                it.sketch.instructions / sketch.instructions,
                (it.sketch.cycles / sketch.cycles) ** 4,
            )
            return sum(abs(math.log(ratio)) for ratio in ratios)

        scale = min(self._scales, key=distance)
        return sketch.cost(scale.bytes_each, scale.cycles_each)
