//! The two shapes of a proof.

use super::constraint::Constraint;
use super::laws::OpenLaw;
use super::prover::{Prover, Steps};
use crate::strategies::prelude::*;

/// How many proofs are offered when all are wanted.
pub(super) const BEST_FEW: usize = 5;
/// How many promising proofs are written out to find the shortest.
pub(super) const DRAFTS: usize = 16;

/// The proof that `note`, the prover's first assumption, is false.
pub(super) fn by_contradiction<L: Layout>(
    prover: &Prover<L>,
    strategy: Strategy,
    note: CandidateOf<L>,
) -> DeductionOf<L> {
    let mut evidence = Evidence::new();
    prover.write(&mut evidence);
    evidence.conclude(strategy, ProofForm::Contradiction, &NoteSet::of(note.digit, L::Cells::only(note.cell)))
}

/// The proof that each note of `constraint` rules out `target`, unless a case contradicts itself on the way,
/// or only a law rules the target out.
pub(super) fn by_cases<L: Layout>(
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
