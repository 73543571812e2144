//! The solver and counter. It knows nothing of how people reason.

mod backtrack;
mod branch;
mod candidates;
mod fields;
pub mod general;
mod propagate;
mod uniqueness;
mod wary;
#[cfg_attr(target_feature = "simd128", path = "word/vector.rs")]
#[cfg_attr(not(target_feature = "simd128"), path = "word/scalar.rs")]
mod word;

use backtrack::Search;
use candidates::Candidates;
pub(crate) use uniqueness::UniquePuzzle;

use crate::grid::Grid;
use crate::{Error, ErrorCode};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// How many, up to the limit.
    pub count: u32,
    /// The first of them.
    pub first: Option<Grid>,
}

/// Counts up to `limit` solutions and gives the first. A grid with duplicates has none.
///
/// ```
/// use sudokuru_core::search::solve;
///
/// let puzzle = "
///     31..84..2  2..15...6  57...3.1.
///     4237.8.95  76..3....  ..9562.3.
///     .5...6.7.  ..7...9..  .....15..
/// ".parse()?;
/// let found = solve(&puzzle, 2);
/// assert_eq!(found.count, 1);
/// assert!(found.first.unwrap().to_string().starts_with("316984752"));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn solve(grid: &Grid, limit: u32) -> Solutions {
    let start = Candidates::new(grid);
    let mut search = Search::new(limit, &start);
    Solutions { count: search.run(&start), first: search.first.as_ref().and_then(Candidates::grid) }
}

/// Counts up to `limit` solutions, without the cost of unpacking one.
pub fn count_solutions(grid: &Grid, limit: u32) -> u32 {
    let start = Candidates::new(grid);
    Search::new(limit, &start).run(&start)
}

/// The only solution of `puzzle`, or an error for duplicates, no solution or several.
pub fn unique_solution(puzzle: &Grid) -> Result<Grid, Error> {
    match solve(puzzle, 2) {
        Solutions { count: 1, first: Some(solution) } => Ok(solution),
        Solutions { count: 0, .. } => {
            puzzle.check_no_duplicates()?;
            Err(Error::new(ErrorCode::NoSolution, "The puzzle has no solution."))
        }
        _ => Err(Error::new(ErrorCode::MultipleSolutions, "The puzzle has more than one solution.")),
    }
}
