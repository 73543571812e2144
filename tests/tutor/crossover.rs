use std::collections::BTreeSet;

use sudokuru_core::grid::{Layout, Set};
use sudokuru_core::strategies::Strategy::*;

use crate::variants::{POSITIONS, Puzzle};

#[test]
fn with_the_intersections_it_removes_each_note_that_sees_all_the_places_in_a_unit() {
    let mut met = 0;
    for Puzzle { board, .. } in POSITIONS.iter() {
        let layout = board.layout();
        let mut expected = BTreeSet::new();
        for note in board.candidates_among(board.empty_cells(), layout.all_digits()) {
            let mut places = layout.units().map(|unit| board.places_in(unit, note.digit));
            if places.any(|places| places.len() > 1 && places.is_subset_of(layout.peers(note.cell))) {
                expected.insert(note);
            }
        }
        let steps =
            [PointingPair, PointingTriplet, BoxLineReduction, Crossover].map(|strategy| strategy.find_all(board));
        met += steps[3].len();
        assert_eq!(steps.into_iter().flatten().flat_map(|step| step.removals).collect::<BTreeSet<_>>(), expected);
    }
    assert!(met > 0);
}
