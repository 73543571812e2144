use super::sheet::Sheet;
use super::strategy::{HintStrategy, Rule};
use super::{notes, pointing, sets};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, UnitSet};
use crate::{Error, ErrorCode};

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

/// The first instance of the first of `strategies` that has one. The board is not checked for mistakes; with a
/// `solution`, a cell whose right note is missing gets its notes amended.
///
/// ```
/// use sudokuru_core::compat::{HintStrategy, hint};
/// use sudokuru_core::grid::Grid;
///
/// let puzzle: Grid = "310084002200150006570003010423708095760030000009562030050006070007000900000001500".parse()?;
/// let hint = hint(&puzzle, &puzzle.candidates(), &HintStrategy::DEFAULT_LIST, None)?;
/// assert_eq!(hint.placement.map(|single| single.cell.to_string()).as_deref(), Some("r1c3"));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn hint(
    values: &Grid,
    notes: &[DigitSet; 81],
    strategies: &[HintStrategy],
    solution: Option<&Grid>,
) -> Result<Hint, Error> {
    let sheet = Sheet::new(values, notes);
    if sheet.empty.is_empty() {
        return Err(already_solved());
    }
    first_hint(&sheet, strategies, solution)
        .ok_or_else(|| Error::new(ErrorCode::NoStrategyApplies, "None of the listed strategies applies."))
}

pub(super) fn already_solved() -> Error {
    Error::new(ErrorCode::AlreadySolved, "The board has no empty cell.")
}

#[inline(never)]
pub(super) fn first_hint(sheet: &Sheet, strategies: &[HintStrategy], solution: Option<&Grid>) -> Option<Hint> {
    strategies.iter().find_map(|&strategy| match strategy.rule() {
        Rule::Amend => notes::amend(sheet, solution),
        Rule::Simplify => notes::simplify(sheet),
        Rule::Set(kind, size) => sets::first(sheet, strategy, kind, size.into()),
        Rule::Pointing(size) => pointing::first(sheet, strategy, size.into()),
    })
}
