"""The functions of a permutation without a key: their models, and their scenarios."""

from collections.abc import Sequence
from itertools import accumulate

from fixgen.contract import FORGED, REFUSED
from fixgen.specification import (
    KEY_BYTES,
    NONCE_BYTES,
    TAG_BYTES,
    Duplex,
    Machine,
    PermutationModel,
    Sponge,
)
from fixgen.verify.modes.scenarios import chunked, forgery, zeros
from fixgen.verify.modes.session import Place, Session
from fixgen.verify.modes.text import Text


def _blocks(text: Text, rate: int) -> list[Text]:
    return (text + Text.of(b"\x01")).padded(rate).chunks(rate)


def _added(state: Text, block: Text) -> Text:
    return (state ^ block) + state[len(block) :]


def sealed(given: Machine[Text], it: Duplex, key: Text, nonce: Text, ad: Text, text: Text) -> Text:
    state = it.start(given, key, nonce)
    for block in _blocks(ad, it.rate) if ad else ():
        state = given.permute(_added(state, block), it.rounds)
    state, secret = it.separate(given, state), list[Text]()
    for block in _blocks(text, it.rate):
        state = _added(given.permute(state, it.rounds) if secret else state, block)
        secret.append(state[: it.rate])
    tag: Text = it.tag(given, state, key)
    return Text.joined(secret)[: len(text)] + tag


def digest(given: Machine[Text], it: Sponge, text: Text) -> Text:
    state, result = Text.of(it.initial), Text()
    for block in _blocks(text, it.rate):
        state = _added(given.permute(state, it.rounds), block)
    while len(result) < it.size:
        state = given.permute(state, it.rounds)
        result += state[: it.rate]
    return result


def permutation(s: Session, model: PermutationModel) -> None:
    state = s.unknown(model.size)
    place = s.given(state, writable=True)
    s.call("permute", place, writes={place: s.permute(state, model.rounds)})


def _scheduled(s: Session, key: Text) -> Place:
    """What it writes is private, and is right if the results under it are."""
    keys = s.aligned(4 * s.interface.sizes.keys_words)
    s.call("keyschedule", keys, s.given(key))
    keys.allocation.opaque = False
    return keys


def _unknowns(s: Session, size: int, ad_size: int) -> tuple[Text, Text, Text, Text]:
    nonce = s.unknown(NONCE_BYTES, secret=False)
    return s.unknown(KEY_BYTES), nonce, s.unknown(ad_size), s.unknown(size)


def aead(s: Session, duplex: Duplex, size: int, ad_size: int) -> None:
    texts = _unknowns(s, size, ad_size)
    seal_and_open(s, *texts, sealed(s, duplex, *texts))


def seal_and_open(s: Session, key: Text, nonce: Text, ad: Text, plain: Text, secret: Text) -> None:
    others = s.given(ad), len(ad), s.given(nonce, secret=False), _scheduled(s, key)
    for name, given, wanted, status in (
        ("aead_seal", plain, secret, 0),
        ("aead_open", secret, plain, 0),
        ("aead_open", forgery(s, secret, TAG_BYTES), Text.number(0, len(plain)), FORGED),
    ):
        out, source = s.texts(given, len(wanted))
        s.call(name, out, source, len(given), *others, returns=status, writes={out: wanted})


def aead_in_parts(
    s: Session, duplex: Duplex, chunks: Sequence[int], ad_chunks: Sequence[int], size: int
) -> None:
    """Three messages through one state: sealed, opened, and opened under a wrong tag."""
    key, nonce, ad, plain = texts = _unknowns(s, sum(chunks), sum(ad_chunks))
    secret, keys, state = sealed(s, duplex, *texts), _scheduled(s, key), s.state("aead_state")
    right, new = secret[len(plain) :][:size], s.empty(size)
    for verb, given, wanted, ending, tag, status in (
        ("encrypt", plain, secret, "finish", new, 0),
        ("decrypt", secret, plain, "verify", s.given(right), 0),
        ("decrypt", secret, plain, "verify", s.given(forgery(s, right, size)), FORGED),
    ):
        s.call("aead_start", state, s.given(nonce, secret=False), keys)
        for (_, source, count), _ in chunked(s, ad, ad, ad_chunks):
            s.call("aead_ad", source, count, state)
        for arguments, writes in chunked(s, given, wanted, chunks):
            s.call(f"aead_{verb}", *arguments, state, writes=writes)
        writes = zeros(state) | ({new: right} if tag is new else {})
        s.call(f"aead_{ending}", tag, size, state, keys, returns=status, writes=writes)


def aead_out_of_turn(s: Session) -> None:
    state, keys = s.state("aead_state"), _scheduled(s, s.unknown(KEY_BYTES))
    data, out = s.given(s.unknown(TAG_BYTES)), s.empty(TAG_BYTES)
    nonce = s.given(s.unknown(NONCE_BYTES, secret=False), secret=False)
    shared = s.given(s.unknown(3), writable=True)
    s.call("aead_start", state, nonce, keys)
    for name in ("aead_encrypt", "aead_decrypt"):
        s.call(name, shared.part(1, 2), shared.part(0, 2), 2, state, returns=REFUSED)
    s.call("aead_encrypt", out, data, 0, state)
    s.call("aead_ad", data, 1, state, returns=REFUSED)
    for size in (0, 3, TAG_BYTES + 1):
        s.call("aead_finish", out, size, state, keys, returns=REFUSED)
        s.call("aead_verify", data, size, state, keys, returns=REFUSED)
    s.call("aead_wipe", state, writes=zeros(state))
    s.call("aead_ad", data, 1, state, returns=REFUSED)
    for name in ("aead_encrypt", "aead_decrypt"):
        s.call(name, out, data, 1, state, returns=REFUSED)
    for name, tag in (("aead_finish", out), ("aead_verify", data)):
        s.call(name, tag, TAG_BYTES, state, keys, returns=REFUSED)


def refusal(s: Session, name: str, length: int) -> None:
    """Unless they overlap, the buffers are empty, since they must not be touched."""
    size = 0 if s.arrangement.distance is None else length
    out, source = s.texts(s.unknown(size), size)
    s.call(name, out, source, length, s.empty(0), 0, s.empty(0), s.aligned(0), returns=REFUSED)


def hashing(s: Session, sponge: Sponge, size: int) -> None:
    text = s.unknown(size)
    hash_once(s, text, digest(s, sponge, text))


def hash_once(s: Session, text: Text, wanted: Text) -> None:
    out, source = s.texts(text, len(wanted))
    s.call("hash", out, source, len(text), writes={out: wanted})


def hash_in_parts(s: Session, sponge: Sponge, chunks: Sequence[int]) -> None:
    text, state, out = s.unknown(sum(chunks)), s.state("hash_state"), s.empty(sponge.size)
    s.call("hash_start", state)
    for start, size in zip(accumulate(chunks, initial=0), chunks, strict=False):
        s.call("hash_update", s.texts(text[start : start + size], 0)[1], size, state)
    s.call("hash_finish", out, state, writes={out: digest(s, sponge, text)} | zeros(state))
    s.call("hash_start", state)
    s.call("hash_wipe", state, writes=zeros(state))
    s.call("hash_update", s.given(text), len(text), state, returns=REFUSED)
    s.call("hash_finish", out, state, returns=REFUSED)


def published(s: Session, model: PermutationModel) -> None:
    for _, given, wanted in model.last(model.rounds).vectors:
        place = s.given(Text.of(given), writable=True)
        s.call("permute", place, writes={place: Text.of(wanted)})
    for texts in model.sealed:
        seal_and_open(s, *map(Text.of, texts))
    for texts in model.digests:
        hash_once(s, *map(Text.of, texts))
