//! Taking a tutor's step.

use super::entries::{enter, erase};
use crate::grid::{CandidateOf, CellOf, DigitSetOf, Layout, PositionOf, Set};
use crate::tutor::ChangeOf;
use crate::{Error, ErrorCode};

impl<L: Layout> ChangeOf<L> {
    /// The next position, with all notes written and tidied. Fails if the change does not fit the position; whether
    /// it agrees with the solution is not checked.
    pub fn apply_to(&self, layout: &L, position: &PositionOf<L>) -> Result<PositionOf<L>, Error> {
        let mut next = tidied(layout, position);
        take_step(layout, &mut next, self)?;
        Ok(tidied(layout, &next))
    }
}

/// Stale notes go, and a cell that is left with none gets all its candidates.
fn tidied<L: Layout>(layout: &L, position: &PositionOf<L>) -> PositionOf<L> {
    let mut notes = layout.candidates(&position.values);
    for slot in layout.all_cells().iter().map(CellOf::slot) {
        if position.notes[slot].intersects(notes[slot]) {
            notes[slot] &= position.notes[slot];
        }
    }
    PositionOf { notes, ..*position }
}

/// Makes the change as a player would. Of the cells without notes, only those that lose a digit get any.
pub(super) fn take_step<L: Layout>(layout: &L, position: &mut PositionOf<L>, step: &ChangeOf<L>) -> Result<(), Error> {
    for cell in step.erasures {
        if position.values.digit_in(cell).is_none() || position.givens.digit_in(cell).is_some() {
            return Err(misfit(cell, "holds no entry to take back"));
        }
        erase(layout, position, cell);
    }
    for &CandidateOf { cell, digit } in &step.additions {
        let notes = notes_of(position, cell)?;
        if !notes.is_empty() {
            notes.insert(digit);
        }
    }
    let mut allowed = layout.candidates(&position.values);
    for &CandidateOf { cell, digit } in &step.removals {
        let (notes, allowed) = (notes_of(position, cell)?, &mut allowed[cell.slot()]);
        notes.remove(digit);
        allowed.remove(digit);
        if allowed.is_empty() {
            return Err(misfit(cell, "would have no digit left"));
        }
        // Having no notes would bring the removed digit back.
        if !notes.intersects(*allowed) {
            *notes = *allowed;
        }
    }
    for &placement in &step.placements {
        let CandidateOf { cell, digit } = placement;
        notes_of(position, cell)?;
        if layout.peers(cell).iter().any(|peer| position.values.digit_in(peer) == Some(digit)) {
            return Err(misfit(cell, "already sees the digit to be placed there"));
        }
        enter(layout, position, placement);
    }
    Ok(())
}

fn notes_of<L: Layout>(position: &mut PositionOf<L>, cell: CellOf<L>) -> Result<&mut DigitSetOf<L>, Error> {
    match position.values.digit_in(cell) {
        Some(_) => Err(misfit(cell, "is already filled")),
        None => Ok(&mut position.notes[cell.slot()]),
    }
}

fn misfit<L: Layout>(cell: CellOf<L>, fault: &str) -> Error {
    Error::new(ErrorCode::InvalidInput, format!("The step does not fit the position: {cell} {fault}."))
}
