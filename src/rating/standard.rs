//! Ratings on the standard grid, which are worked out on the canonical form and have an effort.

use serde::Serialize;

use super::canonical::Canonical;
use super::effort::{FITTED, Workload};
use super::level::{Level, Scale};
use super::path::{Path, hardest_of, solution_to_rate};
use crate::Error;
use crate::grid::{Board, Grid, Layout, Standard};
use crate::strategies::Strategy;
use crate::tutor::{RatedStep, check_work, with_singles};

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
    /// Whether the work ran out, so that the rating and the effort are those of the steps so far.
    #[serde(rename = "isLowerBound", skip_serializing_if = "std::ops::Not::not")]
    pub is_lower_bound: bool,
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
    check_work(&Standard)?;
    let mut steps = with_singles(start, steps);
    let rating = Rating::of(effort, &steps);
    steps.iter_mut().for_each(|step| canonical.back.turn(&mut step.deduction));
    Ok(Analysis { rating, solution, steps })
}

/// The effort for a canonical form that `steps` and singles solve.
fn effort_of(start: &Board, steps: &[RatedStep]) -> u32 {
    (Workload::of(start, steps).seconds(&FITTED) + 0.5).clamp(1.0, 1e9) as u32
}

impl Rating {
    /// `steps` must include the path's hardest.
    fn of(effort: u32, steps: &[RatedStep]) -> Self {
        let (tenths, hardest) = hardest_of(steps);
        let is_lower_bound = Standard.is_spent();
        let is_short = effort <= LONGEST_BEGINNER_SECONDS;
        let level = if is_lower_bound { Level::Extreme } else { Level::of(tenths, is_short, Scale::Usual) };
        let rating = f64::from(tenths.max(*hardest.ratings().start())) / 10.0;
        Self { rating, effort, level, hardest, is_lower_bound }
    }
}
