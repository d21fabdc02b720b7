"""Put a mismatch into words, with an input that shows it under Unicorn."""

from collections.abc import Sequence

from fixgen.contract import Holds, Role
from fixgen.verify.calls import named, read_by, result_of
from fixgen.verify.image import Image
from fixgen.verify.implementation import GeneratedCode, buffers, machine_for
from fixgen.verify.machine import Crash, Machine
from fixgen.verify.proof.algebra import Bit
from fixgen.verify.proof.claims import Mismatch, SymbolicCall
from fixgen.verify.proof.difference import gates_behind, stage_of
from fixgen.verify.proof.witness import Assignment, guesses
from fixgen.verify.symbolic.words import Expr
from fixgen.verify.trials import keyed_blocks, wrong_block


def first_difference(mismatch: Mismatch, image: Image) -> tuple[SymbolicCall, str]:
    """The call in which it first shows, and where."""
    algebra = mismatch.algebra
    if gates := gates_behind(algebra, mismatch.wrong.values()):
        gate = algebra.gates[gates[0]]
        call = next(call for call in mismatch.calls if gates[0] <= call.last_gate)
        stage, place = stage_of(algebra, gate.operands), image.describe(gate.origin)
        return call, f"{stage}, seen at {place}"
    call, (position, wrong) = mismatch.calls[-1], next(iter(mismatch.wrong.items()))
    text = f"{stage_of(algebra, [wrong, call.bits[position]])}, seen in byte {position // 8}"
    text += f" of {result_of(call.signature).name}"
    if isinstance(word := call.words[position // 32], Expr) and word.operands:
        text += f" from {image.describe(word.origin)}"
    return call, text


def counterexample(mismatch: Mismatch, code: GeneratedCode, image: Image) -> str | None:
    machine = machine_for(code.interface, image)
    key = [bit for key in mismatch.keys for bit in key]
    for assignment in guesses(mismatch.algebra, list(mismatch.wrong.values()), key):
        try:
            if found := _replay(mismatch, code, machine, assignment):
                return found
        except Crash:
            return None
    return None


def _replay(
    mismatch: Mismatch, code: GeneratedCode, machine: Machine, assignment: Assignment
) -> str | None:
    def concrete(bits: Sequence[Bit]) -> bytes:
        number = sum(assignment(bit) << n for n, bit in enumerate(bits))
        return number.to_bytes(len(bits) // 8, "little")

    def run(call: SymbolicCall, replaced: dict[str, bytes]) -> tuple[dict[str, bytes], bytes]:
        held = {name: replaced.get(name) or concrete(bits) for name, bits in call.arguments.items()}
        arguments, result = buffers(call.signature, held, call.placement)
        machine.call(code.interface.symbol(call.signature.name), *arguments)
        return held, result.data

    schedule, last = mismatch.calls
    keys = b"".join(map(concrete, mismatch.keys))
    _, round_keys = run(schedule, {})
    data = concrete(mismatch.plaintext)
    if last.signature.role is Role.DECRYPT:
        pairs = keyed_blocks(code, keys, data)
        data = b"".join(code.specification.encrypt(*it) for it in pairs)
    given = {read_by(last.signature, Holds.ROUND_KEYS)[0].name: round_keys}
    held, result = run(last, given | {it.name: data for it in read_by(last.signature, Holds.BYTES)})
    if last.signature.role is Role.REKEY:
        if result == run(schedule, named(schedule.signature, keys=[keys]))[1]:
            return None
        old = read_by(last.signature, Holds.KEY)[0].name
        return f"key {keys.hex()}, {old} {held[old].hex()}"
    wrong = wrong_block(code, last.signature.role, keys, data, result)
    return f"{wrong}, under some randomness" if wrong and code.interface.masking else wrong
