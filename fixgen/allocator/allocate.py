"""Allocate a function and the subroutines that it calls."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from fixgen.allocator.arguments import outgoing_frame, with_stacked_arguments
from fixgen.allocator.assign import Assigner
from fixgen.allocator.cells import CellChoice
from fixgen.allocator.checker import check_allocation
from fixgen.allocator.clearing import NoClearing, RegisterClearing
from fixgen.allocator.compact import compact_registers
from fixgen.allocator.frame import (
    Frame,
    furthest_offset,
    lay_out,
    resolve_incoming,
)
from fixgen.allocator.hoist import hoist_loads
from fixgen.allocator.interleave import interleave
from fixgen.allocator.low_registers import LowAssigner
from fixgen.allocator.rename import renamed_throughout, sparing_saves
from fixgen.allocator.scrub import BLANK, Scrubbed, scrub
from fixgen.allocator.spill import spill
from fixgen.allocator.timeline import Convention
from fixgen.allocator.wipe import SecretFlow, wiping
from fixgen.backends.listing import Procedure
from fixgen.backends.target import Target
from fixgen.contract import Masking
from fixgen.errors import FixgenError
from fixgen.ir.nodes import (
    WORD_BYTES,
    Call,
    Function,
    Label,
    Loop,
    Operand,
    Routine,
    Value,
    callees,
    walk,
)
from fixgen.masking.transitions.rules import Transitions


class Allocation(NamedTuple):
    procedure: Procedure
    subroutines: Mapping[Routine, Procedure]  # those that it calls
    check: Callable[[], None]  # left to the caller, which may discard the code


class Allocator:
    """A subroutine is allocated once, first, and its callers adapt to the registers it chose."""

    def __init__(
        self,
        target: Target,
        *,
        wipe: bool = True,
        masking: Masking | None = None,
        small: bool = False,
        sweeps: int = 0,  # of the search for short encodings
    ) -> None:
        """`masking` is given where it must hide transitions too."""
        self._target, self._wipe, self._masking, self._small = target, wipe, masking, small
        # The registers of masked words were chosen for what each overwrites.
        self._sweeps = 0 if masking else sweeps
        self._conventions: dict[Routine, Convention] = {}
        self._frames: dict[Routine, Frame] = {}
        self._scrubbed: dict[Routine, Scrubbed] = {}
        self._subroutines: dict[Routine, Procedure] = {}

    def allocate(self, function: Function) -> Allocation:
        target = self._target.convention_of(function)
        function = with_stacked_arguments(function, len(target.isa.arguments))
        called = callees(function)
        for callee in called:
            if callee not in self._conventions:
                self._prepare(callee, function)
        params = target.isa.arguments[: len(function.params)]
        results = target.isa.arguments[: len(function.results)]
        allocated, convention, frame = self._run(
            function, function, params, dict(enumerate(results))
        )
        bodies = {source: procedure.routine for source, procedure in self._subroutines.items()}
        pairs = zip(params, function.params, strict=True)
        secret = {register for register, param in pairs if param.label is not Label.PUBLIC}
        flow = SecretFlow(frame, bodies, target)
        secret = flow.after(allocated.body, secret)
        allocated.body = flow.cleared_for_calls(allocated.body, wipe=self._wipe)
        used = set(convention.clobbered)
        if not (called or function.in_registers):
            renaming = sparing_saves(used, secret, target)
            allocated.body = renamed_throughout(allocated.body, renaming)
            used, secret = ({renaming.get(x, x) for x in it} for it in (used, secret))
        # Registers that a state has passed through are its caller's to wipe, but the stack is not.
        uses_veneers = bool(called) and target.isa.veneer_pushes
        wipes = self._wipe and (uses_veneers or not function.in_registers)
        if function.in_registers:  # these two overwrite what a veneer has pushed
            secret.intersection_update(self._target.isa.arguments[:2])
        if wipes or (self._wipe and frame.secret):
            allocated.body += wiping(secret if wipes else set(), frame, target, results)
        check = functools.partial(
            check_allocation, function, allocated, bodies, frame.offsets, target
        )

        kept = target.isa.preserved | {target.isa.link}
        if used & target.isa.preserved & set(target.high):  # it is saved by way of a low one
            used.add(next(it for it in target.low if it in kept))
        saved = tuple(r for r in target.registers if r in kept and r in used)
        is_caller = any(isinstance(callee, Function) for callee in called)
        alignment = target.isa.call_alignment if is_caller else target.isa.stack_alignment
        size = frame.size + -(frame.size + WORD_BYTES * len(saved)) % alignment
        allocated = resolve_incoming(allocated, size + WORD_BYTES * len(saved))
        if max(map(furthest_offset, (allocated, *bodies.values()))) not in target.isa.offsets:
            raise FixgenError(f"{function.name} needs {size} bytes of stack, which is too many")
        spares = (r for r in target.registers if r not in kept and r not in convention.params)
        procedure = Procedure(allocated, size, saved, wipes=wipes, spare=next(spares, None))
        own = {it: self._subroutines[it] for it in called if it in self._subroutines}
        return Allocation(procedure, own, check)

    def _prepare(self, callee: Routine, caller: Routine) -> None:
        target = self._target
        if isinstance(callee, Function):
            own = target.convention_of(callee)
            arguments = own.isa.arguments
            if callee.in_registers:
                arguments = arguments[: len(callee.params)]
            results = arguments[: len(callee.results) * callee.in_registers]
            self._conventions[callee] = Convention(arguments, results, frozenset(own.scratch))
            return
        # The return address is one more value, which the subroutine may spill like any other.
        link = Value(Label.PUBLIC)
        linked = replace(callee, params=(*callee.params, link), results=(*callee.results, link))
        arriving, leaving = self._neighbouring(callee, caller)
        arriving = {n: r for n, r in arriving.items() if r not in target.isa.veneer_scratch}
        taken = {target.isa.link, *target.isa.veneer_scratch, *arriving.values()}
        others = (register for register in target.registers if register not in taken)
        params = [arriving.get(n) or next(others) for n in range(len(callee.params))]
        leaving = leaving or dict(enumerate(params[: len(callee.results)]))
        allocated, convention, frame = self._run(
            callee, linked, (*params, target.isa.link), leaving
        )
        lost = target.isa.veneer_scratch.intersection(target.registers)
        convention = replace(convention, clobbered=convention.clobbered | lost)
        self._conventions[callee], self._frames[callee] = convention, frame
        self._subroutines[callee] = Procedure(allocated, return_address=convention.results[-1])

    def _neighbouring(self, callee: Routine, caller: Routine) -> list[dict[int, Value]]:
        """By position, the registers in which other subroutines have its arguments and results."""
        calls = [statement for statement in walk(caller.body) if isinstance(statement, Call)]
        places: dict[Operand, Value] = {}
        for call in calls:
            if known := self._conventions.get(call.routine):
                places.update(zip(call.args, known.params, strict=False))
                places.update(zip(call.outs, known.results, strict=False))
        for loop in walk(caller.body):
            for value, _, following in loop.carried if isinstance(loop, Loop) else ():
                if place := places.get(value) or places.get(following):
                    places = {value: place, following: place} | places
        own = [call for call in calls if call.routine is callee]
        sides = [call.args for call in own], [call.outs for call in own]
        by_register = (
            {places[x]: n for words in side[::-1] for n, x in enumerate(words) if x in places}
            for side in sides
        )
        return [
            {n: r for r, n in it.items() if r is not self._target.isa.link} for it in by_register
        ]

    def _run(
        self,
        source: Routine,
        routine: Routine,
        params: tuple[Value, ...],
        leaving: Mapping[int, Value],
    ) -> tuple[Routine, Convention, Frame]:
        below = [self._frames[callee] for callee in callees(routine) if callee in self._frames]
        target, masking = self._target.convention_of(source), self._masking
        conventions = self._conventions
        below.append(outgoing_frame(routine, len(target.isa.arguments)))
        spilled = spill(routine, target, conventions, transitions=bool(masking))
        clearing = NoClearing()
        if masking:
            code = hoist_loads(spilled, target, transitions=True)
            transitions = Transitions(code, masking)
            code, frame = lay_out(code, [BLANK, *below], CellChoice(code, transitions))
            scrubbed = self._scrubbed[source] = scrub(code, transitions, self._scrubbed, target)
            code = scrubbed.routine
            clearing = RegisterClearing(target, transitions, scrubbed)
        else:
            code, frame = lay_out(interleave(hoist_loads(spilled, target), target), below)
        kind = LowAssigner if target.isa.low else Assigner
        assigner = kind(code, target, conventions, clearing, self._small)
        code, convention = assigner.assign(code, params, leaving)
        # Unless size comes first, a function leaves every register as it did: no more need wiping.
        is_fixed = isinstance(routine, Function) and not self._small
        ending = replace(convention, results=target.registers) if is_fixed else convention
        code = compact_registers(code, ending, conventions, target, self._sweeps)
        return code, convention, frame
