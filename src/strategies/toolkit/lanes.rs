use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::lanes::Lanes as Vector;

/// One bit for each of 128 assumptions that are followed side by side.
///
/// A search that would start afresh from every note instead moves them all with one pass over the board. The four
/// words become one vector where the target has them.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(crate) struct Lanes([u32; 4]);

impl Lanes {
    pub const COUNT: usize = 128;
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([u32::MAX; 4]);

    #[inline]
    pub fn is_empty(self) -> bool {
        !Vector::of_words(self.0).any()
    }

    /// Lane numbers wrap, so that a note's number serves in whichever batch holds it.
    #[inline]
    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 32 % 4] >> (lane % 32) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 32 % 4] |= 1 << (lane % 32);
    }

    /// Takes out the lowest lane.
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * 32 + bit)
    }

    #[inline]
    fn combine(self, other: Self, operator: impl Fn(Vector, Vector) -> Vector) -> Self {
        Self(operator(Vector::of_words(self.0), Vector::of_words(other.0)).words())
    }
}

impl BitAnd for Lanes {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Lanes {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for Lanes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Lanes {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

/// Counts to two in every lane.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub once: Lanes,
    pub twice: Lanes,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, lanes: Lanes) {
        self.twice |= self.once & lanes;
        self.once |= lanes;
    }

    /// The lanes that something other than `own`, one of the things counted, has set.
    #[inline]
    pub fn besides(self, own: Lanes) -> Lanes {
        self.twice | (self.once - own)
    }
}
