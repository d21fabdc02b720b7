import pytest

pytest.register_assert_rewrite("firmware.tools")

from firmware import tools  # noqa: E402


@pytest.fixture(params=tools.ISAS)
def isa(request):
    return request.param


@pytest.fixture(params=["gnu", "clang"])
def project(request, isa, tmp_path):
    return tools.Project(tmp_path, isa, request.param)
