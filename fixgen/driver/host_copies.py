"""Add the portable C that an API wants beside the assembly, for tests on the host."""

from collections.abc import Callable
from dataclasses import replace

from fixgen.apis.catalogue import APIS
from fixgen.backends.targets import PORTABLE_C
from fixgen.driver.output import Output, Selection


def with_host_copies(output: Output, generate: Callable[[Selection, str], Output]) -> Output:
    selection, prefix = output.selection, output.interface.prefix
    wanted = {name: it for api in selection.apis for name, it in APIS[api].host_files.items()}
    if output.interface.portable or not wanted:
        return output
    in_c = replace(
        selection, isa=PORTABLE_C.isa.name, goal="size", cpu=None, reserved=(), max_code=None
    )
    files = generate(in_c, prefix).files
    copies = {
        name.format(prefix=prefix): files[source.format(prefix=prefix)]
        for name, source in wanted.items()
    }
    return replace(output, api_files=output.api_files | copies)
