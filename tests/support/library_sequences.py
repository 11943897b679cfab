"""Calls in any order, with null pointers among them, beside what the headers promise."""

from mascon import model
from mascon.harness import Status
from mascon.kat.trials import HASH_NUMBERS
from support.library_scenarios import Cipher, wrong_tag

_STEPS = 14


def _chance(session, one_in):
    return session.random.randrange(one_in) == 0


def _refuse(session, context, status, function, *arguments):
    session.call(function, context, *arguments, gives=status)
    session.expect_wiped(context)


class _Message:
    """What an open context of the cipher has taken."""

    def __init__(self):
        self.direction = None
        self.ad = self.text = b""
        self.ad_bits = self.text_bits = 0


def _cipher_append(session, cipher, context, message, action):
    """The message afterwards, or None if the context is closed."""
    data = session.bytes(session.length(34))
    in_bits = cipher.is_standard and _chance(session, 3)
    bits = 8 * len(data) - (session.random.randrange(8) if in_bits and data else 0)
    function = "aead_absorb" if action == "ad" else f"aead_{action}crypt_update"
    function, length = (f"{function}_bits", bits) if in_bits else (function, len(data))
    unit = 8 * cipher.rate if session.config.interleaved_data else 8
    in_order = message is not None and message.direction in (None, action)
    if in_order and data:
        in_order = (message.ad_bits if action == "ad" else message.text_bits) % unit == 0
    given = out = data
    if in_order and action != "ad":
        lengths = {"ad_bits": message.ad_bits, "text_bits": message.text_bits + bits}
        ciphertext = cipher.encrypt(message.ad, message.text + data, **lengths)[0]
        out = ciphertext[len(message.text) :]
        if action == "de":
            given, out = out, data[:-1] + bytes(last & 0xFF >> -bits % 8 for last in data[-1:])
    buffers = [*[session.output(len(data))] * (action != "ad"), session.input(given)]
    if not in_order:
        return _refuse(session, context, Status.STATE, function, *buffers, length)
    if data and _chance(session, 10):
        buffers[session.random.randrange(len(buffers))] = None
        return _refuse(session, context, Status.ARGUMENT, function, *buffers, length)
    session.call(function, context, *buffers, length)
    if action == "ad":
        message.ad, message.ad_bits = message.ad + data, message.ad_bits + bits
    else:
        session.expect(buffers[0], out)
        message.direction = action
        message.text, message.text_bits = message.text + data, message.text_bits + bits
    return message


def _cipher_finish(session, cipher, context, message, direction):
    function = f"aead_{direction}crypt_finish"
    if message is None or message.direction not in (None, direction):
        return _refuse(session, context, Status.STATE, function, session.output(16))
    if _chance(session, 10):
        return _refuse(session, context, Status.ARGUMENT, function, None)
    lengths = {"ad_bits": message.ad_bits, "text_bits": message.text_bits}
    tag = cipher.encrypt(message.ad, message.text, **lengths)[1]
    if direction == "de" and _chance(session, 2):
        forged = session.input(wrong_tag(session, tag, cipher.tag_bits))
        return _refuse(session, context, Status.TAG, function, forged)
    buffer = session.input(tag) if direction == "de" else session.output(len(tag))
    session.call(function, context, buffer)
    session.expect(buffer, tag)
    return session.expect_wiped(context)


def cipher_sequence(session):
    cipher, context = Cipher(session), session.script.object("aead_context", filler=0)
    message = None
    for _ in range(_STEPS):
        usual = (message and message.direction) or session.random.choice(("ad", "ad", "en", "de"))
        action = session.random.choice(("ad", "en", "de")) if _chance(session, 5) else usual
        if _chance(session, 12) or (message is None and not _chance(session, 4)):
            session.call("aead_start", context, *cipher.setting)
            message = _Message()
        elif _chance(session, 25):
            message = _refuse(session, context, Status.OK, "aead_wipe")
        elif action != "ad" and _chance(session, 3):
            message = _cipher_finish(session, cipher, context, message, action)
        else:
            message = _cipher_append(session, cipher, context, message, action)


def hash_sequence(session):
    context = session.script.object("hash_context", filler=0)
    algorithm, message, bits, taken = None, b"", 0, None
    for _ in range(_STEPS):
        action = session.random.choice(("update", "update", "squeeze", "finish"))
        if _chance(session, 12) or (algorithm is None and not _chance(session, 4)):
            algorithm = session.random.choice(list(HASH_NUMBERS))
            session.call("hash_start", context, HASH_NUMBERS[algorithm])
            message, bits, taken = b"", 0, None
            continue
        size = 32 if _chance(session, 3) else session.length(20)
        unused = session.random.randrange(8) if size and action != "squeeze" else 0
        unused *= _chance(session, 4)
        data, function = session.bytes(size), model.HASHES.get(algorithm)
        status = Status.OK
        if (
            not function
            or (action == "update" and (taken is not None or (size and bits % 8)))
            or (action == "squeeze" and not function.extendable)
        ):
            status = Status.STATE
        elif (unused and function.order == "big") or (
            action == "finish" and not function.extendable and (size != 32 or unused)
        ):
            status = Status.ARGUMENT
        buffer = session.input(data)
        if status == Status.OK and size and _chance(session, 10):
            buffer, status = None, Status.ARGUMENT
        name, length = (f"{action}_bits", 8 * size - unused) if unused else (action, size)
        session.call(f"hash_{name}", context, buffer, length, gives=status)
        if status == Status.OK and action == "update":
            message, bits = message + data, bits + 8 * size - unused
        elif status == Status.OK:
            taken = (taken or 0) + size
            digest = model.digest(
                message, algorithm, output_bits=8 * taken - unused, message_bits=bits
            )
            session.expect(buffer, digest[taken - size :])
        if status != Status.OK or action == "finish":
            algorithm = None
            session.expect_wiped(context)


def mac_sequence(session):
    (key, value), context = session.key("mac_key"), session.script.object("mac_context", filler=0)
    allowed = {
        "mac_update": ("mac", "prf"),
        "mac_finish": ("mac",),
        "mac_finish_verify": ("mac",),
        "prf_squeeze": ("prf", "squeezing"),
    }
    phase, message, taken = None, b"", 0
    for _ in range(_STEPS):
        if _chance(session, 12) or (phase is None and not _chance(session, 4)):
            phase, message, taken = session.random.choice(("mac", "prf")), b"", 0
            session.call(f"{phase}_start", context, key, session.generator)
            continue
        function = session.random.choice(("mac_update", *allowed))
        is_finish = function.startswith("mac_finish")
        data = model.mac(value, message) if is_finish else session.bytes(session.length(40))
        buffer = session.output(16) if function == "mac_finish" else session.input(data)
        length = [] if is_finish else [len(data)]
        if phase not in allowed[function]:
            phase = _refuse(session, context, Status.STATE, function, buffer, *length)
        elif data and _chance(session, 10):
            phase = _refuse(session, context, Status.ARGUMENT, function, None, *length)
        else:
            session.call(function, context, buffer, *length)
            if function == "prf_squeeze":
                phase, taken = "squeezing", taken + len(data)
                data = model.mac(value, message, "prf", output_bytes=taken)[taken - len(data) :]
            elif is_finish:
                phase = session.expect_wiped(context)
            else:
                message += data
            session.expect(buffer, data)


SEQUENCES = (cipher_sequence, hash_sequence, mac_sequence)
