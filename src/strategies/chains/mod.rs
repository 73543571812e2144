//! Chains of strong and weak links. The strategies differ only in the strong links that they put in the graph.
//!
//! The parts are the chain's nodes in order: `AssumedOff`, `On`, `Off`, … `On`. A part's unit is that of the link
//! that leads to it, and a link inside a cell has none. The variant is 0 for an open chain, 1 for a loop, whose last
//! link leads back to the first node, and 2 for a chain that ends on its first note and so places it.

mod chain;
mod graph;
mod links;
mod search;
mod tracer;
mod walks;

use std::ops::ControlFlow;

pub(super) use graph::{Graph, Hop, WeakLinks};
use links::{add_cell_links, add_group_links, add_unit_links};
pub(super) use search::find_chains;

use super::{Findings, Strategy};
use crate::grid::{Board, CellSet};

/// The most strong links in a chain.
const LONGEST: usize = 40;

/// Cells with the same two notes alternate along a chain, so the ends of an even one hold both digits between them.
pub(super) fn remote_pair(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut left = two_note_cells(board);
    while let Some(cell) = left.first() {
        let alike = board.candidates(cell).iter().fold(left, |cells, digit| cells & board.places(digit));
        left -= alike;
        if alike.len() >= 4 {
            let mut graph = Graph::new(board, WeakLinks::InUnits);
            add_cell_links(&mut graph, alike);
            find_chains(graph, Strategy::RemotePair, 4..=LONGEST, findings)?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn x_chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnits);
    add_unit_links(&mut graph);
    find_chains(graph, Strategy::XChain, 2..=LONGEST, findings)
}

pub(super) fn xy_chain(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnits);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::XyChain, 3..=LONGEST, findings)
}

pub(super) fn aic(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnitsAndCells);
    add_unit_links(&mut graph);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::Aic, 2..=LONGEST, findings)
}

pub(super) fn grouped_aic(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnitsAndCells);
    add_group_links(&mut graph);
    add_unit_links(&mut graph);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::GroupedAic, 2..=LONGEST, findings)
}

fn two_note_cells(board: &Board) -> CellSet {
    board.cells_by_count()[1]
}
