//! Three 32-bit words that are worked on together: one vector with simd128, three integers without.
//!
//! This is the only code that differs between the two builds, so they take the same path through every search.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

#[cfg(not(target_feature = "simd128"))]
pub use scalar::Lanes;
#[cfg(target_feature = "simd128")]
pub use vector::Lanes;

macro_rules! operator {
    ($trait:ident $method:ident($left:ident, $right:ident: $type:ty) $body:expr) => {
        impl $trait<$type> for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $right: $type) -> Self {
                let $left = self;
                Self($body)
            }
        }
    };
}

#[cfg(target_feature = "simd128")]
mod vector {
    use std::arch::wasm32::*;

    use super::*;

    /// The fourth lane stays zero.
    #[derive(Clone, Copy)]
    pub struct Lanes(v128);

    impl Lanes {
        #[inline(always)]
        pub const fn new([a, b, c]: [u32; 3]) -> Self {
            Self(u32x4(a, b, c, 0))
        }

        #[inline(always)]
        pub fn words(self) -> [u32; 3] {
            [u32x4_extract_lane::<0>(self.0), u32x4_extract_lane::<1>(self.0), u32x4_extract_lane::<2>(self.0)]
        }

        #[inline(always)]
        pub fn is_zero(self) -> bool {
            !v128_any_true(self.0)
        }

        #[inline(always)]
        pub fn without(self, other: Self) -> Self {
            Self(v128_andnot(self.0, other.0))
        }

        #[inline(always)]
        pub fn max(self, other: Self) -> Self {
            Self(u32x4_max(self.0, other.0))
        }

        #[inline(always)]
        pub fn next_lane(self) -> Self {
            Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
        }

        #[inline(always)]
        pub fn previous_lane(self) -> Self {
            Self(u32x4_shuffle::<2, 0, 1, 3>(self.0, self.0))
        }
    }

    operator!(BitAnd bitand(a, b: Lanes) v128_and(a.0, b.0));
    operator!(BitOr bitor(a, b: Lanes) v128_or(a.0, b.0));
    operator!(Add add(a, b: Lanes) u32x4_add(a.0, b.0));
    operator!(Sub sub(a, b: Lanes) u32x4_sub(a.0, b.0));
    operator!(Shl shl(a, bits: u32) u32x4_shl(a.0, bits));
    operator!(Shr shr(a, bits: u32) u32x4_shr(a.0, bits));
}

#[cfg(not(target_feature = "simd128"))]
mod scalar {
    use super::*;

    #[derive(Clone, Copy)]
    pub struct Lanes([u32; 3]);

    impl Lanes {
        #[inline(always)]
        pub const fn new(words: [u32; 3]) -> Self {
            Self(words)
        }

        #[inline(always)]
        pub fn words(self) -> [u32; 3] {
            self.0
        }

        #[inline(always)]
        pub fn is_zero(self) -> bool {
            self.0[0] | self.0[1] | self.0[2] == 0
        }

        #[inline(always)]
        pub fn without(self, other: Self) -> Self {
            Self(self.zip(other, |a, b| a & !b))
        }

        #[inline(always)]
        pub fn max(self, other: Self) -> Self {
            Self(self.zip(other, u32::max))
        }

        #[inline(always)]
        pub fn next_lane(self) -> Self {
            Self([self.0[1], self.0[2], self.0[0]])
        }

        #[inline(always)]
        pub fn previous_lane(self) -> Self {
            Self([self.0[2], self.0[0], self.0[1]])
        }

        #[inline(always)]
        fn zip(self, other: Self, operator: impl Fn(u32, u32) -> u32) -> [u32; 3] {
            [operator(self.0[0], other.0[0]), operator(self.0[1], other.0[1]), operator(self.0[2], other.0[2])]
        }
    }

    operator!(BitAnd bitand(a, b: Lanes) a.zip(b, |a, b| a & b));
    operator!(BitOr bitor(a, b: Lanes) a.zip(b, |a, b| a | b));
    operator!(Add add(a, b: Lanes) a.zip(b, u32::wrapping_add));
    operator!(Sub sub(a, b: Lanes) a.zip(b, u32::wrapping_sub));
    operator!(Shl shl(a, bits: u32) a.zip(a, |a, _| a << bits));
    operator!(Shr shr(a, bits: u32) a.zip(a, |a, _| a >> bits));
}
