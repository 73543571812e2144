use std::ops::ControlFlow;

use super::{BEST_FEW, House, Prover, Steps, Sweep, by_contradiction};
use crate::grid::{Board, Candidate, CellSet, UnitSet};
use crate::strategies::toolkit::{Evidence, NoteSet, Shortlist};
use crate::strategies::{Deduction, Findings, Role, Strategy};

/// What a proof may take before it is set aside in the hope of an easier note.
#[derive(Clone, Copy)]
struct Allowance {
    /// Lines, whether the proof comes to use them or not.
    lines: usize,
    /// Whether an inner assumption may have others inside it.
    goes_deep: bool,
}

/// With one solution, any 82 notes include a false one.
const ENOUGH_NOTES: usize = 82;
/// How many of the most promising notes compete for the shortest proof, and on what terms. A round is needed only
/// if those before it found nothing, and the last can't fail.
const ROUNDS: [(usize, Allowance); 3] = [
    (17, Allowance { lines: 600, goes_deep: true }),
    (ENOUGH_NOTES, Allowance { lines: 2500, goes_deep: false }),
    (ENOUGH_NOTES, Allowance { lines: usize::MAX, goes_deep: true }),
];
/// The lines after which the search settles for the proofs that it has. This bounds the time for a hint.
const PATIENCE: usize = 8000;
/// What a strong link adds to a note's promise, in notes ruled out.
const STRONG_LINK_BONUS: u8 = 10;

/// Assumes a note and follows it to a contradiction, with as many assumptions inside as it takes.
///
/// Any false note can be refuted so. Which notes are false is not known: a true one is given up when it fills the grid.
pub(crate) fn trial(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let sweep = Sweep::finished(board, board.empty_cells());

    // A note that sets off much is quick to refute, and one with a strong link leaves a digit placed when it goes.
    let mut bonus = [0u8; Candidate::COUNT];
    for (_, notes) in sweep.houses() {
        if let [a, b] = *notes {
            bonus[usize::from(a)] += STRONG_LINK_BONUS;
            bonus[usize::from(b)] += STRONG_LINK_BONUS;
        }
    }
    let mut order = Shortlist::new(ENOUGH_NOTES);
    for (lane, &note) in (0..).zip(&sweep.notes) {
        if board.candidates(note.cell).len() > 1 {
            order.offer(usize::MAX - sweep.reach(lane) - usize::from(bonus[usize::from(lane)]), note);
        }
    }

    let mut proofs = Shortlist::new(BEST_FEW);
    for (tries, mut allowance) in ROUNDS {
        let mut spent = 0;
        for &note in order.items().take(tries) {
            let mut prover = Prover::new(board, Steps::Singles, &sweep.singles);
            prover.assume(note);
            if reach_contradiction(&mut prover, allowance) {
                allowance.lines = allowance.lines.min(prover.len() + prover.len() / 4);
                proofs.offer_by_size(by_contradiction(&prover, Strategy::Trial, note));
            }
            spent += prover.len();
            if spent > PATIENCE && proofs.lowest_cost().is_some() {
                break;
            }
        }
        if proofs.lowest_cost().is_some() {
            break;
        }
    }
    if proofs.lowest_cost().is_none()
        && let Some(proof) = last_note(board)
    {
        proofs.offer_by_size(proof);
    }
    proofs.report(findings)
}

/// Refutes notes under the open assumptions until those fail. Gives up if they fill the grid, or past the allowance.
fn reach_contradiction(prover: &mut Prover, allowance: Allowance) -> bool {
    while !prover.follow(None) {
        if prover.state.open.is_empty() || prover.len() > allowance.lines {
            return false;
        }
        let notes = next_assumptions(&prover.state.board, prover.state.open, allowance.goes_deep);
        if notes.is_empty() {
            return false;
        }
        for note in notes {
            let scope = prover.assume(note);
            if !reach_contradiction(prover, allowance) {
                return false;
            }
            prover.refute(scope);
        }
    }
    true
}

/// The notes to refute next: all but one of the house that pays best for the trouble.
fn next_assumptions(board: &Board, open: CellSet, may_go_deep: bool) -> Vec<Candidate> {
    let sweep = Sweep::finished(board, open);
    // What refuting all but one note of a house would gain, for each refutation.
    let (mut best, mut most) = (None, 0);
    // If singles refute nothing, the search goes a level deeper, in a small house whose every note sets off much.
    let (mut deeper, mut strongest) = (None, (0, 0));
    let goes_deep = may_go_deep && !sweep.has_failures();
    for (_, notes) in sweep.houses().filter(|(_, notes)| notes.len() > 1) {
        let (mut survivors, mut survivor) = (0, 0);
        for &lane in notes {
            if !sweep.has_failed(lane) {
                (survivors, survivor) = (survivors + 1, lane);
            }
        }
        if survivors <= 1 {
            let worth = if survivors == 0 { 10_000 } else { 10 * sweep.reach(survivor) } / (notes.len() - 1);
            if worth > most {
                (best, most) = (Some(notes), worth);
            }
        } else if goes_deep && 9 - notes.len() >= strongest.0 {
            let strength = (9 - notes.len(), sweep.reach(notes[0]).min(sweep.reach(notes[1])));
            if strength > strongest {
                (deeper, strongest) = (Some(notes[0]), strength);
            }
        }
    }

    let mut chosen = Vec::new();
    for (lane, &note) in (0..).zip(&sweep.notes) {
        // Where no refutation places a digit, take them all: together they may.
        let is_in_house = |notes: &[u16]| chosen.len() + 1 < notes.len() && notes.binary_search(&lane).is_ok();
        if deeper == Some(lane) || sweep.has_failed(lane) && best.is_none_or(is_in_house) {
            chosen.push(note);
        }
    }
    chosen
}

/// When no note is false, there is still a digit to place: without it, its cell would be empty.
fn last_note(board: &Board) -> Option<Deduction> {
    let note = |cell| Some(Candidate::new(cell, board.candidates(cell).single()?));
    let note = board.empty_cells().iter().find_map(note)?;
    let mut evidence = Evidence::default();
    evidence.add_note(Role::AssumedOff, note, UnitSet::EMPTY);
    evidence.add(House::Cell(note.cell).to_part(Role::Contradiction, board));
    Some(Deduction { placements: vec![note], ..evidence.conclude(Strategy::Trial, 3, &NoteSet::default()) })
}
