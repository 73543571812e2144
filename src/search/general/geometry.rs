//! Sets of cells as every unit sees them, and the tables that say which cells are peers.
//!
//! A set has a 16-bit lane for each unit, with a bit for each of that unit's cells. A cell therefore stands in the set
//! three times or more, and a question about all units at once is a question about each lane:
//!
//! ```text
//!    grid       rows                   columns                regions
//!   x . . .     1000 0000 0010 0000    1000 0000 0010 0000    1000 0000 0000 1000
//!   . . . .
//!   . . x .     A lane with one bit is a hidden single, whatever the shape of its unit.
//!   . . . .
//! ```

use crate::grid::lanes::{Lanes, Stored};
use crate::grid::{Rules, StatedGroup};

/// The most units that get a lane. The cells of any others are merely peers, which asks the same of a full grid.
pub const MOST_UNITS: usize = 56;

/// A `for` loop over a constant range within `0..16`. Compiled for size, a real one is never unrolled, which
/// makes the solver a third slower.
macro_rules! unrolled {
    ($name:ident in $range:expr, $body:block) => {
        unrolled!($name in $range, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($name:ident in $range:expr, $body:block, $($number:literal)+) => {
        $(
            #[allow(unconditional_panic, reason = "the copies beyond the range never run")]
            if ($range).contains(&$number) {
                let $name: usize = $number;
                $body
            }
        )+
    };
}

pub(super) use unrolled;

/// A set of cells in `V` vectors of eight units. The rows come first, so the first two vectors hold every cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Cells<const V: usize>(pub [Stored; V]);

impl<const V: usize> Cells<V> {
    #[inline(always)]
    pub fn none() -> Self {
        Self([Stored::default(); V])
    }

    /// The places of the set's cells within a unit.
    #[inline(always)]
    pub fn in_unit(&self, unit: usize) -> u16 {
        self.0[unit / 8].get(unit % 8)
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
        (self.0[0].load() & other.0[0].load() | self.0[1].load() & other.0[1].load()).any()
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, with: impl Fn(Lanes, Lanes) -> Lanes) {
        unrolled!(vector in 0..V, {
            self.0[vector] = with(self.0[vector].load(), other.0[vector].load()).store();
        });
    }
}

/// What placing a digit in one cell needs to know.
#[derive(Clone, Copy)]
pub struct Site<const V: usize> {
    pub itself: Cells<V>,
    /// The cells that can't hold the same digit.
    pub peers: Cells<V>,
    /// A bit for each of its units.
    pub units: [u32; 2],
    pub row: u8,
    pub column: u8,
}

/// A cell of a law.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Term {
    pub cell: u8,
    /// Its place in the notes.
    pub slot: u8,
    /// In an equation, terms of the same group see each other and have the same weight.
    pub group: u8,
    pub weight: i16,
}

/// The cells of each unit: the rows, the columns, the regions and then any others.
pub struct Units {
    pub size: usize,
    pub count: usize,
    pub cells: [[u8; 16]; MOST_UNITS],
}

impl Units {
    /// The units that the rules state, and those that they imply.
    pub fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let mut units = Self { size, count: 3 * size, cells: [[0; 16]; MOST_UNITS] };
        let (basic, further) = units.cells.split_at_mut(3 * size);
        rules.write_basic_units(basic);
        let mut lanes = further.iter_mut();
        let mut add = |StatedGroup { cells, is_unit, .. }: StatedGroup| {
            if let Some(lane) = is_unit.then(|| lanes.next()).flatten() {
                lane[..size].copy_from_slice(cells);
                units.count += 1;
            }
        };
        rules.each_further_group(basic, &mut add);
        rules.each_implied_unit(&mut add);
        units
    }

    #[inline(always)]
    pub fn cells_of(&self, unit: usize) -> &[u8] {
        &self.cells[unit][..self.size]
    }

    /// The cell at the lowest of `places` in a unit.
    #[inline(always)]
    pub fn first(&self, unit: usize, places: u16) -> usize {
        self.cells[unit][places.trailing_zeros() as usize % 16].into()
    }
}

/// The rules, in the form that the search reads.
pub struct Geometry<const V: usize> {
    pub units: Units,
    pub sites: Vec<Site<V>>,
    pub all: Cells<V>,
    /// All ones in the lanes of the rows.
    pub rows: [Stored; 2],
}

impl<const V: usize> Geometry<V> {
    pub fn new(rules: &Rules, units: Units) -> Self {
        let blank = Site { itself: Cells::none(), peers: Cells::none(), units: [0; 2], row: 0, column: 0 };
        let mut sites = Vec::new();
        sites.resize_with(rules.cell_count(), || blank);
        let (mut all, mut rows) = (Cells::none(), [Stored::default(); 2]);
        for unit in 0..units.count {
            for (place, &cell) in units.cells_of(unit).iter().enumerate() {
                let site = &mut sites[usize::from(cell)];
                site.itself.0[unit / 8].set(unit % 8, 1 << place);
                site.units[unit / 32] |= 1 << (unit % 32);
                if unit < units.size {
                    (site.row, site.column) = (unit as u8, place as u8);
                }
            }
            all.0[unit / 8].set(unit % 8, u16::MAX >> (16 - units.size));
        }
        (0..units.size).for_each(|row| rows[row / 8].set(row % 8, u16::MAX));

        let mut join = |group: &[u8]| {
            let mut members = Cells::none();
            group.iter().for_each(|&cell| members.add(&sites[usize::from(cell)].itself));
            group.iter().for_each(|&cell| sites[usize::from(cell)].peers.add(&members));
        };
        (0..units.count).for_each(|unit| join(units.cells_of(unit)));
        let all_have_lanes = units.count < MOST_UNITS;
        rules.each_further_group(&units.cells, &mut |group| {
            if !(group.is_unit && all_have_lanes) {
                join(group.cells);
            }
        });
        rules.each_leap(&mut |_, cells| join(&cells));
        sites.iter_mut().for_each(|site| site.peers.remove(&site.itself));
        Self { units, sites, all, rows }
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.units.size
    }

    #[inline(always)]
    pub fn term(&self, cell: u8, weight: i32) -> Term {
        let Site { row, column, .. } = self.sites[usize::from(cell)];
        Term { cell, slot: column * 16 + row, group: 0, weight: weight as i16 }
    }

    pub fn are_peers(&self, cell: u8, other: u8) -> bool {
        self.sites[usize::from(cell)].peers.meets(&self.sites[usize::from(other)].itself)
    }
}
