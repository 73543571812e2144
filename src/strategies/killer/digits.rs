//! Steps from a cage's sum straight to a digit. A player needs no notes for them.

use super::cages::unused_by_sum;
use super::listing::{Kind, lowest_first, sums};
use super::sum::{Sum, cages};
use crate::strategies::prelude::*;

/// The most open cells of a cage single, and the most cages of a hidden one, that a player holds in mind.
const MOST_CELLS: usize = 4;
const MOST_CAGES: usize = 4;

/// A cage's only empty cell takes what is left of the sum.
///
#[doc = example!()]
/// let board = board(&[(7, &[0])], &[]);
/// let step = CageLastCell.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "7 in r1c1");
/// ```
pub(in crate::strategies) fn last_cell<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for cage in cages(board.layout()).filter(|cage| (cage.set & board.empty_cells()).len() == 1) {
        if let Some(step) = Sum::of_cage(board, cage).and_then(|sum| fill_only_cell(board, Strategy::CageLastCell, &sum)) {
            findings.add(step)?;
        }
    }
    ControlFlow::Continue(())
}

/// The step that gives a sum's one open cell the total.
pub(super) fn fill_only_cell<L: Layout>(board: &BoardOf<L>, strategy: Strategy, sum: &Sum<L>) -> Option<DeductionOf<L>> {
    let value = sum.total / i32::from(sum.weights[0]);
    let note = CandidateOf::new(sum.open.first()?, DigitOf::new(value.try_into().ok()?)?);
    board.has(note).then(|| DeductionOf::placing(strategy, note, &sum.parts(board, &[])))
}

/// Every way to make a cage's sum puts the same digit in one of its cells.
///
#[doc = example!()]
/// // Two cells that make 16 are 7+9, and the first sees a 7.
/// let board = board(&[(16, &[0, 1]), (7, &[72])], &[CageLastCell]);
/// let step = CageSingle.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "9 in r1c1");
/// ```
pub(in crate::strategies) fn single<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut steps = Vec::new();
    for sum in sums(board, &[Kind::Cage], findings.changed.cells).iter().filter(|sum| sum.open.len() <= MOST_CELLS) {
        let notes = sum.notes(board);
        let combinations = sum.combinations(board, &notes);
        let used = sum.used_by(&notes, &combinations);
        for (at, cell) in sum.open.iter().enumerate().filter(|&(at, _)| used[at] != notes[at]) {
            let Some(digit) = DigitSetOf::from_bits(used[at]).single() else { continue };
            let (mut parts, mut lost) = (sum.parts(board, &combinations), [0; 16]);
            let with_notes = |cell| PartOf::new(Role::Wing, L::Cells::only(cell), board.candidates(cell), Set::EMPTY);
            parts.extend(sum.open.iter().map(with_notes));
            lost[at] = notes[at] & !used[at];
            sum.tell_misplaced(&notes, &combinations, &lost, &mut parts);
            steps.push(DeductionOf::placing(Strategy::CageSingle, CandidateOf::new(cell, digit), &parts));
        }
    }
    add_easiest_first(steps, findings)
}

/// All but one of a unit's places for a digit lie in cages whose sums can't be made with it.
///
#[doc = example!()]
/// // Four cells that make 11 or 14 have no 9, so box 1 has it in its last cell.
/// let board = board(&[(11, &[0, 1, 2, 3]), (14, &[9, 10, 11, 12]), (7, &[18, 19])], &[]);
/// let step = CageHiddenSingle.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "9 in r3c3");
/// ```
pub(in crate::strategies) fn hidden_single<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, mut steps) = (board.layout(), Vec::new());
    let mut barred = [L::Cells::EMPTY; 16];
    for cage in cages(layout) {
        unused_by_sum(board, cage).1.iter().for_each(|digit| barred[digit.index()] |= cage.set);
    }
    for unit in layout.units_blocks_first() {
        for digit in layout.digits() {
            let (places, digits) = (board.places_in(unit, digit), DigitSetOf::only(digit));
            let others = places & barred[digit.index()];
            let Some(cell) = (places - others).single().filter(|_| !others.is_empty()) else { continue };
            let in_the_way = sums(board, &[Kind::Cage], others);
            if in_the_way.len() <= MOST_CAGES {
                let base = PartOf::new(Role::Base, L::Cells::only(cell), digits, L::Units::only(unit));
                let mut parts = vec![base, PartOf::new(Role::Off, others, digits, Set::EMPTY)];
                in_the_way.iter().for_each(|sum| parts.append(&mut sum.plain_parts(board)));
                steps.push(DeductionOf::placing(Strategy::CageHiddenSingle, CandidateOf::new(cell, digit), &parts));
            }
        }
    }
    add_easiest_first(steps, findings)
}

fn add_easiest_first<L: Layout>(steps: Vec<DeductionOf<L>>, findings: &mut Findings<L>) -> ControlFlow<()> {
    lowest_first(steps, &DeductionOf::tenths).into_iter().try_for_each(|step| findings.add(step))
}
