//! BUG+1. Where every empty cell has two notes and every note has two places in each unit, solutions come in pairs.
//! So in a puzzle with one solution, the one note that spoils that state is true.
//!
//! Parts: the `Pivot` (the three-note cell and its notes), and the `Base` (the digit's three places in the cell's box).

use std::ops::ControlFlow;

use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Candidate, Digit, DigitSet, Unit, UnitSet};

pub(super) fn plus_one(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let [_, two_notes, three_notes] = board.cells_by_count();
    let Some(cell) = three_notes.single().filter(|&cell| two_notes.with(cell) == board.empty_cells()) else {
        return ControlFlow::Continue(());
    };
    for spoiler in board.candidates(cell) {
        let paired = |digit: Digit| {
            let places = if digit == spoiler { board.places(digit).without(cell) } else { board.places(digit) };
            Unit::all().all(|unit| matches!((places & unit.cells()).len(), 0 | 2))
        };
        if Digit::all().all(paired) {
            let unit = cell.box_();
            let parts = [
                Part::new(Role::Pivot, three_notes, board.candidates(cell), UnitSet::EMPTY),
                Part::new(Role::Base, board.places_in(unit, spoiler), DigitSet::only(spoiler), UnitSet::only(unit)),
            ];
            findings.add(Deduction::placing(Strategy::BugPlusOne, Candidate::new(cell, spoiler), &parts))?;
        }
    }
    ControlFlow::Continue(())
}
