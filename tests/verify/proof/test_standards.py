"""The circuits that the proof follows compute the ciphers of the published vectors."""

import random

import pytest

from fixgen.verify.circuits import encrypted
from fixgen.verify.standards import STEPS, standard


@pytest.mark.parametrize("cipher", STEPS)
def test_circuits(cipher):
    draw, it = random.Random(cipher).randbytes, standard(cipher)
    circuits = it.circuits()
    calls = [(draw(circuits.schedule.inputs // 8), draw(16 >> ("64" in cipher))) for _ in range(4)]
    assert encrypted(circuits, calls) == [it.encrypt(*call) for call in calls]
    assert all(it.encrypt(key, given) == wanted for key, given, wanted in it.vectors)
