"""Check that a key schedule refuses each length that it does not take, and touches no buffer."""

from collections.abc import Iterator
from itertools import product

from fixgen.contract import REFUSED, WORD_BYTES, Holds, Role, Signature
from fixgen.verify.implementation import Implementation
from fixgen.verify.machine import Bytes
from fixgen.verify.modes.forms import Terms
from fixgen.verify.modes.symbolic import DecidingProcessor
from fixgen.verify.report import Failure
from fixgen.verify.rules import Fault, Rejection, Rule
from fixgen.verify.symbolic.execution import Executor
from fixgen.verify.symbolic.memory import SymbolicMemory
from fixgen.verify.symbolic.words import ONES, Area, Value, Words
from fixgen.verify.testing import first_of_each

_LOW_BITS = 6  # of a length, whose every value is tried; the others are zero, or unknown and not
_LONG = (64, 128, 192, 256, 256 + 16, 2**16 + 24, 2**31 + 32, 2**32 - 16, 2**32 - 1)


def refusal_failures(loaded: Implementation) -> Iterator[Failure]:
    """Each buffer has no bytes, so any access to one is out of bounds."""
    interface, executor = loaded.interface, Executor(loaded.machine.image, loaded.interface)
    short = [it for it in range(1 << _LOW_BITS) if it not in interface.sizes.key_lengths]
    words, terms = Words(), Terms()
    high = words.input(secret=False)
    terms.known[high] = [*[0] * _LOW_BITS, *terms.nonzero(32 - _LOW_BITS)]
    long = [words.or_(high, low) for low in range(1 << _LOW_BITS)]
    for signature in interface.with_role(Role.SCHEDULE):
        found = first_of_each(_tested(loaded, signature, [*short, *_LONG]))
        if not (found or interface.portable):
            found = first_of_each(_proved(executor, signature, words, terms, [*short, *long]))
        yield from (Failure(signature.name, *it) for it in found.items())


def _tested(loaded: Implementation, signature: Signature, lengths: list[int]) -> Iterator[Fault]:
    for turn, length in enumerate(lengths):
        arguments = [
            length if it.holds is Holds.LENGTH else Bytes(b"", turn % 4 * it.any_alignment)
            for it in signature.parameters
        ]
        call = loaded.machine.trace(loaded.interface.symbol(signature.name), *arguments)
        if call.result != REFUSED & ONES:
            yield Fault(Rule.RESULTS, f"does not return {REFUSED} for a key of {length} bytes")
            return
        yield from (Fault(rule, f"{text} [a key of {length} bytes]") for rule, text in call.faults)


def _proved(
    executor: Executor, signature: Signature, words: Words, terms: Terms, lengths: list[Value]
) -> Iterator[Fault]:
    image = executor.image
    for length, offset in product(lengths, range(WORD_BYTES)):
        arguments = [
            length
            if it.holds is Holds.LENGTH
            else words.pointer(Area(it.name, range(0), WORD_BYTES, offset * it.any_alignment), 0)
            for it in signature.parameters
        ]
        memory = SymbolicMemory(words, image.flash, executor.stack)
        cpu = DecidingProcessor(image.isa, words, memory)
        cpu.terms = terms
        try:
            executor.run_to_its_promises(cpu, signature, arguments)
            if cpu.decide(cpu.registers[image.isa.arguments[0]]) != REFUSED & ONES:
                raise Rejection(Rule.RESULTS, f"does not return {REFUSED}")
        except Rejection as it:
            size = length if isinstance(length, int) else f"{1 << _LOW_BITS} or more"
            yield Fault(it.rule, f"{it} [a key of {size} bytes]")
            return
