//! A digit that a clue can't do without. It goes in its only place there, or leaves the cells that see all its places.
//!
//! Parts: a pair has the clue and a `Set` for each two digits that it can hold, and a renban its runs. A sum has the move
//! that would break it without the digit. Last comes a `Wing` with the digit's places.

use super::broken::why_broken;
use super::moves::*;
use super::{pairs, runs};
use crate::bits::bits;

pub(in crate::strategies) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::ClueDigit));
    for rule in unfinished(board, findings, Needs::Clues).into_iter().filter(|rule| rule.group().is_some()) {
        let notes = rule.notes(board);
        let listed = match rule.law {
            Law::Pair(_) => Some(list_pairs(board, rule, &notes)),
            Law::Run => Some(runs::list(board, rule, &notes)).map(|runs| (MoveForm::Run, runs.all, runs.parts)),
            _ => None,
        };
        for digit in board.digits_in(rule.set) {
            let (places, bit) = (board.places(digit) & rule.set, 1 << digit.index());
            let losers = layout.common_peers(places) & board.places(digit);
            let only_place = places.single().filter(|&cell| board.candidates(cell).len() > 1);
            if board.placed(digit).intersects(rule.set) || only_place.is_none() && losers.is_empty() {
                continue;
            }
            let why = match &listed {
                Some((form, needed, parts)) => (needed & bit != 0).then(|| (*form, parts.clone())),
                None => why_broken(board, rule, &notes.iter().map(|own| own & !bit).collect::<Vec<_>>()),
            };
            let Some((form, mut parts)) = why else { continue };
            parts.push(part(Role::Wing, places, bit));
            match only_place {
                Some(cell) => moves.place(form.into(), cell, bit, &parts),
                None => moves.remove(form.into(), &NoteSet::of(digit, losers), &parts),
            }
        }
    }
    moves.report(findings)
}

/// The digits that are in every pair that the notes allow, and the parts that list those pairs.
fn list_pairs<L: Layout>(board: &BoardOf<L>, rule: &Constraint<L>, notes: &[u16]) -> (MoveForm, u16, Vec<PartOf<L>>) {
    let (mut needed, mut parts) = (u16::MAX, vec![clue_part(board.layout(), rule)]);
    for first in bits(notes[0]) {
        for second in bits(pairs::partners(board.layout(), rule, 0, 1 << first) & notes[1]) {
            let pair = part(Role::Set, rule.set, 1 << first | 1 << second);
            needed &= pair.digits.bits();
            if needed != 0 && !parts.contains(&pair) {
                parts.push(pair);
            }
        }
    }
    (MoveForm::Pair, needed, parts)
}
