//! The part of include/mascon/ that the crate calls.

use core::ffi::{c_int, c_uint, c_void};

use aead::{Error, Result};
use rand_core::TryRng;

// The build's number of shares, and the words of each object, which sizes.c checks.
include!(concat!(env!("OUT_DIR"), "/sizes.rs"));

pub const ERROR_FAULT: c_int = -6;

/// Either kind of key.
pub type Key = [u64; KEY_WORDS];
pub type Generator = [u64; GENERATOR_WORDS];
pub type Stream = [u64; STREAM_WORDS];

#[repr(C)]
pub struct Random {
    fill: Option<unsafe extern "C" fn(*mut c_void, *mut u8, usize) -> c_int>,
    context: *mut c_void,
}

unsafe extern "C" fn fill<R: TryRng>(source: *mut c_void, to: *mut u8, size: usize) -> c_int {
    // SAFETY: `Random::of` was given an exclusive `R`, and the library passes a buffer of `size`
    // bytes, which a slice needs to be initialised.
    let (source, buffer) = unsafe {
        to.write_bytes(0, size);
        (
            &mut *source.cast::<R>(),
            core::slice::from_raw_parts_mut(to, size),
        )
    };
    source.try_fill_bytes(buffer).is_err().into()
}

impl Random {
    pub const NONE: Self = Self {
        fill: None,
        context: core::ptr::null_mut(),
    };

    /// The library may use it only while `source` stays borrowed.
    pub fn of<R: TryRng>(source: &mut R) -> Self {
        Self {
            fill: Some(fill::<R>),
            context: core::ptr::from_mut(source).cast(),
        }
    }
}

pub fn checked(status: c_int) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(Error) }
}

unsafe extern "C" {
    pub fn mascon_generator_start(
        generator: *mut Generator,
        source: &Random,
        entropy: c_uint,
    ) -> c_int;
    pub fn mascon_generator_reseed(generator: *mut Generator) -> c_int;
    pub fn mascon_generator_fill(
        generator: *mut Generator,
        buffer: *mut u8,
        length: usize,
    ) -> c_int;
    pub fn mascon_generator_wipe(generator: *mut Generator);
    pub fn mascon_mac_key_import(key: *mut Key, shares: *const u8, random: &Random) -> c_int;
    pub fn mascon_mac_key_wipe(key: *mut Key);
    pub fn mascon_key_derive(
        key: *mut Key,
        label: *const u8,
        length: usize,
        parent: *mut Key,
        random: *const Random,
    ) -> c_int;
    pub fn mascon_stream_seal_start(
        stream: *mut Stream,
        header: *mut u8,
        chunk_bytes: usize,
        key: *mut Key,
        random: *const Random,
    ) -> c_int;
    pub fn mascon_stream_seal(
        stream: *mut Stream,
        sealed: *mut u8,
        plaintext: *const u8,
        length: usize,
    ) -> c_int;
    pub fn mascon_stream_open_start(
        stream: *mut Stream,
        chunk_bytes: *mut usize,
        header: *const u8,
        key: *mut Key,
        random: *const Random,
    ) -> c_int;
    pub fn mascon_stream_open(
        stream: *mut Stream,
        plaintext: *mut u8,
        sealed: *const u8,
        length: usize,
    ) -> c_int;
    pub fn mascon_stream_finish(stream: *mut Stream) -> c_int;
    pub fn mascon_key_import(key: *mut Key, shares: *const u8, random: *const Random) -> c_int;
    pub fn mascon_key_from_bytes(key: *mut Key, bytes: *const u8, random: *const Random) -> c_int;
    pub fn mascon_key_export(shares: *mut u8, key: *mut Key, random: *const Random) -> c_int;
    pub fn mascon_key_wipe(key: *mut Key);
    pub fn mascon_aead_encrypt(
        ciphertext: *mut u8,
        tag: *mut u8,
        plaintext: *const u8,
        length: usize,
        ad: *const u8,
        ad_length: usize,
        nonce: *const u8,
        key: *mut Key,
        random: *const Random,
    ) -> c_int;
    pub fn mascon_aead_decrypt(
        plaintext: *mut u8,
        tag: *const u8,
        ciphertext: *const u8,
        length: usize,
        ad: *const u8,
        ad_length: usize,
        nonce: *const u8,
        key: *mut Key,
        random: *const Random,
    ) -> c_int;
}
