//! The path that a rating comes from: singles while there are any, then the first step found that is rated no
//! higher than an earlier one, and failing that the lowest-rated step.
//!
//! Singles lead to the same position in whatever order they are filled, so the path is found without them, and they
//! are put back one by one only for those who want to see them.

use super::level::HIGHEST;
use crate::grid::{BoardOf, GridOf, Layout, Set, Standard};
use crate::strategies::{Changes, DeductionOf, Search, Strategy, Tenths};
use crate::tutor::{RatedStepOf, Solvable, fill_singles, fill_singles_after};
use crate::{Error, ErrorCode};

/// The strategies beyond singles, in the order that the path tries them.
fn search_order<L: Layout>() -> impl Iterator<Item = Strategy> {
    let searched = |when| Strategy::list::<L>().iter().copied().filter(move |strategy| strategy.search() == when);
    searched(Search::Early).chain(searched(Search::Late))
}

/// A board on its way through the steps beyond singles.
pub(crate) struct Path<L: Layout = Standard> {
    /// It has no single left.
    pub board: BoardOf<L>,
    /// Any step rated up to this will do. It rises to each step's rating.
    peak: Tenths,
    /// Everything, and then what each step changed.
    changes: Vec<Changes<L>>,
    /// For each strategy, how many of those there were when it last found nothing.
    ruled_out_at: [u16; Strategy::EVERY.len()],
}

impl<L: Layout> Path<L> {
    /// The board's puzzle must have one solution. A rating starts from a `peak` of 0; a higher one finds out sooner
    /// whether the puzzle needs more than that.
    pub fn new(mut board: BoardOf<L>, peak: Tenths) -> Self {
        fill_singles(&mut board);
        let changes = vec![Changes::everything(board.layout())];
        Self { board, peak, changes, ruled_out_at: [0; Strategy::EVERY.len()] }
    }

    pub fn is_finished(&self) -> bool {
        self.board.empty_cells().is_empty()
    }

    /// Takes the next step and the singles that follow, unless the board is full or the step would be rated above
    /// `ceiling`. The ceiling saves work, and never changes which step is taken.
    pub fn advance(&mut self, ceiling: Tenths) -> Option<(Tenths, DeductionOf<L>)> {
        let (rating, deduction) = self.next_step(ceiling)?;
        let before = self.board.clone();
        deduction.apply_to(&mut self.board);
        fill_singles_after(Changes::between(&before, &self.board).digits, &mut self.board);
        self.changes.push(Changes::between(&before, &self.board));
        self.peak = self.peak.max(rating);
        Some((rating, deduction))
    }

    /// Takes all the steps that are left.
    pub fn finish(&mut self) -> Vec<RatedStepOf<L>> {
        std::iter::from_fn(|| self.advance(HIGHEST)).map(|(_, step)| RatedStepOf::new(step)).collect()
    }

    fn next_step(&mut self, ceiling: Tenths) -> Option<(Tenths, DeductionOf<L>)> {
        if self.is_finished() {
            return None;
        }
        let mut best = None;
        let mut limit = ceiling;
        for strategy in search_order::<L>() {
            if *strategy.ratings().start() > limit {
                continue;
            }
            let ruled_out_at = &mut self.ruled_out_at[strategy as usize];
            let changes = Changes::sum(&self.changes[usize::from(*ruled_out_at)..]);
            let Some(step) = strategy.find_simplest_after(changes, &self.board) else {
                *ruled_out_at = self.changes.len() as u16;
                continue;
            };
            let rating = step.tenths();
            if rating <= limit {
                (best, limit) = (Some((rating, step)), rating - 1);
                // No gentler step could lower the puzzle's rating now.
                if rating <= self.peak {
                    break;
                }
            }
        }
        // A finder that was cut short may have missed a gentler step.
        best.filter(|_| !self.board.layout().is_spent())
    }
}

/// The only solution of a puzzle that has an empty cell.
pub(super) fn solution_to_rate<L: Solvable>(layout: &L, puzzle: &GridOf<L>) -> Result<GridOf<L>, Error> {
    let solution = layout.unique_solution(puzzle)?;
    if solution == *puzzle {
        return Err(Error::new(ErrorCode::AlreadySolved, "The grid has no empty cell, so there is nothing to rate."));
    }
    Ok(solution)
}

/// The highest rating among `steps`, and of the strategies that have it the least simple.
pub(super) fn hardest_of<L: Layout>(steps: &[RatedStepOf<L>]) -> (Tenths, Strategy) {
    let rated = steps.iter().map(|step| (step.tenths(), step.deduction.strategy));
    rated.max().unwrap_or((0, Strategy::HiddenSingle))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::generate::{Order, Shape};
    use crate::grid::Flag;
    use crate::rating::Level;

    #[test]
    fn passing_over_what_has_not_changed_never_changes_a_step() {
        let mut random = Random::from_seed("changes");
        let order = Order { level: Some(Level::Expert), ..Order::default() };
        for round in 0..12 {
            let flags = if round % 6 == 0 { vec![Flag::Diagonals] } else { Vec::new() };
            let shape = Shape { jigsaw: round % 6 == 0, killer: round % 6 == 1, flags, ..Shape::default() };
            let made = order.search(&shape, &mut random).unwrap().finish().unwrap();
            let mut path = Path::new(BoardOf::of_puzzle(&made.layout, &made.puzzle), 0);
            while !path.is_finished() {
                let afresh = Path::new(path.board.clone(), path.peak).advance(HIGHEST).unwrap();
                assert_eq!(path.advance(HIGHEST), Some(afresh));
            }
        }
    }
}
