//! The units of a grid, and the tables that say which cells are peers.

use super::cells::Cells;
use crate::grid::{Rules, StatedGroup};

/// The most units that get a lane. The cells of any others are merely peers, which asks the same of a full grid.
pub const MOST_UNITS: usize = 56;

/// What placing a digit in one cell needs to know.
#[derive(Clone, Copy)]
pub struct Site<const V: usize> {
    pub itself: Cells<V>,
    /// The cells that can't hold the same digit.
    pub peers: Cells<V>,
    /// A bit for each of its units.
    pub units: [u32; 2],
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
    pub fn first(&self, unit: usize, places: u16) -> u8 {
        self.cells[unit][u32::from(places).trailing_zeros() as usize % 16]
    }
}

/// The rules, in the form that the search reads.
pub struct Geometry<const V: usize> {
    pub units: Units,
    sites: Vec<Site<V>>,
    pub all: Cells<V>,
}

impl<const V: usize> Geometry<V> {
    pub fn new(rules: &Rules, units: Units) -> Self {
        let mut sites = Vec::new();
        sites.resize_with(rules.cell_count(), || Site { itself: Cells::none(), peers: Cells::none(), units: [0; 2] });
        for (cell, site) in sites.iter_mut().enumerate() {
            site.itself.add_to_sheet(cell as u8);
        }
        for unit in 0..units.count {
            for (place, &cell) in units.cells_of(unit).iter().enumerate() {
                let site = &mut sites[usize::from(cell)];
                site.itself.set_in_unit(unit, 1 << place);
                site.units[unit / 32 % 2] |= 1 << (unit % 32);
            }
        }

        let mut join = |group: &[u8]| {
            let (sites, mut members) = (&mut sites[..], Cells::none());
            for &cell in group {
                members.add(&sites[usize::from(cell)].itself);
            }
            for &cell in group {
                sites[usize::from(cell)].peers.add(&members);
            }
        };
        (0..units.count).for_each(|unit| join(units.cells_of(unit)));
        let all_have_lanes = units.count < MOST_UNITS;
        rules.each_further_group(&units.cells, &mut |group| {
            if !(group.is_unit && all_have_lanes) {
                join(group.cells);
            }
        });
        rules.each_leap(&mut |_, cells| join(&cells));
        let mut all = Cells::none();
        for site in &mut sites {
            site.peers.remove(&site.itself);
            all.add(&site.itself);
        }
        Self { units, sites, all }
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.units.size
    }

    #[inline(always)]
    pub fn cell_count(&self) -> usize {
        self.sites.len()
    }

    #[inline(always)]
    pub fn site(&self, cell: u8) -> &Site<V> {
        &self.sites[usize::from(cell)]
    }

    #[inline(always)]
    pub fn are_peers(&self, cell: u8, other: u8) -> bool {
        self.site(cell).peers.meets(&self.site(other).itself)
    }
}
