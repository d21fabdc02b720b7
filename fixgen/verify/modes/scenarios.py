"""Sequences of calls, and what each must give. The data is whatever the session makes it."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from fixgen.contract import FORGED, REFUSED, Holds, Role
from fixgen.verify.modes import models
from fixgen.verify.modes.models import BLOCK
from fixgen.verify.modes.session import Argument, Place, Session
from fixgen.verify.modes.text import Text

Sizes = tuple[int, int]  # of a nonce and a tag
_SEALS = {"gcm": models.gcm, "ccm": models.ccm, "cofb": models.cofb}
USUAL_SIZES = {"gcm": (12, BLOCK), "ccm": (12, BLOCK), "cofb": (BLOCK, BLOCK)}


def zeros(place: Place) -> dict[Place, Text]:
    return {place: Text.number(0, place.size)}


def chunked(
    s: Session, text: Text, wanted: Text, sizes: Sequence[int]
) -> Iterator[tuple[tuple[Argument, ...], dict[Place, Text]]]:
    """For each chunk: out, in and len, and what must be written."""
    for start, size in zip(accumulate(sizes, initial=0), sizes, strict=False):
        out, source = s.texts(text[start : start + size], size)
        yield (out, source, size), {out: wanted[start : start + size]}


def _counter(s: Session, ending: bytes) -> Text:
    """Timing may depend on a counter, so its last bytes are known."""
    return s.unknown(BLOCK - len(ending), secret=False) + Text.of(ending)


def ctr(s: Session, size: int, ending: bytes) -> None:
    counter, text = _counter(s, ending), s.unknown(size)
    (out, source), place = s.texts(text, size), s.given(counter, secret=False, writable=True)
    wanted = zip((out, place), models.ctr(s, counter, text), strict=True)
    s.call("ctr", out, source, size, place, writes=dict(wanted))


def ctr_in_parts(s: Session, sizes: Sequence[int]) -> None:
    counter, text, stream = _counter(s, b"\xfe"), s.unknown(sum(sizes)), s.state("ctr_stream")
    s.call("ctr_start", stream, s.given(counter, secret=False))
    for arguments, writes in chunked(s, text, models.ctr(s, counter, text)[0], sizes):
        s.call("ctr_update", *arguments, stream, writes=writes)
    s.call("ctr_end", stream, writes=zeros(stream))


def cbc(s: Session, size: int) -> None:
    iv, plain = s.unknown(BLOCK), s.unknown(size)
    secret = models.cbc(s, iv, plain)
    for role, given, wanted in ((Role.ENCRYPT, plain, secret), (Role.DECRYPT, secret, plain)):
        (out, source), chain = s.texts(given, size), s.given(iv, writable=True)
        writes = {out: wanted, chain: (iv + secret)[-BLOCK:]}
        s.call(f"cbc_{role}", out, source, size, chain, s.keys(role), writes=writes)


def forgery(s: Session, sealed: Text, tag_size: int) -> Text:
    """Every ciphertext has a plaintext, so all forgeries are right messages with wrong tags."""
    return sealed[:-tag_size] + (sealed[-tag_size:] ^ s.nonzero(tag_size))


def aead(s: Session, name: str, size: int, ad_size: int, sizes: Sizes | None = None) -> None:
    """`name` has a {} for the verb. `sizes` are for the functions that take them."""
    mode = name.partition("_")[0]
    nonce_size, tag_size = sizes or USUAL_SIZES[mode]
    nonce, ad, plain = s.unknown(nonce_size, secret=False), s.unknown(ad_size), s.unknown(size)
    sealed = _SEALS[mode](s, nonce, ad, plain, tag_size)
    calls = [("seal", plain, sealed, 0), ("open", sealed, plain, 0)]
    if tag_size:
        calls += [("open", forgery(s, sealed, tag_size), Text.number(0, size), FORGED)]
    others: tuple[Argument, ...] = (
        s.given(ad),
        ad_size,
        s.given(nonce, secret=False),
        *(sizes or ()),
    )
    for verb, given, wanted, status in calls:
        out, source = s.texts(given, len(wanted))
        s.call(
            name.format(verb),
            out,
            source,
            len(given),
            *others,
            returns=status,
            writes={out: wanted},
        )


def detached(s: Session, mode: str, size: int, ad_size: int) -> None:
    nonce_size, tag_size = USUAL_SIZES[mode]
    nonce, ad, plain = s.unknown(nonce_size, secret=False), s.unknown(ad_size), s.unknown(size)
    sealed, new_tag = _SEALS[mode](s, nonce, ad, plain, tag_size), s.empty(tag_size)
    secret, forged = sealed[:size], forgery(s, sealed, tag_size)
    for verb, given, tag, wanted, status in (
        ("seal", plain, new_tag, secret, 0),
        ("open", secret, s.given(sealed[size:]), plain, 0),
        ("open", secret, s.given(forged[size:]), Text.number(0, size), FORGED),
    ):
        out, source = s.texts(given, size)
        arguments = (out, source, size, s.given(ad), ad_size, s.given(nonce, secret=False), tag)
        writes = {out: wanted} | ({tag: sealed[size:]} if verb == "seal" else {})
        s.call(f"{mode}_{verb}_detached", *arguments, returns=status, writes=writes)


def aead_in_parts(
    s: Session, start: str, chunks: Sequence[int], ad_chunks: Sequence[int], sizes: Sizes
) -> None:
    """Three messages through one state: sealed, opened, and opened under a wrong tag."""
    mode, (nonce_size, tag_size), size = start.partition("_")[0], sizes, sum(chunks)
    nonce, ad, plain = (
        s.unknown(nonce_size, secret=False),
        s.unknown(sum(ad_chunks)),
        s.unknown(size),
    )
    sealed, state = _SEALS[mode](s, nonce, ad, plain, tag_size), s.state(f"{mode}_state")
    lengths = (size, len(ad), tag_size) if mode == "ccm" else ()
    if mode == "gcm":
        s.call("gcm_init", state)

    def begin(verb: str, given: Text, wanted: Text) -> None:
        s.call(start, state, s.given(nonce, secret=False), nonce_size, *lengths)
        for (_, source, count), _ in chunked(s, ad, ad, ad_chunks):
            s.call(f"{mode}_ad", source, count, state)
        for arguments, writes in chunked(s, given, wanted, chunks):
            s.call(f"{mode}_{verb}", *arguments, state, writes=writes)

    wiped = zeros(state) if mode == "ccm" else {}
    begin("encrypt", plain, sealed)
    s.call(
        f"{mode}_finish",
        tag := s.empty(tag_size),
        tag_size,
        state,
        writes={tag: sealed[size:]} | wiped,
    )
    for message, status in [
        (sealed, 0),
        *[(forgery(s, sealed, tag_size), FORGED) for _ in range(bool(tag_size))],
    ]:
        begin("decrypt", sealed, plain)
        tag = s.given(message[size:])
        s.call(f"{mode}_verify", tag, tag_size, state, returns=status, writes=wiped)
    s.call(f"{mode}_wipe", state, writes=zeros(state))


def out_of_turn(s: Session, mode: str) -> None:
    state, nonce = s.state(f"{mode}_state"), s.given(s.unknown(12, secret=False), secret=False)
    lengths, data = (2, 2, BLOCK) if mode == "ccm" else (), s.given(s.unknown(BLOCK))

    def call(name: str, size: int, status: int = REFUSED) -> None:
        out = s.empty(BLOCK)
        first = {"ad": (data,), "verify": (data,), "finish": (out,)}.get(name, (out, data))
        s.call(
            f"{mode}_{name}",
            *first,
            size,
            state,
            returns=status,
            writes={} if status else {out: None},
        )

    def nothing_is_taken() -> None:
        for name in ("ad", "encrypt", "decrypt", "finish", "verify"):
            call(name, BLOCK * (name in ("finish", "verify")))

    s.call(f"{mode}_wipe", state)
    nothing_is_taken()
    if mode == "gcm":
        s.call("gcm_start", state, nonce, 12, returns=REFUSED)
        s.call("gcm_init", state)
        nothing_is_taken()
    s.call(f"{mode}_start", state, nonce, 0, *lengths, returns=REFUSED)
    s.call(f"{mode}_start", state, nonce, 12, *lengths)
    for name, size in (("ad", 3), ("encrypt", 2), ("finish", BLOCK)) if mode == "ccm" else ():
        call(name, size)
    call("ad", 2, 0)
    for name, size in (("decrypt", 3), ("verify", BLOCK)) if mode == "ccm" else ():
        call(name, size)
    shared = s.given(s.unknown(3), writable=True)
    for verb in ("encrypt", "decrypt"):
        s.call(f"{mode}_{verb}", shared.part(1, 2), shared.part(0, 2), 2, state, returns=REFUSED)
    call("encrypt", 2, 0)
    for name, size in (("ad", 1), ("finish", 0), ("verify", 0), ("finish", 11), ("verify", 17)):
        call(name, size)
    call("finish", BLOCK, 0)
    nothing_is_taken()


def refusal(s: Session, name: str, length: int, sizes: Sizes | None = None) -> None:
    """Unless they overlap, the buffers are empty, since they must not be touched."""
    size = 0 if s.arrangement.distance is None else length
    out, source = s.texts(s.unknown(size), size)
    names = [it.name for it in s.interface.signatures[name].parameters]
    others = (s.empty(0), 0, s.empty(0)) if "ad" in names else (s.empty(0),) * ("iv" in names)
    tag = (s.empty(0),) * ("tag" in names)
    s.call(name, out, source, length, *others, *tag, *(sizes or ()), returns=REFUSED)


def cmac(s: Session, size: int) -> None:
    text, tag = s.unknown(size), s.empty(BLOCK)
    s.call("cmac", tag, s.texts(text, 0)[1], size, writes={tag: models.cmac(s, text)})


def cmac_in_parts(s: Session, chunks: Sequence[int], size: int) -> None:
    text, state, tag = s.unknown(sum(chunks)), s.state("cmac_state"), s.empty(size)
    right, wiped = models.cmac(s, text)[:size], zeros(state)
    s.call("cmac_start", state)
    for name, place, status, writes in (
        ("cmac_finish", tag, 0, {tag: right} | wiped),
        ("cmac_verify", s.given(right), 0, wiped),
        ("cmac_verify", s.given(forgery(s, right, size)), FORGED, wiped),
    ):
        for (_, source, count), _ in chunked(s, text, text, chunks):
            s.call("cmac_update", source, count, state)
        for forbidden in (3, BLOCK + 1):
            s.call(name, place, forbidden, state, returns=REFUSED)
        s.call(name, place, size, state, returns=status, writes=writes)
    s.call("cmac_update", s.given(text), len(text), state)
    s.call("cmac_wipe", state, writes=wiped)


def key_wrap(s: Session, size: int, forge: bool = True) -> None:
    key = s.unknown(size)
    wrapped = models.wrap(s, key)
    calls = [("wrap", Role.ENCRYPT, key, wrapped, 0), ("unwrap", Role.DECRYPT, wrapped, key, 0)]
    if forge:  # wrapping is one to one, so every forgery is some key under a wrong check
        forged = models.wrap(s, key, models.WRAP_CHECK ^ s.nonzero(8))
        calls += [("unwrap", Role.DECRYPT, forged, Text.number(0, size), FORGED)]
    for verb, role, given, wanted, status in calls:
        out, source = s.texts(given, len(wanted))
        arguments = (out, source, len(given), s.keys(role))
        s.call(f"kw_{verb}", *arguments, returns=status, writes={out: wanted})


def share_key(s: Session) -> None:
    size = s.interface.sizes.key_bytes
    first = key = s.unknown(size)
    old, *others = (s.unknown(size) for _ in range(s.interface.shares))
    for share in others:
        first ^= share
    shares = s.given(Text.joined([old, *others]), writable=True)
    s.call("share_key", shares, s.given(key), writes={shares: Text.joined([first, *others])})


def authors_function(s: Session, name: str) -> None:
    """Each gives what one of the cipher's own functions does."""
    parameters = s.interface.signatures[name].parameters
    inputs = [s.unknown(it.size or 0) for it in parameters if it.read and it.holds is Holds.BYTES]
    if not parameters[-1].any_alignment:
        outs, sources = zip(*(s.texts(text, BLOCK) for text in inputs), strict=True)
        writes = dict(zip(outs, map(s.encrypt, inputs), strict=True))
        s.call(name, *outs, *sources, s.keys(), writes=writes)
        return
    wanted, found = (s.aligned(parameters[0].size or 0) for _ in range(2))
    one_key = "keyschedule_lut" if s.interface.signatures[name].table_lookups else "keyschedule"
    own = "keyschedule_each" if len(inputs) == 2 else one_key
    s.call(own, wanted, s.given(Text.joined(inputs)))
    s.call(name, found, *map(s.given, inputs), writes={found: s.read(wanted)})
