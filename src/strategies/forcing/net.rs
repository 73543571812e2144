use std::ops::ControlFlow;

use super::{BEST_FEW, DRAFTS, Prover, Steps, Sweep, by_cases, by_contradiction};
use crate::grid::{Board, Candidate};
use crate::strategies::toolkit::Shortlist;
use crate::strategies::{Findings, Strategy};

/// Singles lead from a note to a contradiction, or else from every note of a house to the same removal.
pub(crate) fn net(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut sweep = Sweep::new(board, board.empty_cells());
    let failed = first_to_fail(&mut sweep);

    let mut proofs = Shortlist::new(BEST_FEW);
    for &lane in failed.iter().take(2 * DRAFTS) {
        let note = sweep.notes[usize::from(lane)];
        let mut prover = Prover::new(board, Steps::Singles, &sweep.singles);
        prover.assume(note);
        if prover.follow(None) {
            proofs.offer_by_size(by_contradiction(&prover, Strategy::ForcingNet, note));
        }
    }
    for (house, notes) in sweep.houses().filter(|(_, notes)| failed.is_empty() && notes.len() > 1) {
        for (index, &target) in sweep.notes.iter().enumerate() {
            if notes.iter().all(|&lane| sweep.rules_out(lane, index))
                && let Some(proof) = by_cases(board, Strategy::ForcingNet, house, target)
            {
                proofs.offer_by_size(proof);
            }
        }
    }
    proofs.report(findings)
}

/// Follows singles until enough lanes have failed, and gives those in the order that they did. The lanes that fail
/// soonest tend to have the shortest proofs.
fn first_to_fail(sweep: &mut Sweep) -> Vec<u16> {
    let mut failed = Vec::new();
    let mut is_listed = [false; Candidate::COUNT];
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
pub(crate) fn remove_refuted(board: &mut Board) -> bool {
    let sweep = Sweep::finished(board, board.empty_cells());
    for (lane, &note) in (0..).zip(&sweep.notes) {
        if sweep.has_failed(lane) {
            board.remove(note);
        }
    }
    sweep.has_failures()
}
