"""Work out the bits of words, skipping every bit that the results don't need."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from fixgen.verify.proof.algebra import ONE, ZERO, Algebra, Bit, xor
from fixgen.verify.proof.words import ONES, Node, Op, Value, Wiring

Bits = Mapping[int, Bit]  # by position; one that was thought needless is missing, not wrong


def evaluate(algebra: Algebra, results: Sequence[Value], given: dict[Node, list[Bit]]) -> list[Bit]:
    """The bits of the results, lowest first. An input that `given` lacks is added to it."""
    needed = _needed(results)
    uses = Counter([*results, *(operand for node in needed for operand in node.operands)])
    words: dict[Node, Bits] = {}

    def bits(value: Value) -> Bits:
        return _constants(ONES ^ value, value) if isinstance(value, int) else words[value]

    for node in sorted(needed, key=lambda node: node.number):
        positions = _positions(needed[node])
        if node.op in (Op.INPUT, Op.POINTER, Op.UNKNOWN):
            if node not in given:
                given[node] = algebra.arbitrary(32)
            word = dict(enumerate(given[node]))
        else:
            word = _compute(algebra, node, positions, [bits(operand) for operand in node.operands])
        word.update(_constants(node.zeros, node.ones))
        words[node] = word
        for operand in node.operands:
            uses[operand] -= 1
            if isinstance(operand, Node) and not uses[operand]:
                del words[operand]
    return [bits(result)[n] for result in results for n in range(32)]


def _needed(results: Sequence[Value]) -> dict[Node, int]:
    """Every node under the results, with the mask of its unknown bits that they depend on."""
    needed = {result: ONES for result in results if isinstance(result, Node)}
    pending = list(needed)
    while pending:
        for operand in pending.pop().operands:
            if isinstance(operand, Node) and operand not in needed:
                needed[operand] = 0
                pending.append(operand)
    for node in sorted(needed, key=lambda node: -node.number):
        mask = needed[node] = needed[node] & ~(node.zeros | node.ones)
        if node.op is Op.REWIRE:
            mask = _sources(mask, node.wiring)
        elif node.op is Op.ADD:
            mask = (1 << mask.bit_length()) - 1
        elif node.op is Op.CARRY:
            mask *= ONES
        for operand in node.operands:
            if isinstance(operand, Node):
                needed[operand] |= mask
    return needed


def _compute(
    algebra: Algebra, node: Node, positions: Sequence[int], operands: list[Bits]
) -> dict[int, Bit]:
    a, origin = operands[0], node.origin
    if node.op is Op.REWIRE:
        return {n: a[node.wiring[n]] for n in positions}
    b = operands[1]
    if node.op is Op.XOR:
        return {n: xor(a[n], b[n]) for n in positions}
    if node.op in (Op.AND, Op.OR):
        gate = algebra.and_ if node.op is Op.AND else algebra.or_
        return {n: gate(a[n], b[n], origin) for n in positions}
    if not positions:
        return {}
    carries = [operands[2][0]]
    for n in range(32 if node.op is Op.CARRY else positions[-1]):
        carries.append(_majority(algebra, (a[n], b[n], carries[n]), origin))
    if node.op is Op.CARRY:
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
