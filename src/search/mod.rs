//! The solver and counter. It knows nothing of how people reason.

mod backtrack;
mod branch;
mod candidates;
mod lanes;
mod propagate;
mod uniqueness;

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
pub fn solve(grid: &Grid, limit: u32) -> Solutions {
    let search = Search::run(Candidates::new(grid), limit);
    Solutions { count: search.count, first: search.first.as_ref().and_then(Candidates::to_grid) }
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
