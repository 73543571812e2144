//! Where to guess: where there are few choices, and where dead ends have lately shown.

use super::geometry::Geometry;
use super::state::{State, occupied};
use crate::bits::bits;

/// What every cell starts with, and what the first dead end adds.
const UNIT: u32 = 256;

/// Until this many dead ends, only cells with two digits are weighed, which is quicker.
const HASTY_DEAD_ENDS: u32 = 16;

/// A dead end in a unit counts for this many in a cell, since fewer share the blame. Without it, some setters' puzzles
/// of short thermometers take over 10 times the guesses.
const UNIT_FACTOR: u32 = 8;

/// What a cell counts for besides its blame, so that the first few dead ends don't outweigh its leverage.
const BASE_BLAME: u32 = 4 * UNIT;

/// More counts for no more, so that products fit 32 bits.
const MOST_BLAME: u32 = (1 << 24) - 1;

pub struct Blame {
    of_cell: [u32; 256],
    /// By unit and digit, for leaving the digit no place there. It grows as needed, since most searches are short.
    of_unit: Vec<[u32; 16]>,
    /// By digit, a bit for each unit that has any.
    blamed_units: [[u32; 2]; 16],
    /// What the next dead end adds. It grows, so that old ones fade.
    bump: u32,
    dead_ends: u32,
}

impl Blame {
    pub fn new() -> Self {
        Self { of_cell: [UNIT; 256], of_unit: Vec::new(), blamed_units: [[0; 2]; 16], bump: UNIT, dead_ends: 0 }
    }

    pub fn forget(&mut self) {
        if self.dead_ends > 0 {
            *self = Self::new();
        }
    }

    pub fn add(&mut self, cell: usize) {
        self.of_cell[cell % 256] += self.bump;
    }

    pub fn add_unit(&mut self, unit: usize, digit: usize) {
        self.of_unit.resize(self.of_unit.len().max(unit + 1), [0; 16]);
        self.of_unit[unit][digit] += self.bump;
        self.blamed_units[digit][unit / 32] |= 1 << (unit % 32);
    }

    /// Ends the blaming for one dead end.
    pub fn age(&mut self) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        self.bump += self.bump / 256;
        if self.bump > UNIT << 8 {
            self.bump >>= 4;
            self.of_unit.as_flattened_mut().iter_mut().for_each(|blame| *blame >>= 4);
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

    /// The open cell with the most blame, times its leverage, for each pair of its digits. If a digit in a unit has more for each pair of its
    /// places, then the most blamed of those places, and that digit.
    pub fn choose<const V: usize>(
        &self,
        geometry: &Geometry<V>,
        state: &State<V>,
        leverage: &[u16; 256],
    ) -> (usize, Option<usize>) {
        let pairs = |choices: u16| choices.count_ones() * (choices.count_ones() - 1) / 2;
        let (mut best, mut most_blame, mut its_pairs) = ((0, None), 0u32, 1);
        // The most blamed cell for each number of digits, as its blame and then its number, so that no branch is needed.
        let mut leaders = [0; 17];
        for row in 0..geometry.size() {
            for column in bits(state.open.in_unit(row)) {
                let cell = (row * geometry.size() + column) % 256;
                let slot = (column * 16 + row) as u8;
                let weight =
                    ((self.of_cell[cell] + BASE_BLAME) / 48).min(0xffff) * u32::from(leverage[usize::from(slot)]);
                let leader = &mut leaders[state.notes.get(slot).count_ones() as usize];
                *leader = (weight.min(MOST_BLAME) << 8 | !cell as u8 as u32).max(*leader);
            }
        }
        for (count, &leader) in (2..).zip(&leaders[2..=geometry.size()]) {
            let (blame, pairs) = (leader >> 8, count * (count - 1) / 2);
            if blame * its_pairs > most_blame * pairs {
                (best, most_blame, its_pairs) = ((usize::from(!leader as u8), None), blame, pairs);
            }
        }
        for digit in 0..if self.dead_ends < HASTY_DEAD_ENDS { 0 } else { geometry.size() } {
            let plane = &state.planes[digit];
            for word in 0..V.div_ceil(4) {
                for unit in bits(self.blamed_units[digit][word] & plane.wanted[word]).map(|bit| 32 * word + bit) {
                    let places = plane.places.in_unit(unit) & state.open.in_unit(unit);
                    let blame = (UNIT_FACTOR * self.of_unit[unit][digit]).min(MOST_BLAME);
                    if blame * its_pairs > most_blame * pairs(places) {
                        let cells = bits(places).map(|place| usize::from(geometry.units.cells[unit][place]));
                        let cell = cells.max_by_key(|&cell| self.of_cell[cell]).unwrap_or(0);
                        (best, most_blame, its_pairs) = ((cell, Some(digit)), blame, pairs(places));
                    }
                }
            }
        }
        best
    }
}
