//! Where two units overlap: a digit confined to the overlap within one of them leaves the rest of the other.
//!
//! Parts: the `Base` (the places, and the unit that confines them) and the `Cover` (the other group).
//! The base is a box, a jigsaw piece or a window where it points, and otherwise a line or a diagonal.

use super::prelude::*;

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     3 1 5   . . .   . 7 6
///     7 o 9   . 3 .   . 8 1
///     4 o 8   7 . .   . 3 9
///
///     5 9 4   1 8 3   6 2 7
///     8 7 .   4 . .   1 9 3
///     . 3 1   9 . 7   8 4 5
///
///     1 x .   3 . .   7 . 8
///     9 . 7   . . .   3 . 2
///     . 8 3   5 7 .   9 . 4
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::PointingPair.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "2 in r7c2");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn pointing_pair<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::PointingPair)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     o o o   8 9 x   . 3 5
///     5 3 9   6 . .   8 2 1
///     . . 8   5 3 .   9 7 .
///
///     . 5 .   1 8 .   2 9 3
///     8 9 .   2 . .   . 5 .
///     . . 2   9 5 .   . 6 8
///
///     . 8 .   4 2 9   . 1 .
///     1 2 .   7 6 8   . 4 9
///     9 4 .   3 1 5   . 8 2
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::PointingTriplet.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "7 in r1c6");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn pointing_triplet<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::PointingTriplet)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . . 6   2 . 1   . 5 8
///     1 . 5   . 8 .   2 6 .
///     8 7 2   6 . .   . 3 1
///
///     7 5 3   9 6 .   1 8 .
///     2 6 4   8 1 7   5 9 3
///     9 8 1   3 . .   6 . .
///
///     . . 8   o 2 x   . . 9
///     . 1 7   o 9 8   3 2 6
///     . 2 9   . . .   8 . 5
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::BoxLineReduction.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "5 in r7c6");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn box_line_reduction<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::BoxLineReduction)
}

fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, strategy: Strategy) -> ControlFlow<()> {
    let layout = board.layout();
    let points = strategy != Strategy::BoxLineReduction;
    for digit in findings.changed.digits {
        for unit in layout.confining_units(board.places(digit), points) {
            let cells = board.places_in(unit, digit);
            let fits = match strategy {
                Strategy::PointingPair => cells.len() == 2,
                Strategy::PointingTriplet => cells.len() >= 3,
                _ => cells.len() >= 2,
            };
            if !fits {
                continue;
            }
            let digits = DigitSetOf::only(digit);
            for cover in layout.groups_holding(cells).without(unit) {
                let parts = [
                    PartOf::new(Role::Base, cells, digits, L::Units::only(unit)),
                    PartOf::new(Role::Cover, L::Cells::EMPTY, digits, L::Units::only(cover)),
                ];
                let removals = board.candidates_among(layout.cells_in(cover) - cells, digits);
                findings.add_removing(removals, |removals| DeductionOf::removing(strategy, removals, &parts))?;
            }
        }
    }
    ControlFlow::Continue(())
}
