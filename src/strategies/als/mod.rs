//! Almost locked sets: n cells of a unit with n + 1 digits between them. Such a set lacks only one of its digits, so
//! any two of them are strongly linked, and the strategies are chains in the same [`Graph`] as any other.
//!
//! Each set gives three parts: the `Set`, the places in it of the digit that it loses (`Off`, or `AssumedOff` in the
//! first set), and those of the digit that it then holds (`On`). The variant is 0 for an open chain and 1 for a loop,
//! which for two sets is the doubly linked form.

mod blossom;

use std::ops::ControlFlow;

pub(super) use blossom::death_blossom;

use super::chains::{Graph, WeakLinks, find_chains};
use super::{Findings, Strategy};
use crate::grid::{Board, CellSet, DigitSet, Unit, UnitKind, UnitSet};

/// The most sets in a chain.
const LONGEST: usize = 12;

pub(super) fn xz(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    // The third hop may only return to the first set.
    find_chains(graph_of_sets(board), Strategy::AlsXz, 2..=3, findings)
}

pub(super) fn xy_wing(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find_chains(graph_of_sets(board), Strategy::AlsXyWing, 3..=3, findings)
}

pub(super) fn chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    find_chains(graph_of_sets(board), Strategy::AlsChain, 4..=LONGEST, findings)
}

/// A bond for every almost locked set. Bit `i` of a place in `subsets` stands for the unit's `i`th empty cell.
fn graph_of_sets(board: &Board) -> Graph<'_> {
    let mut graph = Graph::new(board, WeakLinks::InUnits);
    let mut subsets = [(CellSet::EMPTY, DigitSet::EMPTY); 512];
    for unit in Unit::all() {
        let empty = board.empty_cells() & unit.cells();
        for (index, cell) in empty.iter().enumerate() {
            let (without, with) = subsets.split_at_mut(1 << index);
            // A set that lies in a box is the box's to add.
            let foreign = if unit.kind() == UnitKind::Box { CellSet::ALL } else { !cell.box_().cells() };
            for (subset, (&(cells, digits), larger)) in without.iter().zip(with).enumerate() {
                let (cells, digits) = (cells.with(cell), digits | board.candidates(cell));
                *larger = (cells, digits);
                let size = subset.count_ones() as usize + 1;
                if digits.len() == size + 1 && cells.intersects(foreign) {
                    add_set(&mut graph, unit, cells, digits);
                }
            }
        }
    }
    graph
}

fn add_set(graph: &mut Graph, unit: Unit, cells: CellSet, digits: DigitSet) {
    for digit in digits {
        let places = graph.board.places(digit);
        // A digit that the set can't take from any other cell links it to nothing.
        if (places - cells).intersects(unit.cells()) || (places & cells).common_peers().intersects(places) {
            graph.add_member(digit, places & cells);
        }
    }
    let size = digits.len() - 1;
    graph.close_bond(cells, if size > 1 { UnitSet::only(unit) } else { UnitSet::EMPTY }, size - 1);
}
