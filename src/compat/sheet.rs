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
    pub fn new(values: &Grid, notes: &[DigitSet; 81]) -> Self {
        let mut options = [DigitSet::EMPTY; 81];
        let mut placed = [DigitSet::EMPTY; 27];
        let (mut empty, mut noted) = ([0; 3], [0; 3]);
        // Free of branches: which cells are filled is more than a processor can predict.
        for band in 0..3 {
            for bit in 0..27 {
                let cell = Cell::from_index(band * 27 + bit);
                let (value, notes) = (values.values()[cell.index()], notes[cell.index()]);
                let written = if notes.is_empty() { DigitSet::ALL } else { notes };
                options[cell.index()] = DigitSet::from_bits(written.bits() * u16::from(value == 0));
                empty[band] |= u32::from(value == 0) << bit;
                noted[band] |= u32::from(!notes.is_empty()) << bit;
                for unit in cell.units() {
                    placed[unit.index()] |= DigitSet::from_bits((1 << value) >> 1);
                }
            }
        }
        let empty = CellSet::from_bands(empty);
        let noted = CellSet::from_bands(noted) & empty;
        Self { values: *values, empty, noted, places: places_by_digit(&options), options, placed }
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

    /// The cells with exactly one option.
    pub fn singles(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for &places in &self.places {
            twice |= once & places;
            once |= places;
        }
        once - twice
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

/// Transposes options by cell into cells by digit, three rows at a time.
fn places_by_digit(options: &[DigitSet; 81]) -> [CellSet; 9] {
    const FIRST_COLUMN: u32 = 0o001_001_001;
    let mut places = [[0; 3]; 9];
    for (band, options) in options.chunks_exact(27).enumerate() {
        for column in 0..9 {
            let row = |row: usize| u32::from(options[row * 9 + column].bits()) << (row * 9);
            let stacked = row(0) | row(1) | row(2);
            for (digit, places) in places.iter_mut().enumerate() {
                places[band] |= (stacked >> digit & FIRST_COLUMN) << column;
            }
        }
    }
    places.map(CellSet::from_bands)
}
