use crate::Error;
use crate::grid::{General, Grid, GridOf, Layout, Standard};
use crate::search::general::Solver;
use crate::search::unique_solution;

/// Joins each layout to its solver.
pub trait Solvable: Layout {
    /// The only solution of `puzzle`, or an error for duplicates, no solution or several.
    ///
    /// `max_work` bounds the general [`Solver`]. The standard one is always quick, and ignores it.
    fn unique_solution(&self, puzzle: &GridOf<Self>, max_work: u32) -> Result<GridOf<Self>, Error>;
}

impl Solvable for Standard {
    fn unique_solution(&self, puzzle: &Grid, _: u32) -> Result<Grid, Error> {
        unique_solution(puzzle)
    }
}

impl Solvable for General {
    fn unique_solution(&self, puzzle: &GridOf<Self>, max_work: u32) -> Result<GridOf<Self>, Error> {
        let mut solver = Solver::new(self.rules());
        solver.set_max_work(max_work);
        self.grid(&solver.unique_solution(&self.values(puzzle))?)
    }
}
