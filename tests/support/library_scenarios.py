"""Right uses of the C API on random inputs, and forgeries. Each takes a `Session`."""

from mascon import model
from mascon.harness import Status
from mascon.kat.trials import HASH_NUMBERS
from support.library_session import MARGIN, join


class Cipher:
    """A key with random options and a nonce, in the library and in the model."""

    def __init__(self, session, converts=True):
        self._converts = converts and session.config.interleaved_data
        self._variant = session.config.variant
        self.is_standard = self._variant == "aead128"
        self.rate = model.AEADS[self._variant].rate_bytes
        self.key, self._value = session.key()
        self.tag_bits, self._nonce_key = 128, None
        if session.random.randrange(2):
            self.tag_bits = session.random.randrange(32, 129, 1 if self.is_standard else 8)
            session.call("key_set_tag_bits", self.key, self.tag_bits)
        if self.is_standard and session.random.randrange(3) == 0:
            second, self._nonce_key = session.key()
            session.call("key_mask_nonces", self.key, second)
        self._nonce = session.bytes(16)
        self.setting = session.input(self._nonce), self.key, session.generator
        self.tag_bytes = (self.tag_bits + 7) // 8

    def encrypt(self, ad, text, **bits):
        options = {"tag_bits": self.tag_bits, "nonce_key": self._nonce_key, **bits}
        ad, text = (
            self._convert(data, bits.get(name), self._to_standard)
            for data, name in ((ad, "ad_bits"), (text, "text_bits"))
        )
        text, tag = model.encrypt(self._value, self._nonce, ad, text, self._variant, **options)
        return self._convert(text, bits.get("text_bits"), self._to_interleaved), tag

    def _convert(self, data, bits, convert):
        if not self._converts:
            return data
        whole = (len(data) if bits is None else bits // 8) // self.rate * self.rate
        return b"".join(convert(data[at : at + 8]) for at in range(0, whole, 8)) + data[whole:]

    def _to_standard(self, word):
        order = model.AEADS[self._variant].order
        return model.deinterleave(int.from_bytes(word, "little")).to_bytes(8, order)

    def _to_interleaved(self, word):
        order = model.AEADS[self._variant].order
        return model.interleave(int.from_bytes(word, order)).to_bytes(8, "little")


def _overlapping(session, given, result):
    """Pointers to an input and an output in one buffer, and what it then holds."""
    shift = session.random.choice((0, session.random.randint(-40, 40), len(given)))
    source, target = len(MARGIN) + max(0, -shift), len(MARGIN) + max(0, shift)
    memory = bytearray(session.bytes(abs(shift) + len(given) + 2 * len(MARGIN)))
    memory[source : source + len(given)] = given
    buffer = session.input(bytes(memory))
    memory[target : target + len(result)] = result
    pointers = (session.at(buffer, start, len(given)) for start in (target, source))
    return *pointers, buffer, bytes(memory)


def one_shot(session):
    cipher = Cipher(session)
    ad, plaintext = session.bytes(session.length()), session.bytes(session.length())
    ciphertext, tag = cipher.encrypt(ad, plaintext)
    rest = len(plaintext), *session.given(ad), *cipher.setting

    out, given, buffer, after = _overlapping(session, plaintext, ciphertext)
    written = session.output(cipher.tag_bytes)
    session.call("aead_encrypt", out, written, given, *rest)
    session.expect(buffer, after)
    session.expect(written, tag)

    out, given, buffer, after = _overlapping(session, ciphertext, plaintext)
    unused = 0xFF << (cipher.tag_bits - 1) % 8 + 1 & 0xFF
    noisy_tag = tag[:-1] + bytes([tag[-1] | unused])
    session.call("aead_decrypt", out, session.input(noisy_tag), given, *rest)
    session.expect(buffer, after)


def wrong_tag(session, tag, bits):
    """One wrong bit, or differences that a fold with XOR or a sum would cancel."""
    random = session.random
    first = random.randrange(bits)
    word = random.getrandbits(32) | 1 << random.randrange(32)
    difference = random.choice(
        (
            1 << first,
            1 << bits - 1,
            1 << first | 1 << (first + random.choice((1, 8, 16, 32, 64))) % bits,
            word | word << 32,
            word | word << 64,
            word | word << 32 | word << 64 | word << 96,
            word | (-word & 0xFFFFFFFF) << 32,
            -1,
        )
    )
    forged = int.from_bytes(tag, "little") ^ (difference & (1 << bits) - 1)
    return forged.to_bytes(len(tag), "little")


def forgery(session):
    cipher = Cipher(session)
    ad, plaintext = session.bytes(session.length(20)), session.bytes(session.length(40))
    ciphertext, tag = cipher.encrypt(ad, plaintext)
    forged = session.input(wrong_tag(session, tag, cipher.tag_bits))
    out, given, buffer, after = _overlapping(session, ciphertext, bytes(len(plaintext)))
    rest = len(plaintext), *session.given(ad), *cipher.setting
    session.call("aead_decrypt", out, forged, given, *rest, gives=Status.TAG)
    session.expect(buffer, after)
    if (count := session.config.data_shares) > 1:
        shares = [session.output(len(plaintext)) for _ in range(count)]
        arguments = session.pointers(shares), forged, session.input(ciphertext), *rest
        session.call("aead_decrypt_shared", *arguments, gives=Status.TAG)
        for share in shares:
            session.expect(share, bytes(len(plaintext)))


def _string(session, in_bits):
    """Bytes, how many of their bits count, and the bytes with the other bits zero."""
    data = session.bytes(session.length())
    unused = session.random.randrange(8) if data and in_bits else 0
    clean = data[:-1] + bytes([data[-1] & 0xFF >> unused]) if data else data
    return data, 8 * len(data) - unused, clean


def _in_pieces(session, function, context, buffers, bits, unit=1):
    """Pass `bits` bits of `buffers` to `function`; the last piece has any partial byte."""
    pieces = session.pieces(bits // 8, unit)
    for index, (start, size) in enumerate(pieces, 1):
        extra = bits % 8 if index == len(pieces) else 0
        pointers = [session.at(buffer, start, size + extra) for buffer in buffers]
        if extra:
            session.call(f"{function}_bits", context, *pointers, 8 * size + extra)
        else:
            session.call(function, context, *pointers, size)


def incremental(session):
    cipher = Cipher(session)
    in_bits = cipher.is_standard and session.random.randrange(2)
    (ad, ad_bits, _), (plaintext, bits, clean) = (_string(session, in_bits) for _ in range(2))
    ciphertext, tag = cipher.encrypt(ad, plaintext, ad_bits=ad_bits, text_bits=bits)
    unit = cipher.rate if session.config.interleaved_data else 1
    context = session.script.object("aead_context")
    for direction, text, result in (("en", plaintext, ciphertext), ("de", ciphertext, clean)):
        session.call("aead_start", context, *cipher.setting)
        _in_pieces(session, "aead_absorb", context, [session.input(ad)], ad_bits, unit)
        given = session.input(text)
        out = session.random.choice((given, session.output(len(text))))
        _in_pieces(session, f"aead_{direction}crypt_update", context, [out, given], bits, unit)
        tag_buffer = session.output(len(tag)) if direction == "en" else session.input(tag)
        session.call(f"aead_{direction}crypt_finish", context, tag_buffer)
        session.expect(out, result)
        session.expect(tag_buffer, tag)
        session.expect_wiped(context)


def shared_plaintext(session):
    count = session.config.data_shares
    if count == 1:
        return
    cipher = Cipher(session)
    ad, plaintext = session.bytes(session.length(20)), session.bytes(session.length())
    ciphertext, tag = cipher.encrypt(ad, plaintext)
    length, given_ad = len(plaintext), session.given(ad)
    # Shares must start at least a word apart.
    shares = [session.input(share + bytes(4)) for share in session.split(plaintext, count)]
    out, written = session.output(length), session.output(len(tag))
    returned = [session.output(length) for _ in range(count)]
    if session.random.randrange(2):
        rest = length, *given_ad, *cipher.setting
        session.call("aead_encrypt_shared", out, written, session.pointers(shares), *rest)
        session.call("aead_decrypt_shared", session.pointers(returned), written, out, *rest)
    else:
        context, whole = session.script.object("aead_context"), session.input(plaintext)
        session.call("aead_start", context, *cipher.setting)
        session.call("aead_absorb", context, *given_ad)
        for start, size in session.pieces(length):
            if session.random.randrange(4):
                parts = session.pointers([share + start for share in shares])
                session.call("aead_encrypt_update_shared", context, out + start, parts, size)
            else:
                session.call("aead_encrypt_update", context, out + start, whole + start, size)
        session.call("aead_encrypt_finish", context, written)
        session.call("aead_start", context, *cipher.setting)
        session.call("aead_absorb", context, *given_ad)
        for start, size in session.pieces(length):
            parts = session.pointers([share + start for share in returned])
            session.call("aead_decrypt_update_shared", context, parts, out + start, size)
        session.call("aead_decrypt_finish", context, written)
    session.expect(out, ciphertext)
    session.expect(written, tag)
    session.expect_that(returned, lambda *parts: join(parts) == plaintext)
    if length >= 8:
        session.expect_that(returned, lambda *parts: plaintext not in parts)


def stored_keys(session):
    count, kind = session.config.shares, session.random.choice(("key", "mac_key"))
    key, value = session.key(kind)
    size = len(value)
    first, second = session.output(count * size), session.output(count * size)
    session.call(f"{kind}_export", first, key, session.generator)
    session.call(f"{kind}_import", key, first, session.generator)
    session.call(f"{kind}_export", second, key, session.generator)

    def are_right(*exports):
        shares = [[data[at : at + size] for at in range(0, len(data), size)] for data in exports]
        are_new = count == 1 or len({*shares[0], *shares[1], value}) == 2 * count + 1
        return are_new and join(shares[0]) == join(shares[1]) == value

    session.expect_that([first, second], are_right)
    session.call(f"{kind}_wipe", key)
    session.expect_wiped(key)
    session.call(f"{kind}_refresh", key, session.generator, gives=Status.ARGUMENT)
    session.call(f"{kind}_export", first, key, session.generator, gives=Status.ARGUMENT)
    session.expect(first, bytes(count * size))


def hashing(session):
    algorithm = session.random.choice(list(model.HASHES))
    function = model.HASHES[algorithm]
    in_bits = function.order == "little" and session.random.randrange(2)
    (message, bits, _), (custom, custom_bits, _), (_, out_bits, _) = (
        _string(session, in_bits) for _ in range(3)
    )
    out_bits = out_bits if function.extendable else 256
    options = {"customisation": custom, "customisation_bits": custom_bits}
    digest = model.digest(message, algorithm, output_bits=out_bits, message_bits=bits, **options)

    context, out = session.script.object("hash_context"), session.output(len(digest))
    if algorithm == "cxof128":
        session.call("cxof_start_bits", context, session.given(custom)[0], custom_bits)
    else:
        session.call("hash_start", context, HASH_NUMBERS[algorithm])
    _in_pieces(session, "hash_update", context, [session.input(message)], bits)
    *squeezed, (last, _) = session.pieces(out_bits // 8) if function.extendable else [(0, 32)]
    for start, size in squeezed:
        session.call("hash_squeeze", context, session.at(out, start, size), size)
    session.call("hash_finish_bits", context, out + last, out_bits - 8 * last)
    session.expect(out, digest)
    session.expect_wiped(context)

    if not in_bits:
        both = session.input(message.ljust(len(digest)))
        arguments = both, len(digest), both, len(message)
        if algorithm == "cxof128":
            session.call("cxof", *arguments, *session.given(custom))
        else:
            session.call("hash", *arguments, HASH_NUMBERS[algorithm])
        session.expect(both, digest + message[len(digest) :])


def keyed_sponges(session):
    algorithm = session.random.choice(list(model.MACS))
    key, value = session.key("mac_key")
    longest = 16 if algorithm == "prfshort" else 70
    message = session.bytes(session.length(longest))
    size = 16 if algorithm == "mac" else session.length(longest)
    result = model.mac(value, message, algorithm, output_bytes=size)
    name = algorithm.replace("prfshort", "prf_short")
    keyed = key, session.generator

    both = session.input(message.ljust(size))
    session.call(name, both, *[size] * (algorithm != "mac"), both, len(message), *keyed)
    session.expect(both, result + message[size:])
    if algorithm != "prf":
        tag = model.mac(value, message, algorithm)
        for given, status in ((tag, Status.OK), (wrong_tag(session, tag, 128), Status.TAG)):
            arguments = session.input(given), *session.given(message), *keyed
            session.call(f"{name}_verify", *arguments, gives=status)
    if algorithm != "prfshort":
        context, out = session.script.object("mac_context"), session.output(size)
        session.call(f"{name}_start", context, *keyed)
        _in_pieces(session, "mac_update", context, [session.input(message)], 8 * len(message))
        if algorithm == "mac":
            session.call("mac_finish", context, out)
        else:
            _in_pieces(session, "prf_squeeze", context, [out], 8 * size)
            session.call("mac_wipe", context)
        session.expect(out, result)
        session.expect_wiped(context)


def checking_only(session):
    cipher = Cipher(session)
    ad, plaintext = session.bytes(session.length(20)), session.bytes(session.length(150))
    ciphertext, tag = cipher.encrypt(ad, plaintext)
    given, context = session.input(ciphertext), session.script.object("aead_context")
    unit = cipher.rate if session.config.interleaved_data else 1
    for value, status in ((tag, Status.OK), (wrong_tag(session, tag, cipher.tag_bits), Status.TAG)):
        arguments = session.input(value), *session.given(ciphertext), *session.given(ad)
        session.call("aead_verify", *arguments, *cipher.setting, gives=status)
        session.call("aead_start", context, *cipher.setting)
        session.call("aead_absorb", context, *session.given(ad))
        _in_pieces(session, "aead_verify_update", context, [given], 8 * len(ciphertext), unit)
        session.call("aead_decrypt_finish", context, arguments[0], gives=status)
    session.expect(given, ciphertext)


def _new_key(session, source, source_kind):
    """Its kind, its size, and its object, which may be the one that it is made from."""
    kind = session.random.choice(("key", "mac_key"))
    size = model.AEADS[session.config.variant].key_bytes if kind == "key" else 16
    in_place = kind == source_kind and session.random.randrange(2)
    return kind, size, source if in_place else session.script.object(kind)


def _expect_key(session, kind, key, value):
    size = len(value)
    stored = session.output(session.config.shares * size)
    session.call(f"{kind}_export", stored, key, session.generator)
    session.expect_that(
        [stored], lambda data: join(data[at:][:size] for at in range(0, len(data), size)) == value
    )


def derived_keys(session):
    parent, value = session.key("mac_key")
    kind, size, key = _new_key(session, parent, "mac_key")
    label = session.bytes(session.length())
    session.call(f"{kind}_derive", key, *session.given(label), parent, session.generator)
    _expect_key(session, kind, key, model.mac(value, label, "prf", output_bytes=size))


def wrapped_keys(session):
    cipher = Cipher(session, converts=False)
    kind, size, key = _new_key(session, cipher.key, "key")
    ad, value = session.bytes(session.length(40)), session.bytes(size)
    wrapped, tag = cipher.encrypt(ad, value)
    rest = session.input(wrapped), *session.given(ad), *cipher.setting
    if session.random.randrange(3):
        session.call(f"{kind}_unwrap", key, session.input(tag), *rest)
        _expect_key(session, kind, key, value)
    else:
        forged = session.input(wrong_tag(session, tag, cipher.tag_bits))
        session.call(f"{kind}_unwrap", key, forged, *rest, gives=Status.TAG)
        session.expect_wiped(key)


SCENARIOS = (
    *(one_shot, forgery, incremental, shared_plaintext, checking_only),
    *(stored_keys, derived_keys, wrapped_keys, hashing, keyed_sponges),
)
