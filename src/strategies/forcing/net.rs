use super::laws::OpenLaw;
use super::proofs::{BEST_FEW, DRAFTS, by_cases, by_contradiction};
use super::prover::{Prover, Steps};
use super::sweep::Sweep;
use crate::strategies::prelude::*;

/// Singles lead from a note to a contradiction, or else from every note of a constraint to the same removal.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     5 1 8   9 2 4   7 6 3
///     3 4 2   5 6 7   9 1 8
///     . 6 .   8 3 1   4 5 2
///
///     8 9 x   . o .   1 4 5
///     . 2 .   . . .   3 9 6
///     . 3 .   . . 9   2 8 7
///
///     6 7 .   . . .   5 3 .
///     . 8 3   . 9 5   6 . .
///     . 5 4   . . .   8 . .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::ForcingNet.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "7 in r4c3");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(crate) fn net<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut sweep = Sweep::new(board, board.empty_cells(), OpenLaw::all(board, &[]));
    let failed = first_to_fail(&mut sweep);

    let mut proofs = Shortlist::new(BEST_FEW);
    for &lane in failed.iter().take(2 * DRAFTS).take_while(|_| !board.layout().is_spent()) {
        let note = sweep.notes[usize::from(lane)];
        let mut prover = Prover::new(board, Steps::Singles, &sweep.singles, &sweep.laws);
        prover.assume(note);
        if prover.follow(None) {
            proofs.offer_by_size(by_contradiction(&prover, Strategy::ForcingNet, note));
        }
    }
    for (constraint, notes) in sweep.constraints().filter(|(_, notes)| failed.is_empty() && notes.len() > 1) {
        for (index, &target) in sweep.notes.iter().enumerate() {
            if notes.iter().all(|&lane| sweep.rules_out(lane, index))
                && !board.layout().is_spent()
                && let Some(proof) = by_cases(board, &sweep.laws, Strategy::ForcingNet, constraint, target)
            {
                proofs.offer_by_size(proof);
            }
        }
    }
    proofs.report(findings)
}

/// Follows singles until enough lanes have failed, and gives those in the order that they did. The lanes that fail
/// soonest tend to have the shortest proofs.
fn first_to_fail<L: Layout>(sweep: &mut Sweep<L>) -> Vec<u16> {
    let mut failed = Vec::new();
    let mut is_listed = vec![false; sweep.notes.len()];
    let mut goes_on = true;
    while goes_on && failed.len() < DRAFTS {
        goes_on = sweep.follow_singles();
        for lane in 0..sweep.notes.len() as u16 {
            if sweep.has_failed(lane) && !std::mem::replace(&mut is_listed[usize::from(lane)], true) {
                failed.push(lane);
            }
        }
    }
    failed
}

/// Removes every note that singles refute, without the cost of proofs. Says whether there was any.
pub(crate) fn remove_refuted<L: Layout>(board: &mut BoardOf<L>) -> bool {
    let before = board.clone();
    let sweep = Sweep::finished(&before, before.empty_cells(), OpenLaw::all(&before, &[]));
    for (lane, &note) in (0..).zip(&sweep.notes) {
        if sweep.has_failed(lane) {
            board.remove(note);
        }
    }
    sweep.has_failures()
}
