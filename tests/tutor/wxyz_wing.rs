use sudokuru_core::grid::{Board, Cell, CellSet, Digit, DigitSet};
use sudokuru_core::strategies::Strategy::WxyzWing;

use crate::definitions::{Notes, assert_defined_by, choices};

/// Every choice of four cells whose notes are among four digits.
fn quartets(board: &Board, digits: DigitSet, chosen: CellSet, found: &mut Vec<CellSet>) {
    if chosen.len() == 4 {
        return found.push(chosen);
    }
    let fits = |&cell: &Cell| board.candidates(cell).is_subset_of(digits) && chosen.iter().all(|other| other < cell);
    board.empty_cells().iter().filter(fits).for_each(|cell| quartets(board, digits, chosen.with(cell), found));
}

#[test]
fn it_matches_its_definition() {
    let digit_sets: Vec<_> =
        choices(&Digit::all().collect::<Vec<_>>(), 4).into_iter().map(DigitSet::from_iter).collect();
    assert_defined_by(WxyzWing, |board| {
        let (mut found, mut removed) = (Vec::new(), Notes::new());
        digit_sets.iter().for_each(|&digits| quartets(board, digits, CellSet::EMPTY, &mut found));
        for cells in found {
            let can_repeat = |&digit: &Digit| {
                let places = cells & board.places(digit);
                places.iter().any(|cell| !places.without(cell).is_subset_of(cell.peers()))
            };
            let Some(z) = Digit::all().filter(can_repeat).collect::<DigitSet>().single() else { continue };
            let members: Vec<_> = cells.iter().collect();
            let mut fewer = (1..4).flat_map(|size| choices(&members, size)).map(CellSet::from_iter);
            if fewer.all(|some| board.digits_in(some).len() > some.len()) {
                removed.extend(board.candidates_among((cells & board.places(z)).common_peers(), DigitSet::only(z)));
            }
        }
        removed
    });
}
