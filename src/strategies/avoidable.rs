//! Avoidable rectangles: unique rectangles in which the player has already filled some corners. No corner may be a
//! given, since a given can't be swapped.
//!
//! Parts: the `Base` (the corners and the two digits), and the empty corners as `Extra`, with the notes that would
//! avoid the swap. It has an [`AvoidableForm`].

use super::prelude::*;
use super::toolkit::geometry::{across, allows_a_swap, along, crossing};

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     2 . .   3 8 .   . . .
///     1 . .   2 . 5   . . 8
///     . 5 8   4 7 1   2 . .
///
///     8 6 5   1 . 4   . 7 2
///     7 3 2   8 5 .   4 1 .
///     4 9 1   7 . 2   . . .
///
///     5 1 4   6 2 .   . . 7
///     . 8 .   9 e 7   5 2 e
///     9 2 7   5 e .   . 6 x
/// ";
/// # let mut board = Board::new(&drawing.replace(['o', 'x', 'e'], ".").parse()?);
/// // The player has entered the digits at `e`.
/// for (row, column, digit) in [(7, 4, 1), (7, 8, 4), (8, 4, 4)] {
///     board.place(Candidate::new(Cell::at(row, column), Digit::new(digit).unwrap()));
/// }
/// let step = Strategy::AvoidableRectangle.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r9c9");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn rectangle<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let entries = board.layout().all_cells() - board.givens() - board.empty_cells();
    one_empty_corner(board, findings, entries)?;
    two_empty_corners(board, findings, entries)
}

fn one_empty_corner<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, entries: L::Cells) -> ControlFlow<()> {
    for beside in entries {
        let Some(digit) = board.values().digit_in(beside) else { continue };
        for twin in board.placed(digit) & entries {
            let (open, opposite) = (crossing(beside, twin), crossing(twin, beside));
            let Some(doomed) = board.values().digit_in(opposite) else { continue };
            let digits = DigitSetOf::only(doomed).with(digit);
            if entries.contains(opposite)
                && board.candidates(open).contains(doomed)
                && allows_a_swap(board.layout(), beside, twin, digits)
            {
                let (open, filled) = (L::Cells::only(open), L::Cells::from_iter([beside, twin, opposite]));
                findings.add(deduction(board, filled, open, digits))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn two_empty_corners<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, entries: L::Cells) -> ControlFlow<()> {
    let [_, mut later, _] = board.cells_by_count();
    for one in later {
        later.remove(one);
        for line in [one.row(), one.column()] {
            for other in later & board.layout().cells_in(line) {
                let digits = board.candidates(one) ^ board.candidates(other);
                if digits.len() != 2 {
                    continue;
                }
                // Facing each empty corner stands the digit that the other one could take.
                let facing = |corner: CellOf<L>| {
                    entry_in(board, across(line, corner), digits - board.candidates(corner), entries)
                };
                let Some((a, b)) = facing(one).zip(facing(other)) else { continue };
                if along(line, a) == along(line, b) && allows_a_swap(board.layout(), one, b, digits) {
                    let found = deduction(board, L::Cells::only(a).with(b), L::Cells::only(one).with(other), digits);
                    if !found.removals.is_empty() {
                        findings.add(found)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn entry_in<L: Layout>(
    board: &BoardOf<L>,
    unit: UnitOf<L>,
    digit: DigitSetOf<L>,
    entries: L::Cells,
) -> Option<CellOf<L>> {
    (board.placed(digit.first()?) & board.layout().cells_in(unit) & entries).first()
}

fn deduction<L: Layout>(board: &BoardOf<L>, filled: L::Cells, open: L::Cells, digits: DigitSetOf<L>) -> DeductionOf<L> {
    let extras = board.digits_in(open) - digits;
    let (form, targets, doomed) = if open.len() == 1 {
        (AvoidableForm::OneEmptyCorner, open, digits)
    } else {
        (AvoidableForm::TwoEmptyCorners, board.layout().common_peers(open), extras)
    };
    let parts = [
        PartOf::new(Role::Base, filled | open, digits, L::Units::EMPTY),
        PartOf::new(Role::Extra, open, extras, L::Units::EMPTY),
    ];
    DeductionOf::removing(Strategy::AvoidableRectangle, board.candidates_among(targets, doomed), &parts).with_form(form)
}
