//! Singles: the only place for a digit, and the only digit for a cell.
//!
//! Parts: the `Base` (the cell and digit, with the unit for a hidden single); the `Blocker`s, if any, with the units
//! through which they act; and what is `RuledOut` only by earlier steps, if anything. A hidden single has a
//! [`SingleForm`]. A last `Cover` has the cells that only a knight's or a king's move joins to the reasoning: the places
//! that a blocker shuts so, or the blockers that an obvious single sees so.

use super::prelude::*;

/// A unit's last cell comes first, then singles in boxes, then in lines; within each, the fullest unit first.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 8 .   . 1 x   . . .
///     . . 9   . 2 6   7 . 8
///     . . 2   . 4 9   . . 6
///
///     2 . .   . 9 .   . . 3
///     3 . 6   . . .   . 2 .
///     5 9 .   . . .   . 7 .
///
///     . . .   7 3 .   . . .
///     . . .   . 6 4   . . .
///     4 . .   . . .   3 . .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::HiddenSingle.find_simplest(&board).unwrap();
/// assert_eq!(step.placements[0].to_string(), "7 in r1c6");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn hidden<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    // The units with one empty cell, those with two, and so on.
    let mut by_empty_cells = L::PerDigit::filled(L::Units::EMPTY);
    for unit in board.layout().units() {
        if let Some(index) = board.empty_in(unit).len().checked_sub(1) {
            by_empty_cells[index].insert(unit);
        }
    }
    let blocks: L::Units = board.layout().units().filter(|unit| unit.is_block()).collect();
    let (nearly_full, others) = by_empty_cells.items().split_at(1);
    for buckets in [nearly_full, others] {
        for wants_blocks in [true, false] {
            for &units in buckets {
                let units = if wants_blocks { units & blocks } else { units - blocks };
                units.iter().try_for_each(|unit| hidden_in(board, findings, unit))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn hidden_in<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, unit: UnitOf<L>) -> ControlFlow<()> {
    for digit in digits_with_one_place(board, unit) {
        if let Some(cell) = board.places_in(unit, digit).first() {
            findings.add(explain_hidden(board, unit, cell, digit))?;
        }
    }
    ControlFlow::Continue(())
}

fn digits_with_one_place<L: Layout>(board: &BoardOf<L>, unit: UnitOf<L>) -> DigitSetOf<L> {
    let (mut once, mut twice) = (DigitSetOf::EMPTY, DigitSetOf::EMPTY);
    for &cell in board.layout().members(unit) {
        twice |= once & board.candidates(cell);
        once |= board.candidates(cell);
    }
    once - twice
}

fn explain_hidden<L: Layout>(
    board: &BoardOf<L>,
    unit: UnitOf<L>,
    cell: CellOf<L>,
    digit: DigitOf<L>,
) -> DeductionOf<L> {
    let (layout, digits) = (board.layout(), DigitSetOf::only(digit));
    let others = board.empty_in(unit).without(cell);
    let mut blockers = PartOf::new(Role::Blocker, L::Cells::EMPTY, digits, L::Units::EMPTY);
    let mut open = others;
    let mut leapt = PartOf::new(Role::Cover, L::Cells::EMPTY, digits, L::Units::EMPTY);
    // Each round takes the placed digit that shuts the most cells, so that the explanation names few.
    while !open.is_empty() {
        let (mut best, mut most) = (cell, 0);
        for blocker in board.placed(digit) {
            let shut = (open & layout.peers(blocker)).len();
            if shut > most {
                (best, most) = (blocker, shut);
            }
        }
        if most == 0 {
            break;
        }
        blockers.cells.insert(best);
        for through in
            layout.units_of(best).iter().rev().copied().chain(layout.groups_of(best).filter(|_| !L::IS_STANDARD))
        {
            if open.intersects(layout.cells_in(through)) {
                blockers.units.insert(through);
                open -= layout.cells_in(through);
            }
        }
        leapt.cells |= open & layout.peers(best);
        open -= layout.peers(best);
    }
    let base = PartOf::new(Role::Base, L::Cells::only(cell), digits, L::Units::only(unit));
    let ruled_out = PartOf::new(Role::RuledOut, open, digits, L::Units::EMPTY);
    single(Strategy::HiddenSingle, CandidateOf::new(cell, digit), [base, blockers, ruled_out, leapt])
        .with_form(if others.is_empty() { SingleForm::LastCell } else { SingleForm::OnlyPlace })
}

/// The cell with the fewest empty cells in one of its units comes first.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     5 1 8   9 2 4   7 6 3
///     3 4 2   5 6 7   9 1 8
///     . 6 .   8 3 1   4 5 2
///
///     8 9 .   . x .   1 4 5
///     . 2 .   . . .   3 9 6
///     . 3 .   . . 9   2 8 7
///
///     6 7 .   . . .   5 3 .
///     . 8 3   . 9 5   6 . .
///     . 5 4   . . .   8 . .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::ObviousSingle.find_simplest(&board).unwrap();
/// assert_eq!(step.placements[0].to_string(), "7 in r4c5");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn obvious<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let [mut left, ..] = board.cells_by_count();
    let crowding =
        |&cell: &CellOf<L>| board.layout().units_of(cell).iter().map(|&unit| board.empty_in(unit).len()).min();
    while let Some(cell) = left.iter().min_by_key(crowding) {
        left.remove(cell);
        for digit in board.candidates(cell) {
            findings.add(explain_obvious(board, cell, digit))?;
        }
    }
    ControlFlow::Continue(())
}

fn explain_obvious<L: Layout>(board: &BoardOf<L>, cell: CellOf<L>, digit: DigitOf<L>) -> DeductionOf<L> {
    let mut blockers = PartOf::new(Role::Blocker, L::Cells::EMPTY, DigitSetOf::EMPTY, L::Units::EMPTY);
    let layout = board.layout();
    let mut left: L::Units = layout.groups_of(cell).collect();
    // The fullest unit first, so that the explanation names few.
    while let Some(unit) = left.iter().min_by_key(|&unit| (!layout.is_unit(unit), board.empty_in(unit).len())) {
        left.remove(unit);
        for other in layout.all_digits() - blockers.digits {
            let holder = board.placed(other) & layout.cells_in(unit);
            if !holder.is_empty() {
                blockers.cells |= holder;
                blockers.digits.insert(other);
                blockers.units.insert(unit);
            }
        }
    }
    let mut leapt = PartOf::new(Role::Cover, L::Cells::EMPTY, DigitSetOf::EMPTY, L::Units::EMPTY);
    for other in (layout.all_digits() - blockers.digits).iter().filter(|_| !L::IS_STANDARD) {
        if let Some(leaper) = (board.placed(other) & layout.peers(cell)).first() {
            for part in [&mut blockers, &mut leapt] {
                part.cells.insert(leaper);
                part.digits.insert(other);
            }
        }
    }
    let base = PartOf::new(Role::Base, L::Cells::only(cell), DigitSetOf::only(digit), L::Units::EMPTY);
    let ruled_out = PartOf { role: Role::RuledOut, digits: layout.all_digits() - blockers.digits.with(digit), ..base };
    single(Strategy::ObviousSingle, CandidateOf::new(cell, digit), [base, blockers, ruled_out, leapt])
}

fn single<L: Layout>(strategy: Strategy, placement: CandidateOf<L>, parts: [PartOf<L>; 4]) -> DeductionOf<L> {
    let mut deduction = DeductionOf::placing(strategy, placement, &parts);
    deduction.parts.retain(|part| !part.cells.is_empty() && !part.digits.is_empty());
    deduction
}
