"""Allocate a function and the subroutines that it calls."""

from dataclasses import replace

from fixgen.allocator.assign import assign_registers
from fixgen.allocator.checker import check_allocation
from fixgen.allocator.frame import (
    INCOMING,
    Frame,
    furthest_offset,
    lay_out,
    resolve_incoming,
    wiping,
)
from fixgen.allocator.hoist import hoist_loads
from fixgen.allocator.hygiene import Hygiene, TransitionHygiene
from fixgen.allocator.scrub import scrub
from fixgen.allocator.spill import spill
from fixgen.allocator.timeline import Convention
from fixgen.allocator.transitions import Rules
from fixgen.backends.listing import Procedure
from fixgen.backends.target import Target
from fixgen.errors import FixgenError
from fixgen.ir.nodes import (
    WORD_BYTES,
    Address,
    Function,
    Kind,
    Label,
    Memory,
    Op,
    Routine,
    Value,
    callees,
)


class Allocator:
    """A subroutine is allocated once, first, and its callers adapt to the registers it chose."""

    def __init__(self, target: Target, *, wipe: bool = True, rules: Rules | None = None) -> None:
        """`rules` are those of the transition model, for masked code."""
        self._target, self._wipe, self._rules = target, wipe, rules
        self._conventions: dict[Routine, Convention] = {}
        self._frames: dict[Routine, Frame] = {}
        self.subroutines: dict[Routine, Procedure] = {}

    def allocate(self, function: Function) -> Procedure:
        target = self._target
        function = _loading_surplus_parameters(function, len(target.arguments))
        for callee in callees(function):
            if callee not in self._conventions:
                self._prepare(callee)
        allocated, convention, frame = self._run(function, target.arguments[: len(function.params)])
        if self._wipe:
            allocated.body += wiping(convention, frame, target)
        bodies = {source: procedure.routine for source, procedure in self.subroutines.items()}
        check_allocation(function, allocated, bodies, frame.offsets, target)

        kept = target.preserved | {target.link}
        saved = tuple(r for r in target.registers if r in kept and r in convention.clobbered)
        size = frame.size + -(frame.size + WORD_BYTES * len(saved)) % target.stack_alignment
        allocated = resolve_incoming(allocated, size + WORD_BYTES * len(saved))
        if max(map(furthest_offset, (allocated, *bodies.values()))) not in target.offsets:
            raise FixgenError(f"{function.name} needs {size} bytes of stack, which is too many")
        spares = (r for r in target.registers if r not in kept and r not in convention.params)
        return Procedure(allocated, size, saved, wipes=self._wipe, spare=next(spares, None))

    def _prepare(self, callee: Routine) -> None:
        target = self._target
        if isinstance(callee, Function):
            scratch = frozenset(target.registers) - target.preserved | {target.link}
            self._conventions[callee] = Convention(target.arguments, (), scratch)
            return
        # The return address is one more value, which the subroutine may spill like any other.
        link = Value(Label.PUBLIC)
        linked = replace(callee, params=(*callee.params, link), results=(*callee.results, link))
        others = [register for register in target.registers if register is not target.link]
        allocated, convention, frame = self._run(
            linked, (*others[: len(callee.params)], target.link)
        )
        self._conventions[callee], self._frames[callee] = convention, frame
        self.subroutines[callee] = Procedure(allocated, return_address=convention.results[-1])

    def _run(
        self, routine: Routine, params: tuple[Value, ...]
    ) -> tuple[Routine, Convention, Frame]:
        below = [self._frames[callee] for callee in callees(routine) if callee in self._frames]
        target, rules, conventions = self._target, self._rules, self._conventions
        narrowed = with_spare_register(target) if rules else target
        routine = hoist_loads(
            spill(routine, narrowed, conventions), narrowed, transitions=bool(rules)
        )
        hygiene = TransitionHygiene(routine, target.registers, rules) if rules else Hygiene()
        routine, convention = assign_registers(routine, params, target, conventions, hygiene)
        routine, frame = lay_out(routine, below)
        if rules:
            routine, frame = scrub(routine, frame, hygiene.transferred, rules, target)
        return routine, convention, frame


def _loading_surplus_parameters(function: Function, registers: int) -> Function:
    """Those beyond the argument registers are words at the bottom of the caller's frame."""
    loads = [
        Op(Kind.LOAD, (param,), (Address(INCOMING),), None, WORD_BYTES * number, Memory.TABLE)
        for number, param in enumerate(function.params[registers:])
    ]
    return replace(function, params=function.params[:registers], body=[*loads, *function.body])


def with_spare_register(target: Target) -> Target:
    """What spills are planned for when a result may have to avoid its operands' registers."""
    return replace(target, registers=target.registers[1:])
