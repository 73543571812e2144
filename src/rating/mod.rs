//! How hard a puzzle is, and one form for all its disguises.
//!
//! Everything is worked out on the canonical form, so a puzzle and its [`Disguise`]s rate exactly the same. Ratings
//! may change between releases; [`canonicalize`] never does.

mod canonical;
mod disguise;
// Public only for the fitting example.
#[doc(hidden)]
pub mod effort;
mod general;
mod level;
mod path;
mod player;
mod ways;

use serde::Serialize;

use canonical::Canonical;
pub use canonical::canonicalize;
pub use disguise::Disguise;
use effort::{FITTED, Workload};
pub use general::{GeneralAnalysis, GeneralRating, analyze_in, rate_in};
pub use level::{Level, Scale};
pub(crate) use path::Path;
pub(crate) use ways::Ways;

use crate::grid::{Board, Grid, GridOf, Layout, Standard};
use crate::strategies::Strategy;
pub(crate) use crate::strategies::Tenths;
use crate::tutor::{RatedStep, RatedStepOf, Solvable, with_singles};
use crate::{Error, ErrorCode};

/// The top of the scale.
pub(crate) const HIGHEST: Tenths = 120;

/// The most effort that a beginner's puzzle may take.
const LONGEST_BEGINNER_SECONDS: u32 = 180;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The rating of the hardest step needed, from 1.0 to 12.0 in tenths, on a scale like Sudoku Explainer's.
    pub rating: f64,
    /// A typical player's predicted solving time, in seconds.
    pub effort: u32,
    /// The two in a word.
    pub level: Level,
    /// The strategy of the highest-rated step; among equals, the least simple.
    pub hardest: Strategy,
}

/// A puzzle's rating, and the path that it comes from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// As [`rate`] gives it.
    pub rating: Rating,
    /// Where the steps lead.
    pub solution: Grid,
    /// Every step, singles included. The tutor, which goes by simplicity rather than rating, may choose others.
    pub steps: Vec<RatedStep>,
}

/// Rates a puzzle. Fails unless it has an empty cell and exactly one solution.
///
/// ```
/// use sudokuru_core::rating::{Level, rate};
///
/// let puzzle = "31..84..22..15...657...3.1.4237.8.9576..3......9562.3..5...6.7...7...9.......15..".parse()?;
/// assert!(rate(&puzzle)?.level <= Level::Easy);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn rate(puzzle: &Grid) -> Result<Rating, Error> {
    Ok(rate_solved(puzzle, &solution_to_rate(&Standard, puzzle)?))
}

/// Rates a puzzle whose only solution is known.
pub(crate) fn rate_solved(puzzle: &Grid, solution: &Grid) -> Rating {
    let start = Board::new(&Canonical::of(puzzle, solution).puzzle);
    let steps = Path::new(start.clone(), 0).finish();
    let effort = effort_of(&start, &steps);
    // Any other step is rated above every single.
    Rating::of(effort, &if steps.is_empty() { with_singles(start, steps) } else { steps })
}

/// Rates a puzzle and gives the steps that solve it. Fails as [`rate`] does.
pub fn analyze(puzzle: &Grid) -> Result<Analysis, Error> {
    let solution = solution_to_rate(&Standard, puzzle)?;
    let canonical = Canonical::of(puzzle, &solution);
    let start = Board::new(&canonical.puzzle);
    let steps = Path::new(start.clone(), 0).finish();
    let effort = effort_of(&start, &steps);
    let mut steps = with_singles(start, steps);
    let rating = Rating::of(effort, &steps);
    steps.iter_mut().for_each(|step| canonical.back.turn(&mut step.deduction));
    Ok(Analysis { rating, solution, steps })
}

fn solution_to_rate<L: Solvable>(layout: &L, puzzle: &GridOf<L>) -> Result<GridOf<L>, Error> {
    let solution = layout.unique_solution(puzzle)?;
    if solution == *puzzle {
        return Err(Error::new(ErrorCode::AlreadySolved, "The grid has no empty cell, so there is nothing to rate."));
    }
    Ok(solution)
}

/// The effort for a canonical form that `steps` and singles solve.
fn effort_of(start: &Board, steps: &[RatedStep]) -> u32 {
    (Workload::of(start, steps).seconds(&FITTED) + 0.5).clamp(1.0, 1e9) as u32
}

/// The highest rating among `steps`, and of the strategies that have it the least simple.
fn hardest_of<L: Layout>(steps: &[RatedStepOf<L>]) -> (Tenths, Strategy) {
    let rated = steps.iter().map(|step| (step.tenths(), step.deduction.strategy));
    rated.max().unwrap_or((0, Strategy::HiddenSingle))
}

impl Rating {
    /// `steps` must include the path's hardest.
    fn of(effort: u32, steps: &[RatedStep]) -> Self {
        let (tenths, hardest) = hardest_of(steps);
        let level = Level::of(tenths, effort <= LONGEST_BEGINNER_SECONDS, Scale::Usual);
        Self { rating: f64::from(tenths) / 10.0, effort, level, hardest }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_strategy_with_its_ratings() {
        let manual = include_str!("../../docs/rating.md");
        for &strategy in Strategy::EVERY {
            let name = format!("`{}`", strategy.id());
            let (lowest, highest) = strategy.ratings().into_inner();
            let [from, to] = [lowest, highest].map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
            let start = if lowest == highest { format!("| {from} |") } else { format!("| {from}–{to} |") };
            assert!(manual.lines().any(|line| line.starts_with(&start) && line.contains(&name)), "{start} {name}");
        }
    }
}
