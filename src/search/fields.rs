//! Arithmetic on sets of digits that lie side by side in a word, one *field* for each box of a band.
//!
//! ```text
//! bit   29 28 ..... 20   19 18 ..... 10    9 8 ...... 0
//!        g digits 9..1    g digits 9..1    g digits 9..1
//!          right box        middle box       left box
//! ```
//!
//! The guard bit `g` is zero at rest. It catches a field's carry, so one addition asks a question of every field.

use super::word::{Word, splat};

pub const FIELD_BITS: u32 = 10;
/// All nine digits in the first field.
pub const FIELD: u32 = 0x1ff;
/// 1 in each field of one band.
pub const BAND_ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);

pub const ZERO: Word = splat(0);
/// All nine digits in every field.
pub const DIGITS: Word = splat(FIELD * BAND_ONES);
/// Every guard bit.
pub const GUARDS: Word = splat(BAND_ONES << 9);

/// Each field without its lowest digit. Adding 511 takes one from a field, and leaves its neighbours alone.
#[inline(always)]
pub fn without_lowest(fields: Word) -> Word {
    fields & (fields + DIGITS)
}

/// 1 in each field that is not empty.
#[inline(always)]
pub fn occupied(fields: Word) -> Word {
    (fields + DIGITS) >> 9 & splat(BAND_ONES)
}

/// All nine digits in each field that is empty, and none in the others. The guard bits are left dirty.
#[inline(always)]
pub fn where_empty(fields: Word) -> Word {
    occupied(fields) + DIGITS
}

/// Each field of `preferred`, or of `other` where that is empty.
#[inline(always)]
pub fn or_else(preferred: Word, other: Word) -> Word {
    preferred | other & where_empty(preferred)
}

/// For each box, the fields of the band's other two boxes. Bits 30 and 31 are left dirty.
#[inline(always)]
pub fn other_boxes(fields: Word) -> (Word, Word) {
    (fields >> FIELD_BITS | fields << (2 * FIELD_BITS), fields << FIELD_BITS | fields >> (2 * FIELD_BITS))
}
