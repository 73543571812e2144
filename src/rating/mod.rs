//! How hard a puzzle is, and one form for all its disguises.
//!
//! Everything is worked out on the canonical form, so a puzzle and its [`Disguise`]s rate exactly the same. Ratings
//! may change between releases; [`canonicalize`] never does.

mod canonical;
mod disguise;
mod effort;
mod level;
mod path;
mod player;
mod scale;

use serde::Serialize;

use canonical::Canonical;
pub use canonical::canonicalize;
pub use disguise::Disguise;
use effort::{FITTED, Workload};
pub use level::Level;
pub(crate) use path::{Path, fill_singles};
pub(crate) use scale::{HIGHEST, Tenths, ratings_of};

use crate::grid::{Board, Grid};
use crate::search::unique_solution;
use crate::strategies::{Deduction, Strategy};
use crate::{Error, ErrorCode};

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

/// A step, and how hard it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedStep {
    /// The step.
    pub deduction: Deduction,
    /// On the scale of [`Rating::rating`].
    pub rating: f64,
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
    Ok(rate_solved(puzzle, &solution_to_rate(puzzle)?))
}

/// Rates a puzzle whose only solution is known.
pub(crate) fn rate_solved(puzzle: &Grid, solution: &Grid) -> Rating {
    let start = Board::new(&Canonical::of(puzzle, solution).puzzle);
    let steps = steps_beyond_singles(&start);
    let effort = effort_of(&start, &steps);
    // Any other step is rated above every single.
    Rating::of(effort, &if steps.is_empty() { path::with_singles(start, steps) } else { steps })
}

/// Rates a puzzle and gives the steps that solve it. Fails as [`rate`] does.
pub fn analyze(puzzle: &Grid) -> Result<Analysis, Error> {
    let solution = solution_to_rate(puzzle)?;
    let canonical = Canonical::of(puzzle, &solution);
    let start = Board::new(&canonical.puzzle);
    let steps = steps_beyond_singles(&start);
    let effort = effort_of(&start, &steps);
    let mut steps = path::with_singles(start, steps);
    let rating = Rating::of(effort, &steps);
    steps.iter_mut().for_each(|step| canonical.back.turn(&mut step.deduction));
    Ok(Analysis { rating, solution, steps })
}

fn solution_to_rate(puzzle: &Grid) -> Result<Grid, Error> {
    let solution = unique_solution(puzzle)?;
    if solution == *puzzle {
        return Err(Error::new(ErrorCode::AlreadySolved, "The grid has no empty cell, so there is nothing to rate."));
    }
    Ok(solution)
}

fn steps_beyond_singles(start: &Board) -> Vec<RatedStep> {
    let mut path = Path::new(start.clone(), 0);
    let mut steps = Vec::new();
    while let Some((rating, deduction)) = path.advance(HIGHEST) {
        steps.push(RatedStep::new(deduction, rating));
    }
    steps
}

/// The effort for a canonical form that `steps` and singles solve.
fn effort_of(start: &Board, steps: &[RatedStep]) -> u32 {
    (Workload::of(start, steps).seconds(&FITTED) + 0.5).clamp(1.0, 1e9) as u32
}

impl Rating {
    /// `steps` must include the path's hardest.
    fn of(effort: u32, steps: &[RatedStep]) -> Self {
        let (mut rating, mut hardest) = (0.0, Strategy::HiddenSingle);
        for step in steps {
            if (step.rating, step.deduction.strategy) > (rating, hardest) {
                (rating, hardest) = (step.rating, step.deduction.strategy);
            }
        }
        Self { rating, effort, level: Level::of((rating * 10.0 + 0.5) as Tenths, effort), hardest }
    }
}

impl RatedStep {
    fn new(deduction: Deduction, rating: Tenths) -> Self {
        Self { deduction, rating: f64::from(rating) / 10.0 }
    }
}
