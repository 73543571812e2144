use std::ops::ControlFlow;

use super::{BEST_FEW, House, Prover, Shortlist, Sweep, by_contradiction, singles_in};
use crate::grid::{Board, Candidate, CellSet, UnitSet};
use crate::strategies::chains::{Evidence, Notes};
use crate::strategies::{Deduction, Findings, Role, Strategy};

/// How many notes are tried for a shorter proof once there is one.
const RIVAL_TRIES: usize = 16;
/// What a strong link adds to a note's promise, in notes ruled out.
const STRONG_LINK_BONUS: usize = 10;

/// Assumes a note and follows it to a contradiction, with as many assumptions inside as it takes.
///
/// Any false note can be refuted so. Which notes are false is not known: a true one is given up when it fills the grid.
pub(in crate::strategies) fn trial(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut sweep = Sweep::new(board, board.empty_cells());
    let singles = singles_in(&sweep);
    while sweep.follow_singles() {}

    // A note that sets off much is quick to refute, and one with a strong link leaves a digit placed when it goes.
    let mut promise: Vec<usize> = (0..sweep.notes.len() as u16).map(|lane| sweep.reach(lane)).collect();
    for (_, notes) in sweep.houses().filter(|(_, notes)| notes.len() == 2) {
        notes.iter().for_each(|&note| promise[usize::from(note)] += STRONG_LINK_BONUS);
    }
    // At most 81 notes are true, if there is one solution.
    let mut order = Shortlist::new(82 + RIVAL_TRIES);
    for (&note, promise) in sweep.notes.iter().zip(promise) {
        if board.candidates(note.cell).len() > 1 {
            order.offer(usize::MAX - promise, note);
        }
    }

    let mut proofs = Shortlist::new(BEST_FEW);
    let (mut limit, mut rivals) = (usize::MAX, 0);
    for note in order.into_items() {
        let mut prover = Prover::new(board, true, &singles);
        prover.assume(note);
        if reach_contradiction(&mut prover, limit) {
            limit = limit.min(prover.len() + prover.len() / 4);
            proofs.offer_proof(by_contradiction(&prover, Strategy::Trial, note));
        }
        rivals += usize::from(limit < usize::MAX);
        if rivals > RIVAL_TRIES {
            break;
        }
    }
    if let Some(proof) = last_note(board).filter(|_| rivals == 0) {
        proofs.offer_proof(proof);
    }
    proofs.report(findings)
}

/// Refutes notes under the open assumptions until those fail. Gives up if they fill the grid, or at `limit` lines.
fn reach_contradiction(prover: &mut Prover, limit: usize) -> bool {
    while !prover.follow(None) {
        if prover.state.open.is_empty() || prover.len() > limit {
            return false;
        }
        let notes = next_assumptions(&prover.state.board, prover.state.open);
        if notes.is_empty() {
            return false;
        }
        for note in notes {
            let scope = prover.assume(note);
            if !reach_contradiction(prover, limit) {
                return false;
            }
            prover.refute(scope);
        }
    }
    true
}

/// The notes to refute next: all but one of the house that pays best for the trouble.
fn next_assumptions(board: &Board, open: CellSet) -> Vec<Candidate> {
    let mut sweep = Sweep::new(board, open);
    while sweep.follow_singles() {}
    let note = |&lane: &u16| sweep.notes[usize::from(lane)];
    let mut best: Option<(usize, &[u16])> = None;
    for (_, notes) in sweep.houses() {
        let mut survivors = notes.iter().filter(|&&lane| !sweep.has_failed(lane));
        let gain = match (survivors.next(), survivors.next()) {
            (None, _) => 10_000,
            (Some(&lane), None) => 10 * sweep.reach(lane),
            _ => continue,
        };
        let worth = gain / notes.len().saturating_sub(1).max(1);
        if best.is_none_or(|(most, _)| worth > most) {
            best = Some((worth, notes));
        }
    }
    if let Some((_, notes)) = best {
        return notes
            .iter()
            .filter(|&&lane| sweep.has_failed(lane))
            .take(notes.len().saturating_sub(1))
            .map(note)
            .collect();
    }

    // No refutation places a digit, so take them all: together they may.
    let lanes = 0..sweep.notes.len() as u16;
    let failed: Vec<_> = lanes.filter(|&lane| sweep.has_failed(lane)).map(|lane| note(&lane)).collect();
    if !failed.is_empty() {
        return failed;
    }

    // Singles refute nothing. Go one level deeper, in a small house whose every note sets off much.
    let fewest = sweep.houses().map(|(_, notes)| notes.len()).min();
    let smallest = sweep.houses().map(|(_, notes)| notes).filter(|notes| Some(notes.len()) == fewest);
    let house = smallest.max_by_key(|notes| notes.iter().map(|&lane| sweep.reach(lane)).min());
    house.and_then(<[u16]>::first).map(note).into_iter().collect()
}

/// When no note is false, there is still a digit to place: without it, its cell would be empty.
fn last_note(board: &Board) -> Option<Deduction> {
    let note = |cell| Some(Candidate::new(cell, board.candidates(cell).single()?));
    let note = board.empty_cells().iter().find_map(note)?;
    let mut evidence = Evidence::default();
    evidence.add_note(Role::AssumedOff, note, UnitSet::EMPTY);
    evidence.add(House::Cell(note.cell).to_part(Role::Contradiction, board));
    Some(Deduction { placements: vec![note], ..evidence.conclude(Strategy::Trial, 3, &Notes::default()) })
}
