//! Cutting a killer's cages, and cutting them anew where it is too hard or too easy.

use super::Cells;
use crate::deal::{Cages, Cut};
use crate::generate::draft::Draft;
use crate::generate::order::Aim;
use crate::generate::search::Bench;
use crate::grid::{General, Layout};
use crate::rating::{Level, Scale};
use crate::search::general::Solver;

/// From the gentlest. On 9×9 the last four suit the levels from medium to extreme.
const CUTS: [Cut; 5] = [
    Cut { sizes: &[2, 2, 2, 3], choices: 6 },
    Cut { sizes: &[2, 2, 2, 3, 3, 4], choices: 4 },
    Cut { sizes: &[2, 2, 3, 3, 4], choices: 1 },
    Cut { sizes: &[2, 3, 3, 4, 5], choices: 1 },
    Cut { sizes: &[2, 3, 4, 4, 5, 6], choices: 1 },
];
/// The solver's work for each cell, beyond which the cages are too loose for any player.
const SOLVER_WORK_PER_CELL: usize = 100;
/// How often cages are cut anew where they allow a second solution, before they are given up.
const MOST_REPAIRS: usize = 20;

/// Cuts the cages for one solution.
pub(super) struct Cutter<'a> {
    draft: &'a Draft<General>,
    solution: Vec<u8>,
    aim: Aim,
    cut: Cut,
}

impl<'a> Cutter<'a> {
    pub fn new(draft: &'a Draft<General>, aim: Aim) -> Self {
        let is_reached = |level: &&Level| (1..=aim.highest).contains(level.ratings(Scale::Usual).start());
        let mut above_easy = Level::ALL.iter().filter(is_reached).count();
        // Most hard killers yield to the first few strategies, so drills of the later ones need looser cages.
        if aim.is_drill && aim.lowest > super::HIGHEST_MEDIUM {
            above_easy = CUTS.len() - 1;
        }
        // The same cages make a harder puzzle the larger the grid is.
        let cut = CUTS[above_easy.saturating_sub(draft.layout.size().saturating_sub(9).div_ceil(3))];
        Self { draft, solution: draft.layout.values(&draft.solution), aim, cut }
    }

    /// The draft with new cages. `stand_alone` says whether they must have one solution with no givens.
    pub async fn fresh(&self, stand_alone: bool, bench: &mut Bench) -> Option<Draft<General>> {
        let cages = Cages::new(&self.solution, self.size(), self.aim.symmetry, self.cut, &mut bench.random);
        bench.spend(self.solution.len() as u32).await;
        self.repaired(cages, stand_alone, bench).await
    }

    /// Cuts anew where the trouble is. A draft that is too easy mostly has two cages joined.
    pub async fn nudge(&self, trouble: Cells, bench: &mut Bench) -> Option<Draft<General>> {
        let (layout, random) = (&self.draft.layout, &mut bench.random);
        let mut cages = Cages::of_list(layout.rules().cages(), &self.solution, self.size(), self.aim.symmetry);
        if let Some(cell) = random.pick(trouble) {
            self.tighten(&mut cages, layout.index_of(cell), bench);
        } else if random.below(3) == 0 {
            cages.recut_around(random.below(self.solution.len() as u32) as usize, &self.solution, self.cut, random);
        } else {
            cages.join_two(self.cut, random);
        }
        self.repaired(cages, true, bench).await
    }

    /// Cuts anew around a cell, mostly with more telling sums.
    fn tighten(&self, cages: &mut Cages, cell: usize, bench: &mut Bench) {
        let cut = Cut { choices: 1 + bench.random.below(self.cut.choices as u32 + 2) as usize, ..self.cut };
        cages.recut_around(cell, &self.solution, cut, &mut bench.random);
    }

    /// Cuts anew where cells are left over, and where another solution differs, until the cages are proper.
    async fn repaired(&self, mut cages: Cages, stand_alone: bool, bench: &mut Bench) -> Option<Draft<General>> {
        let (solution, cells) = (&self.solution, 0..self.solution.len());
        for _ in 0..MOST_REPAIRS {
            let mut flawed: Vec<_> = cells.clone().filter(|&cell| cages.len(cell) == 1).collect();
            if cages.has_few_single_cells() {
                let rules = self.draft.layout.rules().clone().with_cages(cages.to_list()).ok()?;
                flawed.clear();
                if stand_alone {
                    let mut solver = Solver::new(&rules);
                    solver.set_max_work((SOLVER_WORK_PER_CELL * cells.len()) as u32);
                    let found = solver.solve(&vec![0; cells.len()], 2);
                    bench.spend(solver.work() + cells.len() as u32).await;
                    let found = found.ok()?;
                    if let Some((first, second)) = found.first.zip(found.second) {
                        flawed.extend(cells.clone().filter(|&cell| [first[cell], second[cell]] != [solution[cell]; 2]));
                    }
                }
                if flawed.is_empty() {
                    return Some(Draft { layout: General::new(&rules), ..self.draft.clone() });
                }
            }
            let cell = bench.random.pick(flawed.iter().copied())?;
            self.tighten(&mut cages, cell, bench);
            bench.spend(cells.len() as u32 / 4).await;
        }
        None
    }

    fn size(&self) -> usize {
        self.draft.layout.size()
    }
}
