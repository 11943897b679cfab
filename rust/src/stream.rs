//! A long message in chunks, in the format of `mascon seal`.
//!
//! Every chunk but the last holds exactly `chunk_bytes` of plaintext. The last holds fewer, and may
//! hold none. After any error a stream refuses all further calls.

use aead::{Error, Result};
use rand_core::TryCryptoRng;

use crate::AsconAead128;
use crate::ffi::{self, checked};

/// The length of the header that goes before the chunks.
pub const HEADER_BYTES: usize = 20;
/// What a sealed chunk has beyond its plaintext.
pub const TAG_BYTES: usize = 16;

/// The library's stream points into its cipher's slot, which the borrow keeps in place.
struct Stream<'cipher, R> {
    cipher: &'cipher AsconAead128<'cipher, R>,
    raw: ffi::Stream,
}

impl<'cipher, R> Stream<'cipher, R> {
    fn new(cipher: &'cipher AsconAead128<'cipher, R>) -> Self {
        let raw = [0; ffi::STREAM_WORDS];
        Self { cipher, raw }
    }

    fn finish(mut self) -> Result<()> {
        // SAFETY: the pointer is to a whole stream.
        checked(unsafe { ffi::mascon_stream_finish(&raw mut self.raw) })
    }
}

/// Writes a stream, and chooses its nonces.
pub struct Sealer<'cipher, R>(Stream<'cipher, R>);

impl<'cipher, R: TryCryptoRng> Sealer<'cipher, R> {
    /// Begin a stream, and give its header. The nonces come from the cipher's generator, which must
    /// not give the same bytes after each reset.
    ///
    /// # Errors
    /// If the generator fails, or `chunk_bytes` is not 1 to 2^20.
    pub fn start(
        cipher: &'cipher AsconAead128<'cipher, R>,
        chunk_bytes: usize,
    ) -> Result<(Self, [u8; HEADER_BYTES])> {
        let (mut stream, mut header) = (Stream::new(cipher), [0; HEADER_BYTES]);
        let (raw, to) = (&raw mut stream.raw, header.as_mut_ptr());
        // SAFETY: `header` has the length that the library writes.
        cipher.call(|key, random| unsafe {
            ffi::mascon_stream_seal_start(raw, to, chunk_bytes, key, random)
        })?;
        Ok((Self(stream), header))
    }

    /// Seal the next chunk in place. `chunk` is its plaintext, and then [`TAG_BYTES`] of room.
    ///
    /// # Errors
    /// If the generator fails, the plaintext is too long, or the last chunk has been sealed.
    pub fn seal(&mut self, chunk: &mut [u8]) -> Result<()> {
        let length = chunk.len().checked_sub(TAG_BYTES).ok_or(Error)?;
        let (raw, text) = (&raw mut self.0.raw, chunk.as_mut_ptr());
        // SAFETY: `chunk` has room for the tag, and the two texts may be one.
        (self.0.cipher).call(|_, _| unsafe { ffi::mascon_stream_seal(raw, text, text, length) })
    }

    /// End the stream.
    ///
    /// # Errors
    /// Unless its last chunk has been sealed.
    pub fn finish(self) -> Result<()> {
        self.0.finish()
    }
}

/// Reads a stream, and gives only plaintext that is authentic and in its place.
#[must_use = "only `finish` tells whether the stream was whole"]
pub struct Opener<'cipher, R>(Stream<'cipher, R>);

impl<'cipher, R: TryCryptoRng> Opener<'cipher, R> {
    /// Begin to read a stream, and give the `chunk_bytes` that its header states.
    ///
    /// # Errors
    /// If those are more than `most_bytes`, or the header is not that of this version and cipher.
    pub fn start(
        cipher: &'cipher AsconAead128<'cipher, R>,
        header: &[u8; HEADER_BYTES],
        most_bytes: usize,
    ) -> Result<(Self, usize)> {
        let (mut stream, mut chunk_bytes) = (Stream::new(cipher), most_bytes);
        let (raw, size) = (&raw mut stream.raw, &raw mut chunk_bytes);
        // SAFETY: `header` has the length that the library reads.
        cipher.call(|key, random| unsafe {
            ffi::mascon_stream_open_start(raw, size, header.as_ptr(), key, random)
        })?;
        Ok((Self(stream), chunk_bytes))
    }

    /// Open the next chunk in place, and give its plaintext. Pass `chunk_bytes` + [`TAG_BYTES`] at
    /// a time, and at the end whatever is left.
    ///
    /// # Errors
    /// If the chunk is not the right one, or the generator fails.
    pub fn open<'chunk>(&mut self, chunk: &'chunk mut [u8]) -> Result<&'chunk mut [u8]> {
        let (raw, text, length) = (&raw mut self.0.raw, chunk.as_mut_ptr(), chunk.len());
        // SAFETY: the pointer comes with its buffer's length, and the two texts may be one.
        (self.0.cipher).call(|_, _| unsafe { ffi::mascon_stream_open(raw, text, text, length) })?;
        chunk.get_mut(..length.wrapping_sub(TAG_BYTES)).ok_or(Error)
    }

    /// End the stream.
    ///
    /// # Errors
    /// Unless its last chunk has been opened: what was read is then only the message's start.
    pub fn finish(self) -> Result<()> {
        self.0.finish()
    }
}
