//! Whether a puzzle stays unique as it loses givens.

use super::backtrack::Search;
use super::candidates::{Candidates, Place};
use crate::grid::{CellSet, Grid};

/// A puzzle with one known solution, kept in the solver's own form so that a test needs no set-up.
#[derive(Clone)]
pub struct UniquePuzzle {
    solution: Candidates,
    puzzle: Candidates,
}

impl UniquePuzzle {
    /// The puzzle that gives every cell of `solution`.
    pub fn new(solution: &Grid) -> Self {
        let solution = Candidates::new(solution);
        Self { solution, puzzle: solution }
    }

    /// Whether the solution is still the only one without the givens in `cells`.
    pub fn survives_without(&self, cells: CellSet) -> bool {
        let mut open = self.puzzle;
        // Another solution differs in one of these cells. Each turn looks for one whose last difference is this cell.
        cells.iter().map(Place::of).all(|place| {
            let opened = open[place] | place.field();
            open[place] = opened & !(self.solution[place] & place.field());
            // Any other solution tends to lie close to the known one.
            let others = Search::new(1, &self.solution).run(&open);
            open[place] = opened;
            others == 0
        })
    }

    /// Empties `cells`, which must have passed [`Self::survives_without`].
    pub fn remove(&mut self, cells: CellSet) {
        for place in cells.iter().map(Place::of) {
            self.puzzle[place] |= place.field();
        }
    }

    /// Gives `cells` again.
    pub fn restore(&mut self, cells: CellSet) {
        for place in cells.iter().map(Place::of) {
            self.puzzle[place] &= self.solution[place] | !place.field();
        }
    }
}
