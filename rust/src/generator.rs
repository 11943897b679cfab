//! The library's fast source of masks.

use core::cell::UnsafeCell;

use aead::{Error, Result};
use rand_core::{TryCryptoRng, TryRng, utils};

use crate::ffi::{self, checked};

/// The memory of a [`Generator`], which borrows it so that no move leaves a copy behind.
pub struct GeneratorSlot(UnsafeCell<ffi::Generator>);

impl GeneratorSlot {
    /// An empty slot.
    #[must_use]
    pub const fn new() -> Self {
        Self(UnsafeCell::new([0; ffi::GENERATOR_WORDS]))
    }
}

impl Default for GeneratorSlot {
    fn default() -> Self {
        Self::new()
    }
}

/// A fast source of masks, seeded from a slow hardware source. It is not for keys.
///
/// It is `ChaCha8` with fast key erasure, tests the health of its source, and reseeds by itself.
/// Pass `&generator` wherever masks are wanted. It is wiped when dropped.
pub struct Generator<'slot>(&'slot GeneratorSlot);

impl<'slot> Generator<'slot> {
    /// Seed a generator. `entropy` is the min-entropy of one byte of `source`, 1 to 8 bits.
    ///
    /// # Errors
    /// If `entropy` is out of range, or `source` fails or fails a health test.
    pub fn start<S: TryRng>(
        slot: &'slot mut GeneratorSlot,
        source: &'slot mut S,
        entropy: u8,
    ) -> Result<Self> {
        let (generator, source) = (Self(slot), ffi::Random::of(source));
        // SAFETY: the library keeps the pointer to `source`, which stays borrowed as long as `self`.
        checked(unsafe { ffi::mascon_generator_start(generator.raw(), &source, entropy.into()) })?;
        Ok(generator)
    }

    /// Absorb more entropy now.
    ///
    /// # Errors
    /// If the source fails or fails a health test. The generator then gives nothing more.
    pub fn reseed(&self) -> Result<()> {
        // SAFETY: the pointer is to a whole generator.
        checked(unsafe { ffi::mascon_generator_reseed(self.raw()) })
    }

    fn raw(&self) -> *mut ffi::Generator {
        self.0.0.get()
    }
}

impl Drop for Generator<'_> {
    fn drop(&mut self) {
        // SAFETY: the pointer is to a whole generator.
        unsafe { ffi::mascon_generator_wipe(self.raw()) }
    }
}

impl TryRng for &Generator<'_> {
    type Error = Error;

    fn try_next_u32(&mut self) -> Result<u32> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, buffer: &mut [u8]) -> Result<()> {
        // SAFETY: the pointer comes with its buffer's length.
        checked(unsafe {
            ffi::mascon_generator_fill(self.raw(), buffer.as_mut_ptr(), buffer.len())
        })
    }
}

impl TryCryptoRng for &Generator<'_> {}
