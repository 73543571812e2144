//! Entering and erasing a digit, and what that does to the notes.

use crate::grid::{CandidateOf, CellOf, DigitSetOf, Layout, PositionOf};

/// Writes the digit in an empty cell, and rubs it out of the peers' notes.
pub(super) fn enter<L: Layout>(layout: &L, position: &mut PositionOf<L>, CandidateOf { cell, digit }: CandidateOf<L>) {
    position.values.write(cell, Some(digit));
    position.notes[cell.slot()] = DigitSetOf::EMPTY;
    for peer in layout.peers(cell) {
        position.notes[peer.slot()].remove(digit);
    }
}

/// Clears the cell, and gives its digit back to each peer that has notes and may now hold it.
///
/// Notes that were filled in while the entry stood also lack what it ruled out through sums and clues. So those that
/// could have been filled in then get that back too, and a slip that is mended leaves no mistake.
pub(super) fn erase<L: Layout>(layout: &L, position: &mut PositionOf<L>, cell: CellOf<L>) {
    position.notes[cell.slot()] = DigitSetOf::EMPTY;
    let Some(digit) = position.values.digit_in(cell) else { return };
    let before = layout.narrowed(&position.values);
    position.values.write(cell, None);
    let (candidates, after) = (layout.candidates(&position.values), layout.narrowed(&position.values));
    for other in layout.all_cells() {
        let (slot, notes) = (other.slot(), &mut position.notes[other.slot()]);
        if notes.is_empty() {
            continue;
        }
        if notes.is_subset_of(before[slot]) {
            *notes |= after[slot] - before[slot];
        }
        if layout.sees(cell, other) && candidates[slot].contains(digit) {
            notes.insert(digit);
        }
    }
}
