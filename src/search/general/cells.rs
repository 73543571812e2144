//! Sets of cells, as the whole grid and as every unit sees them.
//!
//! A set is a row of 16-bit lanes. It begins with the *sheet*, which has each cell once: cell `i` is bit `i / 8` of lane
//! `i % 8`. Then comes a lane for each unit, with a bit for each of that unit's cells. A cell therefore stands in the set
//! four times or more, and a question about all units at once is a question about each lane:
//!
//! ```text
//!    grid       rows                   columns                regions
//!   x . . .     1000 0000 0010 0000    1000 0000 0010 0000    1000 0000 0000 1000
//!   . . . .
//!   . . x .     A lane with one bit is a hidden single, whatever the shape of its unit.
//!   . . . .
//! ```

use std::ops::{BitAnd, BitOr};

use super::geometry::MOST_UNITS;
use crate::bits::bits;
use crate::grid::lanes::{Lanes, Stored};

/// The vectors of a set for up to 9 digits and 32 units.
pub const NARROW: usize = 1 + 4;

/// The vectors of a set for any grid. Its sheet has a second vector, for the cells from 128 on.
pub const WIDE: usize = 2 + MOST_UNITS / 8;

/// A `for` loop over a constant range within `0..16`. Compiled for size, a real one is never unrolled, which
/// makes the solver a third slower.
macro_rules! unrolled {
    ($name:ident in $range:expr, $body:block) => {
        unrolled!($name in $range, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($name:ident in $range:expr, $body:block, $($number:literal)+) => {
        $(
            #[allow(unconditional_panic, unused_assignments, reason = "the copies beyond the range never run")]
            if ($range).contains(&$number) {
                let $name: usize = $number;
                $body
            }
        )+
    };
}

pub(super) use unrolled;

/// A set of cells in `V` vectors of eight lanes.
#[derive(Clone, Copy, PartialEq)]
pub struct Cells<const V: usize>(pub [Stored; V]);

impl<const V: usize> Cells<V> {
    /// How many vectors the sheet takes.
    pub const SHEET: usize = if V == NARROW { 1 } else { 2 };

    /// The most digits of a grid that fits.
    pub const DIGITS: usize = if V == NARROW { 9 } else { 16 };

    /// How many words it takes to have a bit for each unit.
    pub const UNIT_WORDS: usize = (V - Self::SHEET).div_ceil(4);

    #[inline(always)]
    pub fn none() -> Self {
        Self([Stored::default(); V])
    }

    /// A cell's lane in the sheet, and its bit there.
    #[inline(always)]
    pub fn in_sheet(cell: u8) -> (usize, usize) {
        let cell = usize::from(cell);
        (cell / 128 % Self::SHEET * 8 + cell % 8, cell / 8 % 16)
    }

    #[inline(always)]
    pub fn add_to_sheet(&mut self, cell: u8) {
        let (lane, bit) = Self::in_sheet(cell);
        self.0[lane / 8].set(lane % 8, self.lane(lane) | 1 << bit);
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> u16 {
        self.0[lane / 8].get(lane % 8)
    }

    /// The places of the set's cells within a unit.
    #[inline(always)]
    pub fn in_unit(&self, unit: usize) -> u16 {
        self.lane(8 * Self::SHEET + unit)
    }

    #[inline(always)]
    pub fn set_in_unit(&mut self, unit: usize, places: u16) {
        self.0[Self::SHEET + unit / 8].set(unit % 8, places);
    }

    #[inline(always)]
    pub fn sheet(&self) -> Sheet<V> {
        Sheet([self.0[0].load(), self.0[1].load()])
    }

    /// A bit for each of a word's 32 units in which this set and `other` share at most `MOST` cells.
    #[inline(always)]
    pub fn scarce<const MOST: usize>(&self, other: &Self, word: usize) -> u32 {
        let mut beyond = [Lanes::splat(0); 4];
        unrolled!(at in 0..4, {
            let vector = Self::SHEET + 4 * word + at;
            if vector < V {
                beyond[at] = self.0[vector].load() & other.0[vector].load();
                unrolled!(_time in 0..MOST, {
                    beyond[at] = beyond[at].without_lowest();
                });
            }
        });
        beyond[0].zero_lanes_with(beyond[1]) | beyond[2].zero_lanes_with(beyond[3]) << 16
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.combine(other, |own, other| own | other);
    }

    #[inline(always)]
    pub fn keep(&mut self, other: &Self) {
        self.combine(other, |own, other| own & other);
    }

    #[inline(always)]
    pub fn remove(&mut self, other: &Self) {
        self.combine(other, |own, other| own & !other);
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        (self.sheet() & other.sheet()).any()
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, with: impl Fn(Lanes, Lanes) -> Lanes) {
        unrolled!(vector in 0..V, {
            self.0[vector] = with(self.0[vector].load(), other.0[vector].load()).store();
        });
    }
}

/// The part of a set that has each cell once. In a narrow set, its second vector means nothing and is never read.
#[derive(Clone, Copy)]
pub struct Sheet<const V: usize>(pub [Lanes; 2]);

impl<const V: usize> Sheet<V> {
    #[inline(always)]
    pub fn splat(bits: u16) -> Self {
        Self([Lanes::splat(bits); 2])
    }

    #[inline(always)]
    fn second(self) -> Lanes {
        if V == NARROW { Lanes::splat(0) } else { self.0[1] }
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        (self.0[0] | self.second()).any()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0[0].count() + self.second().count()
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    /// The lowest cell of each lane that has any.
    #[inline(always)]
    pub fn some_cells(self) -> impl Iterator<Item = u8> {
        let stored = [self.0[0].store(), self.second().store()];
        bits(self.0[0].zero_lanes_with(self.second()) ^ 0xffff).map(move |lane| {
            let (vector, lane) = (lane / 8 % Cells::<V>::SHEET, lane % 8);
            (128 * vector + 8 * u32::from(stored[vector].get(lane)).trailing_zeros() as usize + lane) as u8
        })
    }
}

impl<const V: usize> BitAnd for Sheet<V> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl<const V: usize> BitOr for Sheet<V> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}
