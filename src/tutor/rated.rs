//! Steps with their ratings, and the singles between them. The planner and the rater both build their paths of these.

use super::simplest_step;
use crate::grid::{BoardOf, CandidateOf, DigitSetOf, Layout, Set, Standard};
use crate::strategies::{DeductionOf, Strategy, Tenths};

const SINGLES: [Strategy; 2] = [Strategy::HiddenSingle, Strategy::ObviousSingle];

/// A step on the standard grid, and how hard it is.
pub type RatedStep = RatedStepOf<Standard>;

/// A step, and how hard it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedStepOf<L: Layout> {
    /// The step.
    pub deduction: DeductionOf<L>,
    /// On the scale of ratings.
    pub rating: f64,
}

impl<L: Layout> RatedStepOf<L> {
    /// Rates a step.
    pub fn new(deduction: DeductionOf<L>) -> Self {
        Self { rating: f64::from(deduction.tenths()) / 10.0, deduction }
    }

    pub(crate) fn tenths(&self) -> Tenths {
        (self.rating * 10.0 + 0.5) as Tenths
    }
}

/// The whole path from `board`, given its steps beyond singles.
pub(crate) fn with_singles<L: Layout>(mut board: BoardOf<L>, steps: Vec<RatedStepOf<L>>) -> Vec<RatedStepOf<L>> {
    let mut all = Vec::with_capacity(board.empty_cells().len() + steps.len());
    let mut steps = steps.into_iter();
    while let Some(step) = simplest_step(&board, &SINGLES).map(RatedStepOf::new).or_else(|| steps.next()) {
        step.deduction.apply_to(&mut board);
        all.push(step);
    }
    all
}

/// Fills singles until there are none.
pub(crate) fn fill_singles<L: Layout>(board: &mut BoardOf<L>) {
    fill_singles_after(board.layout().all_digits(), board);
}

/// The same, and sooner, on a board that had none before it lost notes of the `changed` digits.
pub(crate) fn fill_singles_after<L: Layout>(mut changed: DigitSetOf<L>, board: &mut BoardOf<L>) {
    while !changed.is_empty() {
        let [obvious, ..] = board.cells_by_count();
        for digit in board.layout().digits() {
            let mut singles = board.places(digit) & obvious;
            if changed.contains(digit) {
                changed.remove(digit);
                singles |= board.layout().alone_in_a_unit(board.places(digit));
            }
            for cell in singles {
                changed |= board.candidates(cell);
                board.place(CandidateOf::new(cell, digit));
            }
        }
    }
}
