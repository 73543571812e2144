//! The simd128 twin of `scalar.rs`, which says what each item means.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

/// A lane for each band. The fourth lane stays zero in the candidates, because it is zero in every constant.
#[derive(Clone, Copy)]
pub struct Word(v128);

pub const PARTS: usize = 1;

#[inline(always)]
pub const fn splat(bits: u32) -> Word {
    Word(u32x4(bits, bits, bits, 0))
}

#[inline(always)]
pub const fn from_bands([top, middle, bottom]: [u32; 3]) -> [Word; PARTS] {
    [Word(u32x4(top, middle, bottom, 0))]
}

#[inline(always)]
pub fn band_of(Word(lanes): Word, band: usize) -> u32 {
    match band {
        0 => u32x4_extract_lane::<0>(lanes),
        1 => u32x4_extract_lane::<1>(lanes),
        _ => u32x4_extract_lane::<2>(lanes),
    }
}

#[inline(always)]
pub fn other_bands(word_of: impl Fn(usize) -> Word, part: usize) -> (Word, Word) {
    let Word(lanes) = word_of(part);
    (Word(u32x4_shuffle::<1, 2, 0, 3>(lanes, lanes)), Word(u32x4_shuffle::<2, 0, 1, 3>(lanes, lanes)))
}

#[inline(always)]
pub fn is_zero(Word(lanes): Word) -> bool {
    !v128_any_true(lanes)
}

#[inline(always)]
pub fn greatest([a, b, c]: [Word; 3]) -> u32 {
    let lanes = u32x4_max(u32x4_max(a.0, b.0), c.0);
    let (next, previous) = other_bands(|_| Word(lanes), 0);
    u32x4_extract_lane::<0>(u32x4_max(u32x4_max(lanes, next.0), previous.0))
}

macro_rules! operator {
    ($trait:ident<$right:ty>::$method:ident, $function:ident $(, .$lanes:tt)?) => {
        impl $trait<$right> for Word {
            type Output = Self;
            #[inline(always)]
            fn $method(self, right: $right) -> Self {
                Self($function(self.0, right$(.$lanes)?))
            }
        }
    };
}

operator!(BitAnd<Word>::bitand, v128_and, .0);
operator!(BitOr<Word>::bitor, v128_or, .0);
operator!(Add<Word>::add, u32x4_add, .0);
operator!(Shl<u32>::shl, u32x4_shl);
operator!(Shr<u32>::shr, u32x4_shr);

impl Not for Word {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}
