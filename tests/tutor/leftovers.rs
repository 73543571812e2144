use std::collections::BTreeSet;

use sudokuru_core::grid::{Layout, Set};
use sudokuru_core::strategies::Strategy::LawOfLeftovers;

use crate::variants::{POSITIONS, Puzzle};

#[test]
fn the_leftovers_are_where_the_areas_differ_and_hold_the_same_digits() {
    let mut forms = BTreeSet::new();
    for Puzzle { board, solution } in POSITIONS.iter() {
        for step in LawOfLeftovers.find_all(board) {
            let [lines, regions, innies, outies, ..] = step.parts[..] else { panic!("{step:?}") };
            let [in_lines, in_regions] = [lines, regions].map(|area| board.layout().cells_of(area.units));
            assert_eq!(lines.units.len(), regions.units.len());
            assert_eq!([innies.cells, outies.cells], [in_lines - in_regions, in_regions - in_lines]);
            let [inside, outside] = [innies, outies].map(|side| {
                let mut digits: Vec<_> = side.cells.iter().map(|cell| solution.digit_in(cell).unwrap()).collect();
                assert!(digits.iter().all(|&digit| side.digits.contains(digit)));
                digits.sort();
                digits
            });
            assert_eq!(inside, outside);
            forms.insert(step.variant);
        }
    }
    assert_eq!(forms.len(), LawOfLeftovers.forms().len());
}
