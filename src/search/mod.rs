//! The solver and counter. It knows nothing of how people reason.

use crate::grid::{Board, Candidate, Grid};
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
    let mut found = Solutions { count: 0, first: None };
    if grid.conflicts().next().is_none() {
        descend(&Board::new(grid), limit, &mut found);
    }
    found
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

fn descend(board: &Board, limit: u32, found: &mut Solutions) {
    let Some(cell) = board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len()) else {
        found.count += 1;
        found.first.get_or_insert(*board.values());
        return;
    };
    for digit in board.candidates(cell) {
        if found.count < limit {
            let mut next = board.clone();
            next.place(Candidate::new(cell, digit));
            descend(&next, limit, found);
        }
    }
}
