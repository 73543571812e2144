//! What the rule of 45 says about the cells that cages and clues leave over or take in.

use super::cages::drop_unused;
use super::digits::fill_only_cell;
use super::listing::{Kind, sums};
use super::sum::Sum;
use crate::strategies::prelude::*;

/// One cell is left over, inside the units or outside.
///
#[doc = example!()]
/// // Row 1 makes 45, and its cages 38.
/// let board = board(&[(20, &[0, 1, 2, 3]), (18, &[4, 5, 6, 7])], &[]);
/// let step = InnieOutie.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "7 in r1c9");
/// ```
pub(in crate::strategies) fn one_cell<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    // Only a digit can make such a sum, and most steps place none.
    let changed = findings.changed.cells;
    if changed.is_subset_of(board.empty_cells()) && changed != board.layout().all_cells() {
        return ControlFlow::Continue(());
    }
    for sum in sums(board, &[Kind::OneCell], changed) {
        if let Some(step) = fill_only_cell(board, Strategy::InnieOutie, &sum) {
            findings.add_in_order(step.with_form(side(&sum)))?;
        }
    }
    ControlFlow::Continue(())
}

/// The cells left over see each other, and so have combinations as a cage does.
///
#[doc = example!()]
/// // The cages of row 1 make 35, so its last two cells make 10.
/// let board = board(&[(20, &[0, 1, 2, 3]), (15, &[4, 5, 6])], &[]);
/// let step = HiddenCage.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "5 in r1c8, 5 in r1c9");
/// ```
pub(in crate::strategies) fn hidden_cage<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for sum in sums(board, &[Kind::Hidden], findings.changed.cells) {
        if let Some((step, _)) = drop_unused(board, Strategy::HiddenCage, &sum) {
            findings.add_in_order(step.with_form(side(&sum)))?;
        }
    }
    ControlFlow::Continue(())
}

/// The cells left over may repeat a digit, or lie on both sides, so that only their difference is known.
///
#[doc = example!()]
/// // The cages that reach into row 1 make 44, so r1c9 is 1 more than r2c5.
/// let board = board(&[(20, &[0, 1, 2, 3]), (24, &[4, 5, 6, 7, 13])], &[]);
/// let step = SplitSum.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "1 in r1c9, 9 in r2c5");
/// ```
pub(in crate::strategies) fn split_sum<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for sum in sums(board, &[Kind::Split], findings.changed.cells) {
        let notes = sum.notes(board);
        let used = sum.ways(board.layout()).used(&notes);
        if used != notes && used[0] != 0 {
            let removals = sum.removals(board, &used);
            let mut parts = sum.parts_marking(board, &[], removals.iter().map(|note| note.digit).collect());
            sum.tell_misses(board, &removals, &mut parts);
            let step = DeductionOf::removing(Strategy::SplitSum, removals, &parts);
            findings.add_in_order(step.with_form(match side(&sum) {
                _ if sum.is_difference() => SplitForm::Difference,
                SideForm::Innies => SplitForm::Innies,
                SideForm::Outies => SplitForm::Outies,
            }))?;
        }
    }
    ControlFlow::Continue(())
}

fn side<L: Layout>(sum: &Sum<L>) -> SideForm {
    if sum.weights[0] > 0 { SideForm::Innies } else { SideForm::Outies }
}
