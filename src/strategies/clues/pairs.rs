//! Clues about one cell, and about two: a digit can stand only where the other cell has a partner for it.
//!
//! Parts: the clue, and then for each direction what one cell holds and a `Cover` with what the other therefore may.
//! For unmarked neighbours the `Cover` has what they may not, and so it has for digits that never have a partner.
//! A direction may instead be the partners that are `RuledOut` in one cell, and the digits that are `Off` in the other.

use super::moves::*;
use crate::bits::bits;

/// What the other cell of a pair may hold, if the one at `place` holds one of `digits`.
pub(super) fn partners<L: Layout>(layout: &L, rule: &Constraint<L>, place: usize, digits: u16) -> u16 {
    let Law::Pair(relation) = &rule.law else { return 0 };
    let differ = u16::from(layout.sees(rule.cells[0], rule.cells[1]));
    bits(digits).fold(0, |all, digit| all | relation.table(place)[digit] & !(differ << digit))
}

/// Whether it is a pair in which each note has a partner. Most are, and they need no further look.
pub(super) fn is_settled<L: Layout>(board: &BoardOf<L>, rule: &Constraint<L>) -> bool {
    let has_partners = |place: usize| {
        let [own, other] = [place, 1 - place].map(|at| held(board, rule.cells[at]));
        other & !partners(board.layout(), rule, place, own) == 0
    };
    matches!(rule.law, Law::Pair(_)) && has_partners(0) && has_partners(1)
}

pub(super) fn direction<L: Layout>(
    board: &BoardOf<L>,
    rule: &Constraint<L>,
    place: usize,
    digits: u16,
) -> [PartOf<L>; 2] {
    let allowed = partners(board.layout(), rule, place, digits);
    [holding(board, rule.cells[place], digits), cell_part(Role::Cover, rule.cells[1 - place], allowed)]
}

/// From the cell with the fewer notes, if the other has no partner for any of them.
pub(super) fn why_broken<L: Layout>(board: &BoardOf<L>, rule: &Constraint<L>, notes: &[u16]) -> Option<Vec<PartOf<L>>> {
    let place = usize::from(notes[1].count_ones() < notes[0].count_ones());
    (partners(board.layout(), rule, place, notes[place]) & notes[1 - place] == 0).then(|| {
        let [from, to] = direction(board, rule, place, notes[place]);
        vec![clue_part(board.layout(), rule), from, to, holding(board, rule.cells[1 - place], notes[1 - place])]
    })
}

/// A clue allows its cells only some digits. Parts: the clue, and a `Cover` with those digits.
pub(in crate::strategies) fn odd_even<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut moves = Moves::new(Strategy::OddEven);
    for rules in unfinished(board, findings, Needs::OddEven).chunk_by(|one, other| one.source == other.source) {
        let Law::Digits(allowed) = rules[0].law else { continue };
        let mut lost = NoteSet::new();
        let losers = rules.iter().map(|rule| rule.cells[0]).filter(|&cell| keep(board, &mut lost, cell, allowed));
        let cover = part(Role::Cover, losers.collect(), allowed & board.layout().all_digits().bits());
        moves.remove(0, &lost, &[clue_part(board.layout(), rules[0]), cover]);
    }
    moves.report(findings)
}

/// What a pair allows beside a filled cell, or whatever the other cell holds.
pub(in crate::strategies) fn plain<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::CluePartner));
    for rules in unfinished(board, findings, Needs::Pairs).chunk_by(|one, other| one.source == other.source) {
        let (mut lonely, mut parts) = (NoteSet::new(), vec![clue_part(layout, rules[0])]);
        for (rule, place) in rules.iter().flat_map(|rule| [(rule, 0), (rule, 1)]) {
            let (cell, mut lost) = (rule.cells[1 - place], NoteSet::new());
            if let Some(digit) = board.values().digit_in(rule.cells[place]) {
                let [from, to] = direction(board, rule, place, 1 << digit.index());
                keep(board, &mut lost, cell, to.digits.bits());
                moves.remove(PartnerForm::BesideDigit.into(), &lost, &[parts[0], from, to]);
            }
            let ever = partners(layout, rule, place, layout.all_digits().bits());
            if keep(board, &mut lonely, cell, ever) {
                let never = cell_part(Role::Cover, cell, layout.all_digits().bits() & !ever);
                match parts.iter_mut().find(|part| part.digits == never.digits) {
                    Some(alike) => alike.cells.insert(cell),
                    None => parts.push(never),
                }
            }
        }
        moves.remove(PartnerForm::Never.into(), &lonely, &parts);
    }
    moves.report(findings)
}

/// What each cell's notes leave the other.
pub(in crate::strategies) fn by_notes<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for rule in unfinished(board, findings, Needs::Pairs) {
        let (notes, mut lost, mut parts) = (rule.notes(board), NoteSet::new(), vec![clue_part(board.layout(), rule)]);
        for place in 0..2 {
            if keep(board, &mut lost, rule.cells[1 - place], partners(board.layout(), rule, place, notes[place])) {
                let [from, to] = direction(board, rule, place, notes[place]);
                let lonely = notes[1 - place] & !to.digits.bits();
                let wanted = partners(board.layout(), rule, 1 - place, lonely);
                // Whichever way names fewer digits.
                parts.extend(
                    match wanted != 0 && wanted.count_ones() + lonely.count_ones() < notes[place].count_ones() {
                        true => [part(Role::RuledOut, from.cells, wanted), part(Role::Off, to.cells, lonely)],
                        false => [from, to],
                    },
                );
            }
        }
        if parts.len() > 1 {
            findings.add(DeductionOf::removing(Strategy::NoPartner, lost.to_vec(), &parts))?;
        }
    }
    ControlFlow::Continue(())
}

/// What a cell takes from all its neighbours that lack one kind of mark. It has a `Cover` for each set of digits.
pub(in crate::strategies) fn unmarked<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut moves) = (board.layout(), Moves::new(Strategy::NoMark));
    let mut found: Vec<(_, _, Vec<PartOf<L>>)> = Vec::new();
    for rule in unfinished(board, findings, Needs::Unmarked) {
        for place in 0..2 {
            let (cell, other) = (rule.cells[place], rule.cells[1 - place]);
            let own = held(board, cell);
            let allowed = partners(layout, rule, place, own);
            if board.candidates(other).bits() & !allowed == 0 {
                continue;
            }
            let known =
                found.iter().position(|(source, _, parts)| *source == rule.source && parts[1].cells.contains(cell));
            let at = known.unwrap_or_else(|| {
                found.push((rule.source, NoteSet::new(), vec![clue_part(layout, rule), holding(board, cell, own)]));
                found.len() - 1
            });
            let (_, lost, parts) = &mut found[at];
            keep(board, lost, other, allowed);
            parts[0].cells.insert(other);
            // A filled cell's own digit has left its neighbours long ago.
            let spared = if parts[1].role == Role::Blocker { own } else { 0 };
            let barred = cell_part(Role::Cover, other, layout.all_digits().bits() & !allowed & !spared);
            match parts[2..].iter_mut().find(|part| part.digits == barred.digits) {
                Some(alike) => alike.cells.insert(other),
                None => parts.push(barred),
            }
        }
    }
    found.iter().for_each(|(_, lost, parts)| moves.remove(0, lost, parts));
    moves.report(findings)
}
