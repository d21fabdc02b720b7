"""GCM (NIST SP 800-38D)."""

from collections.abc import Sequence

from fixgen.contract import WORD_BYTES, Holds, Parameter
from fixgen.ir.builder import Pointer, Word
from fixgen.modes.aead import (
    AD,
    AD_LEN,
    NEW_TAG,
    NONCE,
    NONCE_LEN,
    TAG,
    TAG_LEN,
    Message,
    seal_and_open,
    summaries,
)
from fixgen.modes.counting import xor_numbers
from fixgen.modes.ctr import counter_mode
from fixgen.modes.fields import Fields, Record
from fixgen.modes.ghash import Ghash
from fixgen.modes.kit import BLOCK, Kit, least, nonzero, zeros
from fixgen.modes.linker import IN, LEN, OUT
from fixgen.modes.pieces import in_pieces
from fixgen.modes.status import STARTED, Status, outside, starts_inside

_NONCE_BYTES = 12  # any other length goes through GHASH, which makes the counter a secret
# The bytes from which the cached CTR makes up for its start, and for giving H and the mask too.
_LONG, _VERY_LONG = 128, 512
_SPLIT = 29  # a count of bytes is kept as two parts, which then give the words of its count of bits
_KEYED, _IN_AD, _IN_TEXT = range(STARTED, STARTED + 3)
_LIMITS = """\
A message has at most 2^36 - 32 bytes. With random nonces, a key may seal 2^32 messages at most."""
_SIZES = """\
The same with the other lengths that GCM allows: a nonce of 1 byte or more, and a tag of 12 to 16
bytes, or of 8 or 4. Such short tags limit the size and the number of messages under a key, as
appendix C of NIST SP 800-38D sets out: each forgery that is tried makes the next one easier."""


def _split(length: Word) -> list[Word]:
    return [length >> _SPLIT, length & (1 << _SPLIT) - 1]


def _too_long(high: Word, low: Word) -> Word:
    """The counter must not come round to the one that masks the tag."""
    return (high + ((low + 31) >> _SPLIT)) >> (36 - _SPLIT)


def _bad_tag(length: Word) -> Word:
    return outside(length, 4, BLOCK) | length.below(12) & length & 3


def _count(counter: Pointer, number: int) -> None:
    counter[3] = counter.builder.constant(number).byte_swapped()


class _Gcm:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._ghash, linker = kit, Ghash(kit), kit.linker
        self._ctr = counter_mode(kit, exported=False)
        self._parts = {"hash": BLOCK, "counter": BLOCK, "room": WORD_BYTES, "mask": BLOCK}
        self._parts |= {"keystream": kit.call_bytes, "table": self._ghash.table_bytes}
        self._fields = Fields(**self._parts)
        state = Parameter("state", Holds.WORDS, self._fields.size, written=True)
        self._crypt = linker.helper(
            "gcm_crypt", "Adds the next len bytes of keystream.", OUT, IN, LEN, state, linker.keys
        )(self._crypt_body)
        self._hash_padded = linker.helper(
            "gcm_hash", "Hashes len bytes, and zeros up to the end of a block.", IN, LEN, state
        )(self._hash_padded_body)

    def _crypt_body(
        self, out: Pointer, source: Pointer, length: Word, place: Pointer, keys: Pointer
    ) -> None:
        it = self._fields.at(place)
        it.room[0] = self._add_keystream(it, [out, source], length, keys, it.room.public[0])

    def _add_keystream(
        self, it: Record, texts: list[Pointer], length: Word, keys: Pointer, room: Word | int
    ) -> Word:
        kit = self._kit

        def write_counter(block: Pointer) -> None:
            block.write(words := it.counter.words(4))
            it.counter[3] = (words[3].byte_swapped() + 1).byte_swapped()

        def begin(_: Word) -> None:
            kit.for_each(kit.stride // BLOCK, [it.keystream], BLOCK, write_counter)
            kit.cipher_call(it.keystream, keys)

        def use(offset: Word, count: Word, out: Pointer, source: Pointer) -> None:
            kit.xor(out, source, it.keystream.at(offset), count)

        return in_pieces(kit, texts, length, kit.stride, begin, use, room)

    def _hash(self, it: Record, source: Pointer, length: Word, used: Word) -> Word:
        """`used` bytes of a block are in the hash already. Gives the same afterwards."""
        head = least(length, -used & BLOCK - 1)
        with it.builder.when(head):
            self._kit.xor(it.hash.at(used), it.hash.at(used), source, head)
            self._multiply(it, used + head >> 4)
        tail = length - head & BLOCK - 1
        with it.builder.when(blocks := length - head >> 4):
            self._ghash.absorb(it.hash, source.at(head), blocks, it.table)
        with it.builder.when(tail):
            self._kit.xor(it.hash, it.hash, source.at(length - tail), tail)
        return used + length & BLOCK - 1

    def _multiply(self, it: Record, condition: Word) -> None:
        with it.builder.when(condition):
            self._ghash.absorb(it.hash, zeros(it.hash), 1, it.table)

    def _hash_padded_body(self, source: Pointer, length: Word, place: Pointer) -> None:
        it = self._fields.at(place)
        self._multiply(it, self._hash(it, source, length, it.builder.constant(0)))

    def _hash_lengths(self, it: Record, ad: Sequence[Word], text: Sequence[Word]) -> None:
        xor_numbers(it.hash, [ad[0], ad[1] << 3, text[0], text[1] << 3])
        self._multiply(it, it.builder.constant(1))

    def _tag(self, it: Record, ad: Sequence[Word], text: Sequence[Word]) -> Pointer:
        it.builder.heading("the tag")
        self._hash_lengths(it, ad, text)
        self._kit.xor(it.hash, it.hash, it.mask)
        return it.hash

    def _set_key(self, it: Record, keys: Pointer) -> None:
        self._kit.clear(it.keystream, self._kit.call_bytes)
        self._kit.cipher_call(it.keystream, keys)
        self._ghash.set_key(it.table, it.keystream)

    def _start(self, it: Record, nonce: Pointer, length: Word, keys: Pointer) -> None:
        kit, builder = self._kit, it.builder
        with builder.when(length ^ _NONCE_BYTES, is_zero=True):
            kit.copy(it.counter, nonce, _NONCE_BYTES)
            _count(it.counter, 1)
        with builder.when(length ^ _NONCE_BYTES):
            self._hash_padded(nonce, length, it.start)
            self._hash_lengths(it, [builder.constant(0)] * 2, _split(length))
            kit.copy(it.counter, it.hash)
            kit.clear(it.hash, BLOCK)
        it.room[0] = builder.constant(0)
        self._crypt(it.mask, zeros(nonce), BLOCK, it.start, keys)

    def _start_in_one_call(self, it: Record, nonce: Pointer, keys: Pointer) -> None:
        """H and the tag's mask, side by side."""
        kit = self._kit
        kit.clear(it.keystream, kit.call_bytes)
        kit.copy(it.counter, nonce, _NONCE_BYTES)
        _count(it.counter, 1)
        kit.copy(it.keystream + BLOCK, it.counter)
        kit.cipher_call(it.keystream, keys)
        self._ghash.set_key(it.table, it.keystream)
        kit.copy(it.mask, it.keystream + BLOCK)
        _count(it.counter, 2)
        it.room[0] = it.builder.constant(0)

    def _start_cached(self, it: Record, nonce: Pointer, keys: Pointer) -> None:
        """Through the cached CTR too, so that only one copy of the rounds fills a cache."""
        self._kit.clear(it.counter, BLOCK)
        self._ctr(it.mask, zeros(nonce), BLOCK, it.counter, keys)
        self._ghash.set_key(it.table, it.mask)
        self._kit.copy(it.counter, nonce, _NONCE_BYTES)
        _count(it.counter, 1)
        self._ctr(it.mask, zeros(nonce), BLOCK, it.counter, keys)

    def _may_cache(self, length: Word, odd_nonce: Word) -> Word:
        is_worth = ~length.below(_LONG if self._kit.roomy else _VERY_LONG) & odd_nonce.below(1)
        return is_worth & -self._kit.caches_counters

    def _run(self, message: Message) -> None:
        kit, builder, keys = self._kit, message.out.builder, message.keys
        out, source, length = message.out, message.source, message.length
        it = self._fields.at(builder.buffer(self._fields.size))
        cached = self._may_cache(length, message.nonce_length ^ _NONCE_BYTES)
        in_two_calls = message.nonce_length ^ _NONCE_BYTES | int(kit.call_bytes == BLOCK)

        def crypt() -> None:
            builder.heading("the text")
            with builder.when(cached):
                self._ctr(out, source, length, it.counter, keys)
            with builder.when(cached, is_zero=True):
                if in_two_calls.operand == 0 and not kit.small:  # no keystream is left over
                    self._add_keystream(it, [out, source], length, keys, 0)
                else:
                    self._crypt(out, source, length, it.start, keys)

        builder.heading("the hash key, and the tag's mask")
        kit.clear(it.hash, BLOCK)
        with builder.when(starts_cached := cached & -(not kit.roomy)):
            self._start_cached(it, message.nonce, keys)
        with builder.when(starts_cached, is_zero=True):
            with builder.when(in_two_calls):
                self._set_key(it, keys)
                self._start(it, message.nonce, message.nonce_length, keys)
            with builder.when(in_two_calls, is_zero=True):
                self._start_in_one_call(it, message.nonce, keys)
        self._hash_padded(message.ad, message.ad_length, it.start)
        if message.sealing:
            crypt()
        self._hash_padded(out if message.sealing else source, length, it.start)
        tag = self._tag(it, _split(message.ad_length), _split(length))
        message.settle(kit, tag)
        if not message.sealing:
            with builder.when(message.status.word, is_zero=True):
                crypt()

    def define_one_shots(self) -> None:
        def forbidden(message: Message) -> Word:
            too_long = _too_long(*_split(message.length)) & -self._kit.long_lengths
            return too_long | message.nonce_length.below(1) | _bad_tag(message.tag_length)

        seal, opening = summaries("GCM", _NONCE_BYTES, "It never decrypts a forgery.")
        plain = (f"{seal}\n{_LIMITS}", opening)
        seal_and_open(self._kit, "gcm_{}", plain, forbidden, self._run, _NONCE_BYTES)
        seal_and_open(self._kit, "gcm_{}_sized", (_SIZES, opening), forbidden, self._run)

    def define_parts(self) -> None:
        kit, linker = self._kit, self._kit.linker
        counts = {"ad_bytes": 8, "text_bytes": 8, "odd_nonce": WORD_BYTES, "phase": WORD_BYTES}
        fields = Fields(**self._parts, **counts)
        summary = (
            "GCM for messages in chunks of any size. After init, each message takes start, ad,\n"
            "encrypt or decrypt, and then finish or verify, all under init's key.\n"
            "A call out of turn is refused."
        )
        state = linker.struct("gcm_state", fields.size, summary).parameter("state")

        def enter(it: Record, phase: int) -> None:
            it.phase[0] = it.builder.constant(phase)

        def longer(count: Pointer, length: Word) -> list[Word]:
            (high, low), more = count.public.words(2), _split(length)
            carry, low = _split(low + more[1])
            return [high + more[0] + carry, low]

        def end_ad(it: Record) -> None:
            with it.builder.when(it.phase.public[0] ^ _IN_AD, is_zero=True):
                self._multiply(it, it.ad_bytes.public[1] & BLOCK - 1)
                enter(it, _IN_TEXT)

        summary = "Keeps the key's table for GHASH, which all its messages then share."

        @linker.function("gcm_init", summary, state, linker.keys)
        def init(place: Pointer, keys: Pointer) -> None:
            self._set_key(it := fields.at(place), keys)
            kit.clear(place, fields.offsets["table"])
            enter(it, _KEYED)

        parameters = (state, NONCE, NONCE_LEN, linker.keys)

        @linker.function("gcm_start", "Starts a message.", *parameters, can_fail=True)
        def start(place: Pointer, nonce: Pointer, length: Word, keys: Pointer) -> Word:
            it, status = fields.at(place), Status(place.builder)
            with status.unless(outside(it.phase.public[0], _KEYED, _IN_TEXT), length.below(1)):
                kit.clear(it.hash, BLOCK)
                kit.clear(it.ad_bytes, 16)
                it.odd_nonce[0] = nonzero(length ^ _NONCE_BYTES)
                enter(it, _IN_AD)
                self._start(it, nonce, length, keys)
            return status.word

        summary = "Takes the next bytes of associated data."

        @linker.function("gcm_ad", summary, AD, AD_LEN, state, can_fail=True)
        def ad(source: Pointer, length: Word, place: Pointer) -> Word:
            it, status = fields.at(place), Status(place.builder)
            with status.unless(it.phase.public[0] ^ _IN_AD):
                self._hash(it, source, length, it.ad_bytes.public[1] & BLOCK - 1)
                it.ad_bytes.write(longer(it.ad_bytes, length))
            return status.word

        def crypt(it: Record, out: Pointer, source: Pointer, length: Word, keys: Pointer) -> None:
            done = it.builder.constant(0)
            if kit.caches_counters:
                cached, head = self._may_cache(length, it.odd_nonce.public[0]), it.room.public[0]
                whole = length - head & -kit.stride
                with it.builder.when(cached):
                    self._crypt(out, source, head, it.start, keys)
                    self._ctr(out.at(head), source.at(head), whole, it.counter, keys)
                done = head + whole & cached
            self._crypt(out.at(done), source.at(done), length - done, it.start, keys)

        def updating(name: str, summary: str, sealing: bool) -> None:
            @linker.function(name, summary, OUT, IN, LEN, state, linker.keys, can_fail=True)
            def update(
                out: Pointer, source: Pointer, length: Word, place: Pointer, keys: Pointer
            ) -> Word:
                it, status = fields.at(place), Status(place.builder)
                total, used = longer(it.text_bytes, length), it.text_bytes.public[1] & BLOCK - 1
                unstarted = outside(it.phase.public[0], _IN_AD, _IN_TEXT)
                with status.unless(
                    unstarted, _too_long(*total), starts_inside(out, source, length)
                ):
                    it.text_bytes.write(total)
                    end_ad(it)
                    if sealing:
                        crypt(it, out, source, length, keys)
                    self._hash(it, out if sealing else source, length, used)
                    if not sealing:
                        crypt(it, out, source, length, keys)
                return status.word

        updating("gcm_encrypt", "Encrypts the next len bytes.", True)
        updating(
            "gcm_decrypt", "Decrypts them. DO NOT USE them until verify has returned 0.", False
        )

        def ending(name: str, summary: str, tag: Parameter) -> None:
            summary += ", and wipes all but the key's table."

            @linker.function(name, summary, tag, TAG_LEN, state, can_fail=True)
            def end(given: Pointer, size: Word, place: Pointer) -> Word:
                it, status = fields.at(place), Status(place.builder)
                with status.unless(outside(it.phase.public[0], _IN_AD, _IN_TEXT), _bad_tag(size)):
                    end_ad(it)
                    self._multiply(it, it.text_bytes.public[1] & BLOCK - 1)
                    block = self._tag(
                        it, it.ad_bytes.public.words(2), it.text_bytes.public.words(2)
                    )
                    status.write_or_compare(kit, tag, given, block, size)
                    kit.clear(place, fields.offsets["table"])
                    enter(it, _KEYED)
                return status.word

        ending("gcm_finish", "Writes the tag", NEW_TAG)
        ending("gcm_verify", "Compares the tag", TAG)
        linker.function("gcm_wipe", "Wipes the key's table too.", state)(
            lambda place: kit.clear(place, fields.size)
        )


def define(kit: Kit) -> None:
    gcm = _Gcm(kit)
    gcm.define_one_shots()
    gcm.define_parts()
