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

mod assumption;
mod house;
mod prover;
mod sweep;
mod trial;

use std::ops::ControlFlow;

pub use assumption::{Assumption, Contradiction, Move, Outcome, try_digit};
use house::House;
use prover::Prover;
use sweep::Sweep;
pub(super) use trial::trial;

use super::chains::{Evidence, Lanes, Notes, Shortlist};
use super::{Deduction, Findings, Role, Strategy};
use crate::grid::{Board, Candidate, CellSet};

/// How many proofs are offered when all are wanted.
const BEST_FEW: usize = 5;
/// How many promising proofs are written out to find the shortest.
const DRAFTS: usize = 16;

/// Every note of a cell, or every place for a digit in a unit, starts a chain that rules out the same note.
pub(super) fn chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    // Read backwards, those chains lead from that note to each of the house's: so its lane empties the house.
    let mut sweep = Sweep::new(board, board.empty_cells());
    let count = sweep.notes.len();
    let mut history = Vec::new();
    let mut drafts = Shortlist::new(DRAFTS);
    let mut grows = count > 0;
    // Cases whose longest chain is still to come are no shorter in all than that chain.
    for links in 1.. {
        if !grows || drafts.lowest_cost().is_some_and(|cost| cost <= links + 1) {
            break;
        }
        grows = sweep.follow_links();
        let before = history.len().checked_sub(sweep.claims().len());
        history.extend(sweep.claims().iter().map(|claim| claim.off));
        for row in (0..sweep.claims().len()).step_by(count) {
            for (house, notes) in sweep.houses().filter(|(_, notes)| notes.len() > 1) {
                let emptied = |table: usize| {
                    notes.iter().fold(Lanes::ALL, |lanes, &note| lanes & history[table + row + usize::from(note)])
                };
                let mut lanes = emptied(history.len() - sweep.claims().len()) - before.map_or(Lanes::NONE, emptied);
                while let Some(lane) = lanes.pop() {
                    let length = |&note: &u16| {
                        let rounds = history[row + usize::from(note)..].iter().step_by(sweep.claims().len());
                        1 + rounds.take_while(|off| !off.contains(lane)).count()
                    };
                    let target = row / count * Lanes::COUNT + lane;
                    if notes.iter().all(|&note| usize::from(note) != target) {
                        drafts.offer(notes.iter().map(length).sum(), (house, sweep.notes[target]));
                    }
                }
            }
        }
    }
    let proofs = drafts.items().filter_map(|&(house, target)| by_cases(board, Strategy::ForcingChain, house, target));
    proofs.take(BEST_FEW).try_for_each(|proof| findings.add(proof))
}

/// Singles lead from a note to a contradiction, or else from every note of a house to the same removal.
pub(super) fn net(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut sweep = Sweep::new(board, board.empty_cells());

    let lanes = 0..sweep.notes.len() as u16;
    let mut failed = Vec::new();
    let mut is_listed = [false; 729];
    let mut goes_on = true;
    // The lanes that fail soonest tend to have the shortest proofs.
    while goes_on && failed.len() < DRAFTS {
        goes_on = sweep.follow_singles();
        for lane in lanes.clone() {
            if sweep.has_failed(lane) && !std::mem::replace(&mut is_listed[usize::from(lane)], true) {
                failed.push(lane);
            }
        }
    }

    let mut proofs = Shortlist::new(BEST_FEW);
    for &lane in failed.iter().take(2 * DRAFTS) {
        let note = sweep.notes[usize::from(lane)];
        let mut prover = Prover::new(board, true, &sweep.singles);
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

/// The proof that `note`, the prover's first assumption, is false.
fn by_contradiction(prover: &Prover, strategy: Strategy, note: Candidate) -> Deduction {
    let mut evidence = Evidence::default();
    prover.write(&mut evidence);
    let mut removals = Notes::default();
    removals.add(note.digit, CellSet::only(note.cell));
    evidence.conclude(strategy, 0, &removals)
}

/// The proof that each note of `house` rules out `target`, unless a case contradicts itself on the way.
fn by_cases(board: &Board, strategy: Strategy, house: House, target: Candidate) -> Option<Deduction> {
    let mut evidence = Evidence::default();
    evidence.add(house.to_part(Role::Pivot, board));

    let mut removals: Option<Notes> = None;
    for case in house.notes(board) {
        let mut prover = Prover::new(board, strategy == Strategy::ForcingNet, &[]);
        prover.assume(case);
        if !prover.follow(Some(target)) {
            return None;
        }
        let rivals = Notes::rivals(board, prover.write(&mut evidence)?);
        removals.get_or_insert(rivals).keep_only(&rivals);
    }
    Some(evidence.conclude(strategy, if matches!(house, House::Cell(_)) { 1 } else { 2 }, &removals?))
}
