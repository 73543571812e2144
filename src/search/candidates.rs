//! All 729 candidates, packed so that each rule works on every box and digit at once.
//!
//! There is one word for each of the nine *slots*, the places within a box. It has a field for each box:
//!
//! ```text
//! slots of a box     the word of slot 5
//!     0 1 2          top band      r2c3  r2c6  r2c9
//!     3 4 5          middle band   r5c3  r5c6  r5c9
//!     6 7 8          bottom band   r8c3  r8c6  r8c9
//! ```
//!
//! So "where in its box can a digit go" is plain logic between words, with no loop over digits and no tables.

#![allow(clippy::modulo_one, reason = "with simd128 one word holds all three bands, so PARTS is 1")]

use std::ops::{Index, IndexMut};

use super::fields::{FIELD, FIELD_BITS, ZERO};
use super::word::{PARTS, Word, band_of, from_bands};
use crate::grid::{Cell, Grid};

/// One word for each slot.
pub type Slots = [Word; 9];

/// Each slot's cell in the first box.
const FIRST_CELLS: [u8; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// All nine digits in one box's field, in the word that holds it.
static BOXES: [Word; 9] = {
    let mut boxes = [ZERO; 9];
    let mut box_ = 0;
    while box_ < 9 {
        let mut bands = [0; 3];
        bands[box_ / 3] = FIELD << (box_ as u32 % 3 * FIELD_BITS);
        boxes[box_] = from_bands(bands)[box_ / 3 % PARTS];
        box_ += 1;
    }
    boxes
};

static PLACES: [Place; 81] = {
    let mut places = [Place::FIRST; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        places[cell as usize] = Place { slot: row % 3 * 3 + column % 3, box_: row / 3 * 3 + column / 3 };
        cell += 1;
    }
    places
};

/// Where a cell's candidates lie.
#[derive(Clone, Copy)]
pub struct Place {
    pub slot: u8,
    pub box_: u8,
}

impl Place {
    pub const FIRST: Self = Self { slot: 0, box_: 0 };

    #[inline]
    pub fn of(cell: Cell) -> Self {
        PLACES[cell.index()]
    }

    /// All nine digits in the cell's field, and none in the others.
    #[inline(always)]
    pub fn field(self) -> Word {
        BOXES[usize::from(self.box_)]
    }
}

/// The digits that each cell may still hold. A filled cell has one.
#[derive(Clone, Copy)]
pub struct Candidates(pub [Slots; PARTS]);

impl Candidates {
    /// One candidate in each filled cell and nine in each empty one.
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        let mut candidates = Self([[ZERO; 9]; PARTS]);
        candidates.load(grid.values());
        candidates
    }

    // Inlining both this and `Failures::most_troubled_cell` makes solving 3 to 6% slower.
    #[inline(never)]
    fn load(&mut self, values: &[u8; 81]) {
        const BY_VALUE: [u16; 16] = [FIELD as u16, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let field = |cell: usize| u32::from(BY_VALUE[usize::from(values[cell] & 15)]);
        let band = |cell: usize| field(cell) | field(cell + 3) << FIELD_BITS | field(cell + 6) << (2 * FIELD_BITS);
        for (slot, cell) in FIRST_CELLS.into_iter().map(usize::from).enumerate() {
            for (slots, word) in self.0.iter_mut().zip(from_bands([band(cell), band(cell + 27), band(cell + 54)])) {
                slots[slot] = word;
            }
        }
    }

    /// One cell's candidates, bit 0 for the digit 1.
    #[inline]
    pub fn digits(&self, place: Place) -> u32 {
        band_of(self[place], usize::from(place.box_ / 3)) >> (u32::from(place.box_ % 3) * FIELD_BITS) & FIELD
    }

    /// The grid, if every cell is down to one candidate.
    #[inline]
    pub fn grid(&self) -> Option<Grid> {
        let mut values = [0; 81];
        for (band, values) in values.chunks_exact_mut(27).enumerate() {
            for (&word, cell) in self.0[band % PARTS].iter().zip(FIRST_CELLS) {
                for stack in 0..3 {
                    let digits = band_of(word, band) >> (stack as u32 * FIELD_BITS);
                    values[usize::from(cell) + stack * 3] = digits.trailing_zeros() as u8 + 1;
                }
            }
        }
        Grid::from_values(values)
    }
}

/// The word that holds a cell's field, among others.
impl Index<Place> for Candidates {
    type Output = Word;

    #[inline(always)]
    fn index(&self, Place { slot, box_ }: Place) -> &Word {
        &self.0[usize::from(box_ / 3) % PARTS][usize::from(slot)]
    }
}

impl IndexMut<Place> for Candidates {
    #[inline(always)]
    fn index_mut(&mut self, Place { slot, box_ }: Place) -> &mut Word {
        &mut self.0[usize::from(box_ / 3) % PARTS][usize::from(slot)]
    }
}

/// The digits in each row of each box.
#[inline(always)]
pub fn in_rows(slots: &Slots) -> [Word; 3] {
    [slots[0] | slots[1] | slots[2], slots[3] | slots[4] | slots[5], slots[6] | slots[7] | slots[8]]
}

/// The digits in each column of each box.
#[inline(always)]
pub fn in_columns(slots: &Slots) -> [Word; 3] {
    [slots[0] | slots[3] | slots[6], slots[1] | slots[4] | slots[7], slots[2] | slots[5] | slots[8]]
}
