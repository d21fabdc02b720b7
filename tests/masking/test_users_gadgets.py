"""A --from file's GADGETS."""

from pathlib import Path

import pytest
from support.outputs import generated

from fixgen.driver.catalogue import select
from fixgen.errors import FixgenError
from fixgen.tools.checks import load
from fixgen.verify.leakage.exact import check

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "gadgets.py"
RIGHT = "r = fresh(); return [a[0] & b[0] ^ r ^ a[0] & b[1], a[1] & b[1] ^ r ^ a[1] & b[0]]"


@pytest.mark.parametrize(("gadget", "leaks"), [("dom", False), ("Late-Mask", True)])
def test_leakage_judges_a_gadget(gadget, leaks):
    output = generated(select("gift64", "armv7m", goal="size", masking=gadget, source=EXAMPLE))
    assert "THE GADGET IS YOUR OWN" in output.header
    verdicts = {it.function: it for it in check(output.interface, load(output).machine.image)}
    assert not verdicts["keyschedule"].leaks
    assert bool(verdicts["encrypt"].leaks) == bool(verdicts["decrypt"].leaks) == leaks


@pytest.mark.parametrize(
    ("head", "body", "order", "message"),
    [
        ("mine(a, b, fresh)", "return [a[0] & b[0], a[1] & b[1]]", 1, ":1: mine: .* not a & b"),
        ("mine(a, b, fresh)", RIGHT, 2, ":1: mine: at --order 2, .* list of 3 shares"),
        ("mine(a, b, fresh)", "return [a[0] ^ 1, b[0]]", 1, ":2: .* not numbers"),
        ("mine(a, b, fresh)", "return [a[2], b[0]]", 1, ":2: IndexError"),
        ("mine(a, b, fresh)", "while True: a[0] ^= fresh()", 1, ":2: .* at most 2000 gates"),
        ("mine(a, b)", RIGHT, 1, ":1: mine: .* takes 2 positional arguments"),
        ("isw(a, b, fresh)", RIGHT, 1, ":3: there is already a masking called isw"),
        ("min\u00e9(a, b, fresh)", RIGHT, 1, ":3: .* cannot name a gadget"),
    ],
)
def test_a_mistake_is_traced_to_its_line(tmp_path, head, body, order, message):
    path, name = tmp_path / "mine.py", head.partition("(")[0]
    path.write_text(f"def {head}:\n    {body}\nGADGETS = [{name}]\n", "utf-8")
    with pytest.raises(FixgenError, match=f"mine.py{message}"):
        select("gift64", "armv7m", masking="mine", order=order, source=path)


def test_a_gadget_may_be_as_deep_as_its_gates_allow(tmp_path):
    path = tmp_path / "mine.py"
    lines = ["def mine(a, b, fresh):", "for _ in range(1900): a[0] = ~a[0]", RIGHT]
    path.write_text("\n    ".join(lines) + "\nGADGETS = [mine]\n")
    assert select("gift64", "armv7m", masking="mine", source=path).masking.products == 2
