//! Almost locked sets: n cells of a unit with n + 1 digits between them. Such a set lacks only one of its digits, so
//! any two of them are strongly linked, and the strategies are chains in the same [`Graph`] as any other.
//!
//! Each set gives three parts: the `Set`, the places in it of the digit that it loses (`Off`, or `AssumedOff` in the
//! first set), and those of the digit that it then holds (`On`). It has a [`ChainForm`], and a loop
//! of two sets is the doubly linked form.

mod blossom;
mod sets;

use crate::strategies::prelude::*;
pub(super) use blossom::death_blossom;

use super::chains::find_chains;
use sets::graph_of_sets;

/// The most sets in a chain.
const LONGEST: usize = 12;

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     . . .   1 8 5   4 2 9
///     9 2 8   7 4 6   o 3 .
///     . . .   9 2 3   7 6 8
///
///     5 1 4   2 9 8   6 7 3
///     2 . .   6 5 1   . . 4
///     6 8 9   4 3 7   2 . .
///
///     3 . 2   5 6 .   x . 7
///     . . .   8 . .   3 . 2
///     8 9 .   3 . 2   o 4 6
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::AlsXz.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r7c7");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn xz<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    // The third hop may only return to the first set.
    find_chains(graph_of_sets(board), Strategy::AlsXz, 2..=3, findings)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     7 . 9   . . .   . . .
///     4 . 1   . . 7   . 9 .
///     8 5 6   4 9 1   7 2 3
///
///     9 6 .   7 1 o   3 o 2
///     2 7 8   6 4 3   1 5 9
///     3 1 .   9 . .   . . .
///
///     6 9 2   3 . o   8 x .
///     1 8 3   . . .   9 . 5
///     5 4 7   1 8 9   2 3 6
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::AlsXyWing.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "4 in r7c8");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn xy_wing<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find_chains(graph_of_sets(board), Strategy::AlsXyWing, 3..=3, findings)
}

/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     5 1 7   3 4 2   . . .
///     4 6 3   9 8 5   7 1 2
///     8 9 2   6 1 7   5 3 4
///
///     . 5 .   o . 3   4 7 o
///     3 8 4   o . 1   6 . 5
///     . 7 .   . . 4   . . 3
///
///     1 3 9   . . 8   . . .
///     6 4 8   o 2 9   3 5 x
///     7 2 5   . 3 6   . . 9
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::AlsChain.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "1 in r8c9");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn chain<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find_chains(graph_of_sets(board), Strategy::AlsChain, 4..=LONGEST, findings)
}
