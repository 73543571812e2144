//! Entering and erasing a digit, and what that does to the notes.

use crate::grid::{CandidateOf, CellOf, DigitSetOf, Layout, PositionOf, Set};

/// Writes the digit in an empty cell, and rubs it out of the peers' notes.
pub(super) fn enter<L: Layout>(layout: &L, position: &mut PositionOf<L>, CandidateOf { cell, digit }: CandidateOf<L>) {
    position.values.write(cell, Some(digit));
    position.notes[cell.slot()] = DigitSetOf::EMPTY;
    for peer in layout.peers(cell) {
        position.notes[peer.slot()].remove(digit);
    }
}

/// Clears the cell, and gives its digit back to each peer that has notes and may now hold it.
pub(super) fn erase<L: Layout>(layout: &L, position: &mut PositionOf<L>, cell: CellOf<L>) {
    position.notes[cell.slot()] = DigitSetOf::EMPTY;
    let Some(digit) = position.values.digit_in(cell) else { return };
    position.values.write(cell, None);
    let candidates = layout.candidates(&position.values);
    for slot in layout.peers(cell).iter().map(CellOf::slot) {
        if !position.notes[slot].is_empty() && candidates[slot].contains(digit) {
            position.notes[slot].insert(digit);
        }
    }
}
