//! Taking givens away from a puzzle on any grid, for as long as it keeps one solution.

use crate::grid::{CellOf, General, Layout, Rules, Set};
use crate::search::general::Solver;

type Cells = <General as Layout>::Cells;

/// Larger sets are seldom emptied twice, and a longer list costs more to scan than it saves.
const LARGEST_REMEMBERED: usize = 12;
const MOST_REMEMBERED: usize = 100;

/// Tells which givens a solution can do without.
///
/// Most tests have an answer that is plain without the solver: the cell is a single, or it is the last given of a set
/// that has been seen to allow another solution. That makes the search for a medium 6×6 or 8×8 1.5 times as fast.
pub(super) struct Digger {
    pub layout: General,
    pub solution: Vec<u8>,
    solver: Solver,
    /// For each digit, its cells in the solution.
    homes: Vec<Cells>,
    /// Sets of cells in which another solution differs, so that each needs a given.
    unavoidable: Vec<Cells>,
}

impl Digger {
    /// A given stays if `max_work` is too little to prove it needless.
    pub fn new(rules: &Rules, solution: Vec<u8>, max_work: u32) -> Self {
        let (layout, mut solver) = (General::new(rules), Solver::new(rules));
        solver.set_max_work(max_work);
        let mut homes = vec![Cells::EMPTY; rules.size()];
        for (cell, &value) in layout.all_cells().iter().zip(&solution) {
            homes[usize::from(value - 1)].insert(cell);
        }
        Self { layout, solution, solver, homes, unavoidable: Vec::new() }
    }

    /// The values of the puzzle with these givens, in reading order.
    pub fn values(&self, givens: Cells) -> Vec<u8> {
        let cells = self.layout.all_cells().iter().zip(&self.solution);
        cells.map(|(cell, &value)| if givens.contains(cell) { value } else { 0 }).collect()
    }

    /// Whether `givens`, which have one solution, still have without `group`; and the solver's work.
    pub fn can_remove(&mut self, givens: Cells, group: Cells) -> (bool, u32) {
        let left = givens - group;
        let doubtful: Cells = group.iter().filter(|&cell| !self.is_single(cell, left)).collect();
        if doubtful.is_empty() || self.unavoidable.iter().any(|set| !set.intersects(left)) {
            return (doubtful.is_empty(), 0);
        }
        let indices: Vec<_> = doubtful.iter().map(|cell| self.layout.index_of(cell)).collect();
        let other = self.solver.other_solution(&self.values(givens - doubtful), &self.solution, &indices);
        if let Ok(Some(other)) = &other {
            let cells = self.layout.all_cells().iter().zip(other.iter().zip(&self.solution));
            let differing: Cells = cells.filter(|(_, (one, other))| one != other).map(|(cell, _)| cell).collect();
            if differing.len() <= LARGEST_REMEMBERED && self.unavoidable.len() < MOST_REMEMBERED {
                self.unavoidable.push(differing);
            }
        }
        (other == Ok(None), self.solver.work())
    }

    /// Whether `givens` leave the empty cell one digit, or leave its digit one place in a unit.
    fn is_single(&self, cell: CellOf<General>, givens: Cells) -> bool {
        let layout = &self.layout;
        let digit = usize::from(self.solution[layout.index_of(cell)] - 1);
        let (seen, twins) = (layout.peers(cell) & givens, self.homes[digit] & givens);
        if self.homes.iter().filter(|homes| !homes.intersects(seen)).count() == 1 {
            return true;
        }
        let closed = twins.iter().fold(givens.with(cell), |closed, twin| closed | layout.peers(twin));
        layout.units_of(cell).iter().any(|&unit| layout.cells_in(unit).is_subset_of(closed))
    }
}
