//! Killer Sudoku: what follows from the sums of cages and of whole units. The rule of 45 counts clues that add up too.
//!
//! Every step rests on a *sum*: a cage, or the cells that the rule of 45 leaves over. Its empty cells are *open*. Open
//! innies, or open outies, that all see each other act as a cage, and are called a *hidden* one. A *combination* is a set
//! of different digits for the open cells of either. `telling.rs` turns a sum into the parts of a step.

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
pub(super) mod digits;
mod listing;
mod member;
pub(super) mod rule_of_45;
mod sum;
pub(super) mod surcharges;
mod telling;
pub(super) mod ways;

use super::prelude::*;
use crate::bits::share_out;
use crate::clues::Law;
use crate::grid::Summand;
pub(super) use sum::cages;

/// Whether every cell is in a cage.
pub(crate) fn is_killer<L: Layout>(layout: &L) -> bool {
    !L::IS_STANDARD && cages(layout).map(|cage| cage.cells.len()).sum::<usize>() == layout.size() * layout.size()
}

/// Whether the rule of 45 has anything to count.
pub(super) fn has_sums<L: Layout>(layout: &L) -> bool {
    layout.constraints().iter().any(|own| matches!(own.law, Law::Sandwich { .. }) || Summand::of(own).is_some())
}

/// What it costs to find all instances of one of these strategies. That goes by the sums, and hardly by the notes.
pub(super) fn price<L: Layout>(strategy: Strategy, layout: &L) -> Option<u32> {
    if L::IS_STANDARD || strategy.family() != super::Family::Cages {
        return None;
    }
    let (cages, areas) = (cages(layout).count(), || layout.areas().len());
    let price = match strategy {
        Strategy::CageLastCell | Strategy::CageSum => cages / 4,
        Strategy::CageSingle | Strategy::CageHiddenSingle | Strategy::CageCombinations => 2 * cages,
        Strategy::InnieOutie => areas() / 4,
        _ => 2 * cages + 3 * areas(),
    };
    Some(price as u32)
}

/// The sets of digits that the cage with this number can still hold: those that make its sum, have its filled cells' digits, and can be
/// shared out among its other cells' candidates. They come in the order of their digits, as in a printed table.
///
/// ```
/// use sudokuru_core::grid::{BoardOf, Cage, General, Layout, Rules};
/// use sudokuru_core::strategies::killer::cage_combinations;
///
/// let layout = General::new(&Rules::standard().with_cages(vec![Cage { sum: 10, cells: vec![0, 1, 2] }])?);
/// let mut values = [0; 81];
/// (values[0], values[8]) = (1, 4);
/// let board = BoardOf::of_puzzle(&layout, &layout.grid(&values)?);
/// assert_eq!(format!("{:?}", cage_combinations(&board, 0)), "[{1, 2, 7}, {1, 3, 6}]");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn cage_combinations<L: Layout>(board: &BoardOf<L>, number: usize) -> Vec<DigitSetOf<L>> {
    let Some(cage) = cages(board.layout()).nth(number) else { return Vec::new() };
    let notes = cage.notes(board);
    cage.combinations().iter().copied().filter(|digits| share_out(&notes, digits.bits()).is_some()).collect()
}

/// A hidden cage, for a proof to use as it does the others.
pub(super) struct HiddenSum<L: Layout> {
    pub cells: L::Cells,
    pub combinations: Vec<DigitSetOf<L>>,
    /// Those of its sum.
    pub parts: Vec<PartOf<L>>,
}

/// The easiest hidden cages, as many as there are numbers for beyond the layout's cages.
pub(super) fn hidden_sums<L: Layout>(board: &BoardOf<L>) -> Vec<HiddenSum<L>> {
    if cages(board.layout()).next().is_none() {
        return Vec::new();
    }
    let room = L::SIDE * L::SIDE - cages(board.layout()).count();
    let known = member::known_cages(board).into_iter().filter(|known| !known.sum.is_cage()).take(room);
    let hidden = known.map(|member::Known { sum, combinations, .. }| HiddenSum {
        cells: sum.open,
        combinations: combinations.into_iter().map(DigitSetOf::from_bits).collect(),
        parts: sum.parts(board, &[]),
    });
    hidden.collect()
}
