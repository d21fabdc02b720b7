"""Have a compiler confirm that P.h declares the interface."""

from collections.abc import Iterator

from fixgen.contract import WORD_BYTES, Interface
from fixgen.verify.image import BuildError
from fixgen.verify.implementation import GeneratedCode
from fixgen.verify.toolchain import C_FLAGS, choose


def header_error(code: GeneratedCode) -> str | None:
    interface, name = code.interface, f"{code.interface.prefix}.h"
    if name not in code.files:
        return None
    lines = [f'#include "{name}"']
    for condition, claim in _claims(interface):
        lines += [f'_Static_assert({condition}, "{name} must {claim}");']
    for symbol in map(interface.symbol, interface.exported):
        lines += [f"#ifdef {symbol}", f"#error {name} must not redefine {symbol}", "#endif"]
    texts = {name: code.files[name], "header-check.c": "\n".join([*lines, ""])}
    try:
        choose(interface.isa).link(texts, C_FLAGS)
    except BuildError as error:
        return str(error)
    return None


def _claims(interface: Interface) -> Iterator[tuple[str, str]]:
    sizes, keys = interface.sizes, interface.symbol("keys")
    macros = {
        "BLOCK_BYTES": sizes.block_bytes,
        "BLOCKS": sizes.blocks,
        "KEY_BYTES": sizes.key_bytes,
    }
    if interface.masking:
        macros["SHARES"], macros["RANDOM_WORDS"] = interface.shares, interface.random_words
        macros["KEYSCHEDULE_RANDOM_WORDS"] = interface.keyschedule_random_words
    for name, value in macros.items():
        macro = interface.symbol(name).upper()
        yield f"{macro} == {value}", f"define {macro} as {value}"
    fits = f"sizeof({keys}) == {WORD_BYTES * sizes.keys_words} && _Alignof({keys}) >= {WORD_BYTES}"
    if sizes.keys_words:
        yield fits, f"make {keys} {sizes.keys_words} words"
    for struct in interface.structs:
        kind = interface.symbol(struct.name)
        fits = f"sizeof({kind}) == {struct.size} && _Alignof({kind}) >= {WORD_BYTES}"
        yield fits, f"make {kind} {struct.size} bytes"
    for name, signature in interface.exported.items():
        symbol, result = interface.symbol(name), "int" if signature.can_fail else "void"
        parameters = ", ".join(interface.declarations(signature))
        same = f"__builtin_types_compatible_p(__typeof__({symbol}), {result}({parameters}))"
        yield same, f"declare {result} {symbol}({parameters})"
