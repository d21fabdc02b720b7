"""Rewrite the tables of docs/figures.md from fresh measurements."""

import functools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fixgen import catalogue, pipeline
from fixgen.output import Selection
from fixgen.verify.bench import Figure, measure
from fixgen.verify.papers import published

PAGE = Path(__file__).resolve().parent.parent / "docs" / "figures.md"
ISAS = ("armv7m", "rv32i")

AES_VARIANTS = tuple(catalogue.CIPHERS["aes128"].variants)
OTHER_CIPHERS = [name for name in catalogue.CIPHERS if name != "aes128"]
MASKED: Sequence[tuple[str, dict[str, Any]]] = (
    ("aes128", {"masking": "trichina"}),
    ("aes128", {"masking": "two-bit"}),
    ("aes128", {"masking": "isw", "order": 2, "goal": "size"}),
    ("gift64", {"masking": "secand"}),
    ("gift128", {"masking": "secand"}),
    ("skinny128-384+", {"masking": "secand", "goal": "size"}),
)


@functools.cache
def figures(selection: Selection) -> dict[str, Figure]:
    return {figure.function: figure for figure in measure(pipeline.generate(selection))}


def cycles(selection: Selection, function: str) -> str:
    figure = figures(selection)[function]
    return f"{figure.cycles_per_block or figure.cycles:.1f}".removesuffix(".0")


def row(selection: Selection) -> list[object]:
    encrypt, paper = figures(selection)["encrypt"], published(selection, "encrypt")
    theirs = f"{paper.cycles:.0f}" if paper else ""
    ours = [cycles(selection, function) for function in ("encrypt", "decrypt", "keyschedule")]
    return [ours[0], theirs, *ours[1:], encrypt.flash, encrypt.stack, encrypt.key_ram]


def masked_row(cipher: str, options: dict[str, Any]) -> list[object]:
    values, transitions = (
        catalogue.select(cipher, "armv7m", leakage=model, **options)
        for model in ("values", "transitions")
    )
    flags = " ".join(f"--{name} {value}" for name, value in options.items())
    encrypt = figures(transitions)["encrypt"]
    both = (cycles(selection, "encrypt") for selection in (values, transitions))
    return [cipher, f"`{flags}`", *both, encrypt.flash, encrypt.stack, encrypt.key_ram]


def table(heads: Sequence[str], numbers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    rule = [*["---"] * len(heads), *["--:"] * len(numbers)]
    lines = ([*heads, *numbers], rule, *rows)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def main() -> None:
    sizes = ("flash", "stack", "key RAM")
    numbers = ("encrypt", "paper", "decrypt", "key schedule", *sizes)
    aes = (
        [isa, variant, goal, *row(catalogue.select("aes128", isa, variant, goal))]
        for isa in ISAS
        for variant in AES_VARIANTS
        for goal in catalogue.GOALS
    )
    others = ([isa, c, *row(catalogue.select(c, isa))] for isa in ISAS for c in OTHER_CIPHERS)
    masked = (masked_row(*selection) for selection in MASKED)
    tables = iter(
        [
            table(("ISA", "variant", "goal"), numbers, aes),
            table(("ISA", "cipher"), numbers, others),
            table(("cipher", "flags"), ("values", "transitions", *sizes), masked),
        ]
    )
    # The page's last three tables are the measured ones.
    prose, heading, measured = PAGE.read_text().partition("## AES-128\n")
    PAGE.write_text(prose + heading + re.sub(r"(?m)(^\|.*\n)+", lambda _: next(tables), measured))


if __name__ == "__main__":
    main()
