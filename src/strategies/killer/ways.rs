//! Going through the few ways to make a sum's total.

use super::listing::{Kind, sums};
use super::member::{Known, Losses, Member, known_cages};
use super::sum::Sum;
use crate::bits::bits;
use crate::clues::filling::Notes;
use crate::strategies::prelude::*;

/// The most ways that one step goes through, and the most cells in them. Of 300 killers with 25 cages of up to eight
/// cells, 30 need a last resort without this strategy, 16 with two ways, 12 with four and 11 with eight.
const MOST_WAYS: usize = 4;
const LONGEST: usize = 5;

/// Each way to make a sum's total with a certain note would leave a cell or a cage with nothing.
///
#[doc = example!()]
/// // Row 1 leaves r1c8 and r1c9 to make 10. With r2c9 they make 12, so it is 2, and no 8 can go with a 2.
/// let board = board(&[(35, &[0, 1, 2, 3, 4, 5, 6]), (12, &[7, 8, 17])], &[]);
/// let steps = SumConflict.find_all(&board);
/// assert!(steps.iter().any(|step| text(&step.removals) == "8 in r1c8"));
/// ```
pub(in crate::strategies) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let (layout, cages) = (board.layout(), known_cages(board));
    let every = sums(board, &[Kind::Cage, Kind::Hidden, Kind::Split], layout.all_cells());
    for sum in every.iter().filter(|sum| sum.open.len() <= LONGEST && !layout.is_spent()) {
        let (notes, ways) = (sum.notes(board), sum.ways(layout));
        // The notes of ways that nothing rules out.
        let mut safe: Notes = [0; 16];
        for (at, cell) in sum.open.iter().enumerate() {
            for digit in bits(notes[at]) {
                let (mut trial, mut refuted) = (notes, Vec::new());
                trial[at] = 1 << digit;
                if safe[at] & trial[at] != 0 {
                    continue;
                }
                // A way of notes that are not yet known to be safe settles several at once.
                let fresh =
                    std::array::from_fn(|at| Some(trial[at] & !safe[at]).filter(|&own| own != 0).unwrap_or(trial[at]));
                let bold = ways.solve(&fresh).filter(|way| rival_of(board, &cages, sum, way).is_none());
                if let Some(way) = bold {
                    safe.iter_mut().zip(way).for_each(|(safe, note)| *safe |= note);
                    continue;
                }
                let mut ends_the_case = |way: &Notes| {
                    let Some(rival) = rival_of(board, &cages, sum, way) else {
                        safe.iter_mut().zip(way).for_each(|(safe, note)| *safe |= note);
                        return true;
                    };
                    refuted.push((*way, rival));
                    refuted.len() > MOST_WAYS
                };
                if ways.find_way(&trial, &mut ends_the_case).is_none() && !refuted.is_empty() {
                    findings.add_in_order(explain(
                        board,
                        sum,
                        CandidateOf::new(cell, DigitOf::from_index(digit)),
                        &refuted,
                    ))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn notes_of<L: Layout>(sum: &Sum<L>, way: &Notes) -> impl Iterator<Item = CandidateOf<L>> {
    let digits = way.iter().map(|note| DigitOf::from_index(note.trailing_zeros() as usize));
    sum.open.iter().zip(digits).map(|(cell, digit)| CandidateOf::new(cell, digit))
}

fn rival_of<'a, L: Layout>(
    board: &BoardOf<L>,
    cages: &'a [Known<L>],
    sum: &Sum<L>,
    way: &Notes,
) -> Option<Member<'a, L>> {
    board.layout().spend(1);
    let mut losses = Losses::new();
    for CandidateOf { cell, digit } in notes_of(sum, way) {
        losses.add(board.layout().peers(cell) & board.places(digit), 1 << digit.index());
        losses.add(L::Cells::only(cell), !(1 << digit.index()));
    }
    losses.starved(board, cages)
}

fn explain<L: Layout>(
    board: &BoardOf<L>,
    sum: &Sum<L>,
    note: CandidateOf<L>,
    refuted: &[(Notes, Member<L>)],
) -> DeductionOf<L> {
    let part = |role, CandidateOf { cell, digit }| {
        PartOf::new(role, L::Cells::only(cell), DigitSetOf::only(digit), L::Units::EMPTY)
    };
    let mut parts = sum.parts_marking(board, &[], DigitSetOf::only(note.digit));
    parts.push(part(Role::AssumedOn, note));
    for (way, rival) in refuted {
        parts.extend(notes_of(sum, way).filter(|&other| other != note).map(|other| part(Role::On, other)));
        parts.extend(rival.parts(board));
    }
    DeductionOf::removing(Strategy::SumConflict, vec![note], &parts)
}
