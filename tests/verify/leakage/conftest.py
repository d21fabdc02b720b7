import functools

import pytest

from fixgen import catalogue, pipeline


@pytest.fixture(scope="session")
def generated():
    @functools.cache
    def generate(cipher, isa, masking, **options):
        return pipeline.generate(catalogue.select(cipher, isa, masking=masking, **options))

    return generate
