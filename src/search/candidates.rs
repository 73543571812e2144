//! All 729 candidates, packed so that each rule works on every box and digit at once.
//!
//! There is one vector for each of the nine *slots* (places within a box). A vector has a lane for each band, and a
//! lane has a field for each of the band's boxes:
//!
//! ```text
//! slots of a box     one lane of one slot's vector
//!     0 1 2          bit   29 28 ..... 20   19 18 ..... 10    9 8 ...... 0
//!     3 4 5                 g digits 9..1    g digits 9..1    g digits 9..1
//!     6 7 8                   right box        middle box       left box
//! ```
//!
//! So "where in its box can a digit go" is plain logic between vectors, with no shifts or tables. The guard bit `g`
//! is zero at rest. It catches a field's carry or borrow, which answers "how many digits has a cell" for all fields.

use super::lanes::Lanes;
use crate::grid::{Cell, Grid};

pub const FIELD_BITS: u32 = 10;
pub const FIELD: u32 = 0x1ff;
pub const ZERO: Lanes = in_every_field(0);
pub const ONES: Lanes = in_every_field(1);
pub const DIGITS: Lanes = in_every_field(FIELD);
pub const GUARDS: Lanes = in_every_field(FIELD + 1);

pub const fn in_every_field(value: u32) -> Lanes {
    Lanes::new([value | value << FIELD_BITS | value << (2 * FIELD_BITS); 3])
}

/// All nine digits, in one box only.
static BOXES: [Lanes; 9] = {
    let mut boxes = [ZERO; 9];
    let mut index = 0;
    while index < 9 {
        let mut words = [0; 3];
        words[index / 3] = FIELD << (index as u32 % 3 * FIELD_BITS);
        boxes[index] = Lanes::new(words);
        index += 1;
    }
    boxes
};

/// Each field without its lowest digit. Adding 511 takes one from a field, and leaves its neighbours alone.
#[inline(always)]
pub fn without_lowest(fields: Lanes) -> Lanes {
    fields & (fields + DIGITS)
}

/// 1 in each field that is not empty.
#[inline(always)]
pub fn occupied(fields: Lanes) -> Lanes {
    (fields + DIGITS) >> 9 & ONES
}

/// All nine digits in each field that is empty, and none in the others. The guard bits are left dirty.
#[inline(always)]
pub fn where_empty(fields: Lanes) -> Lanes {
    occupied(fields) + DIGITS
}

/// Each box gets the field of the box to its right, wrapping round. Bits 30 and 31 are left dirty.
#[inline(always)]
pub fn next_field(fields: Lanes) -> Lanes {
    fields >> FIELD_BITS | fields << (2 * FIELD_BITS)
}

/// Each box gets the field of the box to its left, wrapping round. Bits 30 and 31 are left dirty.
#[inline(always)]
pub fn previous_field(fields: Lanes) -> Lanes {
    fields << FIELD_BITS | fields >> (2 * FIELD_BITS)
}

/// Where a cell's candidates lie.
#[derive(Clone, Copy)]
pub struct Place {
    pub slot: usize,
    pub box_: usize,
}

impl Place {
    pub const FIRST: Self = Self { slot: 0, box_: 0 };

    #[inline]
    pub fn of(cell: Cell) -> Self {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        Self { slot: row % 3 * 3 + column % 3, box_: row / 3 * 3 + column / 3 }
    }

    /// All nine digits in the cell's field, and none in the others.
    #[inline(always)]
    pub fn field(self) -> Lanes {
        BOXES[self.box_]
    }
}

/// The digits that each cell may still hold, by slot. A filled cell has one.
#[derive(Clone, Copy)]
pub struct Candidates(pub [Lanes; 9]);

impl Candidates {
    /// One candidate in each filled cell and nine in each empty one.
    pub fn new(grid: &Grid) -> Self {
        const BY_VALUE: [u16; 16] = [FIELD as u16, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let field = |cell: usize| u32::from(BY_VALUE[usize::from(grid.values()[cell] & 15)]);
        let word = |cell: usize| field(cell) | field(cell + 3) << FIELD_BITS | field(cell + 6) << (2 * FIELD_BITS);
        let mut slots = [ZERO; 9];
        for (slot, cell) in slots.iter_mut().zip(FIRST_CELLS) {
            *slot = Lanes::new([word(cell), word(cell + 27), word(cell + 54)]);
        }
        Self(slots)
    }

    /// One cell's candidates, bit 0 for the digit 1.
    #[inline]
    pub fn digits(&self, Place { slot, box_ }: Place) -> u32 {
        self.0[slot].words()[box_ / 3] >> (box_ as u32 % 3 * FIELD_BITS) & FIELD
    }

    /// The grid, once every cell is down to one candidate.
    pub fn grid(&self) -> Option<Grid> {
        let mut values = [0; 81];
        for (slot, cell) in self.0.iter().zip(FIRST_CELLS) {
            for (band, word) in slot.words().into_iter().enumerate() {
                for stack in 0..3 {
                    values[cell + band * 27 + stack * 3] =
                        (word >> (stack as u32 * FIELD_BITS)).trailing_zeros() as u8 + 1;
                }
            }
        }
        Grid::from_values(values)
    }
}

/// Each slot's cell in the first box.
const FIRST_CELLS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
