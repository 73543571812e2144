//! Chains of strong and weak links. The strategies differ only in the strong links that they put in the graph.
//!
//! The parts are the chain's nodes in order: `AssumedOff`, `On`, `Off`, … `On`. A part's unit is that of the link
//! that leads to it, and a link inside a cell has none. It has a [`ChainForm`], and a loop's last link leads back to
//! the first node. A link through a law has a number too, as a proof's line does. A note that an end rules
//! out in that way follows the chain as two `Cover`s, which tell how the first end and the last do it.

mod chain;
mod graph;
mod links;
mod search;
mod tracer;
mod walks;

use crate::strategies::prelude::*;
pub(super) use graph::{Graph, Hop, WeakLinks};
use links::{add_cell_links, add_group_links, add_unit_links};
pub(super) use search::find_chains;

/// The most strong links in a chain.
const LONGEST: usize = 40;

/// Cells with the same two notes alternate along a chain, so the ends of an even one hold both digits between them.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 8 5   4 2 7   1 . 9
///     1 4 9   5 3 6   8 2 7
///     2 o 7   1 8 9   4 5 o
///
///     . 1 .   6 . .   . . 8
///     8 9 .   . . 1   . . .
///     . 7 4   3 . 8   2 . 1
///
///     4 o 8   . . .   9 1 .
///     7 2 1   9 6 4   3 8 5
///     9 5 o   8 1 .   . . x
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::RemotePair.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "6 in r9c9");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn remote_pair<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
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

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 9 .   . . 3   o . 7
///     3 6 o   . . 4   o . 2
///     5 2 .   . . 1   . . .
///
///     1 7 3   . . 6   4 5 8
///     2 5 .   4 . 8   7 . .
///     . 8 .   7 . 5   x 2 .
///
///     9 4 2   3 8 7   6 1 5
///     . 1 .   5 4 2   9 7 3
///     7 3 5   1 6 9   2 8 4
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::XChain.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r6c7");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn x_chain<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnits);
    add_unit_links(&mut graph);
    find_chains(graph, Strategy::XChain, 2..=LONGEST, findings)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . 2 3   1 5 9   . 8 6
///     5 6 1   x o 2   o 9 3
///     . . 9   6 3 o   2 1 5
///
///     . . 5   . . 7   6 3 1
///     6 1 7   9 4 3   8 5 2
///     2 3 8   . . .   9 4 7
///
///     . . 6   . . .   3 7 4
///     . . 2   . . .   5 6 9
///     . . 4   . . .   1 2 8
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::XyChain.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "4 in r2c4");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn xy_chain<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnits);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::XyChain, 3..=LONGEST, findings)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     7 o 4   . . 3   9 6 2
///     1 2 6   9 7 4   8 3 5
///     3 9 o   . . 6   7 4 1
///
///     . . 3   6 . .   . 2 7
///     . 7 .   . 4 .   . 5 6
///     . 6 o   . . 7   . 9 8
///
///     . x o   . 6 .   . 7 4
///     . . 2   7 . 5   6 1 3
///     6 . 7   4 . 1   . 8 9
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::Aic.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "5 in r7c2");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn aic<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnitsAndCells);
    add_unit_links(&mut graph);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::Aic, 2..=LONGEST, findings)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     2 6 5   9 . 3   o o .
///     . 1 .   . . 8   5 2 9
///     . 9 .   . 2 5   3 x 6
///
///     4 8 1   7 3 9   6 5 2
///     5 3 6   2 4 1   8 9 7
///     9 7 2   8 5 6   1 3 4
///
///     6 . 9   . . 7   . o .
///     1 . 7   . . 4   . . .
///     . 4 .   5 . 2   . . 1
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::GroupedAic.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "4 in r3c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn grouped_aic<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let mut graph = Graph::new(board, WeakLinks::InUnitsAndCells);
    add_group_links(&mut graph);
    add_unit_links(&mut graph);
    add_cell_links(&mut graph, two_note_cells(board));
    find_chains(graph, Strategy::GroupedAic, 2..=LONGEST, findings)
}

fn two_note_cells<L: Layout>(board: &BoardOf<L>) -> L::Cells {
    board.cells_by_count()[1]
}
