//! Keys that are made straight into shares, and so are never whole.

use aead::Result;
use rand_core::TryCryptoRng;

use crate::ffi::{self, checked};
use crate::{AsconAead128, KeySlot, STORED_KEY_BYTES};

/// A key from which others are derived. Use it for nothing else. It is wiped when dropped.
pub struct ParentKey<'key>(&'key KeySlot);

impl<'key> ParentKey<'key> {
    /// Load it from its stored form, as `mascon key split` makes it, without joining the shares.
    ///
    /// # Errors
    /// If the generator fails.
    pub fn import<R: TryCryptoRng>(
        slot: &'key mut KeySlot,
        stored: &[u8; STORED_KEY_BYTES],
        mut masks: R,
    ) -> Result<Self> {
        let (parent, random) = (Self(slot), ffi::Random::of(&mut masks));
        // SAFETY: `stored` has the length that the library reads.
        checked(unsafe { ffi::mascon_mac_key_import(parent.0.key(), stored.as_ptr(), &random) })?;
        Ok(parent)
    }

    /// The cipher whose key is the start of Ascon-Prf of `label`. Give every key its own label.
    ///
    /// # Errors
    /// If the generator fails.
    pub fn derive<'child, R: TryCryptoRng>(
        &mut self,
        slot: &'child mut KeySlot,
        label: &[u8],
        masks: R,
    ) -> Result<AsconAead128<'child, R>> {
        let (cipher, parent) = (AsconAead128::in_slot(slot, masks), self.0.key());
        // SAFETY: the pointer comes with its buffer's length, and `parent` holds a Mac key.
        cipher.call(|key, random| unsafe {
            ffi::mascon_key_derive(key, label.as_ptr(), label.len(), parent, random)
        })?;
        Ok(cipher)
    }
}

impl Drop for ParentKey<'_> {
    fn drop(&mut self) {
        // SAFETY: the pointer is to a whole key.
        unsafe { ffi::mascon_mac_key_wipe(self.0.key()) }
    }
}
