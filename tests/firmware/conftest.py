import os
import sysconfig

import pytest

pytest.register_assert_rewrite("firmware.tools")

from firmware import tools  # noqa: E402


@pytest.fixture(params=tools.ISAS)
def isa(request):
    return request.param


@pytest.fixture(params=["gnu", "clang"])
def project(request, isa, tmp_path):
    return tools.Project(tmp_path, isa, request.param)


@pytest.fixture
def this_fixgen(monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    # The job server of `make test` is not open to the builds that start here.
    monkeypatch.delenv("MAKEFLAGS", raising=False)
