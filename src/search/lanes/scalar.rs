//! Three 32-bit words that are worked on together, one for each band.
//!
//! With simd128, `vector.rs` takes this file's place. Nothing else differs between the two builds, so they take the
//! same path through every search.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr};

#[derive(Clone, Copy)]
pub struct Lanes([u32; 3]);

impl Lanes {
    #[inline(always)]
    pub const fn new(words: [u32; 3]) -> Self {
        Self(words)
    }

    /// The three words.
    #[inline(always)]
    pub fn words(self) -> [u32; 3] {
        self.0
    }

    /// Whether no bit is set.
    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// `self & !other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.zip(other, |a, b| a & !b))
    }

    /// The greater word in each lane.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.zip(other, u32::max))
    }

    /// Each lane gets the word of the one after it, wrapping round.
    #[inline(always)]
    pub fn next_lane(self) -> Self {
        Self([self.0[1], self.0[2], self.0[0]])
    }

    /// Each lane gets the word of the one before it, wrapping round.
    #[inline(always)]
    pub fn previous_lane(self) -> Self {
        Self([self.0[2], self.0[0], self.0[1]])
    }

    #[inline(always)]
    fn zip(self, other: Self, operator: impl Fn(u32, u32) -> u32) -> [u32; 3] {
        [operator(self.0[0], other.0[0]), operator(self.0[1], other.0[1]), operator(self.0[2], other.0[2])]
    }
}

macro_rules! operator {
    ($trait:ident<$right:ty>::$method:ident, $function:expr) => {
        impl $trait<$right> for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, right: $right) -> Self {
                Self(self.zip(right.into(), $function))
            }
        }
    };
}

operator!(BitAnd<Lanes>::bitand, u32::bitand);
operator!(BitOr<Lanes>::bitor, u32::bitor);
operator!(Add<Lanes>::add, u32::wrapping_add);
operator!(Shl<u32>::shl, u32::wrapping_shl);
operator!(Shr<u32>::shr, u32::wrapping_shr);

impl From<u32> for Lanes {
    #[inline(always)]
    fn from(word: u32) -> Self {
        Self([word; 3])
    }
}
