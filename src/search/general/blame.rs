//! Where to guess: where there are few choices, where laws carry a guess far, and where dead ends have lately shown.
//!
//! Each of the three is a factor in a cell's merit. They are kept as sixteen times their logarithms, so that a vector of
//! eight cells is weighed by adding.

use super::cells::{Cells, unrolled};
use super::geometry::Geometry;
use super::notes::ByCell;
use super::state::State;
use crate::bits::bits;
use crate::grid::lanes::Lanes;

/// What the first dead end adds. A cell counts for as much again without any blame.
const FIRST_BUMP: u32 = 256;

/// The merit of having two choices, three, four, five, and more.
const EASE: [u16; 5] = [85, 60, 44, 32, 0];

/// After this many dead ends, the places of a digit in a unit are weighed too. Without that, some setters' puzzles
/// take over 80 times the guesses.
const DEAD_ENDS_BEFORE_UNITS: u32 = 64;

/// What they get in place of leverage.
const UNIT_MERIT: u16 = 64;

/// Only a cell in dozens of laws has more merit than fits these, and then the search merely guesses less well.
const MERIT_BITS: u16 = 0x3ff;

pub struct Blame {
    of_cell: [u32; 256],
    /// The same as merit.
    merit: ByCell,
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
        let (merit, blamed_units) = Default::default();
        Self { of_cell: [0; 256], merit, of_unit: Vec::new(), blamed_units, bump: FIRST_BUMP, dead_ends: 0 }
    }

    pub fn forget(&mut self) {
        if self.dead_ends > 0 {
            *self = Self::new();
        }
    }

    pub fn add(&mut self, cell: u8) {
        self.set(cell, self.of_cell[usize::from(cell)] + self.bump);
    }

    fn set(&mut self, cell: u8, blame: u32) {
        self.of_cell[usize::from(cell)] = blame;
        self.merit.set(cell, merit_of(blame));
    }

    pub fn add_unit(&mut self, unit: usize, digit: usize) {
        self.of_unit.resize(self.of_unit.len().max(unit + 1), [0; 16]);
        self.of_unit[unit][digit] += self.bump;
        self.blamed_units[digit][unit / 32] |= 1 << (unit % 32);
    }

    /// Ends the blaming for one dead end.
    pub fn age(&mut self) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        self.bump += self.bump / 128;
        if self.bump > FIRST_BUMP << 8 {
            self.bump >>= 4;
            self.of_unit.as_flattened_mut().iter_mut().for_each(|blame| *blame >>= 4);
            (0..=u8::MAX).for_each(|cell| self.set(cell, self.of_cell[usize::from(cell)] >> 4));
        }
    }

    /// The open cell with the most merit. If a digit in a unit has more, then its most blamed place, and that digit.
    pub fn choose<const V: usize>(
        &self,
        geometry: &Geometry<V>,
        state: &State<V>,
        leverage: &ByCell,
    ) -> (u8, Option<usize>) {
        // Each lane's leader: a bit for being open, its merit, and the complement of its vector's number.
        let mut leaders = Lanes::splat(0);
        for at in 0..geometry.cell_count().div_ceil(8).min(32) {
            let mut spare = state.notes.0[at].load().without_lowest();
            let is_open = !spare.where_zero();
            let mut merit = self.merit.0[at].load().plus(leverage.0[at].load());
            unrolled!(step in 0..4, {
                spare = spare.without_lowest();
                merit = merit.plus(spare.where_zero() & Lanes::splat(EASE[step] - EASE[step + 1]));
            });
            leaders = leaders
                .max(((merit & Lanes::splat(MERIT_BITS)).shifted_up(5) | Lanes::splat(0x801f ^ at as u16)) & is_open);
        }
        let (leaders, mut leader) = (leaders.store(), 0);
        unrolled!(lane in 0..8, {
            leader = leader.max(u32::from(leaders.get(lane)) << 3 | lane as u32 ^ 7);
        });
        let (mut best, mut most) = ((!leader as u8, None), (leader >> 8) as u16 & MERIT_BITS);
        for digit in 0..if self.dead_ends < DEAD_ENDS_BEFORE_UNITS { 0 } else { geometry.size() } {
            let plane = &state.planes[digit];
            for word in 0..Cells::<V>::UNIT_WORDS {
                for unit in bits(self.blamed_units[digit][word] & plane.wanted[word]).map(|bit| 32 * word + bit) {
                    let places = plane.places.in_unit(unit) & state.open.in_unit(unit);
                    let ease = EASE[(places.count_ones() as usize - 2).min(4)];
                    let merit = merit_of(self.of_unit[unit][digit]) + UNIT_MERIT + ease;
                    if merit > most {
                        let cells = bits(places).map(|place| geometry.units.cells[unit][place]);
                        let cell = cells.max_by_key(|&cell| self.merit.get(cell)).unwrap_or(0);
                        (best, most) = ((cell, Some(digit)), merit);
                    }
                }
            }
        }
        best
    }
}

/// Sixteen times the binary logarithm of a blame, roughly, and 0 for none.
fn merit_of(blame: u32) -> u16 {
    let blame = blame + FIRST_BUMP;
    let power = blame.ilog2();
    (16 * (power - FIRST_BUMP.ilog2()) + (blame >> (power - 4) & 15)) as u16
}
