"""Prove, bit by bit, that no single observation has a distribution that depends on a secret.

The key schedule comes first. A block function then takes the round keys as constant secrets,
because their masks repeat from call to call. Where the distribution of an observation depends on
bits of the round keys and on nothing else, those bits must be safe in the key schedule's terms.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from fixgen.verify.leakage.algebra import (
    ZERO,
    Bit,
    Doubt,
    Exposure,
    ShareAlgebra,
    Word,
    constant,
    evaluate,
)
from fixgen.verify.leakage.masks import Elimination, positions
from fixgen.verify.leakage.quadratics import Form, combine
from fixgen.verify.leakage.recording import Observation, Recording, Unprovable
from fixgen.verify.symbolic.words import Expr, Value

Leak = tuple[Observation, str]
Suspect = tuple[Observation, int, Exposure]  # with the bit, and the secrets that it shows
Describe = Callable[[int], str]
NAMED_TERMS = 3
MOST_DOUBTS = 10  # later ones tend to follow from the first, and get ever slower to examine


class FirstOrder:
    """Call `schedule`, and then `block` for each function that takes its round keys."""

    def __init__(self, products: int, describe: Describe) -> None:
        self._products, self._describe = products, describe
        self._algebra = ShareAlgebra(self._products)
        self._round_keys: list[Word] = []

    def schedule(self, recording: Recording) -> Iterator[Leak]:
        algebra, length = self._algebra, len(recording.data) // 2
        words: dict[Value, Word] = {}
        for n in range(length):
            first, second = recording.data[n::length]
            words[second] = [(algebra.masks.fresh(), 0, ()) for _ in range(32)]
            words[first] = [
                (mask, algebra.secret(_bit_name("key", 32 * n + bit)), ())
                for bit, (mask, _, _) in enumerate(words[second])
            ]
        suspects, self._round_keys = _examine(algebra, recording, words, self._explain)
        for observation, bit, secrets in suspects:
            yield observation, self._explain(algebra, bit, secrets)
        for result, word in zip(recording.results, self._round_keys, strict=True):
            if isinstance(result, Expr) and any(bit[2] for bit in word):
                raise Unprovable("leaves an incomplete gadget in the round keys", result.origin)

    def block(self, recording: Recording) -> Iterator[Leak]:
        algebra = ShareAlgebra(self._products)
        words, basis = self._as_constants(algebra, recording.round_keys)
        for n, node in enumerate(recording.data):
            names = (_bit_name("input", 32 * n + bit) for bit in range(32))
            words[node] = [(0, algebra.secret(name), ()) for name in names]
        source = [bit[1] for node in recording.data for bit in words[node]]
        suspects, results = _examine(algebra, recording, words, self._explain)
        output = [bit[1] for word in results for bit in word if not bit[0] and not bit[2]]
        late, early = Elimination(), Elimination()
        for span, public in ((late, output), (early, source + output)):
            for secret in public:
                span.add(secret >> len(basis) + 1, secret & (2 << len(basis)) - 1)
        blamed = None
        for observation, bit, secrets in suspects:
            if observation is blamed:
                continue
            span = early if observation.may_show_input else late
            if problem := self._beyond_public(algebra, bit, secrets, span, basis):
                blamed = observation
                yield observation, problem

    def _as_constants(
        self, algebra: ShareAlgebra, nodes: Sequence[Expr]
    ) -> tuple[dict[Value, Word], list[Form]]:
        """The round keys as the first secrets of `algebra`, and what each is in the schedule's.

        Linear relations are kept: two-bit masks repeat along a word, and the third is a sum.
        """
        words: dict[Value, Word] = {}
        basis: list[Form] = []
        span, width = Elimination(), len(self._algebra.names)
        for n, (node, word) in enumerate(zip(nodes, self._round_keys, strict=True)):
            bits: list[Bit] = []
            for bit, (mask, secret, _) in enumerate(word):
                mask = self._algebra.masks.current(mask)
                vector = (mask << width | secret) >> 1
                rest, image = span.reduce(vector, secret & 1)
                if rest:
                    image = algebra.secret(f"bit {bit} of round-key word {n}")
                    span.add(vector, image ^ secret & 1)
                    basis.append((mask, secret))
                bits.append((0, image, ()))
            words[node] = bits
        return words, basis

    def _beyond_public(
        self,
        algebra: ShareAlgebra,
        bit: int,
        secrets: Exposure,
        public: Elimination,
        basis: list[Form],
    ) -> str | None:
        if isinstance(secrets, Doubt):
            return self._explain(algebra, bit, secrets)
        forms = []
        for secret in secrets:
            rest, stored = public.reduce(secret >> len(basis) + 1, secret & (2 << len(basis)) - 1)
            if rest:
                return self._explain(algebra, bit, [secret])
            forms.append(combine(stored, basis))
        exposed = self._algebra.jointly_exposed(forms)
        return None if exposed == [] else self._explain(self._algebra, bit, exposed)

    def _explain(self, algebra: ShareAlgebra, bit: int, secrets: Exposure) -> str:
        if isinstance(secrets, Doubt):
            secret = self._name(algebra, secrets.secret) or "the secrets"
            return f"cannot prove that bit {bit} stays masked for every value of {secret}"
        return f"bit {bit} depends on {self._name(algebra, secrets[0])}"

    def _name(self, algebra: ShareAlgebra, secret: int) -> str:
        terms = secret >> 1
        names = (algebra.names[n + 1] for n in islice(positions(terms), NAMED_TERMS))
        parts = [
            name if isinstance(name, str) else f"a bit of the secret AND at {self._describe(name)}"
            for name in names
        ]
        more = terms.bit_count() - len(parts)
        return " ^ ".join(parts + [f"{more} more"] * bool(more))


def _bit_name(buffer: str, number: int) -> str:
    return f"bit {number % 8} of {buffer} byte {number // 8}"


def _examine(
    algebra: ShareAlgebra,
    recording: Recording,
    words: dict[Value, Word],
    explain: Callable[[ShareAlgebra, int, Exposure], str],
) -> tuple[list[Suspect], list[Word]]:
    """The observed bits that depend on secrets of `algebra`, and the function's results.

    An observation is examined as soon as both its words are known, and a word is dropped after
    its last use: all of them together would fill gigabytes.
    """
    nodes, random = recording.nodes(), set(recording.random)
    order = {node: n for n, node in enumerate(nodes)}
    due: dict[Expr, list[Observation]] = defaultdict(list)
    for it in recording.observations:
        due[max(_secret_words(it), key=order.__getitem__)].append(it)
    last_use: dict[Value, Expr] = {}
    for node in nodes:
        observed = (word for it in due.get(node, ()) for word in _secret_words(it))
        last_use |= dict.fromkeys((node, *node.operands, *observed), node)
    expiring: dict[Expr, list[Value]] = defaultdict(list)
    for word in last_use.keys() - {*recording.results}:
        expiring[last_use[word]].append(word)

    suspects: list[Suspect] = []
    doubts = 0
    last_read = {operand: node for node in nodes for operand in node.operands}
    alive: dict[Value, int] = {}  # the variables that mask, alone, a bit that is yet to be read
    unnamed: dict[Value, None] = {}  # words yet to be read, from before the first scaled term
    for node in nodes:
        if doubts >= MOST_DOUBTS:
            first, bit, doubt = next(it for it in suspects if isinstance(it[2], Doubt))
            raise Unprovable(f"{first.model}: {explain(algebra, bit, doubt)}", first.address)
        if node in random:
            words[node] = [(algebra.masks.fresh(), 0, ()) for _ in range(32)]
        evaluate(algebra, [node], words)
        for operand in node.operands:
            if last_read[operand] is node:
                alive.pop(operand, None)
                unnamed.pop(operand, None)
        if node in last_read:
            unnamed[node] = None
        if algebra.masks.scaled_terms:
            for word in unnamed:
                kept = reduce(or_, alive.values(), 0)
                words[word], alive[word] = algebra.renamed(words[word], kept)
            unnamed.clear()
        found: dict[frozenset[Expr], list[tuple[int, Exposure]]] = {}
        for it in due.get(node, ()):
            pair = frozenset(_secret_words(it))
            if pair not in found:
                found[pair] = list(_exposed_bits(algebra, *(words[word] for word in pair)))
                doubts += any(isinstance(secrets, Doubt) for _, secrets in found[pair])
            suspects += [(it, bit, secrets) for bit, secrets in found[pair]]
        for word in expiring.get(node, ()):
            words.pop(word, None)
    results = (constant(it) if isinstance(it, int) else words[it] for it in recording.results)
    return suspects, [[algebra.settled(bit) for bit in word] for word in results]


def _secret_words(observation: Observation) -> list[Expr]:
    """XOR with a public word changes nothing that matters."""
    return [it for it in (observation.old, observation.new) if isinstance(it, Expr) and it.secret]


def _exposed_bits(
    algebra: ShareAlgebra, word: Word, other: Word = (ZERO,) * 32
) -> Iterator[tuple[int, Exposure]]:
    plain_masks = not algebra.masks.scaled_terms
    for n, (a, b) in enumerate(zip(word, other, strict=True)):
        if plain_masks and a[0] != b[0] and not a[2] and not b[2]:
            continue
        if (secrets := algebra.exposed(a, b)) != []:
            yield n, secrets
