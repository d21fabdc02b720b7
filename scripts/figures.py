"""Measure the shipped code, and rewrite each table or picture of the docs that shows it."""

import argparse
import functools
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from fixgen import cli
from fixgen.cli.figures import number
from fixgen.driver import catalogue, pipeline
from fixgen.driver.catalogue import PAPERS_ISAS
from fixgen.driver.output import Selection
from fixgen.files import write_files
from fixgen.ir.nodes import Stage
from fixgen.tools.breakdown import measure
from fixgen.tools.checks import code_of, programs
from fixgen.tools.explore.search import Candidate, Explorer
from fixgen.tools.papers import published
from fixgen.verify.bench import Figure, PartCost
from fixgen.verify.linked import linked_flash

ROOT = Path(__file__).resolve().parent.parent
# A page asks for a table with this line, and the table follows it.
MARKED = re.compile(r"^(<!-- make figures: (?P<name>[\w-]+) -->\n\n)(?:\|.*\n)*", re.M)

Row = Sequence[object]


def chosen(cipher: str, variant: str | None = None, **options: Any) -> Selection:
    return catalogue.select(cipher, options.pop("isa", "armv7m"), variant, **options)


def on_both(cipher: str, variant: str | None = None, **options: Any) -> list[Selection]:
    return [chosen(cipher, variant, isa=isa, **options) for isa in PAPERS_ISAS]


def in_values(cipher: str, masking: str, **options: Any) -> Selection:
    return chosen(cipher, masking=masking, leakage="values", **options)


HEADLINES = {
    "AES-128, fully-fixsliced": on_both("aes128"),
    "AES-128, barrel-shiftrows": on_both("aes128", "barrel-shiftrows"),
    "AES-256, fully-fixsliced": on_both("aes256"),
    "GIFT-128": on_both("gift128"),
    "Skinny-128-128": on_both("skinny128-128"),
}
AES = [
    chosen("aes128", variant, isa=isa, goal=goal)
    for isa in (*PAPERS_ISAS, "armv6m")
    for variant in catalogue.CIPHERS["aes128"].variants
    for goal in catalogue.GOALS
]
OTHERS = [
    chosen(name, isa=isa)
    for isa in (*PAPERS_ISAS, "armv6m")
    for name in catalogue.CIPHERS
    if name not in ("aes128", "aes", "ascon")
]
MASKED: Sequence[tuple[str, dict[str, Any]]] = (
    ("aes128", {"masking": "trichina"}),
    ("aes128", {"masking": "two-bit"}),
    ("aes128", {"masking": "isw", "order": 2, "goal": "size"}),
    ("gift64", {"masking": "secand"}),
    ("gift128", {"masking": "secand"}),
    ("skinny128-384+", {"masking": "secand", "goal": "size"}),
)
CTR, COFB = "ctr:4096", "cofb_seal:16"
MODES = (
    *((it, CTR) for it in on_both("aes128", modes=["ctr"])),
    (chosen("aes128", "barrel-shiftrows", isa="rv32i", modes=["ctr"]), CTR),
    (chosen("aes128", goal="size", modes=["ctr"]), CTR),
    (chosen("aes128", modes=["cbc"]), "cbc_decrypt:512"),
    (chosen("aes128", "single-block", modes=["cbc"]), "cbc_encrypt:512"),
    (chosen("aes128", modes=["gcm"]), "gcm_seal:1024"),
    *((chosen("aes128", cpu="cortex-m4", modes=["gcm"]), f"gcm_seal:{n}") for n in (16, 1024)),
    (chosen("aes128", goal="size", cpu="cortex-m4", modes=["gcm"]), "gcm_seal:1024"),
    (chosen("aes256", isa="rv32i", modes=["gcm"]), "gcm_seal:1024"),
    *((chosen("aes128", isa="armv6m", modes=["ctr", "gcm"]), it) for it in (CTR, "gcm_seal:1024")),
    (chosen("aes128", modes=["ccm"]), "ccm_seal:1024"),
    (chosen("aes128", "single-block", modes=["cmac"]), "cmac:1024"),
    (chosen("aes128", "single-block", goal="size", modes=["kw"]), "kw_unwrap:32"),
    *((it, "cofb_seal:1024") for it in on_both("giftb128", modes=["cofb"])),
)
COMPARED = (
    *((it, "encrypt") for it in (*AES, *OTHERS) if it.goal == "speed"),
    *((it, "encrypt") for it in on_both("aes128", goal="size")),
    *((it, "keyschedule_each") for it in on_both("aes128")),
    (chosen("aes128", "t-table"), "keyschedule"),
    *((chosen(name), "keyschedule") for name in ("gift64", "gift128")),
    *((chosen("aes128", name, modes=["ctr"]), CTR) for name in ("bitsliced", "t-table")),
    (chosen("giftb128", modes=["cofb"]), COFB),
    *((in_values("aes128", name), "encrypt") for name in ("trichina", "two-bit")),
    (in_values("aes128", "two-bit"), "keyschedule"),
    *((in_values(name, "secand"), "encrypt") for name in ("gift64", "gift128")),
    (in_values("gift128", "secand"), "keyschedule"),
    (in_values("giftb128", "secand", modes=["cofb"]), COFB),
)
BROKEN_DOWN = (
    *((it, "encrypt") for it in on_both("aes128")),
    (chosen("aes128", isa="armv6m"), "encrypt"),
    (chosen("aes128", "barrel-shiftrows", isa="rv32i"), "encrypt"),
    (chosen("aes128", modes=["ctr"]), CTR),
    (chosen("aes128", modes=["gcm"]), "gcm_seal:1024"),
    (chosen("gift128"), "encrypt"),
    (chosen("skinny128-128"), "encrypt"),
    (chosen("aes128", masking="trichina"), "encrypt"),
)
ANY_KEY = [chosen("aes", isa=isa, goal=goal) for isa in PAPERS_ISAS for goal in catalogue.GOALS]
# With the cycles of the designers' assembly (github.com/ascon/ascon-c) under the same model.
ASCON = (
    (chosen("ascon"), "aead_seal:16", 3455),
    (chosen("ascon"), "aead_seal:1024", 44783),
    (chosen("ascon"), "hash:1024", 96220),
    (chosen("ascon", goal="size"), "aead_seal:1024", 49782),
    (chosen("ascon", isa="armv6m"), "aead_seal:1024", 110494),
    (chosen("ascon", isa="rv32i"), "aead_seal:1024", 66297),
    (chosen("ascon", isa="rv32i_zbkb"), "aead_seal:1024", ""),
)
JOBS = {"ctr": "ctr", "cmac": "cmac", "kw_unwrap": "kw", "gcm": "gcm", "ccm": "ccm"}  # with modes
SMALL_ISAS = ("armv7m", "armv6m", "rv32imc")
PRESENT = ROOT / "examples" / "present.py"
EXPLORED = {
    "aes128": (2, 4, 8),
    "gift64": (2,),
    "gift128": (1,),
    "skinny128-384+": (2, 4, 8),
    "present80": (1, 2, 4),
}
PICTURES = {
    "cycles-against-flash.svg": ["costs"],
    "gift128-layout.svg": ["layout", "--cipher", "gift128"],
    "sbox-pressure.svg": ["pressure", f"{ROOT}/fixgen/ciphers/aes/sbox.circuit", "--isa", "armv7m"],
}


@functools.cache
def figures(selection: Selection) -> dict[str, Figure]:
    print(selection.flags, file=sys.stderr)
    return {figure.label: figure for figure in measure(selection)}


def cycles(selection: Selection, function: str) -> float:
    """Counted as the papers do."""
    found = figures(selection)
    if function == COFB:
        return found[COFB].cycles + found["keyschedule"].cycles
    return found[function].cycles_per_block or found[function].cycles


def sizes(selection: Selection) -> Row:
    encrypt = figures(selection)["encrypt"]
    return encrypt.flash, encrypt.stack, encrypt.key_ram


def described(selection: Selection) -> str:
    """By what is not the default."""
    masking = selection.masking
    words = (
        selection.cipher,
        selection.variant * (selection.variant != catalogue.DEFAULT_VARIANT),
        masking.scheme + f" of order {masking.order}" * (masking.order > 1) if masking else "",
        "for size" * (selection.goal == "size"),
    )
    return ", ".join(filter(None, words))


def headlines() -> Iterator[Row]:
    yield "Cipher", "ARMv6-M", "ARMv7-M", "authors", "RV32I", "authors"
    for title, selections in HEADLINES.items():
        papers = ((it, published(it, "encrypt")) for it in selections)
        pairs = ((cycles(it, "encrypt"), paper.cycles if paper else "") for it, paper in papers)
        smallest = cycles(replace(selections[0], isa="armv6m"), "encrypt")
        yield title, smallest, *(cell for pair in pairs for cell in pair)


def against_papers() -> Iterator[Row]:
    yield "code", "ISA", "function", "cycles", "paper", "saved", "flash", "paper", "source"
    for selection, function in COMPARED:
        if paper := published(selection, function):
            ours, found = cycles(selection, function), figures(selection)
            flash = found[function].flash + found["keyschedule"].flash * (function == COFB)
            saved = f"{1 - ours / paper.cycles:.0%}"
            source = paper.citation + f", {paper.form}" * bool(paper.form)
            names = described(selection), selection.isa, function.partition(":")[0]
            yield *names, ours, paper.cycles, saved, flash, paper.flash, source


def breakdown() -> Iterator[Row]:
    stages = [it for it in Stage if it is not Stage.ROUND]  # none of these rows has any
    yield "code", "ISA", *stages, "total"
    for selection, function in BROKEN_DOWN:
        figure = figures(selection)[function]
        blocks = figure.cycles / cycles(selection, function)
        parts = [(figure.breakdown or {}).get(part) for part in stages]
        cells = (
            f"{it.cycles / blocks:.0f}" + f" ({it.floor / blocks:.0f})" * (it.floor >= blocks)
            if it
            else ""
            for it in (*parts, PartCost(figure.cycles, figure.floor))
        )
        title = ", ".join([described(selection), *map(str.upper, selection.modes)])
        yield title, selection.isa, *cells


def unmasked(selections: Iterable[Selection]) -> Iterator[Row]:
    yield "code", "ISA", "encrypt", "decrypt", "key schedule", "flash", "stack", "key RAM"
    for it in selections:
        speeds = (cycles(it, function) for function in ("encrypt", "decrypt", "keyschedule"))
        yield described(it), it.isa, *speeds, *sizes(it)


def key_sizes() -> Iterator[Row]:
    yield "code", "ISA", "key bytes", "encrypt", "decrypt", "key schedule"
    for it, size in product(ANY_KEY, (16, 24, 32)):
        speeds = (cycles(it, f"{name}/{size}") for name in ("encrypt", "decrypt", "keyschedule"))
        yield described(it), it.isa, size, *speeds


def linked() -> Iterator[Row]:
    yield "job", "ISA", "`aes128`: smallest", "flash", "RAM", "`aes`: smallest", "flash", "RAM"
    for isa, job in product(SMALL_ISAS, JOBS):
        yield job, isa, *smallest("aes128", isa, job), *smallest("aes", isa, job)


def smallest(cipher: str, isa: str, job: str) -> Row:
    """The constant-time variant that links to the least flash, and its sizes with that one mode."""
    variant = min(flash := linked_variants(cipher, isa), key=lambda it: flash[it][job])
    output = pipeline.generate(chosen(cipher, variant, isa=isa, goal="size", modes=[JOBS[job]]))
    program = next(it for it in programs(output) if it.job == job)
    return variant, program.flash, program.ram


@functools.cache
def linked_variants(cipher: str, isa: str) -> dict[str, dict[str, int]]:
    found = {}
    for variant, block_ciphers in catalogue.CIPHERS[cipher].variants.items():
        if not block_ciphers()[0].table_lookups:
            selection = chosen(cipher, variant, isa=isa, goal="size", modes=JOBS.values())
            print(selection.flags, file=sys.stderr)
            found[variant] = linked_flash(code_of(pipeline.generate(selection)))
    return found


def masked() -> Iterator[Row]:
    yield "code", "values", "transitions", "flash", "stack", "key RAM"
    for cipher, options in MASKED:
        both = in_values(cipher, **options), chosen(cipher, **options)
        yield described(both[1]), *(cycles(it, "encrypt") for it in both), *sizes(both[1])


def modes() -> Iterator[Row]:
    yield "code", "target", "function", "bytes", "cycles", "per block", "stack"
    for selection, function in MODES:
        figure, (name, size) = figures(selection)[function], function.split(":")
        speeds = figure.cycles, cycles(selection, function)
        yield (
            described(selection),
            selection.cpu or selection.isa,
            name,
            size,
            *speeds,
            figure.stack,
        )


def ascon() -> Iterator[Row]:
    yield "code", "target", "function", "bytes", "cycles", "flash", "stack", "designers"
    for selection, function, designers in ASCON:
        found, names = figures(selection), (described(selection), selection.isa)
        figure, schedule = found[function], found["keyschedule"].cycles * ("seal" in function)
        costs = figure.cycles + schedule, figure.flash, figure.stack
        yield *names, *function.split(":"), *costs, designers


def explored() -> Iterator[Row]:
    yield "cipher", "ISA", "blocks", "shipped variant", "cycles", "best find", "cycles"
    for cipher, counts in EXPLORED.items():
        for selection in on_both(cipher, source=PRESENT if cipher == "present80" else None):
            ranking = Explorer(selection, top=3).ranking(counts, lambda _: None)
            for blocks in counts:
                results = [result for result in ranking if result.blocks == blocks]
                shipped = [(it.subject, it.cycles) for it in results if isinstance(it.subject, str)]
                finds = [
                    (f"`{it.subject}`".replace("|", r"\|"), it.cycles)
                    for it in results
                    if isinstance(it.subject, Candidate)
                ]
                yield cipher, selection.isa, blocks, *[*shipped, ("", "")][0], *finds[0]


TABLES: dict[str, Callable[[], Iterator[Row]]] = {
    "headlines": headlines,
    "papers": against_papers,
    "breakdown": breakdown,
    "aes": lambda: unmasked(AES),
    "key-sizes": key_sizes,
    "linked": linked,
    "others": lambda: unmasked(OTHERS),
    "masked": masked,
    "modes": modes,
    "ascon": ascon,
    "explored": explored,
}


def markdown(rows: Iterable[Row]) -> str:
    head, *body = ([number(x) if isinstance(x, float) else str(x) for x in row] for row in rows)
    columns = zip(*body, strict=True)
    rule = ["--:" if any(x[:1].isdigit() for x in column) else "---" for column in columns]
    return "".join(f"| {' | '.join(line)} |\n" for line in (head, rule, *body))


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def main(arguments: Sequence[str] | None = None) -> int:
    choices = [*TABLES, *PICTURES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=f"any of: {', '.join(choices)} (default: all)")
    wanted = parser.parse_args(arguments).only or choices
    if unknown := [name for name in wanted if name not in choices]:
        parser.error(f"there is no {unknown[0]!r}")

    def rewritten(found: re.Match[str]) -> str:
        return found[1] + markdown(TABLES[found["name"]]()) if found["name"] in wanted else found[0]

    for page in pages():
        text = page.read_text("utf-8")
        if (fresh := MARKED.sub(rewritten, text)) != text:
            write_files(page.parent, {page.name: fresh})
    for name, words in PICTURES.items():
        if name in wanted and (status := cli.main(["draw", *words, "-o", f"{ROOT}/docs/{name}"])):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
