"""Which word may follow which in a register, in a memory cell or on the bus.

In the transition model an observer sees the XOR of the two. These rules are sufficient and not
necessary; `fixgen leakage` gives the verdict, from the final instructions.
"""

from collections.abc import Callable, Sequence

from fixgen.contract import Masking
from fixgen.ir.nodes import GATES, Kind, Label, Op, Operand, Routine, Value
from fixgen.masking.transitions.cross_terms import CrossTerms
from fixgen.masking.transitions.first_order import FreshWords, StoredKeys
from fixgen.masking.transitions.slices import Slices
from fixgen.masking.transitions.words import WordHistory

CLEAN = Value(Label.PUBLIC)
UNKNOWN = Value(Label.TEMPORARY)


class Transitions:
    """The rules for the values of one routine. Any other value is known by its label alone."""

    def __init__(self, routine: Routine, masking: Masking) -> None:
        self._words = words = WordHistory(routine)
        self._first_order, self._ageing = masking.order == 1, masking.scheme == "secand"
        self._reasons: list[Callable[[Value, Value], bool]] = []
        self._reasons.append(Slices(words).hide if self._ageing else _by_label)
        if self._first_order:
            self._reasons += [StoredKeys(words).hide, FreshWords(words).hide, self._are_related]
        elif masking.scheme == "isw":
            self._reasons.append(CrossTerms(words).hide)

    def may_follow(self, old: Value, new: Value) -> bool:
        if old.label is Label.PUBLIC or new.label is Label.PUBLIC:
            return True
        old, new = self._words.first(old), self._words.first(new)
        if old.label is Label.SECRET or new.label is Label.SECRET:
            return old.label is new.label
        if old is new:
            return old is not UNKNOWN
        return any(reason(old, new) for reason in self._reasons)

    def earlier(self, word: Value) -> Value:
        """What is known of a word that a previous call, or pass through a loop, has left."""
        if word.label is Label.TEMPORARY or (self._ageing and word.label.is_masked):
            return UNKNOWN
        return Value(word.label)

    def _are_related(self, old: Value, new: Value) -> bool:
        for operand, result in ((old, new), (new, old)):
            op = self._words.makers.get(result)
            if op and operand in safe_in_place(op):
                return not any(isinstance(x, Value) and x.label is Label.SECRET for x in op.args)
        return False


def _by_label(old: Value, new: Value) -> bool:
    if old.label.is_share:
        # Words of one share index are independent of the secrets even all together.
        return old.label is new.label
    # Two different two-bit masks add up to the third.
    return bool(old.label.masks and new.label.masks and not old.label.masks & new.label.masks)


def safe_in_place(op: Op) -> Sequence[Operand]:
    """The operands whose register a gate may overwrite.

    The transition is then the other operand, or another product of the same two.
    """
    if op.kind not in GATES:
        return ()
    return op.args if not op.shift else op.args[:-1] if op.kind is Kind.XOR else ()


def may_overwrite(op: Op, operand: Operand) -> bool:
    """Whether a result can take its operand's register, whatever else is known."""
    if not isinstance(operand, Value) or operand in safe_in_place(op):
        return True
    label, is_copy = operand.label, op.kind is Kind.MOVE and not op.shift
    is_plain = label is Label.SECRET or label.is_share
    return is_copy or label is Label.PUBLIC or (is_plain and label is op.out.label)
