//! The part of include/mascon/ that the crate calls.

use core::ffi::{c_int, c_uint, c_void};

use crate::SHARES;

const KEY_COPIES: usize = if SHARES > 1 { 2 } else { 1 };
const REDUNDANCY: usize = include!(concat!(env!("OUT_DIR"), "/redundancy.rs"));

pub const ERROR_FAULT: c_int = -6;

#[repr(C)]
#[derive(Clone, Copy)]
struct Settings {
    nonce_key: usize,
    tag_bits: c_uint,
}

#[repr(C)]
pub struct Key {
    words: [u64; KEY_COPIES * 2 * SHARES],
    claim: [usize; 4],
    version: u32,
    identity: u32,
    settings: [Settings; REDUNDANCY],
}

impl Key {
    pub const WIPED: Self = Self {
        words: [0; KEY_COPIES * 2 * SHARES],
        claim: [0; 4],
        version: 0,
        identity: 0,
        settings: [Settings {
            nonce_key: 0,
            tag_bits: 0,
        }; REDUNDANCY],
    };
}

#[repr(C)]
pub struct Random {
    pub fill: unsafe extern "C" fn(*mut c_void, *mut u8, usize) -> c_int,
    pub context: *mut c_void,
}

unsafe extern "C" {
    pub fn mascon_key_import(key: *mut Key, shares: *const u8, random: &Random) -> c_int;
    pub fn mascon_key_from_bytes(key: *mut Key, bytes: *const u8, random: &Random) -> c_int;
    pub fn mascon_key_export(shares: *mut u8, key: *mut Key, random: &Random) -> c_int;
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
        random: &Random,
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
        random: &Random,
    ) -> c_int;
}
