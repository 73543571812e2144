use crate::grid::{CellSet, Grid};
use crate::search::UniquePuzzle;

/// A puzzle being dug out of a solution. Whatever is done to it, that solution stays its only one.
///
/// ```
/// use sudokuru_core::Random;
/// use sudokuru_core::deal::{Digger, Symmetry, random_solution};
/// use sudokuru_core::search::unique_solution;
///
/// let solution = random_solution(&mut Random::from_seed("example"));
/// let mut digger = Digger::new(&solution);
/// digger.dig(&Symmetry::Mirror.groups(), 0);
/// assert_eq!(unique_solution(&digger.puzzle()), Ok(solution));
/// ```
#[derive(Clone)]
pub struct Digger {
    solution: Grid,
    givens: CellSet,
    packed: UniquePuzzle,
}

impl Digger {
    /// Starts with every cell given. `solution` must be full and free of duplicates.
    pub fn new(solution: &Grid) -> Self {
        Self { solution: *solution, givens: CellSet::ALL, packed: UniquePuzzle::new(solution) }
    }

    /// The solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The cells that are still given.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The puzzle as it stands.
    pub fn puzzle(&self) -> Grid {
        let mut puzzle = self.solution;
        for cell in !self.givens {
            puzzle.clear(cell);
        }
        puzzle
    }

    /// Whether the solution would stay unique without `cells`.
    pub fn can_remove(&self, cells: CellSet) -> bool {
        self.packed.survives_without(cells & self.givens)
    }

    /// Empties `cells` if the solution stays unique, and says whether it did.
    pub fn try_remove(&mut self, cells: CellSet) -> bool {
        let removable = self.can_remove(cells);
        if removable {
            self.packed.remove(cells);
            self.givens -= cells;
        }
        removable
    }

    /// Gives `cells` again.
    pub fn restore(&mut self, cells: CellSet) {
        self.packed.restore(cells);
        self.givens |= cells;
    }

    /// Removes, in order, each of `groups` that can go without leaving fewer than `floor` givens.
    pub fn dig(&mut self, groups: &[CellSet], floor: usize) {
        for &group in groups {
            if (self.givens - group).len() >= floor {
                self.try_remove(group);
            }
        }
    }
}
