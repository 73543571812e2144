//! Singles: the only place for a digit, and the only digit for a cell.
//!
//! Parts: the `Base` (the cell and digit, with the unit for a hidden single); the `Blocker`s, if any, with the units
//! through which they act; and what is `RuledOut` only by earlier steps, if anything. A hidden single has variant 1
//! if it fills the last cell of its unit.

use std::ops::ControlFlow;

use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitSet};

/// A unit's last cell comes first, then singles in boxes, then in lines; within each, the fullest unit first.
pub(super) fn hidden(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut by_empty_cells = [UnitSet::EMPTY; 10];
    for unit in Unit::all() {
        by_empty_cells[(board.empty_cells() & unit.cells()).len()].insert(unit);
    }
    for buckets in [&by_empty_cells[1..2], &by_empty_cells[2..]] {
        for kind in [UnitSet::BOXES, !UnitSet::BOXES] {
            for &units in buckets {
                (units & kind).iter().try_for_each(|unit| hidden_in(board, findings, unit))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn hidden_in(board: &Board, findings: &mut Findings, unit: Unit) -> ControlFlow<()> {
    for digit in digits_with_one_place(board, unit) {
        if let Some(cell) = board.places_in(unit, digit).first() {
            findings.add(explain_hidden(board, unit, cell, digit))?;
        }
    }
    ControlFlow::Continue(())
}

fn digits_with_one_place(board: &Board, unit: Unit) -> DigitSet {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in unit.members() {
        twice |= once & board.candidates(cell);
        once |= board.candidates(cell);
    }
    once - twice
}

fn explain_hidden(board: &Board, unit: Unit, cell: Cell, digit: Digit) -> Deduction {
    let digits = DigitSet::only(digit);
    let others = (board.empty_cells() & unit.cells()).without(cell);
    let mut blockers = Part::new(Role::Blocker, CellSet::EMPTY, digits, UnitSet::EMPTY);
    let mut open = others;
    // Each round takes the placed digit that shuts the most cells, so that the explanation names few.
    while !open.is_empty() {
        let (mut best, mut most) = (cell, 0);
        for blocker in board.placed(digit) {
            let shut = (open & blocker.peers()).len();
            if shut > most {
                (best, most) = (blocker, shut);
            }
        }
        if most == 0 {
            break;
        }
        blockers.cells.insert(best);
        for through in best.units().into_iter().rev() {
            if open.intersects(through.cells()) {
                blockers.units.insert(through);
                open -= through.cells();
            }
        }
    }
    let base = Part::new(Role::Base, CellSet::only(cell), digits, UnitSet::only(unit));
    let ruled_out = Part::new(Role::RuledOut, open, digits, UnitSet::EMPTY);
    single(Strategy::HiddenSingle, Candidate::new(cell, digit), [base, blockers, ruled_out])
        .with_variant(u8::from(others.is_empty()))
}

/// The cell with the fewest empty cells in one of its units comes first.
pub(super) fn obvious(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let [mut left, ..] = board.cells_by_count();
    let crowding = |cell: &Cell| units_fullest_first(board, *cell)[0].0;
    while let Some(cell) = left.iter().min_by_key(crowding) {
        left.remove(cell);
        for digit in board.candidates(cell) {
            findings.add(explain_obvious(board, cell, digit))?;
        }
    }
    ControlFlow::Continue(())
}

#[inline(never)]
fn units_fullest_first(board: &Board, cell: Cell) -> [(usize, Unit); 3] {
    let mut units = cell.units().map(|unit| ((board.empty_cells() & unit.cells()).len(), unit));
    for first in [0, 1, 0] {
        if units[first].0 > units[first + 1].0 {
            units.swap(first, first + 1);
        }
    }
    units
}

fn explain_obvious(board: &Board, cell: Cell, digit: Digit) -> Deduction {
    let mut blockers = Part::new(Role::Blocker, CellSet::EMPTY, DigitSet::EMPTY, UnitSet::EMPTY);
    for (_, unit) in units_fullest_first(board, cell) {
        for other in !blockers.digits {
            let holder = board.placed(other) & unit.cells();
            if !holder.is_empty() {
                blockers.cells |= holder;
                blockers.digits.insert(other);
                blockers.units.insert(unit);
            }
        }
    }
    let base = Part::new(Role::Base, CellSet::only(cell), DigitSet::only(digit), UnitSet::EMPTY);
    let ruled_out = Part { role: Role::RuledOut, digits: !blockers.digits.with(digit), ..base };
    single(Strategy::ObviousSingle, Candidate::new(cell, digit), [base, blockers, ruled_out])
}

#[inline(never)]
fn single(strategy: Strategy, placement: Candidate, parts: [Part; 3]) -> Deduction {
    let mut deduction = Deduction::placing(strategy, placement, &parts);
    deduction.parts.retain(|part| !part.cells.is_empty() && !part.digits.is_empty());
    deduction
}
