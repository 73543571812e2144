use super::strategy::HintStrategy;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, UnitSet};

/// A hint as `sudokuru` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The strategy that found it.
    pub strategy: HintStrategy,
    /// The units to highlight.
    pub groups: UnitSet,
    /// The digit to place, for an obvious single.
    pub placement: Option<Candidate>,
    /// What to remove from each of the [`Self::targets`]. Amending notes means writing all the other digits.
    pub removed_digits: DigitSet,
    /// Lists that are not in reading order are kept as runs that are.
    pub(super) cause: [CellSet; 3],
    pub(super) targets: [CellSet; 2],
}

impl Hint {
    pub(super) fn new(strategy: HintStrategy, cause: CellSet) -> Self {
        Self {
            strategy,
            groups: UnitSet::EMPTY,
            placement: None,
            removed_digits: DigitSet::EMPTY,
            cause: [cause, CellSet::EMPTY, CellSet::EMPTY],
            targets: [CellSet::EMPTY; 2],
        }
    }

    pub(super) fn removing(self, removed_digits: DigitSet, targets: CellSet, groups: UnitSet) -> Self {
        Self { removed_digits, targets: [targets, CellSet::EMPTY], groups, ..self }
    }

    /// The cells to highlight.
    pub fn cause(&self) -> impl Iterator<Item = Cell> {
        self.cause.iter().flat_map(|run| run.iter())
    }

    /// The cells that lose notes.
    pub fn targets(&self) -> impl Iterator<Item = Cell> {
        self.targets.iter().flat_map(|run| run.iter())
    }
}
