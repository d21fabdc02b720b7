"""Let the costs of a target choose among the layouts of a variant."""

from collections.abc import Sequence

from fixgen.ciphers.block_cipher import BlockCipher
from fixgen.ir.builder import Library
from fixgen.ir.nodes import Call, Costs, Kind, Op, Routine, walk


def cheapest_block_cipher(block_ciphers: Sequence[BlockCipher], library: Library) -> BlockCipher:
    """The one that encrypts with the least work at the target's costs."""
    if len(block_ciphers) == 1:
        return block_ciphers[0]
    return min(block_ciphers, key=lambda block_cipher: encryption_work(block_cipher, library))


def encryption_work(block_cipher: BlockCipher, library: Library) -> int:
    return work(block_cipher.encryption().traced(library), library.costs)


def work(routine: Routine, costs: Costs) -> int:
    total = 0
    for statement in walk(routine.body):
        if isinstance(statement, Call):
            total += work(statement.routine, costs)
        elif not isinstance(statement, Op):
            continue
        elif statement.kind is Kind.MOVE:
            total += costs.rotation if statement.rotation else costs.shift
        else:
            total += 4 + 2 * costs.shift if statement.kind is Kind.SWAPMOVE else 1
    return total
