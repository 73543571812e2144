//! Avoidable rectangles: unique rectangles in which the player has already filled some corners. No corner may be a
//! given, since a given can't be swapped.
//!
//! Parts: the `Base` (the corners and the two digits), and the empty corners as `Extra`, with the notes that would
//! avoid the swap. Variant 1 has one empty corner, variant 2 has two that share one extra note.

use std::ops::ControlFlow;

use super::toolkit::geometry::{across, along, crossing};
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Cell, CellSet, DigitSet, Unit, UnitSet};

pub(super) fn rectangle(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let entries = !(board.givens() | board.empty_cells());
    one_empty_corner(board, findings, entries)?;
    two_empty_corners(board, findings, entries)
}

fn one_empty_corner(board: &Board, findings: &mut Findings, entries: CellSet) -> ControlFlow<()> {
    for beside in entries {
        let Some(digit) = board.values().get(beside) else { continue };
        // The twin lies in the same band or stack, so that the rectangle has two boxes.
        for twin in board.placed(digit) & entries {
            let (one, other) = (beside.box_().number(), twin.box_().number());
            if (one / 3 == other / 3) == (one % 3 == other % 3) {
                continue;
            }
            let (open, opposite) = (crossing(beside, twin), crossing(twin, beside));
            let Some(doomed) = board.values().get(opposite) else { continue };
            if entries.contains(opposite) && board.candidates(open).contains(doomed) {
                let digits = DigitSet::only(doomed).with(digit);
                let (open, filled) = (CellSet::only(open), CellSet::from_iter([beside, twin, opposite]));
                findings.add(deduction(board, filled, open, digits))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn two_empty_corners(board: &Board, findings: &mut Findings, entries: CellSet) -> ControlFlow<()> {
    let [_, mut later, _] = board.cells_by_count();
    for one in later {
        later.remove(one);
        for line in [one.row(), one.column()] {
            for other in later & line.cells() {
                let digits = board.candidates(one) ^ board.candidates(other);
                if digits.len() != 2 {
                    continue;
                }
                // Facing each empty corner stands the digit that the other one could take.
                let facing =
                    |corner: Cell| entry_in(board, across(line, corner), digits - board.candidates(corner), entries);
                let Some((a, b)) = facing(one).zip(facing(other)) else { continue };
                if along(line, a) == along(line, b) && (one.box_() == other.box_()) != (one.box_() == a.box_()) {
                    let found = deduction(board, CellSet::only(a).with(b), CellSet::only(one).with(other), digits);
                    if !found.removals.is_empty() {
                        findings.add(found)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline(never)]
fn entry_in(board: &Board, unit: Unit, digit: DigitSet, entries: CellSet) -> Option<Cell> {
    (board.placed(digit.first()?) & unit.cells() & entries).first()
}

fn deduction(board: &Board, filled: CellSet, open: CellSet, digits: DigitSet) -> Deduction {
    let extras = board.digits_in(open) - digits;
    let (targets, doomed) = if open.len() == 1 { (open, digits) } else { (open.common_peers(), extras) };
    let parts = [
        Part::new(Role::Base, filled | open, digits, UnitSet::EMPTY),
        Part::new(Role::Extra, open, extras, UnitSet::EMPTY),
    ];
    Deduction::removing(Strategy::AvoidableRectangle, board.candidates_among(targets, doomed), &parts)
        .with_variant(open.len() as u8)
}
