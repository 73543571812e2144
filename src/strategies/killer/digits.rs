//! Steps from a cage's sum straight to a digit. A player needs no notes for them.

use super::listing::{Kind, sums};
use super::sum::{Sum, cages};
use crate::bits::bits;
use crate::clues::filling::union;
use crate::strategies::prelude::*;

/// The most open cells of a cage whose candidates a player holds in mind, and the most cages in one step.
const MOST_CELLS: usize = 4;
const MOST_CAGES: usize = 3;

/// A cage's only empty cell takes what is left of the sum.
///
#[doc = example!()]
/// let board = board(&[(7, &[0])], &[]);
/// let step = CageLastCell.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "7 in r1c1");
/// ```
pub(in crate::strategies) fn last_cell<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    for cage in cages(board.layout()).filter(|cage| (cage.set & board.empty_cells()).len() == 1) {
        if let Some(step) =
            Sum::of_cage(board, cage).and_then(|sum| fill_only_cell(board, Strategy::CageLastCell, &sum))
        {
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
    let mut steps = Shortlist::unbounded();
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
            steps.offer_by_rating(DeductionOf::placing(Strategy::CageSingle, CandidateOf::new(cell, digit), &parts));
        }
    }
    steps.report(findings)
}

/// All but one of a unit's places for a digit lie in cages whose sums can't be made with it there.
///
#[doc = example!()]
/// // Four cells that make 11 or 14 have no 9, so box 1 has it in its last cell.
/// let board = board(&[(11, &[0, 1, 2, 3]), (14, &[9, 10, 11, 12]), (7, &[18, 19])], &[]);
/// let step = CageHiddenSingle.find_simplest(&board).unwrap();
/// assert_eq!(text(&step.placements), "9 in r3c3");
/// ```
pub(in crate::strategies) fn hidden_single<L: Layout>(
    board: &BoardOf<L>,
    findings: &mut Findings<L>,
) -> ControlFlow<()> {
    let (layout, mut steps, mut barred) = (board.layout(), Shortlist::unbounded(), NoteSet::new());
    let cages = sums(board, &[Kind::Cage], layout.all_cells());
    cages.iter().for_each(|sum| barred.add_each(&unusable(board, sum)));
    for unit in layout.units_blocks_first() {
        for digit in layout.digits() {
            let (places, digits) = (board.places_in(unit, digit), DigitSetOf::only(digit));
            let others = places & barred.cells(digit);
            let Some(cell) = (places - others).single().filter(|_| !others.is_empty()) else { continue };
            let in_the_way = cages.iter().filter(|sum| sum.open.intersects(others));
            if in_the_way.clone().count() > MOST_CAGES {
                continue;
            }
            let base = PartOf::new(Role::Base, L::Cells::only(cell), digits, L::Units::only(unit));
            let mut parts = vec![base, PartOf::new(Role::Off, others, digits, Set::EMPTY)];
            for sum in in_the_way {
                if union(&sum.plain_combinations(board)) & digits.bits() == 0 {
                    parts.append(&mut sum.plain_parts(board));
                    continue;
                }
                let (notes, mut lost) = (sum.notes(board), [0; 16]);
                let combinations = sum.combinations(board, &notes);
                bits(sum.places_of(others)).for_each(|at| lost[at] = digits.bits());
                parts.append(&mut sum.parts(board, &combinations));
                sum.tell_misplaced(&notes, &combinations, &lost, &mut parts);
            }
            steps.offer_by_rating(DeductionOf::placing(
                Strategy::CageHiddenSingle,
                CandidateOf::new(cell, digit),
                &parts,
            ));
        }
    }
    steps.report(findings)
}

/// The notes that a player sees to be part of no way to fill a cage. In a large one that goes by the sum alone.
fn unusable<L: Layout>(board: &BoardOf<L>, cage: &Sum<L>) -> Vec<CandidateOf<L>> {
    let notes = cage.notes(board);
    let used = if cage.open.len() <= MOST_CELLS {
        cage.used_by(&notes, &cage.combinations(board, &notes))
    } else {
        [union(&cage.plain_combinations(board)); 16]
    };
    cage.removals(board, &used)
}

/// Of the notes that stand in the way of a single, drops those that these steps would see to by themselves.
pub(in crate::strategies) fn drop_unusable<L: Layout>(board: &BoardOf<L>, notes: &mut Vec<CandidateOf<L>>) {
    let mut cages_left = MOST_CAGES;
    for cage in sums(board, &[Kind::Cage], notes.iter().map(|note| note.cell).collect()) {
        let (unusable, before) = (unusable(board, &cage), notes.len());
        notes.retain(|note| cages_left == 0 || !unusable.contains(note));
        cages_left -= usize::from(notes.len() < before);
    }
}
