"""Define the functions of the modes, and let them call each other and the cipher."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fixgen.contract import WORD_BYTES, Holds, Parameter, Role, Signature, Sizes, Struct
from fixgen.ir.builder import Definition, Library, Pointer, Word, pointer_to
from fixgen.ir.nodes import Function, Memory

Argument = Word | Pointer | int
Body = Callable[..., Word | None]
Callee = Callable[..., None]  # writes a call, with these arguments

OUT = Parameter("out", Holds.BYTES, read=False, written=True)
IN = Parameter("in", Holds.BYTES)
_FILL = (Parameter("fill", Holds.FILL), Parameter("context", Holds.FILL_CONTEXT))


def length_of(name: str) -> Parameter:
    return Parameter(name, Holds.LENGTH, secret=False)


LEN = length_of("len")


class Linker:
    """A body takes `keys` last. In masked code they point at three words: rk, fill and context."""

    def __init__(
        self,
        library: Library,
        sizes: Sizes,
        signatures: Sequence[Signature],
        functions: Sequence[Function],
    ) -> None:
        """It starts with the cipher's own functions."""
        self.library, self.sizes, self.keys = library, sizes, sizes.round_keys()
        self.signatures = {it.name: it for it in signatures}
        self.functions = {it.name: it for it in functions}
        self.structs: list[Struct] = []
        self.masked = any(it.masked for it in functions)

    def struct(self, name: str, size: int, summary: str, *members: str) -> Struct:
        self.structs.append(Struct(name, size, summary, members))
        return self.structs[-1]

    def function(
        self, name: str, summary: str, *parameters: Parameter, can_fail: bool = False
    ) -> Callable[[Body], Callee]:
        """Decorates the body of a function that users call."""
        signature = Signature(name, Role.MODE, parameters, summary, can_fail=can_fail)
        return lambda body: self.defined(signature, body)

    def helper(
        self, name: str, summary: str, *parameters: Parameter, role: Role = Role.MODE
    ) -> Callable[[Body], Callee]:
        """The same for one that only modes call. It is left out if none does."""
        signature = Signature(name, role, parameters, summary, exported=False)
        return lambda body: self.defined(signature, body)

    def defined(self, signature: Signature, body: Body) -> Callee:
        def call(*args: Argument) -> None:
            self._add(signature, body)
            self.call(signature.name, *args)

        if signature.exported:
            self._add(signature, body)
        return call

    def call(self, name: str, *args: Argument) -> None:
        builder, keys = next(it.builder for it in args if not isinstance(it, int)), args[-1]
        if self.signatures[name].parameters[-2:] == _FILL:
            assert isinstance(keys, Pointer)
            args = (*args[:-1], *keys.public.words(3))
        builder.call(self.functions[name], *args)

    def _add(self, signature: Signature, body: Body) -> None:
        if signature.name in self.functions:
            return
        if signature.parameters[-1] is self.keys:
            if (encrypt := self.signatures.get(Role.ENCRYPT)) and encrypt.table_lookups:
                signature = replace(signature, table_lookups=True)
            if self.masked and signature.exported:
                signature = replace(signature, parameters=(*signature.parameters, *_FILL))
                body = _bundling_keys(body)
        function = Definition(signature, body).traced(self.library)
        self.signatures[signature.name], self.functions[signature.name] = signature, function


def _bundling_keys(body: Body) -> Body:
    def bundled(*args: Word | Pointer) -> Word | None:
        keys = args[0].builder.buffer(3 * WORD_BYTES, secret=False)
        keys.write([Word(it.builder, it.operand) for it in args[-3:]])
        return body(*args[:-3], pointer_to(keys.address, Memory.WORDS))

    return bundled
