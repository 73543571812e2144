//! What one cage says about its own cells, and about those that see it.
//!
//! Parts: the sum, and then but for a last cell its combinations. A digit that the cage must hold follows as a `Base`
//! with its places. A digit that is locked into the cage follows as a `Cover`, with the unit and its places there.

use super::filling::union;
use super::sum::Sum;
use crate::strategies::prelude::*;

/// A cage's only empty cell takes what is left of the sum.
///
#[doc = example!()]
/// let board = board(&[(7, &[0])], &[]);
/// let step = CageLastCell.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "7 in r1c1");
/// ```
pub(in crate::strategies) fn last_cell<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for cage in board.layout().cages().filter(|&cage| board.empty_in(cage).len() == 1) {
        if let Some(step) = fill_only_cell(board, Strategy::CageLastCell, &Sum::of_cage(board, cage)) {
            findings.add(step)?;
        }
    }
    ControlFlow::Continue(())
}

/// The step that gives a sum's one open cell the total.
pub(super) fn fill_only_cell<L: Layout>(
    board: &BoardOf<L>,
    strategy: Strategy,
    sum: &Sum<L>,
) -> Option<DeductionOf<L>> {
    let note = CandidateOf::new(sum.open.first()?, DigitOf::new(sum.total.try_into().ok()?)?);
    board.has(note).then(|| DeductionOf::placing(strategy, note, &sum.parts(board, &[])))
}

/// A digit is in none of the combinations that a cage's sum allows. Cages with few combinations come first.
///
#[doc = example!()]
/// // Two cells that make 10 are 1+9, 2+8, 3+7 or 4+6.
/// let board = board(&[(10, &[0, 1])], &[]);
/// let step = CageSum.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.removals), "5 in r1c1, 5 in r1c2");
/// ```
pub(in crate::strategies) fn by_sum<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let layout = board.layout();
    let mut found = Vec::new();
    for cage in layout.cages().filter(|&cage| board.empty_in(cage).len() > 1) {
        let (mut placed, mut notes) = (DigitSetOf::EMPTY, DigitSetOf::EMPTY);
        for &cell in layout.members(cage) {
            placed |= board.values().digit_in(cell).map_or(DigitSetOf::EMPTY, DigitSetOf::only);
            notes |= board.candidates(cell);
        }
        let fitting = layout.combinations(cage).iter().filter(|digits| placed.is_subset_of(**digits));
        let (count, unused) = fitting.fold((0, notes), |(count, unused), &digits| (count + 1, unused - digits));
        if count > 0 && !unused.is_empty() {
            found.insert(found.partition_point(|&(other, _, _)| other <= count), (count, cage, unused));
        }
    }
    for (_, cage, unused) in found {
        let sum = Sum::of_cage(board, cage);
        let combinations = sum.combinations_among((layout.all_digits() - sum.placed_digits(board)).bits());
        let removals = board.candidates_among(sum.open, unused);
        findings.add(DeductionOf::removing(Strategy::CageSum, removals, &sum.parts(board, &combinations)))?;
    }
    ControlFlow::Continue(())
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
    for sum in Sum::cages(board) {
        if let Some((step, in_use)) = drop_unused(board, Strategy::CageCombinations, &sum) {
            let is_misplaced = step.removals.iter().any(|note| in_use.contains(note.digit));
            findings.add(step.with_form(if is_misplaced {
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
    let used = sum.used_by(&notes, &sum.combinations_among(union(&notes)));
    (used != notes && used[0] != 0).then(|| {
        let parts = sum.parts(board, &sum.combinations(&notes));
        (DeductionOf::removing(strategy, sum.removals(board, &used), &parts), DigitSetOf::from_bits(union(&used)))
    })
}

/// A digit is in every combination of a cage, so no cell that sees all its places there can take it.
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
    for sum in Sum::all_cages(board) {
        let combinations = sum.combinations(&sum.notes(board));
        let needed = combinations.iter().copied().reduce(|needed, digits| needed & digits);
        for digit in DigitSetOf::from_bits(needed.unwrap_or(0)) {
            let (places, digits) = (board.places(digit) & sum.open, DigitSetOf::only(digit));
            let parts = || {
                let mut parts = sum.parts(board, &combinations);
                parts.push(PartOf::new(Role::Base, places, digits, L::Units::EMPTY));
                parts
            };
            if let Some(cell) = places.single() {
                let step = DeductionOf::placing(Strategy::CageDigit, CandidateOf::new(cell, digit), &parts());
                findings.add(step.with_form(CageDigitForm::Placing))?;
            } else {
                let removals = board.candidates_among(board.layout().common_peers(places), digits);
                findings.add_removing(removals, |removals| {
                    DeductionOf::removing(Strategy::CageDigit, removals, &parts())
                })?;
            }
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
    for sum in Sum::all_cages(board) {
        let notes = sum.notes(board);
        let units: L::Units = sum.open.iter().flat_map(|cell| layout.units_of(cell).iter().copied()).collect();
        for unit in units {
            let inside = layout.cells_in(unit) & sum.open;
            if inside.len() < 2 {
                continue;
            }
            for digit in board.digits_in(inside) - board.digits_in(board.empty_in(unit) - inside) {
                let mut combinations = sum.combinations(&notes);
                let before = sum.used_by(&notes, &combinations);
                let narrowed = sum.without(notes, digit, sum.open - inside);
                combinations = sum.combinations(&narrowed);
                combinations.retain(|digits| digits >> digit.index() & 1 == 1);
                let used = sum.used_by(&narrowed, &combinations);
                if used != before && !combinations.is_empty() {
                    let mut parts = sum.parts(board, &combinations);
                    let places = board.places_in(unit, digit);
                    parts.push(PartOf::new(Role::Cover, places, DigitSetOf::only(digit), L::Units::only(unit)));
                    findings.add(DeductionOf::removing(Strategy::LockedInCage, sum.removals(board, &used), &parts))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
