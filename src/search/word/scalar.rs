//! The word that the solver computes with. Here it holds one band, so a grid comes in three parts.
//!
//! With simd128, `vector.rs` takes this file's place, and one word holds all three bands. Nothing else differs between
//! the two builds, so they take the same path through every search.

/// The bands of one part.
pub type Word = u32;

/// How many words it takes to hold all three bands.
pub const PARTS: usize = 3;

/// A word with `bits` in each of its bands.
#[inline(always)]
pub const fn splat(bits: u32) -> Word {
    bits
}

/// The words that hold these three bands.
#[inline(always)]
pub const fn from_bands(bands: [u32; 3]) -> [Word; PARTS] {
    bands
}

/// One band, out of the word that holds it.
#[inline(always)]
pub fn band_of(word: Word, _band: usize) -> u32 {
    word
}

/// For each band of this part, the other two bands.
#[inline(always)]
pub fn other_bands(word_of: impl Fn(usize) -> Word, part: usize) -> (Word, Word) {
    (word_of(if part == 0 { 1 } else { 0 }), word_of(if part == 2 { 1 } else { 2 }))
}

/// Whether no bit is set.
#[inline(always)]
pub fn is_zero(word: Word) -> bool {
    word == 0
}

/// The greatest band in any of these words.
#[inline(always)]
pub fn greatest([a, b, c]: [Word; 3]) -> u32 {
    a.max(b).max(c)
}
