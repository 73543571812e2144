//! The solver's own source files, compiled once more around the scalar word.

#[path = "../../../../src/search/backtrack.rs"]
mod backtrack;
#[path = "../../../../src/search/branch.rs"]
mod branch;
#[allow(dead_code, reason = "only digging looks places up by cell")]
#[path = "../../../../src/search/candidates.rs"]
mod candidates;
#[path = "../../../../src/search/fields.rs"]
mod fields;
#[path = "../../../../src/search/propagate.rs"]
mod propagate;
#[path = "../../../../src/search/wary.rs"]
mod wary;
#[path = "../../../../src/search/word/scalar.rs"]
mod word;

use candidates::Candidates;

use crate::grid::Grid;

/// The count and the first solution.
pub fn solve(grid: &Grid, limit: u32) -> (u32, Option<Grid>) {
    let start = Candidates::new(grid);
    let mut search = backtrack::Search::new(limit, &start);
    (search.run(&start), search.first.as_ref().and_then(Candidates::grid))
}
