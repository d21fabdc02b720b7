"""Prove the cached CTR, which has its own copy of the rounds, against the specification."""

from functools import reduce

from fixgen.contract import Role, Signature
from fixgen.specification import CipherCircuits
from fixgen.verify.calls import public_words
from fixgen.verify.modes import models
from fixgen.verify.modes.models import BLOCK
from fixgen.verify.modes.session import Arrangement
from fixgen.verify.modes.symbolic import SymbolicSession
from fixgen.verify.modes.text import Text
from fixgen.verify.proof.algebra import ONE, ZERO, Algebra, Bit, xor
from fixgen.verify.proof.bits import evaluate
from fixgen.verify.proof.claims import Claims
from fixgen.verify.proof.truth import outputs_of
from fixgen.verify.rules import Rejection, Rule
from fixgen.verify.symbolic.memory import joined
from fixgen.verify.symbolic.words import Value

# A run from here renews what 8 and what 32 counters share, and then carries out of the last byte.
FIRST, BLOCKS = 216, 41
BOUND = (
    f"the cached CTR for {BLOCKS} blocks from a counter that ends in 00 {FIRST:02x}, and for "
    "shorter and misaligned calls within them"
)


def _calls(call: int, at_once: bool) -> list[tuple[int, int, Arrangement]]:
    """The blocks skipped, and the bytes. All start in the first pass, and so share their work."""
    usual = Arrangement(None, None, None) if at_once else Arrangement()
    others = [usual._replace(distance=0), Arrangement(distance=-1), Arrangement(out=1, others=3)]
    others += [Arrangement(source=2), Arrangement(source=3, distance=0)]
    found = [(0, BLOCK * BLOCKS, usual), (0, 0, usual), (0, 1, usual)]
    found += [(skipped, call + 17, it) for skipped, it in zip((1, 0, 0, 1, 0), others, strict=True)]
    return [(skipped % (call // BLOCK), size, it) for skipped, size, it in found]


def prove_keystream(
    session: SymbolicSession, signature: Signature, claims: Claims, circuits: CipherCircuits
) -> None:
    interface = session.interface
    keys = session.aligned(signature.parameters[-1].size or 0)
    keys.allocation.writable = False
    for index, value in public_words(signature.parameters[-1]).items():
        session.hold(keys.part(4 * index, 4), [value])
    prefix, wanted, words = session.unknown(BLOCK - 2) + Text.number(0, 1), [], list[Value]()
    at_once = session.executor.image.isa.misaligned_singles
    for skipped, size, session.arrangement in _calls(BLOCK * interface.sizes.blocks, at_once):
        counter, text = prefix + Text.number(FIRST + skipped, 1), session.unknown(size)
        (out, source), place = (
            session.texts(text, size),
            session.given(counter, secret=False, writable=True),
        )
        result, following = models.ctr(session, counter, text)
        session.call(
            signature.name, out, source, size, place, keys, writes={out: None, place: following}
        )
        held = session.bytes_at(out)
        words += (joined(session.words, held[at : at + 4]) for at in range(0, size, 4))
        wanted.append(result.padded(4))

    # From the terms of the scenario to those of the cipher's algebra.
    algebra, meanings = Algebra(), {0: ONE}

    def meaning(bit: int) -> Bit:
        terms = []
        while bit:
            terms.append(term := bit.bit_length() - 1)
            meanings[term] = meanings.get(term) or algebra.inputs(1)[0]
            bit ^= 1 << term
        return reduce(xor, map(meanings.__getitem__, terms), ZERO)

    def meanings_of(text: Text) -> list[Bit]:
        return [meaning(text.bits[n ^ 7]) for n in range(len(text.bits))]

    key = algebra.inputs(8 * interface.sizes.key_bytes)
    meanings_of(prefix)
    expanded = outputs_of(circuits.schedule, algebra, key)
    for (name, block), result in session.givens.results.items():
        if name == Role.ENCRYPT:
            bits = outputs_of(circuits.rounds, algebra, meanings_of(block) + expanded)
            meanings |= {result.bits[n ^ 7].bit_length() - 1: bit for n, bit in enumerate(bits)}
    given = {word: list(map(meaning, session.terms.of(word))) for word in session.givens.inputs()}
    stored = claims.round_keys(algebra, key)
    for at, (word, _) in enumerate(session.bytes_at(keys)[::4]):
        if not isinstance(word, int):
            given[word] = stored[32 * at :][:32]
    pairs = zip(evaluate(algebra, words, given), meanings_of(Text.joined(wanted)), strict=True)
    for at, pair in enumerate(pairs):
        if algebra.difference(*pair) != ZERO:
            raise Rejection(Rule.RESULTS, f"block {at // 128} of the keystream is not the cipher's")
