//! The generator, derivation and the stream.

use aead::{Aead, KeyInit, Payload};
use aead_stream::DecryptorBE32;
use mascon::stream::{HEADER_BYTES, Opener, Sealer, TAG_BYTES};
use mascon::{AsconAead128, Generator, GeneratorSlot, KeySlot, ParentKey, STORED_KEY_BYTES};
use rand_chacha::ChaCha20Rng;
use rand_core::{SeedableRng, TryCryptoRng, TryRng};

const KEY: [u8; 16] = [7; 16];
const TEXT: &[u8] = b"an update, in chunks";

fn seeded() -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(0)
}

fn seal<R: TryCryptoRng>(cipher: &AsconAead128<R>) -> ([u8; HEADER_BYTES], Vec<Vec<u8>>) {
    let (mut sealer, header) = Sealer::start(cipher, 8).unwrap();
    let mut chunks: Vec<_> = TEXT
        .chunks(8)
        .map(|text| [text, &[0; TAG_BYTES]].concat())
        .collect();
    for chunk in &mut chunks {
        sealer.seal(chunk).unwrap();
    }
    sealer.finish().unwrap();
    (header, chunks)
}

#[test]
fn a_stream_opens_only_whole_and_in_order() {
    let (mut memory, mut source, mut slot) = (GeneratorSlot::new(), seeded(), KeySlot::new());
    let masks = Generator::start(&mut memory, &mut source, 8).unwrap();
    let cipher = AsconAead128::from_bytes(&mut slot, &KEY, &masks).unwrap();
    let (header, chunks) = seal(&cipher);
    let open = |order: &[usize]| {
        let (mut opener, _) = Opener::start(&cipher, &header, 8)?;
        let mut text = Vec::new();
        for index in order {
            text.extend_from_slice(opener.open(&mut chunks[*index].clone())?);
        }
        opener.finish().map(|()| text)
    };
    assert_eq!(open(&[0, 1, 2]).unwrap(), TEXT);
    for order in [&[0, 1][..], &[1, 0, 2], &[0, 0, 1, 2], &[0, 1, 2, 2]] {
        assert!(open(order).is_err());
    }
    assert!(Opener::start(&cipher, &header, 7).is_err());
}

#[test]
fn a_stream_opens_with_aead_stream() {
    let mut slot = KeySlot::new();
    let (header, chunks) = seal(&AsconAead128::from_bytes(&mut slot, &KEY, seeded()).unwrap());
    let cipher = ascon_aead::AsconAead128::new(&KEY.into());
    let mut theirs = DecryptorBE32::from_aead(cipher, header[9..].try_into().unwrap());
    let ads =
        [0, 1, 2].map(|number| [&header[..], &[0, 0, 0, number, (number == 2).into()]].concat());
    let chunk = |index: usize| Payload {
        msg: &chunks[index],
        aad: &ads[index],
    };
    let mut text = theirs.decrypt_next(chunk(0)).unwrap();
    text.extend(theirs.decrypt_next(chunk(1)).unwrap());
    text.extend(theirs.decrypt_last(chunk(2)).unwrap());
    assert_eq!(text, TEXT);
}

#[test]
fn a_derived_key_is_the_prf_of_its_label() {
    // mascon.model.mac(bytes(16), b"session", "prf")
    let expected = 0xbc9a_bd41_3daf_95b3_efe0_59f5_9aa3_63fa_u128.to_be_bytes();
    let (mut slot, mut child, nonce) = (KeySlot::new(), KeySlot::new(), [0; 16].into());
    let mut parent = ParentKey::import(&mut slot, &[0; STORED_KEY_BYTES], seeded()).unwrap();
    let ours = parent.derive(&mut child, b"session", seeded()).unwrap();
    let theirs = ascon_aead::AsconAead128::new(&expected.into());
    assert_eq!(ours.encrypt(&nonce, TEXT), theirs.encrypt(&nonce, TEXT));
}

#[test]
fn a_generator_takes_a_sound_source_and_refuses_a_stalled_one() {
    struct Stalled;

    impl TryRng for Stalled {
        type Error = aead::Error;

        fn try_next_u32(&mut self) -> aead::Result<u32> {
            Ok(0x3a91_c45e)
        }

        fn try_next_u64(&mut self) -> aead::Result<u64> {
            Ok(0x3a91_c45e_17e8_62bd)
        }

        fn try_fill_bytes(&mut self, buffer: &mut [u8]) -> aead::Result<()> {
            rand_core::utils::fill_bytes_via_next_word(buffer, || self.try_next_u64())
        }
    }

    let (mut memory, mut source) = (GeneratorSlot::new(), seeded());
    assert!(Generator::start(&mut memory, &mut Stalled, 1).is_err());
    assert!(Generator::start(&mut memory, &mut source, 9).is_err());
    let mut masks = &Generator::start(&mut memory, &mut source, 8).unwrap();
    let first = masks.try_next_u64().unwrap();
    masks.reseed().unwrap();
    assert_ne!(masks.try_next_u64().unwrap(), first);
}
