"""The functions of the fixslicing authors' own AES, as they and as pqm4 declare them."""

from fixgen.contract import Holds, Parameter, Role, Signature
from fixgen.ir.builder import Pointer
from fixgen.modes.kit import BLOCK, Kit
from fixgen.modes.linker import Body

CIPHERS = ("aes128", "aes256")
ARGUMENTS = 5  # of the longest function
SUFFIXES = {"fully-fixsliced": "ffs", "semi-fixsliced": "sfs"}


def define(kit: Kit, cipher: str, variant: str) -> None:
    """For --legacy-api."""
    size, suffix = kit.cipher.key_bytes, SUFFIXES[variant]

    def schedule(round_keys: Pointer, *keys: Pointer) -> None:
        both = round_keys.builder.buffer(2 * size)
        for number, key in enumerate(keys):
            kit.copy(both + number * size, key, size)
        kit.linker.call("keyschedule_each", round_keys, both)

    _function(
        kit,
        f"{cipher}_keyschedule_{suffix}",
        "The fixslicing authors' function. rk has as many words as theirs, with other contents.\n"
        "It takes TWO keys. pqm4 calls it with one, and needs --api pqm4 instead.",
        schedule,
        _new_keys(kit),
        *(Parameter(f"key{n}", Holds.BYTES, size) for n in range(2)),
    )
    summary = "The same with one key for both blocks."
    _one_key(kit, f"{cipher}_keyschedule_{suffix}_lut", summary, "keyschedule_lut")
    summary = "Block 0 is encrypted under key0, and block 1 under key1."
    _encrypt(kit, f"{cipher}_encrypt_{suffix}", summary)


def define_for_pqm4(kit: Kit, cipher: str) -> None:
    summary = "pqm4's function, with one key. rk has as many words as theirs, with other contents."
    _one_key(kit, f"{cipher}_keyschedule_ffs", summary, "keyschedule")
    _encrypt(kit, f"{cipher}_encrypt_ffs", "pqm4's function. The two blocks may lie apart.")


def _one_key(kit: Kit, name: str, summary: str, schedule: str) -> None:
    _function(
        kit,
        name,
        summary,
        lambda round_keys, key: kit.linker.call(schedule, round_keys, key),
        _new_keys(kit),
        Parameter("key", Holds.BYTES, kit.cipher.key_bytes),
        by_table=kit.linker.signatures[schedule].table_lookups,
    )


def _encrypt(kit: Kit, name: str, summary: str) -> None:
    def encrypt(*pointers: Pointer) -> None:
        blocks = pointers[0].builder.buffer(2 * BLOCK)
        for number, source in enumerate(pointers[2:4]):
            kit.copy(blocks + number * BLOCK, source)
        kit.cipher_call(blocks, pointers[4])
        for number, out in enumerate(pointers[:2]):
            kit.copy(out, blocks + number * BLOCK)

    _function(
        kit,
        name,
        summary,
        encrypt,
        *(Parameter(f"ctext{n}", Holds.BYTES, BLOCK, read=False, written=True) for n in range(2)),
        *(Parameter(f"ptext{n}", Holds.BYTES, BLOCK) for n in range(2)),
        Parameter("rk", Holds.WORDS, kit.linker.keys.size),
    )


def _new_keys(kit: Kit) -> Parameter:
    return Parameter("rk", Holds.WORDS, kit.linker.keys.size, read=False, written=True)


def _function(
    kit: Kit, name: str, summary: str, body: Body, *parameters: Parameter, by_table: bool = False
) -> None:
    signature = Signature(
        name, Role.MODE, parameters, summary, table_lookups=by_table, prefixed=False
    )
    kit.linker.defined(signature, body)
