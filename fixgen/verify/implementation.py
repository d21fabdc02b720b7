"""Use generated code from Python, through the interface that its header declares."""

import functools
import operator
import random
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from fixgen.contract import WORD_BYTES, Holds, Interface, Role, Signature
from fixgen.specification import Specification
from fixgen.verify.calls import KeyLength, Placement, named, pair_of, placed, read_by, result_of
from fixgen.verify.image import Image
from fixgen.verify.machine import Bytes, Machine
from fixgen.verify.meters import METERS
from fixgen.verify.toolchain import Toolchain, build, choose

UNWRITTEN = b"\xa5"  # not zero, so that code can't rely on a cleared buffer
ALIGNED = Placement()


@dataclass(frozen=True)
class GeneratedCode:
    """All that the checks are told."""

    interface: Interface
    specification: Specification
    files: Mapping[str, str]  # by name: P.S or P.c, P.h, and any wrapper

    def link(self, toolchain: Toolchain | None = None) -> Image:
        """`toolchain` says how to run C. Raises BuildError."""
        interface, texts = self.interface, dict(self.files)
        if "cofb" in interface.modes or (interface.modes and interface.masking):
            harness = files("fixgen.verify").joinpath("harness.c").read_text("utf-8")
            # No prefix has a dash, so no generated file has this name.
            texts["modes-harness.c"] = f'#include "{interface.prefix}.h"\n{harness}'
        elif not interface.portable:
            return build(interface.isa, texts[f"{interface.prefix}.S"], interface.cpu)
        toolchain = toolchain or choose(interface.isa)
        flags = [
            *toolchain.isa.reserving(interface.reserved),
            f"-D{interface.prefix.upper()}_CRYPTO_AEAD",
        ]
        flags += () if interface.portable else METERS[interface.cpu].compiler_flags
        return toolchain.link_c(texts, flags)


def machine_for(interface: Interface, image: Image) -> Machine:
    """C names no core, so it runs on the usual one of the ISA that it was compiled for."""
    cpu = None if interface.portable else interface.cpu
    return Machine(image.isa.name, image, interface.reserved, cpu)


def buffers(
    signature: Signature, contents: Mapping[str, bytes], placement: Placement = ALIGNED
) -> tuple[tuple[int | Bytes, ...], Bytes]:
    """The arguments of a call, and the one that gets the result."""
    made = {
        it.name: Bytes(
            contents.get(it.name, UNWRITTEN * (it.size or 0)), placement.offset(it.name), False
        )
        for it in signature.parameters
    }
    parameters = placed(signature, placement)
    result = made[parameters[signature.parameters.index(result_of(signature))].name]
    result.writable = True
    arguments = (it.value if isinstance(it, KeyLength) else made[it.name] for it in parameters)
    return tuple(arguments), result


class Implementation:
    """Code, linked and loaded. Calls are untraced, and raise Crash if they don't return."""

    def __init__(self, code: GeneratedCode, image: Image | None = None) -> None:
        self.code, self.interface = code, code.interface
        self.machine = machine_for(code.interface, image or code.link())
        self.call_bytes = self.interface.sizes.blocks * self.interface.sizes.block_bytes
        self.round_keys = UNWRITTEN * WORD_BYTES * self.interface.sizes.keys_words
        self._random = random.Random(0)

    def arguments(
        self,
        signature: Signature,
        placement: Placement = ALIGNED,
        *,
        keys: Sequence[bytes] = (),
        data: bytes | None = None,
    ) -> tuple[tuple[int | Bytes, ...], Bytes]:
        """As `buffers`, with the latest round keys. Masked code gets fresh shares and words."""
        shares = [shared(key, self.interface.shares, self._random) for key in keys]
        contents = named(signature, keys=shares, data=data, round_keys=self.round_keys)
        for it in read_by(signature, Holds.RANDOM):
            contents[it.name] = self._random.randbytes(it.size or 0)
        return buffers(signature, contents, placement)

    def expand(self, key: bytes, function: str | None = None) -> bytes:
        """Run a key schedule, by default encryption's, and keep its round keys for `apply`."""
        interface = self.interface
        usual, _ = pair_of(interface, interface.with_role(Role.ENCRYPT)[0])
        schedule = interface.functions[function] if function else usual
        if len(key) != (size := schedule.keys * interface.sizes.key_bytes):
            raise ValueError(f"{schedule.name} takes {size} bytes, not {len(key)}")
        arguments, result = self.arguments(schedule, keys=[key])
        self.machine.call(interface.symbol(schedule.name), *arguments)
        self.round_keys = result.data
        return result.data

    def apply(self, function: str, data: bytes) -> bytes:
        """Encrypt or decrypt any number of blocks; the last call is padded if need be."""
        if len(data) % self.interface.sizes.block_bytes:
            raise ValueError(f"{len(data)} bytes are not a whole number of blocks")
        result = b""
        for start in range(0, len(data), self.call_bytes):
            chunk = data[start : start + self.call_bytes].ljust(self.call_bytes, b"\0")
            arguments, out = self.arguments(self.interface.functions[function], data=chunk)
            self.machine.call(self.interface.symbol(function), *arguments)
            result += out.data
        return result[: len(data)]


def words_of(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // WORD_BYTES}I", data)


def shared(key: bytes, shares: int, generator: random.Random) -> bytes:
    """That many consecutive keys, whose XOR is the key."""
    masks = [generator.randbytes(len(key)) for _ in range(shares - 1)]
    first = functools.reduce(operator.xor, map(int.from_bytes, (key, *masks)))
    return b"".join([first.to_bytes(len(key)), *masks])
