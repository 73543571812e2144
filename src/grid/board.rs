use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// What strategies reason on: the values, and the candidates still open, indexed both by cell and by digit.
///
/// Unlike a [`Position`] it is tidy: a filled cell has no candidates, and no cell has one that a peer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    values: Grid,
    givens: CellSet,
    empty: CellSet,
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Board {
    /// The puzzle with all its candidates.
    pub fn new(puzzle: &Grid) -> Self {
        Self::from_position(&Position::new(*puzzle))
    }

    /// The position with missing notes filled in and stale ones dropped.
    pub fn from_position(position: &Position) -> Self {
        let empty = !position.values.filled();
        let mut by_cell = position.values.candidates();
        let mut by_digit = [CellSet::EMPTY; 9];
        for cell in empty {
            let notes = position.notes[cell.index()];
            if !notes.is_empty() {
                by_cell[cell.index()] &= notes;
            }
            for digit in by_cell[cell.index()] {
                by_digit[digit.index()].insert(cell);
            }
        }
        Self { values: position.values, givens: position.givens.filled(), empty, by_cell, by_digit }
    }

    /// The board as a position with every note written.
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
        self.empty.remove(cell);
    }
}
