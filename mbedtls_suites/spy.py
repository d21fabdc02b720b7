"""Show that fixgen's code ran: count its calls, or spoil its keys."""

import re
from collections import Counter
from pathlib import Path

from mbedtls_suites.building import Build, write

_PROTOTYPE = re.compile(r"^(void|int) (p_\w+)\((.*?)\);", re.MULTILINE | re.DOTALL)
_SPOIL = "uint8_t wrong[32]; memcpy(wrong, key, {size}); wrong[0] ^= 1; key = wrong;"


def spy(build: Build, *, sabotage: bool) -> tuple[Path, list[str]]:
    """A source file that stands between the drop-in and fixgen's functions, and its flags."""
    lines, reports, flags = ['#include <stdio.h>\n#include <string.h>\n#include "p.h"'], [], []
    for result, name, parameters in _PROTOTYPE.findall((build.generated / "p.h").read_text()):
        arguments = re.findall(r"(\w+)(?:\[\d+\])?(?:,|$)", parameters)
        size = "key_len" if "key_len" in arguments else "P_KEY_BYTES"
        spoil = _SPOIL.format(size=size) if sabotage and "key" in arguments else ""
        call = f"{'return ' * (result == 'int')}__real_{name}({', '.join(arguments)});"
        lines += [
            f"static unsigned long {name}_calls;",
            f"{result} __real_{name}({parameters});",
            f"{result} __wrap_{name}({parameters}) {{ {name}_calls++; {spoil} {call} }}",
        ]
        reports.append(f'printf("calls of {name}: %lu\\n", {name}_calls);')
        flags.append(f"-Wl,--wrap={name}")
    lines += ["__attribute__((destructor)) static void report(void) {", *reports, "}\n"]
    return write(build.folder / ("saboteur.c" if sabotage else "spy.c"), "\n".join(lines)), flags


def calls_in(log: str) -> Counter[str]:
    found = re.findall(r"^calls of p_(\w+): (\d+)$", log, re.MULTILINE)
    return Counter({name: int(count) for name, count in found})
