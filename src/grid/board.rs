use super::scan::with_at_least;
use super::{CandidateOf, CellOf, DigitOf, DigitSetOf, Grid, GridOf, Layout, PositionOf, Set, Standard, Table, UnitOf};

/// What strategies reason on: the values, and the candidates still open, indexed both by cell and by digit.
///
/// Unlike a [position](PositionOf) it is tidy: a filled cell has no candidates, and no cell has one that a peer holds.
///
/// ```
/// use sudokuru_core::grid::{Board, Candidate, Cell, Digit, Grid, Unit};
///
/// let (mut board, five) = (Board::new(&Grid::EMPTY), Digit::new(5).unwrap());
/// board.place(Candidate::new(Cell::at(0, 0), five));
/// assert!(!board.candidates(Cell::at(0, 8)).contains(five));
/// assert_eq!(board.places_in(Unit::row(1), five).len(), 6);
/// ```
pub type Board = BoardOf<Standard>;

/// A [`Board`] of any layout, which it carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardOf<L: Layout> {
    layout: L,
    values: GridOf<L>,
    givens: L::Cells,
    empty: L::Cells,
    by_cell: L::PerCell<DigitSetOf<L>>,
    by_digit: L::PerDigit<L::Cells>,
    placed: L::PerDigit<L::Cells>,
}

impl Board {
    /// The puzzle with all its candidates.
    pub fn new(puzzle: &Grid) -> Self {
        Self::of_puzzle(&Standard, puzzle)
    }
}

impl<L: Layout> BoardOf<L> {
    /// As [`Board::new`], for any layout.
    pub fn of_puzzle(layout: &L, puzzle: &GridOf<L>) -> Self {
        Self::of_position(layout, &PositionOf::of_puzzle(*puzzle))
    }

    /// The position with missing notes filled in and stale ones dropped. Notes that are all stale count as missing.
    pub fn of_position(layout: &L, position: &PositionOf<L>) -> Self {
        let PositionOf { givens, values, notes } = position;
        let filled = values.filled();
        let empty = layout.all_cells() - filled;
        let mut by_cell = layout.candidates(values);
        let mut by_digit = L::PerDigit::filled(L::Cells::EMPTY);
        for cell in empty {
            if notes[cell.slot()].intersects(by_cell[cell.slot()]) {
                by_cell[cell.slot()] &= notes[cell.slot()];
            }
            for digit in by_cell[cell.slot()] {
                by_digit[digit.index()].insert(cell);
            }
        }
        let mut placed = L::PerDigit::filled(L::Cells::EMPTY);
        for cell in filled {
            if let Some(digit) = values.digit_in(cell) {
                placed[digit.index()].insert(cell);
            }
        }
        Self { layout: layout.clone(), values: *values, givens: givens.filled(), empty, by_cell, by_digit, placed }
    }

    /// The board as a position with every note written.
    pub fn to_position(&self) -> PositionOf<L> {
        let mut givens = self.values;
        for cell in self.layout.all_cells() - self.givens {
            givens.write(cell, None);
        }
        PositionOf { givens, values: self.values, notes: self.by_cell }
    }

    /// The shape of the grid.
    #[inline]
    pub fn layout(&self) -> &L {
        &self.layout
    }

    /// The givens and the digits placed since.
    #[inline]
    pub fn values(&self) -> &GridOf<L> {
        &self.values
    }

    /// The cells that the puzzle began with.
    #[inline]
    pub fn givens(&self) -> L::Cells {
        self.givens
    }

    /// The cells still to fill.
    #[inline]
    pub fn empty_cells(&self) -> L::Cells {
        self.empty
    }

    /// The digits that `cell` may still take.
    #[inline]
    pub fn candidates(&self, cell: CellOf<L>) -> DigitSetOf<L> {
        self.by_cell[cell.slot()]
    }

    /// The empty cells that may still take `digit`.
    #[inline]
    pub fn places(&self, digit: DigitOf<L>) -> L::Cells {
        self.by_digit[digit.index()]
    }

    /// The filled cells that hold `digit`.
    #[inline]
    pub fn placed(&self, digit: DigitOf<L>) -> L::Cells {
        self.placed[digit.index()]
    }

    /// The cells of a group that may still take `digit`.
    #[inline]
    pub fn places_in(&self, unit: UnitOf<L>, digit: DigitOf<L>) -> L::Cells {
        self.places(digit) & self.layout.cells_in(unit)
    }

    /// The cells of a group that are still to fill.
    #[inline]
    pub fn empty_in(&self, unit: UnitOf<L>) -> L::Cells {
        self.empty & self.layout.cells_in(unit)
    }

    /// The digits that a group holds already.
    #[inline]
    pub(crate) fn placed_in(&self, unit: UnitOf<L>) -> DigitSetOf<L> {
        self.layout.members(unit).iter().filter_map(|&cell| self.values.digit_in(cell)).collect()
    }

    /// Whether a candidate is still open.
    #[inline]
    pub fn has(&self, CandidateOf { cell, digit }: CandidateOf<L>) -> bool {
        self.candidates(cell).contains(digit)
    }

    /// The digits that any of `cells` may still take.
    pub fn digits_in(&self, cells: L::Cells) -> DigitSetOf<L> {
        cells.iter().fold(DigitSetOf::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The empty cells that may still take any of `digits`.
    pub fn places_of_any(&self, digits: DigitSetOf<L>) -> L::Cells {
        digits.iter().fold(L::Cells::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The open candidates among `digits` in `cells`, in order of cell and then digit.
    pub fn candidates_among(&self, cells: L::Cells, digits: DigitSetOf<L>) -> Vec<CandidateOf<L>> {
        let mut found = Vec::new();
        for cell in cells & self.places_of_any(digits) {
            for digit in self.candidates(cell) & digits {
                found.push(CandidateOf::new(cell, digit));
            }
        }
        found
    }

    /// The number of candidates still open.
    pub fn note_count(&self) -> u32 {
        self.layout.digits().map(|digit| self.places(digit).len() as u32).sum()
    }

    /// The cells with exactly one, two and three candidates.
    pub fn cells_by_count(&self) -> [L::Cells; 3] {
        let [one, two, three, four] = with_at_least(&self.by_digit.items()[..self.layout.size()]);
        [one - two, two - three, three - four]
    }

    /// Rules a candidate out.
    #[inline]
    pub fn remove(&mut self, CandidateOf { cell, digit }: CandidateOf<L>) {
        self.by_cell[cell.slot()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// Fills a cell, and rules its digit out of its peers.
    pub fn place(&mut self, CandidateOf { cell, digit }: CandidateOf<L>) {
        for own in std::mem::take(&mut self.by_cell[cell.slot()]) {
            self.by_digit[own.index()].remove(cell);
        }
        for peer in self.places(digit) & self.layout.peers(cell) {
            self.by_cell[peer.slot()].remove(digit);
        }
        self.by_digit[digit.index()] -= self.layout.peers(cell);
        self.values.write(cell, Some(digit));
        self.placed[digit.index()].insert(cell);
        self.empty.remove(cell);
    }
}
