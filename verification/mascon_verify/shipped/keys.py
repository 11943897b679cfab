"""The calls that bring a key in, refresh it and store it. None of them may release anything."""

from collections.abc import Callable
from functools import partial
from random import Random

from mascon import model
from mascon.config import BuildConfig
from mascon_verify.result import Result
from mascon_verify.settings import Settings
from mascon_verify.shipped.calls import POINTER_BYTES, Call, words_of
from mascon_verify.shipped.library import WORD_BYTES, Library, wrong_result

_ARGUMENTS = {
    "key_import": ("key", "stored", "random"),
    "key_refresh": ("key", "random"),
    "key_export": ("stored", "key", "random"),
}


def key_words(variant: str, key: bytes) -> list[int]:
    """As a key object holds them. A key that ends within a word is held at two alignments."""
    order, spare = model.AEADS[variant].order, -len(key) % WORD_BYTES
    return (words_of(bytes(spare) + key, order) if spare else []) + words_of(key, order)


def key_size(config: BuildConfig) -> int:
    words = key_words(config.variant, bytes(model.AEADS[config.variant].key_bytes))
    return len(words) * WORD_BYTES * config.shares + 2 * POINTER_BYTES


def _verify_call(library: Library, function: str, settings: Settings) -> Result:
    config = library.config
    key = Random(function).randbytes(model.AEADS[config.variant].key_bytes)
    words = key_words(config.variant, key)
    sizes = {"key": key_size(config), "stored": config.shares * len(key)}
    call = Call(library, function, sizes, settings)
    stored = [call.address("stored") + index * len(key) for index in range(config.shares)]
    if function == "key_import":
        call.secret("key", stored, key)
    else:
        call.store("key", call.key_words("key", words), [0, 128])
    status = call.execute(_ARGUMENTS[function])
    held = [call.words.value(call.address("key") + i * call.words.size) for i in range(len(words))]
    is_stored = function == "key_refresh" or call.joined(stored, len(key)) == key
    if status is not None and (status != 0 or held != words or not is_stored):
        raise wrong_result(call.run, library, "a key")
    return call.conclude(function)


def verify_key_calls(library: Library) -> list[Callable[[Settings], Result]]:
    return [partial(_verify_call, library, name) for name in _ARGUMENTS if library.has(name)]
