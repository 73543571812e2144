//! The kinds of strong link that a chain of notes can use.

use super::Graph;
use crate::grid::{CellSet, Digit, Unit, UnitKind, UnitSet};
use crate::strategies::toolkit::geometry::units_with_two;

/// Links the two notes of each of `cells`.
pub(super) fn add_cell_links(graph: &mut Graph, cells: CellSet) {
    for cell in cells {
        for digit in graph.board.candidates(cell) {
            graph.add_member(digit, CellSet::only(cell));
        }
        graph.close_bond(CellSet::only(cell), UnitSet::EMPTY, 0);
    }
}

/// Links the two places of a digit in a unit.
pub(super) fn add_unit_links(graph: &mut Graph) {
    for digit in Digit::all() {
        let places = graph.board.places(digit);
        let units = units_with_two(places);
        for unit in units {
            let pair = places & unit.cells();
            let Some(first) = pair.first() else { continue };
            // A pair that is alone in both its line and its box is one link.
            if unit.kind() == UnitKind::Box || places & first.box_().cells() != pair {
                add_halves(graph, digit, unit, CellSet::only(first), pair.without(first));
            }
        }
    }
}

/// Links where a digit's three or more places in a unit split in two, each half lying where a box meets a line.
pub(super) fn add_group_links(graph: &mut Graph) {
    for digit in Digit::all() {
        for unit in Unit::all() {
            let places = graph.board.places_in(unit, digit);
            let Some(first) = places.first().filter(|_| places.len() > 2) else { continue };
            if unit.kind() != UnitKind::Box {
                let (half, rest) = (places & first.box_().cells(), places - first.box_().cells());
                if rest.first().is_some_and(|cell| rest.is_subset_of(cell.box_().cells())) {
                    add_halves(graph, digit, unit, half, rest);
                }
                continue;
            }
            add_box_splits(graph, digit, unit, places);
        }
    }
}

/// Each way to split a box's `places` into those on one line and a rest that lies on another.
fn add_box_splits(graph: &mut Graph, digit: Digit, box_: Unit, places: CellSet) {
    // The rows and columns of the cells on the diagonal are the six lines through the box.
    let diagonal = [0, 4, 8].map(|index| box_.members()[index]);
    let mut halves = [CellSet::EMPTY; 6];
    for index in 0..6 {
        let half = places & diagonal[index / 2].units()[index % 2].cells();
        let rest = places - half;
        let Some(cell) = rest.first() else { continue };
        let is_in_line = rest.is_subset_of(cell.row().cells()) || rest.is_subset_of(cell.column().cells());
        if is_in_line && !half.is_empty() && !halves.iter().any(|&other| other == half || other == rest) {
            halves[index] = half;
            add_halves(graph, digit, box_, half, rest);
        }
    }
}

#[inline(never)]
fn add_halves(graph: &mut Graph, digit: Digit, unit: Unit, half: CellSet, rest: CellSet) {
    graph.add_member(digit, half);
    graph.add_member(digit, rest);
    graph.close_bond(half | rest, UnitSet::only(unit), (half | rest).len() - 2);
}
