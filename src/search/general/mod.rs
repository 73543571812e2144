//! The solver for any [`Rules`]: every size, jigsaws, further units, cages and clues, in any mix.
//!
//! Values are one byte a cell in reading order, with 0 for an empty cell. `docs/architecture.md` says how it works.
//! Which solution comes first may change between releases, so nothing that is fixed for good may rest on it.

mod backtrack;
mod blame;
mod cells;
mod combinations;
mod combine;
mod derive;
mod equations;
mod geometry;
mod laws;
mod matching;
mod narrowing;
mod notes;
mod pairs;
mod state;
mod task;

use backtrack::Search;
use cells::{NARROW, WIDE};
use geometry::Units;
pub use task::Solutions;
use task::{Preference, Task};

use crate::grid::{GroupKind, Rules, StatedGroup};
use crate::{Error, ErrorCode, Random};

/// The bound on a call's work unless another is set. A unit of work takes about a microsecond as WebAssembly.
pub const DEFAULT_MAX_WORK: u32 = 2_000_000;

/// Solves any number of puzzles that have the same rules. No call's result or work depends on an earlier call.
///
/// Each call fails with [`ErrorCode::TargetNotReached`] if it needs more work than the bound allows, and with
/// [`ErrorCode::InvalidInput`] for values that don't fit the grid.
///
/// ```
/// use sudokuru_core::grid::{Cage, Rules};
/// use sudokuru_core::search::general::Solver;
///
/// let rules = Rules::of_size(4)?;
/// assert_eq!(Solver::new(&rules).solve(&[0; 16], 1000)?.count, 288);
///
/// let killer = rules.with_cages(vec![Cage { sum: 3, cells: vec![0, 1] }])?;
/// let puzzle = [0, 0, 3, 0,  0, 4, 0, 0,  2, 0, 0, 0,  0, 0, 2, 1];
/// assert_eq!(Solver::new(&killer).unique_solution(&puzzle)?[..4], [1, 2, 3, 4]);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub struct Solver {
    rules: Rules,
    search: AnySearch,
    max_work: u32,
    work: u32,
}

/// The search for a 9×9 or less with up to 32 units, or for any grid.
enum AnySearch {
    Narrow(Box<Search<NARROW>>),
    Wide(Box<Search<WIDE>>),
}

/// As [`Solver::new`], for a caller that is done with the rules, so that they need not be copied.
impl From<Rules> for Solver {
    fn from(rules: Rules) -> Self {
        let units = Units::new(&rules);
        let search = match (units.size, units.count) {
            (..=9, ..=32) => AnySearch::Narrow(Search::new(&rules, units)),
            _ => AnySearch::Wide(Search::new(&rules, units)),
        };
        Self { rules, search, max_work: DEFAULT_MAX_WORK, work: 0 }
    }
}

impl Solver {
    /// A solver for these rules, with [`DEFAULT_MAX_WORK`].
    pub fn new(rules: &Rules) -> Self {
        Self::from(rules.clone())
    }

    /// Bounds the work of each later call. Work is counted, not timed, so a call ends alike on every platform.
    pub fn set_max_work(&mut self, max_work: u32) {
        self.max_work = max_work;
    }

    /// The work that the last call took, which is at least 1.
    pub fn work(&self) -> u32 {
        self.work
    }

    /// Counts up to `limit` solutions and gives the first two. Values with duplicates have none.
    pub fn solve(&mut self, values: &[u8], limit: u32) -> Result<Solutions, Error> {
        self.check(values, 0)?;
        self.work = 1;
        self.run(values, None, limit, Preference::Lowest)
    }

    /// The only solution, or an error for duplicates, no solution or several.
    pub fn unique_solution(&mut self, values: &[u8]) -> Result<Vec<u8>, Error> {
        match self.solve(values, 2)? {
            Solutions { count: 1, first: Some(solution), .. } => Ok(solution),
            Solutions { count: 0, .. } => {
                self.check_no_duplicates(values)?;
                self.rules.check_total()?;
                Err(Error::new(ErrorCode::NoSolution, "The puzzle has no solution."))
            }
            _ => Err(Error::new(ErrorCode::MultipleSolutions, "The puzzle has more than one solution.")),
        }
    }

    /// A random full grid, or none if the rules allow none. Any grid can come up, but not all equally often.
    pub fn random_solution(&mut self, random: &mut Random) -> Result<Option<Vec<u8>>, Error> {
        self.work = 1;
        Ok(self.run(&vec![0; self.rules.cell_count()], None, 1, Preference::Random(random))?.first)
    }

    /// A solution of `values` that differs from the full grid `solution` in at least one of `cells`, if there is one.
    ///
    /// If a puzzle had only `solution` before `cells` were emptied, this tells whether it still has.
    pub fn other_solution(
        &mut self,
        values: &[u8],
        solution: &[u8],
        cells: &[usize],
    ) -> Result<Option<Vec<u8>>, Error> {
        self.check(values, 0)?;
        self.check(solution, 1)?;
        if let Some(cell) = cells.iter().find(|&&cell| cell >= values.len()) {
            return Err(Error::new(ErrorCode::InvalidInput, format!("The grid has no cell numbered {cell}.")));
        }
        self.work = 1;
        let mut values = values.to_vec();
        for &cell in cells {
            if values[cell] != solution[cell] {
                let forbidden = (values[cell] == 0).then_some((cell, solution[cell]));
                let other = self.run(&values, forbidden, 1, Preference::Like(solution))?.first;
                if other.is_some() || forbidden.is_none() {
                    return Ok(other);
                }
                values[cell] = solution[cell];
            }
        }
        Ok(None)
    }

    fn run(
        &mut self,
        values: &[u8],
        forbidden: Option<(usize, u8)>,
        limit: u32,
        preference: Preference,
    ) -> Result<Solutions, Error> {
        let max_work = self.max_work;
        let mut task = Task { rules: &self.rules, values, forbidden, limit, preference, max_work };
        let found = match &mut self.search {
            AnySearch::Narrow(search) => search.run(&mut task, &mut self.work),
            AnySearch::Wide(search) => search.run(&mut task, &mut self.work),
        };
        found.ok_or_else(|| {
            let message = format!("The search for solutions did not end within a maxWork of {max_work}.");
            Error::new(ErrorCode::TargetNotReached, message)
        })
    }

    fn check(&self, values: &[u8], least: u8) -> Result<(), Error> {
        let (size, count) = (self.rules.size(), self.rules.cell_count());
        let message = if values.len() != count {
            format!("A grid of size {size} has {count} cells, not {}.", values.len())
        } else if let Some(cell) = values.iter().position(|value| !(least..=size as u8).contains(value)) {
            format!("{} must hold a digit from 1 to {size}, not {}.", self.rules.cell_name(cell as u8), values[cell])
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorCode::InvalidInput, message))
    }

    fn check_no_duplicates(&self, values: &[u8]) -> Result<(), Error> {
        let (rules, mut outcome) = (&self.rules, Ok(()));
        let mut check = |cells: &[u8], place: &dyn Fn() -> String| {
            for (at, &second) in cells.iter().enumerate() {
                let digit = values[usize::from(second)];
                let twin = cells[..at].iter().find(|&&first| digit != 0 && values[usize::from(first)] == digit);
                if let (Some(&first), Ok(())) = (twin, &outcome) {
                    let (place, a, b) = (place(), rules.cell_name(first), rules.cell_name(second));
                    let message = format!("The digit {digit} stands more than once {place}: in {a} and {b}.");
                    outcome = Err(Error::new(ErrorCode::DuplicateValue, message));
                }
            }
        };
        rules.each_group(&mut |StatedGroup { kind, number, cells, .. }| {
            let region = if rules.box_shape().is_some() { "box" } else { "region" };
            let names = ["row", "column", region, "diagonal", "window", "", "disjoint group"];
            check(cells, &|| match kind {
                GroupKind::Cage => "in a cage".to_owned(),
                GroupKind::Clue => format!("in the {} clue at index {number}", rules.clues()[number].kind.id()),
                _ => format!("in {} {}", names[kind as usize], number + 1),
            });
        });
        rules.each_leap(&mut |flag, cells| check(&cells, &|| format!("against the rule {}", flag.id())));
        outcome
    }
}
