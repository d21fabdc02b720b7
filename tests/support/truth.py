"""Truth tables of masked code."""

import itertools
from functools import reduce
from operator import xor

from fixgen.ir.arithmetic import FORMULAS
from fixgen.ir.nodes import Kind


class Truth:
    """Every wire of some masked code, as a bit for each assignment of its inputs and randoms."""

    def __init__(self, emit, inputs):
        loads = [op.out for op in emit.body if op.kind is Kind.LOAD]
        self.variables = [*inputs, *loads]
        self.rows = range(1 << len(self.variables))
        self.ones = (1 << len(self.rows)) - 1
        self.wires = {
            variable: sum((row >> n & 1) << row for row in self.rows)
            for n, variable in enumerate(self.variables)
        }
        for op in emit.body:
            if op.kind is not Kind.LOAD:
                self.wires[op.out] = FORMULAS[op.kind](*map(self.wires.get, op.args)) & self.ones

    def unmasked(self, shares):
        return reduce(xor, map(self.wires.get, shares))

    def is_independent(self, probes, secrets):
        """Whether the probed tables are jointly distributed alike for all values of the secrets."""

        def cells(tables):
            for signs in itertools.product((0, self.ones), repeat=len(tables)):
                yield reduce(int.__and__, map(xor, tables, signs), self.ones)

        counts = {
            tuple((given & seen).bit_count() for seen in cells(probes)) for given in cells(secrets)
        }
        return len(counts) == 1

    def leaks(self, secrets, order=1):
        subsets = itertools.combinations(self.wires.values(), order)
        return any(not self.is_independent(probes, secrets) for probes in subsets)
