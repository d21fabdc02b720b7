"""Narrow thousands of representations down to a few, with ever dearer measures of cost."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fixgen.ciphers.block_cipher import BlockCipher
from fixgen.ciphers.cheapest import cheapest_block_cipher, encryption_work
from fixgen.ciphers.drift import Representation
from fixgen.contract import Interface
from fixgen.driver import catalogue
from fixgen.driver.compiler import Compiler
from fixgen.driver.output import Selection
from fixgen.driver.render import Renderer, render_assembly
from fixgen.errors import FixgenError
from fixgen.ir.builder import Library
from fixgen.ir.nodes import WORD_BYTES
from fixgen.scheduler.store import PlanStore
from fixgen.tools.explore.estimate import Estimator, drifts
from fixgen.tools.explore.index_layout import IndexLayout, index_layouts
from fixgen.verify.machine import Bytes, Machine

_MARGIN = 1.25  # an estimate this much worse than the best may still win on packing
_SKEWED = 6  # of the best layouts for each number of blocks
_SPARE = 12  # how many more are traced than metered
_MOST_CELLS = 64
_PREFIX = "explored"


@dataclass(frozen=True)
class Candidate:
    indexed: IndexLayout
    period: int | None
    fixed: int

    def form(self) -> Representation:
        return Representation(self.indexed.layout(), self.period, self.fixed)


class Result(NamedTuple):
    cycles: float  # modelled, to encrypt one block
    blocks: int
    key_ram: int
    subject: Candidate | str  # or the name of an existing variant


class Explorer:
    """`selection` gives the cipher and the ISA. It keeps the `top` for each number of blocks."""

    def __init__(self, selection: Selection, top: int) -> None:
        self._top = top
        self._selection, self._cipher = selection, catalogue.cipher_of(selection)
        self._family, self._target = self._cipher.family, catalogue.target_of(selection)
        self._block = self._cipher.description.block
        cells = self._block.cells
        if cells.bit_count() > 1 or cells > _MOST_CELLS:
            raise FixgenError(f"explore needs 1, 2, 4, ... or {_MOST_CELLS} cells, not {cells}")
        self._drifts = drifts(self._cipher.description)
        self._store = PlanStore(selection.isa, selection.plans)
        self.considered = 0

    def ranking(self, block_counts: Sequence[int], report: Callable[[str], None]) -> list[Result]:
        """The best finds for each number of blocks, among the variants that exist already."""
        results = []
        for name, block_ciphers in self._cipher.variants.items():
            block_cipher = block_ciphers()[0]
            if block_cipher.blocks in block_counts and not block_cipher.table_lookups:
                report(f"metering {name}")
                block_cipher = cheapest_block_cipher(block_ciphers(), Library(self._target.costs))
                results.append(self._metered(block_cipher, name))
        for blocks in block_counts:
            report(f"searching {blocks}-block layouts")
            block_ciphers_by = {it: self._block_cipher(it) for it in self._shortlist(blocks)}
            library = Library(self._target.costs)
            best = sorted(
                block_ciphers_by, key=lambda it: encryption_work(block_ciphers_by[it], library)
            )
            report(f"metering {blocks}-block layouts")
            results += [self._metered(block_ciphers_by[it], it) for it in best[: self._top]]
        return sorted(results, key=lambda result: result.cycles)

    def _block_cipher(self, candidate: Candidate) -> BlockCipher:
        return self._family.block_cipher(self._cipher.name, candidate.form())

    def _shortlist(self, blocks: int) -> list[Candidate]:
        """The cheapest by estimate, and the cheapest few of other drifts in case it is unfair."""
        encoding = self._block
        # Cells in the order in which they are loaded may make packing cheaper.
        _, first_loaded, _ = min(encoding.homes, key=encoding.homes.__getitem__)
        plain = list(index_layouts(blocks, encoding.cells, encoding.bits))
        flipped = [replace(it, flips=first_loaded) for it in plain if first_loaded]
        found = self._estimates(plain + flipped)
        found |= self._estimates(it for indexed in _promising(found) for it in indexed.skewed())
        ranked = sorted(found, key=found.__getitem__)
        leaders = {(it.period, it.fixed): it for it in reversed(ranked)}
        others = sorted(leaders.values(), key=found.__getitem__)[: self._top]
        return list(dict.fromkeys(ranked[: self._top + _SPARE] + others))

    def _estimates(self, layouts: Iterable[IndexLayout]) -> dict[Candidate, float]:
        found, limit = {}, math.inf
        for indexed in layouts:
            estimator = Estimator(indexed, self._target.costs)
            for drift in self._drifts:
                self.considered += 1
                if (cost := estimator.cost(drift, limit)) <= limit:
                    found[Candidate(indexed, drift.period, drift.fixed)] = cost
                    limit = min(limit, _MARGIN * cost)
        return found

    def _metered(self, block_cipher: BlockCipher, subject: Candidate | str) -> Result:
        """As `bench` would, with spills and stalls, but building only the one function."""
        encryption = block_cipher.encryption()
        function = encryption.traced(Library(self._target.costs))
        program = Compiler(self._target, "speed", self._store.schedule).compile([function])
        signatures = {function.name: encryption.signature}
        interface = Interface(
            _PREFIX, self._selection.isa, self._target.core.name, block_cipher.sizes, signatures
        )
        renderer = Renderer(interface, self._selection)
        machine = Machine(self._selection.isa, render_assembly(program, renderer))
        data, key_ram = (
            block_cipher.blocks * block_cipher.block_bytes,
            WORD_BYTES * block_cipher.keys_words,
        )
        buffers = (Bytes(bytes(size)) for size in (data, data, key_ram))
        cycles = machine.trace(f"{_PREFIX}_encrypt", *buffers).trace.cycles
        return Result(cycles / block_cipher.blocks, block_cipher.blocks, key_ram, subject)


def _promising(estimates: dict[Candidate, float]) -> list[IndexLayout]:
    ranked = sorted(estimates, key=estimates.__getitem__)
    return list(dict.fromkeys(candidate.indexed for candidate in ranked))[:_SKEWED]
