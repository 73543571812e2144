use super::constraint::Constraint;
use super::laws::{OpenLaw, tell_hidden_laws};
use super::proofs::{BEST_FEW, by_contradiction};
use super::prover::{Prover, Steps};
use super::sweep::Sweep;
use crate::strategies::killer::hidden_sums;
use crate::strategies::prelude::*;

/// What a proof may take before it is set aside in the hope of an easier note.
#[derive(Clone, Copy)]
struct Allowance {
    /// Lines, whether the proof comes to use them or not.
    lines: usize,
    /// Whether an inner assumption may have others inside it.
    goes_deep: bool,
}

/// A trial that had several times this much work gives up with this much left. The tutor is then stuck on the puzzle,
/// which a caller can tell from a bound that was too tight for a fair try. The standard grid is never stuck.
pub(crate) const WORK_IN_RESERVE: u32 = 100_000;

/// Links name their parts in 16 bits.
const MOST_PARTS: usize = 1 << 16;

/// How many of the most promising notes compete for the shortest proof, and on what terms. A round is needed only
/// if those before it found nothing, and on the standard grid the last can't fail.
const ROUNDS: [(usize, Allowance); 3] = [
    (17, Allowance { lines: 600, goes_deep: true }),
    (usize::MAX, Allowance { lines: 2500, goes_deep: false }),
    (usize::MAX, Allowance { lines: 1 << 20, goes_deep: true }),
];
/// The lines after which the search settles for the proofs that it has. This bounds the time for a hint.
const PATIENCE: usize = 8000;

/// Assumes a note and follows it to a contradiction, with as many assumptions inside as it takes.
///
/// Any false note can be refuted so. Which notes are false is not known: a true one is given up when it fills the grid.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     5 1 8   9 2 4   7 6 3
///     3 4 2   5 6 7   9 1 8
///     . 6 .   8 3 1   4 5 2
///
///     8 9 .   x . .   1 4 5
///     . 2 .   . . .   3 9 6
///     . 3 .   . . 9   2 8 7
///
///     6 7 .   . . .   5 3 .
///     . 8 3   . 9 5   6 . .
///     . 5 4   . . .   8 . .
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::Trial.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "6 in r4c4");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(crate) fn trial<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let hidden = if L::IS_STANDARD { Vec::new() } else { hidden_sums(board) };
    let sweep = Sweep::finished(board, board.empty_cells(), OpenLaw::all(board, &hidden));

    // A note that sets off much is quick to refute. With one solution, more notes than cells must include a false one.
    let mut order = Shortlist::new(board.layout().size().pow(2) + 1);
    for (lane, &note) in (0..).zip(&sweep.notes) {
        if board.candidates(note.cell).len() > 1 {
            order.offer(usize::MAX - sweep.reach(lane), note);
        }
    }

    let may_give_up = !L::IS_STANDARD && board.layout().work_left() >= 5 * WORK_IN_RESERVE;
    let reserve = if may_give_up { WORK_IN_RESERVE } else { 0 };
    let mut proofs = Shortlist::new(BEST_FEW);
    for (tries, mut allowance) in ROUNDS {
        let mut spent = 0;
        for &note in order.items().take(tries).take_while(|_| board.layout().work_left() > reserve) {
            let mut prover = Prover::new(board, Steps::Singles, &sweep.singles, &sweep.laws);
            prover.assume(note);
            if reach_contradiction(&mut prover, allowance, reserve) {
                allowance.lines = allowance.lines.min(prover.len() + prover.len() / 4);
                let mut proof = by_contradiction(&prover, Strategy::Trial, note);
                if !hidden.is_empty() {
                    tell_hidden_laws(&hidden, &mut proof);
                }
                if proof.parts.len() <= MOST_PARTS {
                    // False notes are told within the lines that they lead to, so the others make the length.
                    proofs.offer(proof.parts.iter().filter(|part| part.role != Role::Off).count(), proof);
                }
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
fn reach_contradiction<L: Layout>(prover: &mut Prover<L>, allowance: Allowance, reserve: u32) -> bool {
    while !prover.follow(None) {
        if prover.state.open.is_empty() || prover.len() > allowance.lines || prover.root.layout().work_left() <= reserve
        {
            return false;
        }
        let (board, open) = (&prover.state.board, prover.state.open);
        let laws = prover.laws.iter().filter(|_| !L::IS_STANDARD).filter_map(|law| law.narrowed(board, open));
        let sweep = Sweep::finished(board, open, laws.collect());
        let notes = next_assumptions(&sweep, allowance.goes_deep);
        if notes.is_empty() {
            return false;
        }
        for note in notes {
            let scope = prover.assume(note);
            if !reach_contradiction(prover, allowance, reserve) {
                return false;
            }
            prover.refute(scope);
        }
    }
    true
}

/// The notes to refute next: all but one of the constraint that pays best for the trouble.
fn next_assumptions<L: Layout>(sweep: &Sweep<L>, may_go_deep: bool) -> Vec<CandidateOf<L>> {
    // What refuting all but one note of a constraint would gain, for each refutation.
    let (mut best, mut most) = (None, 0);
    // If singles refute nothing, the search goes a level deeper, in a small constraint whose every note sets off much.
    let (mut deeper, mut strongest) = (None, (0, 0));
    let goes_deep = may_go_deep && !sweep.has_failures();
    for (_, notes) in sweep.constraints().filter(|(_, notes)| notes.len() > 1) {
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
        } else if goes_deep && L::SIDE - notes.len() >= strongest.0 {
            let strength = (L::SIDE - notes.len(), sweep.reach(notes[0]).min(sweep.reach(notes[1])));
            if strength > strongest {
                (deeper, strongest) = (Some(notes[0]), strength);
            }
        }
    }

    let mut chosen = Vec::new();
    for (lane, &note) in (0..).zip(&sweep.notes) {
        // Where no refutation places a digit, take them all: together they may.
        let is_in_constraint = |notes: &[u16]| chosen.len() + 1 < notes.len() && notes.binary_search(&lane).is_ok();
        if deeper == Some(lane) || sweep.has_failed(lane) && best.is_none_or(is_in_constraint) {
            chosen.push(note);
        }
    }
    chosen
}

/// When no note is false, there is still a digit to place: without it, its cell would be empty.
fn last_note<L: Layout>(board: &BoardOf<L>) -> Option<DeductionOf<L>> {
    let note = |cell| Some(CandidateOf::new(cell, board.candidates(cell).single()?));
    let note = board.empty_cells().iter().find_map(note)?;
    let mut evidence = Evidence::new();
    evidence.add_note(Role::AssumedOff, note, L::Units::EMPTY);
    evidence.add(Constraint::Cell(note.cell).to_part(Role::Contradiction, board));
    Some(DeductionOf {
        placements: vec![note],
        ..evidence.conclude(Strategy::Trial, ProofForm::LastNote, &NoteSet::new())
    })
}
