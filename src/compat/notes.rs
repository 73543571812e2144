//! The two strategies that only keep notes up to date.

use super::sheet::Sheet;
use super::{Hint, HintStrategy};
use crate::grid::{Cell, CellSet, DigitSet, Grid, UnitKind, UnitSet};

/// The first empty cell that has no notes, or lacks its digit of `solution`.
pub(super) fn amend(sheet: &Sheet, solution: Option<&Grid>) -> Option<Hint> {
    let mut wanting = sheet.empty - sheet.noted;
    if let Some(solution) = solution {
        let lacks_answer = |&cell: &Cell| solution.get(cell).is_some_and(|digit| !sheet.options(cell).contains(digit));
        wanting |= sheet.noted.iter().filter(lacks_answer).collect();
    }
    let cell = wanting.iter().find(|&cell| sheet.placed_around(cell) != DigitSet::ALL)?;

    let mut hint = Hint::new(HintStrategy::AMEND_NOTES, CellSet::EMPTY);
    hint.targets[0] = CellSet::only(cell);
    for (unit, cause) in cell.units().into_iter().zip(&mut hint.cause) {
        for peer in unit.cells() - sheet.empty {
            let Some(digit) = sheet.values.get(peer) else { continue };
            // Only the row reports a digit twice.
            if unit.kind() == UnitKind::Row || !hint.removed_digits.contains(digit) {
                hint.removed_digits.insert(digit);
                hint.groups.insert(unit);
                cause.insert(peer);
            }
        }
    }
    Some(hint)
}

/// The first note that a peer has placed.
pub(super) fn simplify(sheet: &Sheet) -> Option<Hint> {
    let cell = sheet.noted.iter().find(|&cell| sheet.options(cell).intersects(sheet.placed_around(cell)))?;
    let unit = cell.units().into_iter().find(|&unit| sheet.options(cell).intersects(sheet.placed_in(unit)))?;
    unit.members().iter().find_map(|&peer| {
        let digit = sheet.values.get(peer).filter(|&digit| sheet.options(cell).contains(digit))?;
        let hint = Hint::new(HintStrategy::SIMPLIFY_NOTES, CellSet::only(peer));
        Some(hint.removing(DigitSet::only(digit), CellSet::only(cell), UnitSet::only(unit)))
    })
}
