//! A renban holds one run of consecutive digits, and what its cells hold rules some runs out.
//!
//! Parts: the clue and the reasons against runs. A reason is what a cell holds, or a `RuledOut` with a digit that no
//! cell can take, or an `Off` with a run whose digits the cells can't share out. Then comes a `Set` for each run left.

use super::moves::*;
use crate::bits::{bits, share_out};
use crate::clues::filling::union;

/// The runs that are left.
pub(super) struct Runs<L: Layout> {
    /// The digits of any of them, and of all.
    pub any: u16,
    pub all: u16,
    pub parts: Vec<PartOf<L>>,
}

pub(super) fn list<L: Layout>(board: &BoardOf<L>, rule: &Constraint<L>, notes: &[u16]) -> Runs<L> {
    board.layout().spend(notes.len().pow(2) as u32 / 32);
    let runs = rule.combinations();
    // Sets of runs are bits, by their places in `runs`.
    let such =
        |test: &dyn Fn(u16) -> bool| runs.iter().rev().fold(0u16, |set, run| set << 1 | u16::from(test(run.bits())));
    let mut reasons = Vec::new();
    for role in [Role::Blocker, Role::Base] {
        for (&cell, &own) in rule.cells.iter().zip(notes) {
            reasons.extend(
                Some((such(&|run| run & own == 0), holding(board, cell, own))).filter(|(_, part)| part.role == role),
            );
        }
    }
    for digit in bits(board.layout().all_digits().bits() & !union(notes)) {
        reasons.push((such(&|run| run >> digit & 1 == 1), part(Role::RuledOut, rule.set, 1 << digit)));
    }
    let mut gone = such(&|run| share_out(notes, run).is_none());
    let mut left = Runs { any: 0, all: u16::MAX, parts: vec![clue_part(board.layout(), rule)] };
    let kept = such(&|_| true) & !gone;
    // The last of the best, in reverse, is the first: a filled cell before any other reason.
    while let Some(&(against, reason)) = reasons
        .iter()
        .rev()
        .filter(|(against, _)| against & gone != 0)
        .max_by_key(|(against, _)| (against & gone).count_ones())
    {
        left.parts.push(reason);
        gone &= !against;
    }
    left.parts.extend(bits(gone).map(|at| part(Role::Off, L::Cells::EMPTY, runs[at].bits())));
    for run in bits(kept).map(|at| runs[at].bits()) {
        left.parts.push(part(Role::Set, L::Cells::EMPTY, run));
        (left.any, left.all) = (left.any | run, left.all & run);
    }
    left
}

/// Digits that are in no run that is left.
pub(in crate::strategies) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut moves = Moves::new(Strategy::RenbanRange);
    for rule in unfinished(board, findings, Needs::Runs) {
        let (runs, mut lost) = (list(board, rule, &rule.notes(board)), NoteSet::new());
        rule.cells.iter().for_each(|&cell| _ = keep(board, &mut lost, cell, runs.any));
        moves.remove(0, &lost, &runs.parts);
    }
    moves.report(findings)
}
