"""Work out the bits of words, skipping every bit that the results don't need."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import filterfalse

from fixgen.verify.proof.algebra import ONE, ZERO, Algebra, Bit, is_constant, xor
from fixgen.verify.proof.span import EMPTY
from fixgen.verify.symbolic.words import ONES, Expr, Operator, Value, Wiring, is_gate

Bits = Mapping[int, Bit]  # by position; one that was thought needless is missing, not wrong
# Masks are renamed when they have doubled in length, and gained this many terms each besides.
MASK_SLACK = 32


def evaluate(algebra: Algebra, results: Sequence[Value], given: dict[Expr, list[Bit]]) -> list[Bit]:
    """The bits of the results, lowest first. An input that `given` lacks is added to it."""
    evaluation = _Evaluation(algebra, results, given)
    evaluation.run()
    return [evaluation.bits(result)[n] for result in results for n in range(32)]


class _Evaluation:
    def __init__(
        self, algebra: Algebra, results: Sequence[Value], given: dict[Expr, list[Bit]]
    ) -> None:
        self._algebra, self._given, self._needed = algebra, given, _needed(results)
        self._uses = Counter([*results, *(it for node in self._needed for it in node.operands)])
        self._live: dict[Expr, dict[int, Bit]] = {}
        self._renamed_length = 0

    def bits(self, value: Value) -> Bits:
        return _constants(ONES ^ value, value) if isinstance(value, int) else self._live[value]

    def run(self) -> None:
        for layer in _layers(self._needed):
            # `Algebra` wants a masked gate's products with a bare mask before its others.
            gates = sorted(filter(is_gate, layer), key=self._count_secret_bits)
            for node in (*gates, *filterfalse(is_gate, layer)):
                self._add(node)
            self._algebra.masks.forget_old_factors()
            self._shorten_masks()

    def _count_secret_bits(self, gate: Expr) -> int:
        operands, positions = map(self.bits, gate.operands), _positions(self._needed[gate])
        return sum(not is_constant(word[n][0]) for word in operands for n in positions)

    def _add(self, node: Expr) -> None:
        if node.op in (Operator.INPUT, Operator.POINTER, Operator.UNKNOWN):
            if node not in self._given:
                self._given[node] = self._algebra.arbitrary(32)
            word = dict(enumerate(self._given[node]))
        else:
            operands = [self.bits(operand) for operand in node.operands]
            word = _compute(self._algebra, node, _positions(self._needed[node]), operands)
        word.update(_constants(node.zeros, node.ones))
        self._live[node] = word
        for operand in node.operands:
            self._uses[operand] -= 1
            if isinstance(operand, Expr) and not self._uses[operand]:
                del self._live[operand]

    def _shorten_masks(self) -> None:
        """Left alone, each mask would come to hold half of all the random bits drawn so far."""
        # Masked a & b and a & ~b share a product, whose factors must keep their names for both.
        if any(map(is_gate, self._live)):
            return
        masks = [mask for word in self._live.values() for _, mask in word.values()]
        if sum(map(len, masks)) <= 2 * self._renamed_length + MASK_SLACK * len(masks):
            return
        unread = (node for node in self._given if self._uses[node] and node not in self._live)
        kept = EMPTY.union(*(mask for node in unread for _, mask in self._given[node]))
        names = self._algebra.renaming(set(masks), kept)
        for word in self._live.values():
            word.update({n: (form, names[mask]) for n, (form, mask) in word.items()})
        self._renamed_length = sum(len(names[mask]) for mask in masks)


def _needed(results: Sequence[Value]) -> dict[Expr, int]:
    """Every node under the results, with the mask of its unknown bits that they depend on."""
    needed = {result: ONES for result in results if isinstance(result, Expr)}
    pending = list(needed)
    while pending:
        for operand in pending.pop().operands:
            if isinstance(operand, Expr) and operand not in needed:
                needed[operand] = 0
                pending.append(operand)
    for node in sorted(needed, key=lambda node: -node.number):
        mask = needed[node] = needed[node] & ~(node.zeros | node.ones)
        if node.op is Operator.REWIRE:
            mask = _sources(mask, node.wiring)
        elif node.op is Operator.ADD:
            mask = (1 << mask.bit_length()) - 1
        elif node.op is Operator.CARRY:
            mask *= ONES
        for operand in node.operands:
            if isinstance(operand, Expr):
                needed[operand] |= mask
    return needed


def _layers(nodes: Iterable[Expr]) -> list[list[Expr]]:
    """Each node as late as it can be, in layers whose gates read only earlier layers.

    However the code is scheduled, the products of one masked gate then share a layer.
    """
    depths: defaultdict[Value, int] = defaultdict(int)
    layers: defaultdict[int, list[Expr]] = defaultdict(list)
    for node in sorted(nodes, key=lambda node: -node.number):
        layers[depths[node]].append(node)
        depth = depths[node] + is_gate(node)
        for operand in node.operands:
            depths[operand] = max(depths[operand], depth)
    return [layers[depth][::-1] for depth in sorted(layers, reverse=True)]


def _compute(
    algebra: Algebra, node: Expr, positions: Sequence[int], operands: list[Bits]
) -> dict[int, Bit]:
    a, origin = operands[0], node.origin
    if node.op is Operator.REWIRE:
        return {n: a[node.wiring[n]] for n in positions}
    b = operands[1]
    if node.op is Operator.XOR:
        return {n: xor(a[n], b[n]) for n in positions}
    if node.op in (Operator.AND, Operator.OR):
        gate = algebra.and_ if node.op is Operator.AND else algebra.or_
        return {n: gate(a[n], b[n], origin) for n in positions}
    if not positions:
        return {}
    carries = [operands[2][0]]
    for n in range(32 if node.op is Operator.CARRY else positions[-1]):
        carries.append(_majority(algebra, (a[n], b[n], carries[n]), origin))
    if node.op is Operator.CARRY:
        return {0: carries[32]}
    return {n: xor(xor(a[n], b[n]), carries[n]) for n in positions}


def _majority(algebra: Algebra, bits: tuple[Bit, Bit, Bit], origin: int) -> Bit:
    # A comparison with a constant stays a plain chain, which is easy to find an input for.
    a, b, c = sorted(bits, key=lambda bit: bit in (ZERO, ONE))
    if c == ONE:
        return algebra.or_(a, b, origin)
    return xor(algebra.and_(xor(a, c), xor(b, c), origin), c)


@lru_cache(maxsize=1 << 12)
def _positions(mask: int) -> tuple[int, ...]:
    return tuple(n for n in range(32) if mask >> n & 1)


@lru_cache(maxsize=1 << 12)
def _constants(zeros: int, ones: int) -> Bits:
    return dict.fromkeys(_positions(zeros), ZERO) | dict.fromkeys(_positions(ones), ONE)


@lru_cache(maxsize=1 << 12)
def _sources(mask: int, wiring: Wiring) -> int:
    return sum({1 << wiring[n] for n in _positions(mask)})
