"""Run a specification's circuit on symbolic bits."""

from collections.abc import Iterable

from fixgen.specification import Circuit, Sum
from fixgen.verify.circuits import total
from fixgen.verify.proof.algebra import ONE, Algebra, Bit
from fixgen.verify.proof.span import EMPTY

Bits = list[Bit]


def outputs_of(circuit: Circuit, algebra: Algebra, inputs: Bits, suffix: str = "") -> Bits:
    """The inputs have no masks. `suffix` is added to the names of look-ups."""
    wires = dict(zip(range(circuit.inputs + 1), (form for form, _ in (ONE, *inputs)), strict=True))

    def bits(sums: Iterable[Sum]) -> Bits:
        return [(total(map(wires.__getitem__, it)), EMPTY) for it in sums]

    for name, sums, outputs in circuit.lookups:
        results = algebra.look_up(name + suffix, outputs.values(), bits(sums))
        wires.update(zip(outputs, (form for form, _ in results), strict=True))
    return bits(circuit.outputs)
