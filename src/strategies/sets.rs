//! Pairs, triplets and quadruplets: as many cells as digits within a unit, which therefore belong to each other.
//!
//! Parts: one `Base`, with the cells, the digits and the unit. An obvious set that lies in a box and a line acts on
//! both at once, and names each in which it removes something. It may also lie in a group that is no unit.

use super::prelude::*;
use super::toolkit::subsets::{each_tight_subset, members, notes_in, transpose};
use crate::bits::bits;

const OBVIOUS: [Strategy; 3] = [Strategy::ObviousPair, Strategy::ObviousTriplet, Strategy::ObviousQuadruplet];
const HIDDEN: [Strategy; 3] = [Strategy::HiddenPair, Strategy::HiddenTriplet, Strategy::HiddenQuadruplet];

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     3 1 8   2 4 9   7 6 5
///     6 2 7   3 . .   9 4 8
///     5 4 9   6 . .   2 1 3
///
///     x o .   5 9 o   8 3 4
///     9 . 4   1 3 .   5 2 7
///     . . .   . 2 .   1 9 6
///
///     . . .   . 6 .   4 . 9
///     . 9 .   . . .   6 . 2
///     4 . 6   9 . 2   3 7 1
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::ObviousPair.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "7 in r4c1");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn obvious<L: Layout, const SIZE: u32>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, SIZE, false)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 4 5   9 . .   . . .
///     2 . .   5 1 7   9 4 6
///     1 9 .   3 . 4   8 . 5
///
///     9 . 2   6 x .   . . 4
///     8 . 1   4 o 3   . . 9
///     4 7 .   2 . .   5 . .
///
///     . . .   1 3 5   4 9 2
///     3 1 9   8 4 2   6 5 7
///     5 2 4   7 . .   3 1 8
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::HiddenPair.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "8 in r4c5");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn hidden<L: Layout, const SIZE: u32>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, SIZE, true)
}

fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>, size: u32, hidden: bool) -> ControlFlow<()> {
    let layout = board.layout();
    // Only a unit must hold a digit, so none can hide elsewhere.
    for unit in layout.units_blocks_first().chain(layout.partial_groups().iter().copied().filter(|_| !hidden)) {
        if !layout.cells_in(unit).intersects(findings.changed.cells) || board.empty_in(unit).len() <= size as usize {
            continue;
        }
        let notes = notes_in(board, unit);
        let masks = if hidden { transpose(&notes) } else { notes };
        each_tight_subset(masks.items(), size, size, &mut |chosen, union| {
            // Most sets have done their work already: no other mask reaches into them.
            if bits(layout.all_digits().bits() ^ chosen).all(|other| masks[other] & union == 0) {
                return ControlFlow::Continue(());
            }
            let (slots, digits) = if hidden { (union, chosen) } else { (chosen, union) };
            let (cells, digits) = (members(layout, unit, slots), DigitSetOf::from_bits(digits));
            findings.add(if hidden {
                hidden_set(board, unit, cells, digits)
            } else {
                obvious_set(board, cells, digits)
            })
        })?;
    }
    ControlFlow::Continue(())
}

fn hidden_set<L: Layout>(
    board: &BoardOf<L>,
    unit: UnitOf<L>,
    cells: L::Cells,
    digits: DigitSetOf<L>,
) -> DeductionOf<L> {
    let removals = board.candidates_among(cells, board.layout().all_digits() - digits);
    let base = PartOf::new(Role::Base, cells, digits, L::Units::only(unit));
    DeductionOf::removing(HIDDEN[digits.len() - 2], removals, &[base])
}

fn obvious_set<L: Layout>(board: &BoardOf<L>, cells: L::Cells, digits: DigitSetOf<L>) -> DeductionOf<L> {
    let layout = board.layout();
    let (mut acting, mut targets) = (L::Units::EMPTY, L::Cells::EMPTY);
    for group in layout.groups_holding(cells) {
        let reached = (layout.cells_in(group) & board.places_of_any(digits)) - cells;
        // Another group is named only for what no unit reaches.
        let news = if !layout.is_unit(group) { reached - targets } else { reached };
        if !news.is_empty() {
            acting.insert(group);
            targets |= reached;
        }
    }
    let base = PartOf::new(Role::Base, cells, digits, acting);
    DeductionOf::removing(OBVIOUS[cells.len() - 2], board.candidates_among(targets, digits), &[base])
}
