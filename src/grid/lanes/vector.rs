//! The simd128 twin of `scalar.rs`, which says what each item means.

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

// When it compiles for size, LLVM moves a vector lane by lane unless it is cast whole.
use bytemuck::cast;

#[derive(Clone, Copy)]
pub struct Lanes(v128);

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
pub struct Stored([u16; 8]);

impl Stored {
    #[inline(always)]
    pub fn load(&self) -> Lanes {
        Lanes(cast(self.0))
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u16 {
        self.0[lane]
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, bits: u16) {
        self.0[lane] = bits;
    }
}

impl Lanes {
    #[inline(always)]
    pub fn splat(bits: u16) -> Self {
        Self(u16x8_splat(bits))
    }

    #[inline(always)]
    pub fn store(self) -> Stored {
        Stored(cast(self.0))
    }

    #[inline(always)]
    pub fn of_words(words: [u32; 4]) -> Self {
        Self(cast(words))
    }

    #[inline(always)]
    pub fn words(self) -> [u32; 4] {
        cast(self.0)
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        u64x2_extract_lane::<0>(self.0).count_ones() + u64x2_extract_lane::<1>(self.0).count_ones()
    }

    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        self & Self(u16x8_sub(self.0, u16x8_splat(1)))
    }

    #[inline(always)]
    pub fn where_zero(self) -> Self {
        Self(u16x8_eq(self.0, u16x8_splat(0)))
    }

    #[inline(always)]
    pub fn zero_lanes_with(self, next: Self) -> u32 {
        // Narrowing saturates, so only zero becomes zero.
        u8x16_bitmask(u8x16_eq(i8x16_narrow_i16x8(self.0, next.0), u8x16_splat(0))).into()
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(u16x8_add(self.0, other.0))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(u16x8_max(self.0, other.0))
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        v128_any_true(self.0)
    }

    #[inline(always)]
    pub fn union(self) -> u16 {
        let word = u64x2_extract_lane::<0>(self.0) | u64x2_extract_lane::<1>(self.0);
        let word = word | word >> 32;
        (word | word >> 16) as u16
    }

    #[inline(always)]
    pub fn shifted_down(self, by: u32, mask: u16) -> Self {
        Self(u16x8_shr(self.0, by)) & Self::splat(mask)
    }

    #[inline(always)]
    pub fn shifted_up(self, by: u32) -> Self {
        Self(u16x8_shl(self.0, by))
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $function:ident) => {
        impl $op for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($function(self.0, other.0))
            }
        }
    };
}

operator!(BitAnd bitand, v128_and);
operator!(BitOr bitor, v128_or);
operator!(BitXor bitxor, v128_xor);

impl Not for Lanes {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}
