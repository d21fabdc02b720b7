"""CBC (NIST SP 800-38A), without padding."""

from fixgen.contract import Holds, Parameter, Role
from fixgen.ir.builder import Pointer, Word
from fixgen.modes.kit import BLOCK, Kit, nonzero
from fixgen.modes.linker import IN, LEN, OUT
from fixgen.modes.pieces import in_pieces
from fixgen.modes.status import Status, starts_inside

_ENCRYPT = """\
CBC, without padding: len is a multiple of 16. iv is OVERWRITTEN, ready for the next bytes,
and may not overlap out. Each message needs an iv that NO ONE CAN PREDICT, such as a random one."""
_DECRYPT = "Undoes cbc_encrypt, with keys from keyschedule_dec."


def _forbidden(out: Pointer, source: Pointer, length: Word, iv: Pointer) -> list[Word]:
    iv_in_out = (iv.address - out.address + (BLOCK - 1)).below(length + (BLOCK - 1))
    return [length & (BLOCK - 1), starts_inside(out, source, length), iv_in_out & nonzero(length)]


def define(kit: Kit) -> None:
    iv = Parameter("iv", Holds.BYTES, BLOCK, written=True)
    parameters = (OUT, IN, LEN, iv, kit.linker.keys)

    @kit.linker.function("cbc_encrypt", _ENCRYPT, *parameters, can_fail=True)
    def encrypt(out: Pointer, source: Pointer, length: Word, iv: Pointer, keys: Pointer) -> Word:
        status = Status(out.builder)
        with status.unless(*_forbidden(out, source, length, iv)):
            # Each block needs the one before it, so the other blocks of a call go unused.
            block = kit.lanes(out)

            def encrypt_block(out: Pointer) -> None:
                if kit.call_bytes == BLOCK:
                    kit.cipher_call(block, keys, into=out)
                else:
                    kit.cipher_call(block, keys)
                    kit.copy(out, block)

            def one_block(out: Pointer, source: Pointer) -> None:
                encrypt_block(out)
                kit.xor(block, out, source + BLOCK)

            with out.builder.when(length):
                kit.xor(block, iv, source)
                kit.for_each((length >> 4) - 1, [out, source], BLOCK, one_block)
                encrypt_block(last := out.at(length - BLOCK))
                kit.copy(iv, last)
        return status.word

    @kit.linker.function("cbc_decrypt", _DECRYPT, *parameters, can_fail=True)
    def decrypt(out: Pointer, source: Pointer, length: Word, iv: Pointer, keys: Pointer) -> Word:
        builder, status = out.builder, Status(out.builder)
        with status.unless(*_forbidden(out, source, length, iv)):
            # The last block of ciphertext and then those in hand, since out may overwrite them.
            chain, plain = builder.buffer(BLOCK + kit.call_bytes), builder.buffer(kit.call_bytes)

            def use(_: Word, count: Word, out: Pointer, source: Pointer) -> None:
                if count.operand == kit.call_bytes == 2 * BLOCK:
                    # Of two blocks, only the second need wait for out, and neither needs a copy.
                    kit.cipher_call(source, keys, Role.DECRYPT, into=plain)
                    kit.xor(plain + BLOCK, plain + BLOCK, source)
                    kit.xor(out, plain, chain)
                    kit.copy(chain, source + BLOCK)
                    kit.copy(out + BLOCK, plain + BLOCK)
                    return
                kit.copy(chain + BLOCK, source, count)
                kit.cipher_call(chain + BLOCK, keys, Role.DECRYPT, into=plain)
                kit.xor(out, plain, chain, count)
                kit.copy(chain, chain.at(count))

            kit.copy(chain, iv)
            kit.clear(chain + 2 * BLOCK, kit.call_bytes - BLOCK)
            in_pieces(kit, [out, source], length, kit.stride, lambda _: None, use)
            kit.copy(iv, chain)
        return status.word
