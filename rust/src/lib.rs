//! Masked Ascon-AEAD128 (NIST SP 800-232), behind the traits of the [`aead`] crate.
//!
//! For a long message or a file, use a [`stream`], which chooses the nonces. A [`Generator`] makes
//! masks from a slow source, and a [`ParentKey`] derives keys.
//!
//! The work is done by mascon's C and assembly, so `mascon verify` can prove a linked firmware.
//! The environment variables `MASCON_SHARES` (default 2), `MASCON_DATA_SHARES` (default: as many;
//! 1 is the leveled profile), `MASCON_REFRESH` (`none`, or `round`, the default above two shares)
//! and `MASCON_REDUNDANCY` (2 computes twice, against faults) choose the build. Set them under
//! `[env]` in `.cargo/config.toml`.
//!
//! ```
//! use mascon::aead::AeadInOut;
//! use mascon::{AsconAead128, KeySlot, STORED_KEY_BYTES};
//! # use rand_core::SeedableRng;
//! # let masks = rand_chacha::ChaCha20Rng::seed_from_u64(0);
//! # let (stored, nonce) = ([0; STORED_KEY_BYTES], [0; 16].into());
//!
//! let mut slot = KeySlot::new();
//! let cipher = AsconAead128::import(&mut slot, &stored, masks)?;
//! let mut text = *b"21.5 C";
//! let tag = cipher.encrypt_inout_detached(&nonce, b"", text.as_mut_slice().into())?;
//! cipher.decrypt_inout_detached(&nonce, b"", text.as_mut_slice().into(), &tag)?;
//! assert_eq!(&text, b"21.5 C");
//! # Ok::<(), mascon::aead::Error>(())
//! ```
#![no_std]

mod derive;
mod ffi;
mod generator;
pub mod stream;

use core::cell::{Cell, RefCell, UnsafeCell};
use core::ffi::c_int;

use aead::consts::U16;
use aead::inout::InOutBuf;
use aead::{AeadCore, AeadInOut, Error, Nonce, Result, Tag, TagPosition};
use rand_core::TryCryptoRng;
pub use {aead, rand_core};

pub use crate::derive::ParentKey;
pub use crate::generator::{Generator, GeneratorSlot};

/// The shares of a key in this build.
pub const SHARES: usize = ffi::SHARES;
/// The length of a key's stored form: [`SHARES`] strings of 16 bytes whose XOR is the key.
pub const STORED_KEY_BYTES: usize = 16 * SHARES;

/// The memory of a masked key.
///
/// Rust moves a value by copying it, which could put two shares in one register. So a cipher
/// borrows its key's slot, which then cannot move, and wipes it when dropped.
#[repr(C)]
pub struct KeySlot {
    key: UnsafeCell<ffi::Key>,
    /// A stream keeps a pointer to this between its calls.
    random: UnsafeCell<ffi::Random>,
}

// SAFETY: only the holder of an exclusive borrow ever touches a slot, in one call at a time, and
// each call sets `random` before the library uses it.
unsafe impl Sync for KeySlot {}
// SAFETY: as above.
unsafe impl Send for KeySlot {}

impl KeySlot {
    /// An empty slot.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            key: UnsafeCell::new([0; ffi::KEY_WORDS]),
            random: UnsafeCell::new(ffi::Random::NONE),
        }
    }

    fn key(&self) -> *mut ffi::Key {
        self.key.get()
    }

    fn wipe(&self) {
        // SAFETY: the pointer is to a whole key.
        unsafe { ffi::mascon_key_wipe(self.key()) }
    }
}

impl Default for KeySlot {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for KeySlot {
    fn drop(&mut self) {
        self.wipe();
    }
}

/// The cipher under one key, with its masks from `R`.
///
/// The key gets new masks with each message. After a wrong tag, a failed generator or a fault, the
/// result is an error and the output is zero. The library's defence against faults ends at its
/// status: the branches that turn that into a `Result`, and act on it, have none.
pub struct AsconAead128<'key, R> {
    slot: &'key KeySlot,
    masks: RefCell<R>,
    has_faulted: Cell<bool>,
}

impl<'key, R: TryCryptoRng> AsconAead128<'key, R> {
    fn in_slot(slot: &'key mut KeySlot, masks: R) -> Self {
        Self {
            slot,
            masks: RefCell::new(masks),
            has_faulted: Cell::new(false),
        }
    }

    /// Whether an error of this cipher came from a fault that the library noticed, such as a
    /// glitch. The error type of [`aead`] cannot tell that from a wrong tag.
    #[must_use]
    pub fn has_faulted(&self) -> bool {
        self.has_faulted.get()
    }

    /// Load a key from its stored form, as `mascon key split` makes it, without joining the shares.
    ///
    /// # Errors
    /// If the generator fails, or after a fault.
    pub fn import(
        slot: &'key mut KeySlot,
        stored: &[u8; STORED_KEY_BYTES],
        masks: R,
    ) -> Result<Self> {
        let cipher = Self::in_slot(slot, masks);
        let stored = stored.as_ptr();
        // SAFETY: `stored` has the length that the library reads.
        cipher.call(|key, random| unsafe { ffi::mascon_key_import(key, stored, random) })?;
        Ok(cipher)
    }

    /// Load an unmasked key. This call leaks it: use it only where no attacker measures.
    ///
    /// # Errors
    /// If the generator fails, or after a fault.
    pub fn from_bytes(slot: &'key mut KeySlot, bytes: &[u8; 16], masks: R) -> Result<Self> {
        let cipher = Self::in_slot(slot, masks);
        let bytes = bytes.as_ptr();
        // SAFETY: `bytes` has the length that the library reads.
        cipher.call(|key, random| unsafe { ffi::mascon_key_from_bytes(key, bytes, random) })?;
        Ok(cipher)
    }

    /// Write the key's stored form, under new masks.
    ///
    /// # Errors
    /// If the generator fails, or after a fault.
    pub fn export(&self, stored: &mut [u8; STORED_KEY_BYTES]) -> Result<()> {
        // SAFETY: `stored` has the length that the library writes.
        self.call(|key, random| unsafe { ffi::mascon_key_export(stored.as_mut_ptr(), key, random) })
    }

    fn call(
        &self,
        function: impl FnOnce(*mut ffi::Key, *const ffi::Random) -> c_int,
    ) -> Result<()> {
        let masks = &mut *self.masks.try_borrow_mut().map_err(|_| Error)?;
        let random = self.slot.random.get();
        // SAFETY: the borrow of `masks` shows that no other call is using the slot.
        unsafe { random.write(ffi::Random::of(masks)) };
        let status = function(self.slot.key(), random);
        if status == ffi::ERROR_FAULT {
            self.has_faulted.set(true);
        }
        ffi::checked(status)
    }
}

impl<R> Drop for AsconAead128<'_, R> {
    fn drop(&mut self) {
        self.slot.wipe();
    }
}

impl<R> AeadCore for AsconAead128<'_, R> {
    type NonceSize = U16;
    type TagSize = U16;
    const TAG_POSITION: TagPosition = TagPosition::Postfix;
}

impl<R: TryCryptoRng> AeadInOut for AsconAead128<'_, R> {
    fn encrypt_inout_detached(
        &self,
        nonce: &Nonce<Self>,
        associated_data: &[u8],
        buffer: InOutBuf<'_, '_, u8>,
    ) -> Result<Tag<Self>> {
        let mut tag = Tag::<Self>::default();
        let (ad, ad_length) = (associated_data.as_ptr(), associated_data.len());
        let (nonce, length, to) = (nonce.as_ptr(), buffer.len(), tag.as_mut_ptr());
        let (input, out) = buffer.into_raw();
        // SAFETY: each pointer comes with its buffer's length, and the texts may overlap.
        self.call(|key, random| unsafe {
            ffi::mascon_aead_encrypt(out, to, input, length, ad, ad_length, nonce, key, random)
        })?;
        Ok(tag)
    }

    fn decrypt_inout_detached(
        &self,
        nonce: &Nonce<Self>,
        associated_data: &[u8],
        buffer: InOutBuf<'_, '_, u8>,
        tag: &Tag<Self>,
    ) -> Result<()> {
        let (ad, ad_length) = (associated_data.as_ptr(), associated_data.len());
        let (nonce, length, tag) = (nonce.as_ptr(), buffer.len(), tag.as_ptr());
        let (input, out) = buffer.into_raw();
        // SAFETY: as for encryption.
        self.call(|key, random| unsafe {
            ffi::mascon_aead_decrypt(out, tag, input, length, ad, ad_length, nonce, key, random)
        })
    }
}
