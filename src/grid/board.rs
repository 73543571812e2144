use super::scan::with_at_least;
use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Unit};

/// What strategies reason on: the values, and the candidates still open, indexed both by cell and by digit.
///
/// Unlike a [`Position`] it is tidy: a filled cell has no candidates, and no cell has one that a peer holds.
///
/// ```
/// use sudokuru_core::grid::{Board, Candidate, Cell, Digit, Grid, Unit};
///
/// let (mut board, five) = (Board::new(&Grid::EMPTY), Digit::new(5).unwrap());
/// board.place(Candidate::new(Cell::at(0, 0), five));
/// assert!(!board.candidates(Cell::at(0, 8)).contains(five));
/// assert_eq!(board.places_in(Unit::row(1), five).len(), 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    values: Grid,
    givens: CellSet,
    empty: CellSet,
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
    placed: [CellSet; 9],
}

impl Board {
    /// The puzzle with all its candidates.
    pub fn new(puzzle: &Grid) -> Self {
        Self::from_position(&Position::new(*puzzle))
    }

    /// The position with missing notes filled in and stale ones dropped. Notes that are all stale count as missing.
    #[inline(never)]
    pub fn from_position(position: &Position) -> Self {
        let empty = !position.values.filled();
        let mut by_cell = position.values.candidates();
        let mut by_digit = [CellSet::EMPTY; 9];
        for cell in empty {
            let notes = position.notes[cell.index()];
            if notes.intersects(by_cell[cell.index()]) {
                by_cell[cell.index()] &= notes;
            }
            for digit in by_cell[cell.index()] {
                by_digit[digit.index()].insert(cell);
            }
        }
        let mut placed = [CellSet::EMPTY; 9];
        for cell in !empty {
            if let Some(digit) = position.values.get(cell) {
                placed[digit.index()].insert(cell);
            }
        }
        Self { values: position.values, givens: position.givens.filled(), empty, by_cell, by_digit, placed }
    }

    /// The board as a position with every note written.
    #[inline(never)]
    pub fn to_position(&self) -> Position {
        let mut givens = self.values;
        for cell in !self.givens {
            givens.clear(cell);
        }
        Position { givens, values: self.values, notes: self.by_cell }
    }

    /// The givens and the digits placed since.
    #[inline]
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The cells that the puzzle began with.
    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells still to fill.
    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The digits that `cell` may still take.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The empty cells that may still take `digit`.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// The filled cells that hold `digit`.
    #[inline]
    pub fn placed(&self, digit: Digit) -> CellSet {
        self.placed[digit.index()]
    }

    /// The cells of `unit` that may still take `digit`.
    #[inline]
    pub fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// The digits that any of `cells` may still take.
    #[inline(never)]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The empty cells that may still take any of `digits`.
    #[inline(never)]
    pub fn places_of_any(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The open candidates among `digits` in `cells`, in order of cell and then digit.
    #[inline(never)]
    pub fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells & self.places_of_any(digits) {
            for digit in self.candidates(cell) & digits {
                found.push(Candidate::new(cell, digit));
            }
        }
        found
    }

    /// The cells with exactly one, two and three candidates.
    pub(crate) fn cells_by_count(&self) -> [CellSet; 3] {
        let [one, two, three, four] = with_at_least(&self.by_digit);
        [one - two, two - three, three - four]
    }

    /// Rules a candidate out.
    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// Fills a cell, and rules its digit out of its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for own in std::mem::take(&mut self.by_cell[cell.index()]) {
            self.by_digit[own.index()].remove(cell);
        }
        for peer in self.places(digit) & cell.peers() {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit.index()] -= cell.peers();
        self.values.set(cell, digit);
        self.placed[digit.index()].insert(cell);
        self.empty.remove(cell);
    }
}
