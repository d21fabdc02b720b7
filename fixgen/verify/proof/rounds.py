"""Prove the function that holds a permutation's rounds, which the other functions call."""

from fixgen.contract import WORD_BYTES, Passing, Signature
from fixgen.specification import Circuit
from fixgen.verify.proof.algebra import ZERO, Algebra
from fixgen.verify.proof.bits import evaluate
from fixgen.verify.proof.difference import gates_behind, stage_of
from fixgen.verify.proof.truth import outputs_of
from fixgen.verify.rules import Rejection, Rule
from fixgen.verify.symbolic.execution import Executor
from fixgen.verify.symbolic.memory import SymbolicMemory
from fixgen.verify.symbolic.processor import Processor
from fixgen.verify.symbolic.words import Area, Expr, Value, Words


def prove_rounds(executor: Executor, signature: Signature, length: int, circuit: Circuit) -> None:
    """With this len it computes the circuit, on bits that lie where its contract says."""
    assert signature.rounds
    (_, places, passing), words, image = signature.rounds, Words(), executor.image
    state = executor.unknown_words(words, signature.parameters[0], secret=True)
    cpu = Processor(image.isa, words, SymbolicMemory(words, image.flash, executor.stack))
    if passing:
        results = _in_registers(executor, cpu, signature, passing, state, length)
    else:
        area = Area("state", range(WORD_BYTES * len(state)), WORD_BYTES, 0, writable=True)
        cpu.memory.fill(area, state, len(area.offsets))
        arguments = [words.pointer(area, 0), length][: len(signature.parameters)]
        executor.run_to_its_promises(cpu, signature, arguments)
        results = cpu.memory.content(area)
    algebra = Algebra()
    held, inputs = algebra.arbitrary(32 * len(state)), algebra.inputs(len(places))
    for place, bit in zip(places, inputs, strict=True):
        held[place] = bit
    truth = outputs_of(circuit, algebra, inputs)
    bits = evaluate(algebra, results, {it: held[32 * n :][:32] for n, it in enumerate(state)})
    differences = map(algebra.difference, map(bits.__getitem__, places), truth)
    if wrong := {n: it for n, it in enumerate(differences) if it != ZERO}:
        first = next(iter(wrong))
        where = f"{stage_of(algebra, [wrong[first], truth[first]])}, seen in byte {first // 8}"
        if gates := gates_behind(algebra, wrong.values()):
            gate = algebra.gates[gates[0]]
            where = f"{stage_of(algebra, gate.operands)}, seen at {image.describe(gate.origin)}"
        raise Rejection(Rule.RESULTS, f"is wrong, or cannot be decided: first difference {where}")


def _in_registers(
    executor: Executor,
    cpu: Processor,
    signature: Signature,
    passing: Passing,
    state: list[Expr],
    length: int,
) -> tuple[Value, ...]:
    isa = executor.image.isa
    *registers, last = map(isa.names.index, passing.arguments)
    for register, word in zip(registers, state, strict=True):
        cpu.write(register, word)
    if signature.parameters[1:]:
        cpu.write(last, length)
    executor.run_to_its_promises(cpu, signature, (), scratch=passing.scratch)
    return tuple(cpu.registers[register] for register in registers)
