use super::constraint::Constraint;
use super::proofs::{BEST_FEW, DRAFTS, by_cases};
use super::sweep::Sweep;
use crate::strategies::prelude::*;

/// Every note of a cell, or every place for a digit in a unit, starts a chain that rules out the same note.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     2 6 5   9 . 3   o o .
///     . 1 .   . . 8   5 2 9
///     . 9 .   . 2 5   3 x 6
///
///     4 8 1   7 3 9   6 5 2
///     5 3 6   2 4 1   8 9 7
///     9 7 2   8 5 6   1 3 4
///
///     6 . 9   . . 7   . . .
///     1 . 7   . . 4   . . .
///     . 4 .   5 . 2   . . 1
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::ForcingChain.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "4 in r3c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(crate) fn chain<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    // Read backwards, those chains lead from that note to each of the constraint's: so its lane empties the constraint.
    let mut sweep = Sweep::new(board, board.empty_cells(), Vec::new());
    let mut history = Vec::new();
    let mut drafts = Shortlist::new(DRAFTS);
    let mut grows = !sweep.notes.is_empty();
    // Cases whose longest chain is still to come are no shorter in all than that chain.
    for links in 1.. {
        if !grows || drafts.lowest_cost().is_some_and(|cost| cost <= links + 1) {
            break;
        }
        grows = sweep.follow_links();
        history.extend(sweep.verdicts().iter().map(|verdict| verdict.off));
        offer_emptied_constraints(&sweep, &history, &mut drafts);
    }
    let proofs = drafts
        .items()
        .filter_map(|&(constraint, target)| by_cases(board, &[], Strategy::ForcingChain, constraint, target));
    proofs.take(BEST_FEW).try_for_each(|proof| findings.add(proof))
}

/// Offers each constraint that the latest round has emptied, with the note whose lane did it, at the length of all its
/// chains. `history` has a table for each round, laid out like the sweep's verdicts, of the lanes in which a note is off.
fn offer_emptied_constraints<L: Layout>(
    sweep: &Sweep<L>,
    history: &[Lanes],
    drafts: &mut Shortlist<(Constraint<L>, CandidateOf<L>)>,
) {
    let table_size = sweep.verdicts().len();
    let latest = history.len() - table_size;
    for (batch, row) in (0..table_size).step_by(sweep.notes.len()).enumerate() {
        for (constraint, notes) in sweep.constraints().filter(|(_, notes)| notes.len() > 1) {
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
                    drafts.offer(notes.iter().map(length).sum(), (constraint, sweep.notes[target]));
                }
            }
        }
    }
}
