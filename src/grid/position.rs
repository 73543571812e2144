use super::{DigitSet, Grid};

/// A game in progress, as the player left it: mistakes, stale notes and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The puzzle.
    pub givens: Grid,
    /// The givens and the player's entries.
    pub values: Grid,
    /// The notes of each cell. An empty cell with none has all its candidates.
    pub notes: [DigitSet; 81],
}

impl Position {
    /// The puzzle before the first move.
    pub fn new(givens: Grid) -> Self {
        Self { givens, values: givens, notes: [DigitSet::EMPTY; 81] }
    }
}
