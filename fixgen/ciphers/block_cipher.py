"""What a cipher provides: one way to compute it, as the functions of the C interface."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

from fixgen.contract import Role, Signature, Sizes
from fixgen.ir.builder import Definition, Pointer, Word

Schedule = Callable[[Pointer, Sequence[Pointer], int], None]  # takes the length of a key last


class Keystream(ABC):
    """Encrypts counters, and keeps the work that neighbouring ones share."""

    @abstractmethod
    def buffer(self, *, last_call: bool) -> Pointer:
        """Room for one call's output. Its use is followed by `resume`, or by nothing."""

    @abstractmethod
    def prepare(self, counter: Sequence[Word], low: Word) -> None:
        """Called when any byte but the last has changed. That one is zero in `counter`."""

    @abstractmethod
    def resume(self) -> None:
        """Restore whatever the buffer has displaced. It follows `prepare` too."""

    @abstractmethod
    def generate(self, out: Pointer, source: Pointer, low: Word) -> None:
        """Add the next call's worth of keystream to `source`. Its first counter ends in `low`."""


class BlockCipher(ABC):
    block_bytes: int
    key_bytes: int
    blocks: int
    keys_words: int
    key_lengths: tuple[int, ...] = ()  # if one is chosen at run time
    table_lookups = False  # whether addresses depend on secrets
    caches_counters = False  # whether it has a `keystream`
    maskings: tuple[str, ...] = ()  # the masking schemes whose conditions it meets

    @abstractmethod
    def schedule(self, round_keys: Pointer, keys: Sequence[Pointer], length: int) -> None:
        """Expand one key for all blocks, or one for each."""

    @abstractmethod
    def encrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None: ...

    @abstractmethod
    def decrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None: ...

    def for_size(self) -> "BlockCipher":
        """Perhaps another way to compute the same, unmasked, in less flash."""
        return self

    def keystream(self, round_keys: Pointer) -> Keystream:
        raise NotImplementedError

    @property
    def sizes(self) -> Sizes:
        return Sizes(
            self.block_bytes, self.blocks, self.key_bytes, self.keys_words, self.key_lengths
        )

    def functions(self) -> list[Definition]:
        sizes, key = self.sizes, f"{'key_len' if self.key_lengths else self.key_bytes}-byte key"
        blocks = f"{self.blocks} consecutive {self.block_bytes}-byte blocks"
        if self.blocks == 1:
            blocks = f"one {self.block_bytes}-byte block"
        forward = sizes.schedule("keyschedule", f"Expands a {key} for encryption.")
        inverse = sizes.schedule(
            "keyschedule_dec", f"Expands a {key} for decryption.", serves=Role.DECRYPT
        )
        encrypt = sizes.block_function(Role.ENCRYPT, f"Encrypts {blocks}. out may equal in.")
        decrypt = sizes.block_function(
            Role.DECRYPT, f"Decrypts {blocks}, with keys from {inverse.name}. out may equal in."
        )
        inverse_schedule = self.inverse_schedule()
        inverse = replace(
            inverse, maskable=True, alias_of=None if inverse_schedule else forward.name
        )
        functions = [
            *self.schedule_functions(replace(forward, maskable=True), self.schedule),
            Definition(encrypt, self.encrypt),
            *self.schedule_functions(inverse, inverse_schedule or self.schedule),
            Definition(decrypt, self.decrypt),
        ]
        if self.blocks == 2:
            summary = f"Expands 2 consecutive {key}s: block i is encrypted under key i."
            each = sizes.schedule("keyschedule_each", summary, keys=2)
            functions += self.schedule_functions(each, self.schedule)
        return [
            Definition(replace(signature, table_lookups=self.table_lookups), body)
            for signature, body in functions
        ]

    def inverse_schedule(self) -> Schedule | None:
        """Only where decryption needs other round keys than encryption."""
        return None

    def encryption(self) -> Definition:
        return next(it for it in self.functions() if it.signature.role is Role.ENCRYPT)

    def schedule_functions(self, signature: Signature, schedule: Schedule) -> list[Definition]:
        """Where it takes a length, it is a part for each, and the driver adds the choice of one."""

        def body(length: int, round_keys: Pointer, key: Pointer) -> None:
            schedule(round_keys, [key + n * length for n in range(signature.keys)], length)

        def part(length: int) -> Definition:
            sizes = replace(self.sizes, key_bytes=length, key_lengths=())
            name, summary = f"{signature.name}_{8 * length}", f"For a key of {length} bytes."
            parameters = sizes.schedule(name, summary, keys=signature.keys).parameters
            own = replace(signature, name=name, role=Role.PART, parameters=parameters)
            own = replace(own, summary=summary, can_fail=False, exported=False)
            return Definition(own, functools.partial(body, length))

        parts = [] if signature.alias_of else list(map(part, self.key_lengths))
        whole = replace(signature, parts=tuple(it.signature.name for it in parts))
        return [*parts, Definition(whole, functools.partial(body, self.key_bytes))]
