//! BUG+1. Where every empty cell has two notes and every note has two places in each unit, solutions come in pairs.
//! So in a puzzle with one solution, the one note that spoils that state is true.
//!
//! Parts: the `Pivot` (the three-note cell and its notes), and the `Base` (the digit's three places in the cell's box).

use super::prelude::*;

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . . .   4 2 5   1 7 9
///     2 9 5   1 7 6   . . 8
///     7 1 4   . . 8   5 2 6
///
///     . 5 .   . 8 3   7 . .
///     4 3 2   7 1 9   8 6 5
///     . . 7   . 5 4   9 . .
///
///     6 7 8   5 o 2   . 9 1
///     . 2 1   8 x 7   6 5 .
///     5 4 .   o 6 1   2 8 7
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::BugPlusOne.find_simplest(&board).unwrap();
/// assert_eq!(step.placements[0].to_string(), "3 in r8c5");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn plus_one<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    // The twin of a solution keeps every unit, but need not keep any other rule.
    if !layout.has_only_units() {
        return ControlFlow::Continue(());
    }
    let [_, two_notes, three_notes] = board.cells_by_count();
    let Some(cell) = three_notes.single().filter(|&cell| two_notes.with(cell) == board.empty_cells()) else {
        return ControlFlow::Continue(());
    };
    for spoiler in board.candidates(cell) {
        let paired = |digit: DigitOf<L>| {
            let places = if digit == spoiler { board.places(digit).without(cell) } else { board.places(digit) };
            layout.units().all(|unit| matches!((places & layout.cells_in(unit)).len(), 0 | 2))
        };
        if layout.digits().all(paired) {
            let unit = layout.region_of(cell);
            let parts = [
                PartOf::new(Role::Pivot, three_notes, board.candidates(cell), L::Units::EMPTY),
                PartOf::new(
                    Role::Base,
                    board.places_in(unit, spoiler),
                    DigitSetOf::only(spoiler),
                    L::Units::only(unit),
                ),
            ];
            findings.add(DeductionOf::placing(Strategy::BugPlusOne, CandidateOf::new(cell, spoiler), &parts))?;
        }
    }
    ControlFlow::Continue(())
}
