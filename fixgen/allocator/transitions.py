"""Which word may follow which in a register, in a memory cell or on the bus.

In the transition model an observer sees the XOR of the two. These rules are sufficient and not
necessary; `fixgen leakage` gives the verdict, from the final instructions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fixgen.ir.nodes import (
    GATES,
    LOADS,
    Call,
    Cut,
    Kind,
    Label,
    Loop,
    Memory,
    Op,
    Operand,
    Routine,
    Value,
    walk,
)


class Trait(NamedTuple):
    """What is known of a word. The two sets of fresh random words are bit masks."""

    label: Label
    added: int = 0  # XORed into it, bit for bit
    entangled: int = 0  # that it may depend on in any other way
    lasting: bool = False  # a stored key share, which no later gadget changes


CLEAN = Trait(Label.PUBLIC)
UNKNOWN = Trait(Label.TEMPORARY, entangled=-1)


@dataclass(frozen=True)
class Rules:
    first_order: bool  # one fresh word hides a transition only from a single probe

    def may_follow(self, old: Trait, new: Trait) -> bool:
        if Label.PUBLIC in (old.label, new.label):
            return True
        # Words of one share index are independent of the secrets even all together.
        if old.label == new.label != Label.TEMPORARY:
            return True
        return self.first_order and bool((old.added ^ new.added) & ~(old.entangled | new.entangled))


def safe_in_place(op: Op) -> Sequence[Operand]:
    """The operands whose register a gate may overwrite.

    The transition is then the other operand, or another product of the same two.
    """
    if op.kind not in GATES:
        return ()
    return op.args if not op.shift else op.args[:-1] if op.kind is Kind.XOR else ()


def after_cut(trait: Trait, cut: Cut) -> Trait:
    """What remains known of a dead word."""
    aged = cut.ages_shares and trait.label is not Label.PUBLIC and not trait.lasting
    return UNKNOWN if aged else trait


def traits_of(routine: Routine) -> dict[Value, Trait]:
    """For code that has its spills. Every activation of a routine or loop draws new words."""
    traits = {param: Trait(param.label) for param in routine.params}
    slots: dict[Operand, Trait] = {}
    # Two words at one offset from different pointers count as one, which only adds caution.
    atoms: dict[int, int] = {}

    def opaque(value: Value) -> Trait:
        return Trait(value.label, entangled=(1 << len(atoms)) - 1)

    for statement in walk(routine.body):
        if isinstance(statement, Loop):
            traits.update({carried.value: opaque(carried.value) for carried in statement.carried})
        elif isinstance(statement, Call):
            traits.update({out: opaque(out) for out in statement.outs})
        elif not isinstance(statement, Op):
            continue
        elif statement.memory is Memory.SPILL and statement.kind in LOADS:
            traits[statement.out] = slots[statement.args[0]]
        elif statement.memory is Memory.SPILL and isinstance(statement.args[1], Value):
            slots[statement.args[0]] = traits[statement.args[1]]
        elif statement.memory is Memory.RANDOM:
            atom = atoms.setdefault(statement.offset, 1 << len(atoms))
            traits[statement.out] = Trait(statement.out.label, added=atom)
        elif statement.kind in LOADS:
            lasting = statement.memory is Memory.SHARES
            traits[statement.out] = opaque(statement.out)._replace(lasting=lasting)
        elif statement.outs:
            traits[statement.out] = _computed(statement, traits)
    return traits


def _computed(op: Op, traits: dict[Value, Trait]) -> Trait:
    added = entangled = 0
    for position, arg in enumerate(op.args):
        trait = traits[arg] if isinstance(arg, Value) else CLEAN
        moved = op.shift and position == len(op.args) - 1
        entangled |= trait.entangled
        if op.kind in (Kind.XOR, Kind.NOT, Kind.MOVE) and not moved:
            added ^= trait.added
        else:
            entangled |= trait.added
    return Trait(op.out.label, added, entangled)
