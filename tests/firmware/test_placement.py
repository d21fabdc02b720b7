"""Sliced code runs at any address, and all code runs from flash that it cannot read."""

from firmware.tools import Project, generate, read_elf, samples

from fixgen.verify.implementation import Implementation
from fixgen.verify.toolchain import FLASH
from fixgen.verify.trials import Subject


def test_bytes_do_not_depend_on_the_address(project):
    tables = [generate(project.isa, variant="t-table")] * (project.isa != "armv7m")
    objects = [project.add(output) for output in (*samples(project.isa), *tables)]
    low, high = (project.link(*objects, at=address) for address in (FLASH, 0x6789_A400))
    for name in (".text", ".rodata"):
        assert low.get_section_by_name(name).data() == high.get_section_by_name(name).data()


def test_code_sections_hold_no_data(isa, tmp_path):
    """Assemblers put the mark $d before any data among instructions, such as a literal pool."""
    project = Project(tmp_path, isa, "clang")
    for output in (*samples(isa), generate(isa, variant="t-table")):
        elf = read_elf(project.add(output))
        for symbol in elf.get_section_by_name(".symtab").iter_symbols():
            if symbol.name.startswith("$d"):
                assert not elf.get_section(symbol["st_shndx"]).name.startswith(".text")


def test_code_never_reads_itself(isa):
    code = Implementation(generate(isa))
    tables = 0
    for function in code.interface.functions:
        subject = Subject(code, function)
        trial = subject.trial(bytes, subject.placements()[0])
        trace = code.machine.trace(subject.symbol, *trial.arguments).trace
        flash = range(FLASH, FLASH + len(code.machine.image.flash))
        read = [address for _, address, _, _ in trace.accesses if address in flash]
        # Tables are linked after all the code.
        last = max(trace.decoded)
        assert all(address >= last + trace.decoded[last].size for address in read)
        tables += len(read)
    assert tables
