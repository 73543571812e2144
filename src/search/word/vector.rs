//! The simd128 twin of `scalar.rs`, which says what each item means.

use std::arch::wasm32::*;
use std::ops::{Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Shr};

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
    ($op:ident $method:ident, $assign_op:ident $assign:ident, $function:ident) => {
        impl $op for Word {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($function(self.0, other.0))
            }
        }

        impl $assign_op for Word {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0 = $function(self.0, other.0);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, v128_and);
operator!(BitOr bitor, BitOrAssign bitor_assign, v128_or);
operator!(Add add, AddAssign add_assign, u32x4_add);

impl Shl<u32> for Word {
    type Output = Self;
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }
}

impl Shr<u32> for Word {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }
}

impl Not for Word {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}
