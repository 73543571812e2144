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
//!
//! Variant 0 is a proof by contradiction, which removes its first note. Variants 1 and 2 are proofs by cases: a
//! `Pivot` holds the notes of a cell (1) or of a digit in a unit (2), each is assumed in turn, and each case ends on a
//! true note that rules out the removals. Variant 3 places a note: `AssumedOff`, it leaves its cell empty.

mod chain;
mod house;
mod net;
mod prover;
mod sweep;
mod trial;

pub(super) use chain::chain;
use house::House;
pub(super) use net::net;
pub(crate) use net::remove_refuted;
use prover::{Prover, Steps};
use sweep::Sweep;
pub(super) use trial::trial;

use super::toolkit::{Evidence, NoteSet};
use super::{Deduction, Role, Strategy};
use crate::grid::{Board, Candidate, CellSet};

/// How many proofs are offered when all are wanted.
const BEST_FEW: usize = 5;
/// How many promising proofs are written out to find the shortest.
const DRAFTS: usize = 16;

/// The proof that `note`, the prover's first assumption, is false.
fn by_contradiction(prover: &Prover, strategy: Strategy, note: Candidate) -> Deduction {
    let mut evidence = Evidence::default();
    prover.write(&mut evidence);
    evidence.conclude(strategy, 0, &NoteSet::of(note.digit, CellSet::only(note.cell)))
}

/// The proof that each note of `house` rules out `target`, unless a case contradicts itself on the way.
fn by_cases(board: &Board, strategy: Strategy, house: House, target: Candidate) -> Option<Deduction> {
    let mut evidence = Evidence::default();
    evidence.add(house.to_part(Role::Pivot, board));
    let steps = if strategy == Strategy::ForcingNet { Steps::Singles } else { Steps::StrongLinks };
    let mut removals: Option<NoteSet> = None;
    for case in house.notes(board) {
        let mut prover = Prover::new(board, steps, &[]);
        prover.assume(case);
        if !prover.follow(Some(target)) {
            return None;
        }
        let rivals = NoteSet::rivals(board, prover.write(&mut evidence)?);
        removals.get_or_insert(rivals).keep_only(&rivals);
    }
    Some(evidence.conclude(strategy, if matches!(house, House::Cell(_)) { 1 } else { 2 }, &removals?))
}
