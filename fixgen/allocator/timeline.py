"""Number a routine's statements, and say how long each value lives."""

import functools
import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from fixgen.ir.nodes import Call, If, Loop, Op, Operand, Routine, Statement, Value, values_in

Thing = TypeVar("Thing", bound=Hashable)
Reader = Callable[[Op | Sequence[Operand]], Iterable[Thing]]


@dataclass(frozen=True)
class Convention:
    """Where a callee takes its arguments and leaves its results."""

    params: tuple[Value, ...]
    results: tuple[Value, ...]
    clobbered: frozenset[Value]  # includes both


class Timeline(Generic[Thing]):
    """Parameters arrive at time 0, and results leave at `end`.

    What a loop reads from outside is also read at its close, since the next pass needs it.
    """

    def __init__(self, routine: Routine, reader: Reader[Thing]) -> None:
        self.times: dict[Statement, int] = {}
        self.closes: dict[Statement, int] = {}
        self.births: dict[Hashable, int] = dict.fromkeys(routine.params, 0)
        self.reads: dict[Thing, list[int]] = {}
        self._reader = reader
        self.end = 1
        self._number(routine.body)
        self._read(reader(routine.results))

    def last_read(self, thing: Thing) -> int:
        reads = self.reads.get(thing)
        return reads[-1] if reads else -1

    @functools.cached_property
    def live_after(self) -> list[int]:
        """How many values are live after each time."""
        changes = [0] * (self.end + 1)
        for value, reads in self.reads.items():
            changes[self.births[value]] += 1
            changes[reads[-1]] -= 1
        return list(itertools.accumulate(changes))

    def _read(self, things: Iterable[Thing]) -> None:
        for thing in things:
            self.reads.setdefault(thing, []).append(self.end)

    def _number(self, body: Sequence[Statement]) -> None:
        for statement in body:
            start = self.times[statement] = self.end
            if isinstance(statement, Op | Call):
                self._read(self._reader(statement if isinstance(statement, Op) else statement.args))
                self.births.update(dict.fromkeys(statement.outs, start))
            elif isinstance(statement, Loop | If):
                tested = [statement.condition] if isinstance(statement, If) else []
                self._read(self._reader([*tested, *(it.first for it in statement.carried)]))
                self.births.update({carried.value: start for carried in statement.carried})
            self.end += 1
            if isinstance(statement, Loop | If):
                self._number(statement.body)
                self.closes[statement] = self.end
                if isinstance(statement, Loop):
                    inside = [x for x, reads in self.reads.items() if reads[-1] > start]
                    self._read(x for x in inside if self.births.get(x, 0) < start)
                else:
                    self.births.update(dict.fromkeys(statement.outs, self.end))
                self._read(self._reader([carried.following for carried in statement.carried]))
                self.end += 1


def values_read(reading: Op | Sequence[Operand]) -> list[Value]:
    return values_in(reading.args if isinstance(reading, Op) else reading)
