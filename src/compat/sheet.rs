use crate::grid::scan::with_at_least;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// A board with the player's notes as written: they may be missing, stale or wrong.
///
/// An empty cell's *options* are its notes, or all nine digits if it has none. A filled cell has no options.
#[derive(Clone)]
pub(super) struct Sheet {
    pub values: Grid,
    pub empty: CellSet,
    /// The empty cells that have notes.
    pub noted: CellSet,
    options: [DigitSet; 81],
    places: [CellSet; 9],
    placed: [DigitSet; 27],
}

impl Sheet {
    pub fn new(values: &Grid, notes: &[u16; 81]) -> Self {
        let mut options = [DigitSet::EMPTY; 81];
        let mut placed = [DigitSet::EMPTY; 27];
        let mut places = [[0; 3]; 9];
        let (mut empty, mut noted) = ([0; 3], [0; 3]);
        for band in 0..3 {
            let mut stacks = [0; 9];
            let mut in_rows = 0;
            for (column, stack) in stacks.iter_mut().enumerate() {
                let top = band * 27 + column;
                let held = stacked(|row| 1 << values.values()[top + 9 * row] >> 1);
                let written = stacked(|row| notes[top + 9 * row] & 0o777);
                let (is_empty, is_noted) = (LOWEST_BITS ^ not_zero(held), not_zero(written));
                empty[band] |= is_empty << column;
                noted[band] |= (is_noted & is_empty) << column;
                *stack = (written | !widen(is_noted)) & widen(is_empty);
                [options[top], options[top + 9], options[top + 18]] = unstacked(*stack);

                in_rows |= held;
                let in_column = DigitSet::from_bits((held | held >> 9 | held >> 18) as u16);
                placed[9 + column] |= in_column;
                placed[18 + band * 3 + column / 3] |= in_column;
            }
            [placed[band * 3], placed[band * 3 + 1], placed[band * 3 + 2]] = unstacked(in_rows);
            for (digit, places) in places.iter_mut().enumerate() {
                places[band] = stacks.iter().rev().fold(0, |cells, stack| cells << 1 | (stack >> digit & LOWEST_BITS));
            }
        }
        let (empty, noted) = (CellSet::from_bands(empty), CellSet::from_bands(noted));
        Self { values: *values, empty, noted, options, places: places.map(CellSet::from_bands), placed }
    }

    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    /// The cells that have `digit` as an option.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub fn placed_in(&self, unit: Unit) -> DigitSet {
        self.placed[unit.index()]
    }

    /// The digits that the peers of an empty cell hold.
    #[inline]
    pub fn placed_around(&self, cell: Cell) -> DigitSet {
        let [row, column, box_] = cell.units();
        self.placed_in(row) | self.placed_in(column) | self.placed_in(box_)
    }

    /// The cells that have one of `digits` as a note.
    pub fn noting(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit)) & self.noted
    }

    /// The empty cells with at most `count` options. Above three, it is all of them: such scans are rare.
    pub fn with_at_most(&self, count: usize) -> CellSet {
        let [one, two, three, four] = with_at_least(&self.places);
        match count {
            1 => one - two,
            2 => one - three,
            3 => one - four,
            _ => one,
        }
    }

    /// The cells whose options differ from those in `other`.
    pub fn differences(&self, other: &Self) -> CellSet {
        Digit::all().fold(CellSet::EMPTY, |cells, digit| cells | (self.places(digit) ^ other.places(digit)))
    }

    pub fn remove(&mut self, cells: CellSet, digits: DigitSet) {
        for cell in cells {
            self.options[cell.index()] -= digits;
        }
        for digit in digits {
            self.places[digit.index()] -= cells;
        }
    }

    /// Fills a cell, and leaves every other cell's notes alone.
    pub fn fill(&mut self, cell: Cell, digit: Digit) {
        self.remove(CellSet::only(cell), self.options(cell));
        self.values.set(cell, digit);
        self.empty.remove(cell);
        self.noted.remove(cell);
        for unit in cell.units() {
            self.placed[unit.index()].insert(digit);
        }
    }
}

// A stack holds the digits of a band's three cells in one column, nine bits each. A sheet is read a stack at a time
// and without branches, since which cells are filled is more than a processor can predict.

const LOWEST_BITS: u32 = 0o001_001_001;

#[inline(always)]
fn stacked(row: impl Fn(usize) -> u16) -> u32 {
    u32::from(row(0)) | u32::from(row(1)) << 9 | u32::from(row(2)) << 18
}

#[inline(always)]
fn unstacked(stack: u32) -> [DigitSet; 3] {
    let row = |row: u32| DigitSet::from_bits((stack >> (9 * row)) as u16);
    [row(0), row(1), row(2)]
}

/// The lowest bit of each cell that has any bit.
#[inline(always)]
fn not_zero(stack: u32) -> u32 {
    const LOWER_EIGHT: u32 = 0o377_377_377;
    (((stack & LOWER_EIGHT) + LOWER_EIGHT) | stack) >> 8 & LOWEST_BITS
}

/// All nine bits of each cell that has its lowest.
#[inline(always)]
fn widen(lowest: u32) -> u32 {
    (lowest << 9) - lowest
}
