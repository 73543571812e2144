//! Chains of strong and weak links. The strategies differ only in the strong links that they put in the graph.
//!
//! The parts are the chain's nodes in order: `AssumedOff`, `On`, `Off`, … `On`. A part's unit is that of the link
//! that leads to it, and a link inside a cell has none. The variant is 0 for an open chain, 1 for a loop, whose last
//! link leads back to the first node, and 2 for a chain that ends on its first note and so places it.

mod chain;
mod coloring;
mod evidence;
mod graph;
mod lanes;
mod notes;
mod search;
mod shortlist;

use std::ops::ControlFlow;

pub(super) use coloring::simple_coloring;
pub(super) use evidence::Evidence;
pub(super) use graph::{Graph, Hop};
pub(super) use lanes::{Lanes, Tally};
pub(super) use notes::{Notes, shared_unit, slot};
pub(super) use search::find_chains;
pub(super) use shortlist::Shortlist;

use super::{Findings, Strategy};
use crate::grid::{Board, CellSet, Digit, Unit, UnitKind, UnitSet};

/// The most strong links in a chain.
const LONGEST: usize = 40;

/// Cells with the same two notes alternate along a chain, so the ends of an even one hold both digits between them.
pub(super) fn remote_pair(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut left = two_note_cells(board);
    while let Some(cell) = left.first() {
        let alike = board.candidates(cell).iter().fold(left, |cells, digit| cells & board.places(digit));
        left -= alike;
        if alike.len() >= 4 {
            let mut graph = Graph::new(board, false);
            add_cell_links(&mut graph, alike);
            find_chains(graph, Strategy::RemotePair, 4..=LONGEST, findings)?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn x_chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, false);
    add_unit_links(&mut graph);
    find_chains(graph, Strategy::XChain, 2..=LONGEST, findings)
}

pub(super) fn xy_chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, false);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::XyChain, 3..=LONGEST, findings)
}

pub(super) fn aic(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, true);
    add_unit_links(&mut graph);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::Aic, 2..=LONGEST, findings)
}

pub(super) fn grouped_aic(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, true);
    add_group_links(&mut graph);
    add_unit_links(&mut graph);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::GroupedAic, 2..=LONGEST, findings)
}

fn two_note_cells(board: &Board) -> CellSet {
    board.cells_by_count()[1]
}

fn add_cell_links(graph: &mut Graph, cells: CellSet) {
    for cell in cells {
        for digit in graph.board.candidates(cell) {
            graph.add_member(digit, CellSet::only(cell));
        }
        graph.close_bond(CellSet::only(cell), UnitSet::EMPTY, 0);
    }
}

/// The units in which `places` has exactly two cells.
fn units_with_two(places: CellSet) -> UnitSet {
    let bands = places.bands();
    let mut units = 0;
    let (mut once, mut twice, mut thrice) = (0, 0, 0);
    for (index, band) in bands.into_iter().enumerate() {
        for third in 0..3 {
            let row = band >> (9 * third) & 0o777;
            units |= u32::from(row.count_ones() == 2) << (3 * index + third);
            units |= u32::from((band & 0o007_007_007 << (3 * third)).count_ones() == 2) << (18 + 3 * index + third);
            thrice |= twice & row;
            twice |= once & row;
            once |= row;
        }
    }
    UnitSet::from_bits(units | (twice & !thrice) << 9)
}

fn add_unit_links(graph: &mut Graph) {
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
fn add_group_links(graph: &mut Graph) {
    for digit in Digit::all() {
        for unit in Unit::all() {
            let places = graph.board.places(digit) & unit.cells();
            let Some(first) = places.first().filter(|_| places.len() > 2) else { continue };
            if unit.kind() != UnitKind::Box {
                let (half, rest) = (places & first.box_().cells(), places - first.box_().cells());
                if rest.first().is_some_and(|cell| rest.is_subset_of(cell.box_().cells())) {
                    add_halves(graph, digit, unit, half, rest);
                }
                continue;
            }
            let diagonal = [0, 4, 8].map(|index| unit.members()[index]);
            let mut halves = [CellSet::EMPTY; 6];
            for index in 0..6 {
                let half = places & diagonal[index / 2].units()[index % 2].cells();
                let rest = places - half;
                let Some(cell) = rest.first() else { continue };
                let is_in_line = rest.is_subset_of(cell.row().cells()) || rest.is_subset_of(cell.column().cells());
                if is_in_line && !half.is_empty() && !halves.iter().any(|&other| other == half || other == rest) {
                    halves[index] = half;
                    add_halves(graph, digit, unit, half, rest);
                }
            }
        }
    }
}

#[inline(never)]
fn add_halves(graph: &mut Graph, digit: Digit, unit: Unit, half: CellSet, rest: CellSet) {
    graph.add_member(digit, half);
    graph.add_member(digit, rest);
    graph.close_bond(half | rest, UnitSet::only(unit), (half | rest).len() - 2);
}
