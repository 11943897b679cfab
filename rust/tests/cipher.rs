//! The crate beside `ascon-aead`, and its failures.

use std::fmt;

use aead::inout::InOutBuf;
use aead::{Aead, AeadInOut, KeyInit, Payload};
use mascon::{AsconAead128, KeySlot, SHARES, STORED_KEY_BYTES};
use rand_chacha::ChaCha20Rng;
use rand_core::{Rng, SeedableRng, TryCryptoRng, TryRng};

fn seeded(seed: u64) -> ChaCha20Rng {
    ChaCha20Rng::seed_from_u64(seed)
}

fn bytes<const N: usize>(random: &mut ChaCha20Rng) -> [u8; N] {
    let mut bytes = [0; N];
    random.fill_bytes(&mut bytes);
    bytes
}

fn join(stored: &[u8; STORED_KEY_BYTES]) -> [u8; 16] {
    std::array::from_fn(|at| stored[at..].iter().step_by(16).fold(0, |sum, it| sum ^ it))
}

/// Fails after this many requests.
struct Failing(u32);

impl TryRng for Failing {
    type Error = fmt::Error;

    fn try_next_u32(&mut self) -> Result<u32, fmt::Error> {
        Err(fmt::Error)
    }

    fn try_next_u64(&mut self) -> Result<u64, fmt::Error> {
        Err(fmt::Error)
    }

    fn try_fill_bytes(&mut self, buffer: &mut [u8]) -> Result<(), fmt::Error> {
        self.0 = self.0.checked_sub(1).ok_or(fmt::Error)?;
        seeded(self.0.into()).fill_bytes(buffer);
        Ok(())
    }
}

impl TryCryptoRng for Failing {}

#[test]
fn it_agrees_with_ascon_aead() {
    let mut random = seeded(0);
    for length in 0..70 {
        let (stored, data) = (bytes(&mut random), bytes::<140>(&mut random));
        let mut slot = KeySlot::new();
        let ours = AsconAead128::import(&mut slot, &stored, seeded(1)).unwrap();
        let theirs = ascon_aead::AsconAead128::new(&join(&stored).into());
        for ad_length in [0, 1, 15, 16, 17, 69] {
            let nonce = bytes::<16>(&mut random).into();
            let (msg, aad) = (&data[..length], &data[70..][..ad_length]);
            let sealed = theirs.encrypt(&nonce, Payload { msg, aad }).unwrap();
            assert_eq!(ours.encrypt(&nonce, Payload { msg, aad }).unwrap(), sealed);
            let opened = ours.decrypt(&nonce, Payload { msg: &sealed, aad });
            assert_eq!(opened.unwrap(), msg);
        }
    }
}

#[test]
fn each_wrong_bit_of_a_tag_is_refused_and_gives_zeros() {
    let (mut slot, nonce) = (KeySlot::new(), [2; 16].into());
    let cipher = AsconAead128::from_bytes(&mut slot, &[1; 16], seeded(0)).unwrap();
    let mut text = [3; 21];
    let tag = cipher.encrypt_inout_detached(&nonce, b"", text.as_mut_slice().into());
    for bit in 0..128 {
        let (mut forged, mut out) = (tag.unwrap(), [4; 21]);
        forged[bit / 8] ^= 1 << (bit % 8);
        let buffer = InOutBuf::new(&text, &mut out).unwrap();
        let result = cipher.decrypt_inout_detached(&nonce, b"", buffer, &forged);
        assert_eq!((result, out), (Err(aead::Error), [0; 21]));
    }
}

#[test]
fn a_key_is_exported_under_new_masks() {
    let (mut slot, key) = (KeySlot::new(), bytes(&mut seeded(0)));
    let cipher = AsconAead128::from_bytes(&mut slot, &key, seeded(1)).unwrap();
    let mut exports = [[0; STORED_KEY_BYTES]; 2];
    for stored in &mut exports {
        cipher.export(stored).unwrap();
        assert_eq!(join(stored), key);
    }
    assert_eq!(exports[0] == exports[1], SHARES == 1);
}

#[test]
fn a_generator_that_fails_gives_an_error_and_zeros() {
    let mut slot = KeySlot::new();
    let loaded = AsconAead128::from_bytes(&mut slot, &[1; 16], Failing(0)).is_ok();
    assert_eq!(loaded, SHARES == 1);
    let enough = (1..99).find(|requests| {
        let Ok(cipher) = AsconAead128::from_bytes(&mut slot, &[1; 16], Failing(*requests)) else {
            return false;
        };
        let mut text = [3; 21];
        let tag = cipher.encrypt_inout_detached(&[2; 16].into(), b"", text.as_mut_slice().into());
        assert_eq!(tag.is_err(), text == [0; 21]);
        tag.is_ok()
    });
    assert_eq!(enough.unwrap() >= 6, SHARES > 1);
}

#[test]
fn dropping_a_cipher_wipes_its_key() {
    fn words(slot: &KeySlot) -> [u64; 2 * SHARES] {
        // SAFETY: a slot starts with the key's words.
        unsafe { std::ptr::from_ref(slot).cast::<[u64; 2 * SHARES]>().read() }
    }
    let mut slot = KeySlot::new();
    std::mem::forget(AsconAead128::from_bytes(&mut slot, &[1; 16], seeded(0)));
    assert_ne!(words(&slot), [0; 2 * SHARES]);
    drop(AsconAead128::from_bytes(&mut slot, &[1; 16], seeded(0)));
    assert_eq!(words(&slot), [0; 2 * SHARES]);
}
