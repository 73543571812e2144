use super::{DigitSetOf, Grid, GridOf, Layout, Standard, Table};

/// A game in progress on the standard grid.
pub type Position = PositionOf<Standard>;

/// A game in progress, as the player left it: mistakes, stale notes and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionOf<L: Layout> {
    /// The puzzle.
    pub givens: GridOf<L>,
    /// The givens and the player's entries.
    pub values: GridOf<L>,
    /// The notes of each cell, by its [`slot`](super::CellOf::slot). An empty cell with none has all its candidates.
    pub notes: L::PerCell<DigitSetOf<L>>,
}

impl Position {
    /// The puzzle before the first move.
    pub fn new(givens: Grid) -> Self {
        Self::of_puzzle(givens)
    }
}

impl<L: Layout> PositionOf<L> {
    /// As [`Position::new`], for any layout.
    pub fn of_puzzle(givens: GridOf<L>) -> Self {
        Self { givens, values: givens, notes: Table::filled(DigitSetOf::EMPTY) }
    }

    /// The same position with no notes written.
    #[must_use]
    pub fn without_notes(&self) -> Self {
        Self { values: self.values, ..Self::of_puzzle(self.givens) }
    }
}
