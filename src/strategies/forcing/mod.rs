//! The last resorts, whose evidence is a proof.
//!
//! The parts are the proof's lines, one note each, in an order in which they follow from the board:
//!
//! | Role | Why it holds | Its unit |
//! | --- | --- | --- |
//! | `AssumedOn` | It opens an assumption | none |
//! | `Off` | A weak link from a true note | the one that they share, or none for a cell |
//! | `On` | Strong links from all the other notes of its cell or unit | that unit, or none for a cell |
//! | `Contradiction` | All its notes, those of a cell or of a digit in a unit, are off | that unit, or none |
//! | `Off` just after a `Contradiction` | It closes the innermost assumption, as false | none |
//! | `Off`, with a number | A cage or clue has no room for it, given the lines that have weak links to it | that one |
//! | `Contradiction`, with a number | Likewise the cage or clue can't be kept | that one |
//!
//! Two neighbours that lack a mark have no unit, and the line's number is the kind of that mark. Two peers by a knight's
//! or a king's move have none either. A trial also uses the hidden sums of the rule of 45, which come after the last
//! line. A line that rests on one has no unit, and one more weak link, from the sum's first part.
//!
//! The [`ProofForm`] says what it proves. A proof by contradiction removes its first note. In a proof by cases a
//! `Pivot` holds the notes of a cell or of a digit in a unit, each is assumed in turn, and each case ends on a true note
//! that rules out the removals. The last form places a note: `AssumedOff`, it leaves its cell empty.

mod chain;
mod constraint;
mod laws;
mod net;
mod prover;
mod sweep;
mod trial;
mod write_up;

use crate::strategies::prelude::*;
pub(super) use chain::chain;
use constraint::Constraint;
use laws::OpenLaw;
pub(super) use net::net;
pub(crate) use net::remove_refuted;
use prover::{Prover, Steps};
use sweep::Sweep;
pub(super) use trial::trial;

/// How many proofs are offered when all are wanted.
const BEST_FEW: usize = 5;
/// How many promising proofs are written out to find the shortest.
const DRAFTS: usize = 16;

/// The proof that `note`, the prover's first assumption, is false.
fn by_contradiction<L: Layout>(prover: &Prover<L>, strategy: Strategy, note: CandidateOf<L>) -> DeductionOf<L> {
    let mut evidence = Evidence::new();
    prover.write(&mut evidence);
    evidence.conclude(strategy, ProofForm::Contradiction, &NoteSet::of(note.digit, L::Cells::only(note.cell)))
}

/// The proof that each note of `constraint` rules out `target`, unless a case contradicts itself on the way,
/// or only a law rules the target out.
fn by_cases<L: Layout>(
    board: &BoardOf<L>,
    laws: &[OpenLaw<L>],
    strategy: Strategy,
    constraint: Constraint<L>,
    target: CandidateOf<L>,
) -> Option<DeductionOf<L>> {
    let mut evidence = Evidence::new();
    evidence.add(constraint.to_part(Role::Pivot, board));
    let steps = if strategy == Strategy::ForcingNet { Steps::Singles } else { Steps::StrongLinks };
    let mut removals: Option<NoteSet<L>> = None;
    for case in constraint.notes(board) {
        let mut prover = Prover::new(board, steps, &[], laws);
        prover.assume(case);
        if !prover.follow(Some(target)) {
            return None;
        }
        let rivals = NoteSet::rivals(board, prover.write(&mut evidence)?);
        removals.get_or_insert_with(|| rivals.clone()).keep_only(&rivals);
    }
    let form = if matches!(constraint, Constraint::Cell(_)) { ProofForm::CellCases } else { ProofForm::UnitCases };
    Some(evidence.conclude(strategy, form, &removals?))
}
