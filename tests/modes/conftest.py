import ctypes
from functools import cache

import pytest

pytest.register_assert_rewrite("modes.tools", "firmware.tools")

from firmware.tools import need, run  # noqa: E402
from modes.tools import Host, everything  # noqa: E402

from fixgen.files import write_files  # noqa: E402


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A cipher's C with all its modes, loaded into this process."""

    @cache
    def load(cipher):
        need("gcc")
        folder, output = tmp_path_factory.mktemp(cipher), everything(cipher, "c")
        sources = [path for path in write_files(folder, output.files) if path.suffix == ".c"]
        run("gcc", "-O1", "-shared", "-fPIC", "-DP_CRYPTO_AEAD", *sources, "-o", folder / "p.so")
        return Host(ctypes.CDLL(str(folder / "p.so")), output.interface)

    return load
