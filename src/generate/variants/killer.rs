//! Killers with no givens, which are set by cutting their cages.

use std::cmp::Reverse;

use super::paced::Meter;
use super::setter::{Miss, Setter};
use super::shape::FullGrid;
use crate::deal::Symmetry;
use crate::deal::{Cages, Cut};
use crate::generate::aim::Aim;
use crate::generate::climb::Nearness;
use crate::grid::{BoardOf, CellOf, General, GridOf, Layout, Set};
use crate::rating::Level;
use crate::search::general::Solver;
use crate::{Error, Random};

/// From the gentlest. On 9×9 the last four suit the levels from medium to extreme.
const CUTS: [Cut; 5] = [
    Cut { sizes: &[2, 2, 2, 3], choices: 6 },
    Cut { sizes: &[2, 2, 2, 3, 3, 4], choices: 4 },
    Cut { sizes: &[2, 2, 3, 3, 4], choices: 1 },
    Cut { sizes: &[2, 3, 3, 4, 5], choices: 1 },
    Cut { sizes: &[2, 3, 4, 4, 5, 6], choices: 1 },
];
/// The solver's work for each cell, beyond which the cages are too loose for any player.
const SOLVER_WORK_PER_CELL: u32 = 100;

/// The grid with gentle cages, for a killer that has givens, unless too many cells are left over.
pub(super) fn with_gentle_cages(full: FullGrid, symmetry: Symmetry, random: &mut Random) -> Option<FullGrid> {
    let cages = Cages::new(&full.solution, full.rules.size(), symmetry, CUTS[0], random);
    let rules = full.rules.with_cages(cages.to_list()).ok()?;
    cages.has_few_single_cells().then_some(FullGrid { rules, ..full })
}

/// Its drafts are cages.
pub(super) struct CageSetter {
    full: FullGrid,
    symmetry: Symmetry,
    cut: Cut,
}

impl CageSetter {
    pub fn new(full: FullGrid, aim: Aim, symmetry: Symmetry) -> Self {
        let levels_above_easy = Level::ALL.iter().filter(|level| (1..=aim.highest).contains(level.ratings().start()));
        // The same cages make a harder puzzle the larger the grid is.
        let cut = CUTS[levels_above_easy.count().saturating_sub(full.rules.size().saturating_sub(9).div_ceil(3))];
        Self { full, symmetry, cut }
    }

    fn size(&self) -> usize {
        self.full.rules.size()
    }
}

impl Setter for CageSetter {
    type Draft = Cages;

    async fn fresh(&mut self, meter: &Meter, random: &mut Random) -> Result<Cages, Error> {
        let cages = Cages::new(&self.full.solution, self.size(), self.symmetry, self.cut, random);
        meter.end_try(self.size() as u32 / 2).await;
        Ok(cages)
    }

    /// Cuts anew where the trouble is, mostly with more telling sums. A draft that is too easy mostly has two cages
    /// joined.
    async fn nudge(&mut self, draft: &Cages, miss: &Miss, _: &Meter, random: &mut Random) -> Result<Cages, Error> {
        let (mut cages, size, solution) = (draft.clone(), self.size(), &self.full.solution);
        if let Some(cell) = random.pick(miss.trouble) {
            let cut = Cut { choices: 1 + random.below(self.cut.choices as u32 + 2) as usize, ..self.cut };
            cages.recut_around(cell.row().number() * size + cell.column().number(), solution, cut, random);
        } else if random.below(3) == 0 {
            cages.recut_around(random.below(solution.len() as u32) as usize, solution, self.cut, random);
        } else {
            cages.join_two(self.cut, random);
        }
        Ok(cages)
    }

    async fn start(&mut self, draft: &Cages, meter: &Meter) -> Result<Result<BoardOf<General>, Miss>, Error> {
        let (solution, size) = (&self.full.solution, self.size());
        let flawed = |is_flawed: &dyn Fn(usize) -> bool| {
            let cells = (0..solution.len()).filter(|&cell| is_flawed(cell));
            let trouble: <General as Layout>::Cells = cells.map(|cell| CellOf::at(cell / size, cell % size)).collect();
            Ok(Err(Miss { nearness: Nearness::Improper(Reverse(trouble.len())), trouble }))
        };
        if !draft.has_few_single_cells() {
            meter.end_try(0).await;
            return flawed(&|cell| draft.len(cell) == 1);
        }
        let rules = self.full.rules.clone().with_cages(draft.to_list())?;
        let mut solver = Solver::new(&rules);
        solver.set_max_work(SOLVER_WORK_PER_CELL * solution.len() as u32);
        let found = solver.solve(&vec![0; solution.len()], 2);
        meter.solved(solver.work()).await;
        match found.map(|found| found.first.zip(found.second)) {
            Ok(None) => Ok(Ok(BoardOf::of_puzzle(&General::new(&rules), &GridOf::EMPTY))),
            Ok(Some((first, second))) => {
                flawed(&|cell| first[cell] != solution[cell] || second[cell] != solution[cell])
            }
            Err(_) => flawed(&|_| true),
        }
    }
}
