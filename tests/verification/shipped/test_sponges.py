"""The step-by-step modes, which say what a call may release, agree with the Python model."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mascon import model
from mascon.config import VARIANTS, BuildConfig
from mascon_verify.shipped.sponges import Duplex, KeyedSponge, MacPhase, Phase, prf_short

PIECES = st.lists(st.binary(max_size=40), max_size=3)
KEY, NONCE = bytes(range(20)), bytes(range(40, 56))


@settings(max_examples=40)
@given(st.sampled_from(VARIANTS), PIECES, PIECES)
def test_the_cipher_in_pieces_releases_its_key_stream_and_its_tag(variant, ad, text):
    key = KEY[: model.AEADS[variant].key_bytes]
    duplex = Duplex(BuildConfig(variant=variant), is_hardened=False, key=key, nonce=NONCE)
    for piece in ad:
        duplex.take(Phase.ABSORBING, piece)
    ciphertext = b"".join(duplex.take(Phase.ENCRYPTING, piece) for piece in text)
    tag = duplex.release("tag", duplex.finalise(Phase.ENCRYPTING), 128)
    assert (ciphertext, tag) == model.encrypt(key, NONCE, b"".join(ad), b"".join(text), variant)
    assert sum(permit.bits.bit_count() for permit in duplex.permits) == 8 * len(ciphertext + tag)


@settings(max_examples=40)
@given(PIECES, st.lists(st.integers(0, 20), max_size=3))
def test_the_keyed_sponges_in_pieces(pieces, sizes):
    key, message = KEY[:16], b"".join(pieces)
    for phase in (MacPhase.MAC, MacPhase.PRF):
        sponge = KeyedSponge(phase, key, tracks=1)
        for piece in pieces:
            sponge.absorb(piece)
        output = b"".join(map(sponge.squeeze, sizes))
        assert output == model.mac(key, message, phase.name.lower(), output_bytes=sum(sizes))
    assert prf_short(key, message[:16], tracks=1).read(192, 128) == model.mac(
        key, message[:16], "prfshort"
    )
