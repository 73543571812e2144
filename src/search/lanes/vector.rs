//! The simd128 twin of `scalar.rs`, which says what each operation does.

use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, Shl, Shr};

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

macro_rules! operator {
    ($trait:ident<$right:ty>::$method:ident, $function:expr) => {
        impl $trait<$right> for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, right: $right) -> Self {
                Self($function(self.0, right.into()))
            }
        }
    };
}

operator!(BitAnd<Lanes>::bitand, v128_and);
operator!(BitOr<Lanes>::bitor, v128_or);
operator!(Add<Lanes>::add, u32x4_add);
operator!(Shl<u32>::shl, u32x4_shl);
operator!(Shr<u32>::shr, u32x4_shr);

impl From<Lanes> for v128 {
    #[inline(always)]
    fn from(lanes: Lanes) -> Self {
        lanes.0
    }
}
