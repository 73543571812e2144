//! The kinds of strong link that a chain of notes can use.

use super::Graph;
use crate::strategies::prelude::*;

/// Links the two notes of each of `cells`.
pub(super) fn add_cell_links<L: Layout>(graph: &mut Graph<L>, cells: L::Cells) {
    for cell in cells {
        for digit in graph.board.candidates(cell) {
            graph.add_member(digit, L::Cells::only(cell));
        }
        graph.close_strong_set(L::Cells::only(cell), L::Units::EMPTY, 0);
    }
}

/// Links the two places of a digit in a unit.
pub(super) fn add_unit_links<L: Layout>(graph: &mut Graph<L>) {
    let layout = graph.board.layout();
    for digit in layout.digits() {
        let places = graph.board.places(digit);
        for unit in layout.units_with_two(places) {
            let pair = places & layout.cells_in(unit);
            let Some(first) = pair.first() else { continue };
            // A pair that is alone in both its line and its box is one link.
            if layout.units_of(first).iter().all(|&other| other <= unit || places & layout.cells_in(other) != pair) {
                add_halves(graph, digit, unit, L::Cells::only(first), pair.without(first));
            }
        }
    }
}

/// Links where a digit's three or more places in a unit split in two, each half lying where another unit crosses it.
pub(super) fn add_group_links<L: Layout>(graph: &mut Graph<L>) {
    let layout = graph.board.layout();
    let mut halves = Vec::new();
    for digit in layout.digits() {
        for unit in layout.units() {
            let places = graph.board.places_in(unit, digit);
            if places.len() <= 2 {
                continue;
            }
            halves.clear();
            for &crossing in layout.crossings(unit) {
                let half = places & layout.cells_in(crossing);
                let rest = places - half;
                let Some(first) = rest.first().filter(|_| !half.is_empty()) else { continue };
                let holds_rest = |&other: &UnitOf<L>| other != unit && rest.is_subset_of(layout.cells_in(other));
                if layout.units_of(first).iter().any(holds_rest) && !halves.contains(&half) {
                    halves.extend([half, rest]);
                    add_halves(graph, digit, unit, half, rest);
                }
            }
        }
    }
}

fn add_halves<L: Layout>(graph: &mut Graph<L>, digit: DigitOf<L>, unit: UnitOf<L>, half: L::Cells, rest: L::Cells) {
    graph.add_member(digit, half);
    graph.add_member(digit, rest);
    graph.close_strong_set(half | rest, L::Units::only(unit), (half | rest).len() - 2);
}
