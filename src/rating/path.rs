//! The path that a rating comes from: singles while there are any, then the first step found that is rated no
//! higher than an earlier one, and failing that the lowest-rated step.
//!
//! Singles lead to the same position in whatever order they are filled, so the path is found without them, and they
//! are put back one by one only for those who want to see them.

use super::RatedStep;
use super::scale::{Tenths, rate_step, ratings_of};
use crate::grid::scan::alone_in_a_unit;
use crate::grid::{Board, Candidate, Digit};
use crate::strategies::Strategy::*;
use crate::strategies::{Deduction, Strategy};
use crate::tutor::simplest_step;

const SINGLES: [Strategy; 2] = [HiddenSingle, ObviousSingle];

/// The strategies beyond singles, simplest first, except that those which are slow to rule out and seldom apply wait
/// until the plain chains have been tried.
static SEARCH_ORDER: [Strategy; Strategy::ALL.len() - SINGLES.len()] = {
    let mut order = [Trial; _];
    let (mut length, mut visit) = (0, 0);
    while length < order.len() {
        let strategy = Strategy::ALL[SINGLES.len() + visit % order.len()];
        let waits = strategy as u8 > Aic as u8
            || matches!(strategy, AvoidableRectangle | ObviousQuadruplet | HiddenQuadruplet | SueDeCoq)
            || matches!(strategy, Jellyfish | FinnedSwordfish | FinnedJellyfish);
        if waits == (visit >= order.len()) {
            order[length] = strategy;
            length += 1;
        }
        visit += 1;
    }
    order
};

/// A board on its way through the steps beyond singles.
pub(crate) struct Path {
    /// It has no single left.
    pub board: Board,
    /// Any step rated up to this will do. It rises to each step's rating.
    peak: Tenths,
}

impl Path {
    /// The board's puzzle must have one solution. A rating starts from a `peak` of 0; a higher one finds out sooner
    /// whether the puzzle needs more than that.
    pub fn new(mut board: Board, peak: Tenths) -> Self {
        fill_singles(&mut board);
        Self { board, peak }
    }

    pub fn is_finished(&self) -> bool {
        self.board.empty_cells().is_empty()
    }

    /// Takes the next step and the singles that follow, unless the board is full or the step would be rated above
    /// `ceiling`. The ceiling saves work, and never changes which step is taken.
    pub fn advance(&mut self, ceiling: Tenths) -> Option<(Tenths, Deduction)> {
        let (rating, deduction) = self.next_step(ceiling)?;
        deduction.apply_to(&mut self.board);
        fill_singles(&mut self.board);
        self.peak = self.peak.max(rating);
        Some((rating, deduction))
    }

    fn next_step(&self, ceiling: Tenths) -> Option<(Tenths, Deduction)> {
        if self.is_finished() {
            return None;
        }
        let mut best = None;
        let mut limit = ceiling;
        for &strategy in &SEARCH_ORDER {
            if *ratings_of(strategy).start() > limit {
                continue;
            }
            let Some(step) = strategy.find_simplest(&self.board) else { continue };
            let rating = rate_step(&step);
            if rating <= limit {
                (best, limit) = (Some((rating, step)), rating - 1);
                // No gentler step could lower the puzzle's rating now.
                if rating <= self.peak {
                    break;
                }
            }
        }
        best
    }
}

/// The whole path from `board`, given its steps beyond singles.
pub(super) fn with_singles(mut board: Board, steps: Vec<RatedStep>) -> Vec<RatedStep> {
    let mut all = Vec::with_capacity(board.empty_cells().len() + steps.len());
    let mut steps = steps.into_iter();
    let rated = |single: Deduction| {
        let rating = rate_step(&single);
        RatedStep::new(single, rating)
    };
    while let Some(step) = simplest_step(&board, &SINGLES).map(rated).or_else(|| steps.next()) {
        step.deduction.apply_to(&mut board);
        all.push(step);
    }
    all
}

/// Fills singles until there are none.
pub(crate) fn fill_singles(board: &mut Board) {
    loop {
        let before = board.empty_cells();
        let [obvious, ..] = board.cells_by_count();
        for digit in Digit::all() {
            let places = board.places(digit);
            for cell in alone_in_a_unit(places) | (places & obvious) {
                board.place(Candidate::new(cell, digit));
            }
        }
        if board.empty_cells() == before {
            return;
        }
    }
}
