use super::hint::Hint;
use super::sheet::Sheet;
use super::strategy::{HintStrategy, Rule};
use super::{notes, pointing, sets};
use crate::grid::Grid;
use crate::{Error, ErrorCode};

/// The first instance of the first of `strategies` that has one. The board is not checked for mistakes; with a
/// `solution`, a cell whose right note is missing gets its notes amended. The notes are bits, from 0 for the digit 1.
///
/// ```
/// use sudokuru_core::compat::{HintStrategy, hint};
/// use sudokuru_core::grid::Grid;
///
/// let puzzle: Grid = "310084002200150006570003010423708095760030000009562030050006070007000900000001500".parse()?;
/// let hint = hint(&puzzle, &puzzle.candidates().map(|notes| notes.bits()), &HintStrategy::DEFAULT_LIST, None)?;
/// assert_eq!(hint.placement.map(|single| single.cell.to_string()).as_deref(), Some("r1c3"));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn hint(
    values: &Grid,
    notes: &[u16; 81],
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
