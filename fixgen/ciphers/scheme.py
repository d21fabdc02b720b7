"""What a cipher provides: one way to compute it, as the functions of the C interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from fixgen.errors import FixgenError
from fixgen.ir.builder import Builder, Pointer, Word
from fixgen.layout.layout import Layout

Writer = Callable[[Builder], None]
Schedule = Callable[[Pointer, Sequence[Pointer]], None]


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


class Scheme(ABC):
    block_bytes: int
    key_bytes: int
    blocks: int
    keys_words: int
    table_lookups: tuple[str, ...] = ()  # the functions whose addresses depend on secrets
    maskings: tuple[str, ...] = ()  # the masking schemes whose conditions it meets

    @abstractmethod
    def schedule(self, round_keys: Pointer, keys: Sequence[Pointer]) -> None:
        """Expand one key for all blocks, or one for each."""

    @abstractmethod
    def encrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None: ...

    @abstractmethod
    def decrypt(self, out: Pointer, source: Pointer, round_keys: Pointer) -> None: ...

    def round_layouts(self) -> Sequence[Layout]:
        """The layout at the start of each round, if the state is sliced."""
        return ()

    def keystream(self, round_keys: Pointer) -> Keystream:
        raise FixgenError("this cipher has no counter mode")

    def functions(self) -> dict[str, Writer | str]:
        """What writes each function, or the name of the function that it is an alias of."""
        functions: dict[str, Writer | str] = {
            "keyschedule": self.schedule_function(self.schedule),
            "encrypt": self.block_function(self.encrypt),
            "keyschedule_dec": "keyschedule",
            "decrypt": self.block_function(self.decrypt),
        }
        if self.blocks == 2:
            functions["keyschedule_each"] = self.schedule_function(self.schedule, keys=2)
        return functions

    def schedule_function(self, schedule: Schedule, keys: int = 1) -> Writer:
        def write(builder: Builder) -> None:
            round_keys = builder.word_parameter("rk")
            key = builder.byte_parameter("key" if keys == 1 else "keys", keys * self.key_bytes)
            schedule(round_keys, [key + number * self.key_bytes for number in range(keys)])

        return write

    def block_function(self, transform: Callable[[Pointer, Pointer, Pointer], None]) -> Writer:
        def write(builder: Builder) -> None:
            size = self.blocks * self.block_bytes
            out = builder.byte_parameter("out", size, written=True)
            transform(out, builder.byte_parameter("in", size), builder.word_parameter("rk"))

        return write
