//! Where to guess: in cells with few digits that have lately had to do with dead ends.

use super::geometry::Geometry;
use super::state::{Notes, State, occupied};
use crate::bits::bits;

/// What every cell starts with, and what the first dead end adds.
const UNIT: u32 = 256;

/// Until this many dead ends, only cells with two digits are weighed, which is quicker.
const HASTY_DEAD_ENDS: u32 = 16;

pub struct Blame {
    of_cell: [u32; 256],
    /// What the next dead end adds. It grows, so that old ones fade.
    bump: u32,
    dead_ends: u32,
}

impl Blame {
    pub fn new() -> Self {
        Self { of_cell: [UNIT; 256], bump: UNIT, dead_ends: 0 }
    }

    pub fn forget(&mut self) {
        if self.dead_ends > 0 {
            *self = Self::new();
        }
    }

    pub fn add(&mut self, cell: usize) {
        self.of_cell[cell % 256] += self.bump;
    }

    /// Ends the blaming for one dead end.
    pub fn age(&mut self) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        self.bump += self.bump / 256;
        if self.bump > UNIT << 8 {
            self.bump >>= 4;
            self.of_cell.iter_mut().for_each(|blame| *blame = (*blame >> 4) + 1);
        }
    }

    /// The most blamed cell with two digits, while the search is young and there is one.
    pub fn choose_pair<const V: usize>(&self, geometry: &Geometry<V>, state: &State<V>) -> Option<usize> {
        if self.dead_ends >= HASTY_DEAD_ENDS {
            return None;
        }
        let (pairs, mut best) = (state.pair_cells(geometry), (0, 0));
        for row in bits(occupied(pairs)) {
            for cell in bits(pairs[row / 8].store().get(row % 8)).map(|column| row * geometry.size() + column) {
                let blame = self.of_cell[cell % 256];
                best = if blame > best.0 { (blame, cell) } else { best };
            }
        }
        (best.0 > 0).then_some(best.1)
    }

    /// The open cell with the most blame for each of its digits but one.
    pub fn choose<const V: usize>(&self, geometry: &Geometry<V>, state: &State<V>, notes: &Notes) -> usize {
        let (mut best, mut most_blame, mut its_others) = (0, 0, 1);
        for row in 0..geometry.size() {
            for column in bits(state.open.in_unit(row)) {
                let cell = row * geometry.size() + column;
                let (blame, others) = (self.of_cell[cell % 256], notes.get(row as u8, column as u8).count_ones() - 1);
                if blame * its_others > most_blame * others {
                    (best, most_blame, its_others) = (cell, blame, others);
                }
            }
        }
        best
    }
}
