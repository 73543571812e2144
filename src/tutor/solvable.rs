use crate::Error;
use crate::grid::{General, Grid, GridOf, Layout, Standard};
use crate::search::general::Solver;
use crate::search::unique_solution;

/// Joins each layout to its solver.
pub trait Solvable: Layout {
    /// The only solution of `puzzle`, or an error for duplicates, no solution or several.
    ///
    /// It spends from the layout's [work](Layout::work_left), and fails if that runs out.
    fn unique_solution(&self, puzzle: &GridOf<Self>) -> Result<GridOf<Self>, Error>;
}

impl Solvable for Standard {
    fn unique_solution(&self, puzzle: &Grid) -> Result<Grid, Error> {
        unique_solution(puzzle)
    }
}

impl Solvable for General {
    fn unique_solution(&self, puzzle: &GridOf<Self>) -> Result<GridOf<Self>, Error> {
        let mut solver = Solver::new(self.rules());
        solver.set_max_work(self.work_left());
        let solution = solver.unique_solution(&self.values(puzzle));
        self.spend(solver.work());
        self.grid(&solution?)
    }
}
