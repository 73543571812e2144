use std::ops::ControlFlow;

use super::{BEST_FEW, DRAFTS, House, Sweep, by_cases};
use crate::grid::{Board, Candidate};
use crate::strategies::toolkit::{Lanes, Shortlist};
use crate::strategies::{Findings, Strategy};

/// Every note of a cell, or every place for a digit in a unit, starts a chain that rules out the same note.
pub(crate) fn chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    // Read backwards, those chains lead from that note to each of the house's: so its lane empties the house.
    let mut sweep = Sweep::new(board, board.empty_cells());
    let mut history = Vec::new();
    let mut drafts = Shortlist::new(DRAFTS);
    let mut grows = !sweep.notes.is_empty();
    // Cases whose longest chain is still to come are no shorter in all than that chain.
    for links in 1.. {
        if !grows || drafts.lowest_cost().is_some_and(|cost| cost <= links + 1) {
            break;
        }
        grows = sweep.follow_links();
        history.extend(sweep.claims().iter().map(|claim| claim.off));
        offer_emptied_houses(&sweep, &history, &mut drafts);
    }
    let proofs = drafts.items().filter_map(|&(house, target)| by_cases(board, Strategy::ForcingChain, house, target));
    proofs.take(BEST_FEW).try_for_each(|proof| findings.add(proof))
}

/// Offers each house that the latest round has emptied, with the note whose lane did it, at the length of all its
/// chains. `history` has a table for each round, laid out like the sweep's claims, of the lanes in which a note is off.
fn offer_emptied_houses(sweep: &Sweep, history: &[Lanes], drafts: &mut Shortlist<(House, Candidate)>) {
    let table_size = sweep.claims().len();
    let latest = history.len() - table_size;
    for (batch, row) in (0..table_size).step_by(sweep.notes.len()).enumerate() {
        for (house, notes) in sweep.houses().filter(|(_, notes)| notes.len() > 1) {
            let emptied = |table: usize| {
                notes.iter().fold(Lanes::ALL, |lanes, &note| lanes & history[table + row + usize::from(note)])
            };
            let mut lanes = emptied(latest) - latest.checked_sub(table_size).map_or(Lanes::NONE, emptied);
            while let Some(lane) = lanes.pop() {
                let length = |&note: &u16| {
                    let rounds = history[row + usize::from(note)..].iter().step_by(table_size);
                    1 + rounds.take_while(|off| !off.contains(lane)).count()
                };
                let target = batch * Lanes::COUNT + lane;
                if notes.iter().all(|&note| usize::from(note) != target) {
                    drafts.offer(notes.iter().map(length).sum(), (house, sweep.notes[target]));
                }
            }
        }
    }
}
