import pytest
from verify import toy

from fixgen.verify import oracle, toolchain


@pytest.fixture(autouse=True)
def toy_oracle(monkeypatch):
    monkeypatch.setitem(oracle.ORACLES, "toy", oracle.Oracle("the toy model", toy.encrypt))


@pytest.fixture(params=toy.ISAS)
def isa(request):
    return request.param


@pytest.fixture(params=[found.name for found in toolchain.installed("armv7m")])
def each_toolchain(request, isa, monkeypatch):
    if request.param not in [found.name for found in toolchain.installed(isa)]:
        pytest.skip(f"the {request.param} toolchain is not installed for {isa}")
    monkeypatch.setenv("FIXGEN_TOOLCHAIN", request.param)
    return request.param
