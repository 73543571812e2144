//! Killer Sudoku: what follows from the sums of cages and of whole units.
//!
//! Every step rests on a *sum*, which its parts give first, in one of two ways:
//!
//! - a `Cage`, with all its cells and the cage as its unit;
//! - by the rule of 45, an `Area` with some units that don't overlap and the cells of the cages that are counted, then
//!   the `Innies`, which are in those units and in none of those cages, and the `Outies`, for which it is the other way
//!   round. The innies less the outies make what the units do, less the cages.
//!
//! A `Blocker` follows for each of the sum's cells that is filled. The others are its *open* cells. Open innies, or open
//! outies, that all see each other act as a cage, and are called a *hidden* one. Where a step lists *combinations*, each
//! is a `Set` with digits for the open cells and no cells of its own, and there are at most [`MOST_LISTED`].

/// Opens a doctest. Its `board` is a 9×9 with no givens and these cages, as their sums and cells, after every step of
/// the `first` strategies, and its `text` lists notes.
macro_rules! example {
    () => {
        "```
# use sudokuru_core::grid::{BoardOf, Cage, General, GridOf, Rules};
# use sudokuru_core::strategies::Strategy::{self, *};
# fn board(cages: &[(u32, &[u8])], first: &[Strategy]) -> BoardOf<General> {
#     let cages = cages.iter().map(|&(sum, cells)| Cage { sum, cells: cells.to_vec() }).collect();
#     let layout = General::new(&Rules::standard().with_cages(cages).unwrap());
#     let mut board = BoardOf::of_puzzle(&layout, &GridOf::EMPTY);
#     while let Some(step) = sudokuru_core::tutor::simplest_step(&board, first) {
#         step.apply_to(&mut board);
#     }
#     board
# }
# fn text(notes: &[impl ToString]) -> String {
#     notes.iter().map(ToString::to_string).collect::<Vec<_>>().join(\", \")
# }"
    };
}

pub(super) mod cages;
pub(super) mod clashes;
mod filling;
mod member;
pub(super) mod rule_of_45;
mod sum;
pub(super) mod surcharges;
pub(super) mod ways;

use super::prelude::*;
use sum::Sum;

/// As many combinations as any sum has on a 9×9 grid.
const MOST_LISTED: usize = 12;

/// The sets of digits that `cage` can still hold: those that make its sum, have its filled cells' digits, and can be
/// shared out among its other cells' candidates. They come in the order of their digits, as in a printed table.
///
/// ```
/// use sudokuru_core::grid::{BoardOf, Cage, General, Layout, Rules};
/// use sudokuru_core::strategies::cage_combinations;
///
/// let layout = General::new(&Rules::standard().with_cages(vec![Cage { sum: 10, cells: vec![0, 1, 2] }])?);
/// let mut values = [0; 81];
/// (values[0], values[8]) = (1, 4);
/// let board = BoardOf::of_puzzle(&layout, &layout.grid(&values)?);
/// let cage = layout.cages().next().unwrap();
/// assert_eq!(format!("{:?}", cage_combinations(&board, cage)), "[{1, 2, 7}, {1, 3, 6}]");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn cage_combinations<L: Layout>(board: &BoardOf<L>, cage: UnitOf<L>) -> Vec<DigitSetOf<L>> {
    let sum = Sum::of_cage(board, cage);
    let placed = sum.placed_digits(board);
    if placed.len() + sum.open.len() != board.layout().members(cage).len() {
        return Vec::new();
    }
    sum.combinations(&sum.notes(board)).into_iter().map(|digits| DigitSetOf::from_bits(digits) | placed).collect()
}

/// A hidden cage, for a proof to use as it does the others.
pub(super) struct HiddenCage<L: Layout> {
    pub cells: L::Cells,
    pub combinations: Vec<DigitSetOf<L>>,
    /// Those of its sum.
    pub parts: Vec<PartOf<L>>,
}

/// The easiest hidden cages, as many as there are numbers for beyond the layout's cages.
pub(super) fn hidden_cages<L: Layout>(board: &BoardOf<L>) -> Vec<HiddenCage<L>> {
    if board.layout().cage_count() == 0 {
        return Vec::new();
    }
    let room = L::SIDE * L::SIDE - board.layout().cage_count();
    let known = member::known_cages(board).into_iter().filter(|known| !known.sum.is_cage()).take(room);
    let hidden = known.map(|member::Known { sum, combinations, .. }| HiddenCage {
        cells: sum.open,
        combinations: combinations.into_iter().map(DigitSetOf::from_bits).collect(),
        parts: sum.parts(board, &[]),
    });
    hidden.collect()
}
