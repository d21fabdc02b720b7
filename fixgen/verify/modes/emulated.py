"""Run a scenario on numbers, under Unicorn."""

import random
from collections.abc import Callable, Sequence

from Crypto.Cipher import AES

from fixgen.contract import FRESH_ROLES, Role, Signature
from fixgen.verify.calls import BLOCK_ROLES, pair_of
from fixgen.verify.engines import Uc
from fixgen.verify.implementation import UNWRITTEN, Implementation, machine_for
from fixgen.verify.machine import Bytes, Crash, FinishedCall, Inside, Machine
from fixgen.verify.modes import models
from fixgen.verify.modes.models import BLOCK
from fixgen.verify.modes.session import Allocation, Argument, Arrangement, Place, Session
from fixgen.verify.modes.text import Text
from fixgen.verify.rules import Rejection, Rule

LIMIT = 20_000_000  # instructions: a mode makes many block calls, each of them perhaps masked
_LONG_LIMIT = 50 * LIMIT


class Keyed:
    """The code under one key, with the cipher that its results are held to."""

    def __init__(self, loaded: Implementation, seed: int, *, fill: str = "harness_fill") -> None:
        self.loaded, self.seed, self.fill = loaded, seed, fill
        self.key = random.Random(seed).randbytes(loaded.interface.sizes.key_bytes)
        self.machine, self.limit = loaded.machine, LIMIT
        self._keys: dict[Role, bytes] = {}

    def encrypt(self, block: bytes) -> bytes:
        return self.loaded.code.specification.encrypt(self.key, block)

    def round_keys(self, role: Role) -> bytes:
        if role not in self._keys:
            interface = self.loaded.interface
            schedule, _ = pair_of(interface, interface.with_role(role)[0])
            self._keys[role] = self.loaded.expand(self.key, schedule.name)
        return self._keys[role]


class QuicklyKeyed(Keyed):
    """For long messages: the host's AES stands in for the block functions of the assembly."""

    def __init__(self, loaded: Implementation, seed: int) -> None:
        super().__init__(loaded, seed)
        self.limit = _LONG_LIMIT
        # Under AES's own key it agrees with a CTR that has a copy of the rounds.
        self._aes = AES.new(self.key if len(self.key) in AES.key_size else bytes(16), AES.MODE_ECB)
        if not loaded.interface.portable:
            self.machine = machine_for(loaded.interface, loaded.machine.image)
            for it in loaded.interface.with_role(*BLOCK_ROLES, *FRESH_ROLES):
                convert = getattr(self._aes, FRESH_ROLES.get(it.role, it.role))
                self.machine.replace(loaded.interface.symbol(it.name), self._stand_in(convert))

    def encrypt(self, block: bytes) -> bytes:
        return (
            super().encrypt(block) if self.loaded.interface.portable else self._aes.encrypt(block)
        )

    def _stand_in(self, convert: Callable[[bytes], bytes]) -> Callable[[Uc, int, int], None]:
        size = self.loaded.call_bytes
        return lambda cpu, out, source: cpu.mem_write(
            out, convert(bytes(cpu.mem_read(source, size)))
        )


class EmulatedSession(Session):
    """Two that differ only in their keys' seeds differ only in their secrets."""

    def __init__(self, keyed: Keyed, arrangement: Arrangement, *, traced: bool = False) -> None:
        super().__init__(keyed.loaded.interface, arrangement)
        self._keyed, self._traced = keyed, traced
        self._public, self._secret = random.Random(0), random.Random(-keyed.seed)
        self._buffers: dict[Allocation, Bytes] = {}
        self.calls: list[tuple[Signature, Sequence[int | Bytes | Inside], FinishedCall]] = []

    def unknown(self, size: int, *, secret: bool = True) -> Text:
        return Text.of((self._secret if secret else self._public).randbytes(size))

    def nonzero(self, size: int) -> Text:
        return Text.number(1 << self._secret.randrange(8 * size), size)

    def keys(self, role: Role = Role.ENCRYPT) -> Place:
        data = self._keyed.round_keys(role)
        allocation = Allocation(len(data), writable=False)
        self._buffers[allocation] = Bytes(data, writable=False)
        return Place.of(allocation)

    def encrypt(self, block: Text) -> Text:
        return Text.of(self._keyed.encrypt(bytes(block)))

    def permute(self, state: Text, rounds: int) -> Text:
        model = self._keyed.loaded.code.specification.permutation
        assert model
        return Text.of(model.last(rounds).encrypt(b"", bytes(state)))

    def multiply(self, block: Text, key: Text) -> Text:
        return Text.number(models.field_product(block, int.from_bytes(bytes(key))), BLOCK)

    def both(self, a: int, b: int) -> int:
        return a & b

    def read(self, place: Place) -> Text:
        return Text.of(self._buffer(place.allocation).data[place.start :][: place.size])

    def _buffer(self, it: Allocation) -> Bytes:
        if it not in self._buffers:
            data = UNWRITTEN * it.size if it.content is None else bytes(it.content)
            misalign = len(self._buffers) % 4 if it.misalign is None else it.misalign
            self._buffers[it] = Bytes(data, misalign, it.writable)
        return self._buffers[it]

    def _execute(self, signature: Signature, arguments: Sequence[Argument]) -> int:
        machine: Machine = self._keyed.machine
        passed: list[int | Bytes | Inside] = [
            it if isinstance(it, int) else Inside(self._buffer(it.allocation), it.start)
            for it in arguments
        ]
        if len(passed) < len(signature.parameters):
            passed += [machine.image.exports[self._keyed.fill], Bytes(b"seed")]
        machine.limit, usual = self._keyed.limit, machine.limit
        try:
            run = machine.trace if self._traced else machine.call
            call = run(self.interface.symbol(signature.name), *passed)
        except Crash as crash:
            raise Rejection(Rule.RETURNS, str(crash)) from None
        finally:
            machine.limit = usual
        self.calls.append((signature, passed, call))
        self._judge(call)
        return call.result

    def _judge(self, call: FinishedCall) -> None:
        for fault in call.faults:
            raise Rejection(*fault)
