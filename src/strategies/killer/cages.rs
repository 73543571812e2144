//! What one cage says about its own cells, and about those that see it.

use super::listing::{Kind, sums};
use super::sum::{Sum, cages};
use crate::clues::filling::union;
use crate::grid::Constraint;
use crate::strategies::prelude::*;

/// A digit is in none of the combinations that a cage's sum allows. Cages with few combinations come first.
///
#[doc = example!()]
/// // Two cells that make 10 are 1+9, 2+8, 3+7 or 4+6.
/// let board = board(&[(10, &[0, 1])], &[]);
/// let step = CageSum.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "5 in r1c1, 5 in r1c2");
/// ```
pub(in crate::strategies) fn by_sum<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let changed = cages(board.layout()).filter(|cage| cage.set.intersects(findings.changed.cells));
    let found = changed.map(|cage| (cage, unused_by_sum(board, cage))).filter(|(_, (_, unused))| !unused.is_empty());
    let mut found: Vec<_> = found.collect();
    while let Some(next) = (0..found.len()).min_by_key(|&at| found[at].1.0) {
        let (cage, (_, unused)) = found.remove(next);
        let Some(sum) = Sum::of_cage(board, cage) else { continue };
        let removals = board.candidates_among(sum.open, unused);
        findings.add_in_order(DeductionOf::removing(Strategy::CageSum, removals, &sum.plain_parts(board)))?;
    }
    ControlFlow::Continue(())
}

/// How many combinations a cage of several open cells has by its sum alone, and its candidates that are in none.
fn unused_by_sum<L: Layout>(board: &BoardOf<L>, cage: &Constraint<L>) -> (usize, DigitSetOf<L>) {
    let (mut placed, mut notes) = (DigitSetOf::EMPTY, DigitSetOf::EMPTY);
    for &cell in &cage.cells {
        placed |= board.values().digit_in(cell).map_or(DigitSetOf::EMPTY, DigitSetOf::only);
        notes |= board.candidates(cell);
    }
    let fitting = cage.combinations().iter().filter(|digits| placed.is_subset_of(**digits));
    let (count, unused) = fitting.fold((0, notes), |(count, unused), &digits| (count + 1, unused - digits));
    (count, if count > 0 && cage.cells.len() > placed.len() + 1 { unused } else { DigitSetOf::EMPTY })
}

/// A note is part of none of the combinations that a cage's notes can still make.
///
#[doc = example!()]
/// // With a 1 in the row, two cells that make 5 are 2+3.
/// let board = board(&[(5, &[0, 1]), (1, &[8])], &[CageLastCell, CageSum]);
/// let step = CageCombinations.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "4 in r1c1, 4 in r1c2");
/// ```
pub(in crate::strategies) fn by_notes<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for sum in sums(board, &[Kind::Cage], findings.changed.cells) {
        if let Some((step, in_use)) = drop_unused(board, Strategy::CageCombinations, &sum) {
            let is_misplaced = step.removals.iter().any(|note| in_use.contains(note.digit));
            findings.add_in_order(step.with_form(if is_misplaced {
                CombinationForm::Misplaced
            } else {
                CombinationForm::Unused
            }))?;
        }
    }
    ControlFlow::Continue(())
}

/// The step that removes the notes that complete no combination, and the digits that are in some combination.
pub(super) fn drop_unused<L: Layout>(
    board: &BoardOf<L>,
    strategy: Strategy,
    sum: &Sum<L>,
) -> Option<(DeductionOf<L>, DigitSetOf<L>)> {
    let notes = sum.notes(board);
    let combinations = sum.combinations(board, &notes);
    (!combinations.is_empty() && sum.used_by(&notes, &combinations) != notes).then(|| {
        let step = sum.keeping(board, strategy, &notes, &combinations, sum.parts(board, &combinations));
        (step, DigitSetOf::from_bits(union(&combinations)))
    })
}

/// Some digits are in every combination of a cage, so no cell that sees all the places of one there can take it.
///
#[doc = example!()]
/// // Three cells that make 8 are 1+2+5 or 1+3+4, and these lie across two boxes.
/// let board = board(&[(8, &[2, 3, 12])], &[CageSum]);
/// let step = CageDigit.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "1 in r1c5, 1 in r1c6");
/// ```
pub(in crate::strategies) fn needed_digit<L: Layout>(
    board: &BoardOf<L>,
    findings: &mut Findings<L>,
) -> ControlFlow<()> {
    for sum in sums(board, &[Kind::Cage, Kind::Hidden], findings.changed.cells) {
        let combinations = sum.combinations(board, &sum.notes(board));
        let needed = combinations.iter().copied().reduce(|needed, digits| needed & digits);
        let (mut bases, mut removals) = (Vec::<PartOf<L>>::new(), NoteSet::new());
        for digit in DigitSetOf::from_bits(needed.unwrap_or(0)) {
            let base = PartOf::new(Role::Base, board.places(digit) & sum.open, DigitSetOf::only(digit), Set::EMPTY);
            let losers = board.layout().common_peers(base.cells) & board.places(digit);
            if let Some(cell) = base.cells.single() {
                let parts = [sum.parts(board, &combinations), vec![base]].concat();
                let step = DeductionOf::placing(Strategy::CageDigit, CandidateOf::new(cell, digit), &parts);
                findings.add_in_order(step.with_form(CageDigitForm::Placing))?;
            } else if !losers.is_empty() {
                removals.add(digit, losers);
                match bases.iter_mut().find(|other| other.cells == base.cells) {
                    Some(other) => other.digits.insert(digit),
                    None => bases.push(base),
                }
            }
        }
        if !bases.is_empty() {
            let parts = [sum.parts(board, &combinations), bases].concat();
            findings.add_in_order(DeductionOf::removing(Strategy::CageDigit, removals.to_vec(), &parts))?;
        }
    }
    ControlFlow::Continue(())
}

/// All of a unit's places for a digit lie in one cage, which so loses the combinations without it.
///
#[doc = example!()]
/// // Seven cells that make 42 have no 1, so row 1 has it in the other cage, which is then not 2+3+4.
/// let board = board(&[(9, &[0, 1, 9]), (42, &[2, 3, 4, 5, 6, 7, 8])], &[CageSum]);
/// let step = LockedInCage.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "4 in r1c1, 4 in r1c2, 1 in r2c1, 4 in r2c1");
/// ```
pub(in crate::strategies) fn locked_digit<L: Layout>(
    board: &BoardOf<L>,
    findings: &mut Findings<L>,
) -> ControlFlow<()> {
    let layout = board.layout();
    for sum in sums(board, &[Kind::Cage, Kind::Hidden], layout.all_cells()) {
        let (notes, mut units) = (sum.notes(board), [L::Units::EMPTY; 2]);
        for &unit in sum.open.iter().flat_map(|cell| layout.units_of(cell)) {
            // Those that hold one of its cells, and those that hold several.
            units[usize::from(units[0].contains(unit))].insert(unit);
        }
        let mut before = None;
        for unit in units[1] {
            let inside = layout.cells_in(unit) & sum.open;
            for digit in board.digits_in(inside) - board.digits_in(board.empty_in(unit) - inside) {
                let (all, used) = before.get_or_insert_with(|| {
                    let all = sum.combinations(board, &notes);
                    let used = sum.used_by(&notes, &all);
                    (all, used)
                });
                let (narrowed, mut combinations) = (sum.without(notes, digit, sum.open - inside), all.clone());
                combinations.retain(|&digits| digits >> digit.index() & 1 == 1 && sum.can_hold(&narrowed, digits));
                if !combinations.is_empty() && sum.used_by(&narrowed, &combinations) != *used {
                    let mut parts = sum.parts(board, &combinations);
                    let places = board.places_in(unit, digit);
                    parts.push(PartOf::new(Role::Cover, places, DigitSetOf::only(digit), L::Units::only(unit)));
                    let step = sum.keeping(board, Strategy::LockedInCage, &narrowed, &combinations, parts);
                    findings.add_in_order(step)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
