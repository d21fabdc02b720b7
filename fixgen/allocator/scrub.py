"""Store a public word wherever two masked ones would meet on the bus or in a stack cell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fixgen.allocator.frame import Frame
from fixgen.allocator.transitions import CLEAN, UNKNOWN, Rules, Trait, after_cut
from fixgen.backends.listing import STACK
from fixgen.backends.target import Target
from fixgen.ir.nodes import (
    STORES,
    WORD_BYTES,
    Address,
    Call,
    Cut,
    Function,
    If,
    Kind,
    Label,
    Loop,
    Memory,
    Op,
    Operand,
    Routine,
    Statement,
)


def scrub(
    routine: Routine, frame: Frame, transferred: Sequence[Trait], rules: Rules, target: Target
) -> tuple[Routine, Frame]:
    """`transferred` describes the word of each load and store. The frame gains a dummy cell."""
    scrubber = _Scrubber(iter(transferred), rules, frame, target)
    if not isinstance(routine, Function):
        scrubber.forget()
    body = scrubber.block(routine.body)
    return replace(routine, body=body), replace(frame, size=frame.size + WORD_BYTES)


class _Scrubber:
    def __init__(self, words: Iterator[Trait], rules: Rules, frame: Frame, target: Target) -> None:
        self._words, self._rules, self._frame = words, rules, frame
        self._bus = CLEAN
        self._cells = dict.fromkeys(range(0, frame.size, WORD_BYTES), CLEAN)
        self._dummy = Op(Kind.STORE, (), (Address(STACK), 0), None, frame.size, Memory.SPILL)
        # Where zero would need a register, the stack pointer is as good.
        self._public: Operand = 0 if target.is_immediate(self._dummy, 1) else Address(STACK)

    def forget(self) -> None:
        self._bus = UNKNOWN
        self._cells.update(dict.fromkeys(self._frame.secret, UNKNOWN))

    def block(self, body: Sequence[Statement]) -> list[Statement]:
        out: list[Statement] = []
        for statement in body:
            if isinstance(statement, Op) and statement.memory:
                self._access(statement, out)
            elif isinstance(statement, Cut):
                self._cut(statement, out)
            elif isinstance(statement, Loop | If):
                self.forget()
                statement = replace(statement, body=self.block(statement.body))
            if isinstance(statement, Call | If):
                self.forget()
            out.append(statement)
        return out

    def _scrubbing(self, store: Op) -> Op:
        self._bus = CLEAN
        return store.using([store.args[0], self._public])

    def _access(self, op: Op, out: list[Statement]) -> None:
        word = next(self._words)
        if op.kind in STORES and op.memory in (Memory.SPILL, Memory.WORDS):
            # A parked state is reached through pointers too, so its cells are not followed.
            old = self._cells[op.offset] if op.memory is Memory.SPILL else UNKNOWN
            if not self._rules.may_follow(old, word):
                out.append(self._scrubbing(op))
            if op.memory is Memory.SPILL:
                self._cells[op.offset] = word
        if not self._rules.may_follow(self._bus, word):
            out.append(self._scrubbing(self._dummy))
        self._bus = word

    def _cut(self, cut: Cut, out: list[Statement]) -> None:
        if not cut.ages_shares:
            # Masking is over, so what still holds the plain input is dead, and goes now.
            for offset, word in self._cells.items():
                if word.label is Label.SECRET:
                    out.append(self._scrubbing(replace(self._dummy, offset=offset)))
                    self._cells[offset] = CLEAN
        self._bus = after_cut(self._bus, cut)
        self._cells = {offset: after_cut(word, cut) for offset, word in self._cells.items()}
