//! Cutting a killer's cages, and cutting them anew where it is too hard or too easy.

use std::ops::Range;

use crate::deal::cutter::{Cages, Cut};
use crate::generate::draft::Draft;
use crate::generate::order::Aim;
use crate::generate::search::Bench;
use crate::grid::{General, Layout, Rules};
use crate::rating::{Level, Scale};
use crate::search::general::Solver;

/// From the gentlest. On 9×9 the middle three suit the levels from medium to expert.
const CUTS: [Cut; 5] = [
    Cut { sizes: &[2, 2, 2, 3], choices: 6 },
    Cut { sizes: &[2, 2, 2, 3, 3, 4], choices: 4 },
    Cut { sizes: &[2, 2, 3, 3, 4], choices: 1 },
    Cut { sizes: &[2, 3, 3, 4, 5], choices: 1 },
    Cut { sizes: &[2, 3, 4, 4, 5, 6], choices: 1 },
];
/// How often cages are loosened to give the solver more trouble, before they are judged as they are.
const MOST_LOOSENINGS: usize = 30;
/// How often cages are cut anew where they allow a second solution, before they are given up.
const MOST_REPAIRS: usize = 20;

/// Cuts the cages for one solution.
pub(super) struct Cutter<'a> {
    draft: &'a Draft<General>,
    solution: Vec<u8>,
    aim: Aim,
    cut: Cut,
    /// The solver's work on cages that suit the aim. It foretells a level well, in a tenth of the time that rating takes.
    work: Range<u32>,
}

impl<'a> Cutter<'a> {
    pub fn new(draft: &'a Draft<General>, aim: Aim) -> Self {
        let is_reached = |level: &&Level| (1..=aim.highest).contains(level.ratings(Scale::Usual).start());
        let mut above_easy = Level::ALL.iter().filter(is_reached).count();
        // Most hard killers yield to the first few strategies, so drills of the later ones need looser cages.
        if aim.is_drill && aim.lowest > *Level::Medium.ratings(Scale::Usual).end() {
            above_easy = CUTS.len() - 1;
        }
        // The same cages make a harder puzzle the larger the grid is.
        let cut = CUTS[above_easy.saturating_sub(draft.layout.size().saturating_sub(9).div_ceil(3))];
        let (size, solution) = (draft.layout.size(), draft.layout.values(&draft.solution));
        let (least, most) = match aim.level {
            // A drill starts where the simpler strategies get stuck.
            _ if aim.is_drill && size == 9 && aim.lowest >= 40 => (200, 1000),
            _ if aim.strategy.is_some() || !(7..=10).contains(&size) => (0, 10_000),
            Some(Level::Extreme) => (240, 350),
            Some(Level::Expert) => (80, 240),
            _ => (0, 120),
        };
        let for_each_hundred_cells = |work: usize| (work * solution.len() / 100) as u32;
        Self { draft, aim, cut, work: for_each_hundred_cells(least)..for_each_hundred_cells(most), solution }
    }

    /// The draft with new cages. `stand_alone` says whether they must have one solution with no givens.
    pub async fn fresh(&self, stand_alone: bool, bench: &mut Bench) -> Option<Draft<General>> {
        let cages = Cages::new(&self.solution, self.size(), self.aim.symmetry, self.cut, &mut bench.random);
        bench.spend(self.solution.len() as u32).await;
        self.finished(cages, stand_alone, bench).await
    }

    /// Cuts anew where the trouble is, or loosens a draft that is too easy.
    pub async fn nudge(&self, trouble: <General as Layout>::Cells, bench: &mut Bench) -> Option<Draft<General>> {
        let layout = &self.draft.layout;
        let mut cages = Cages::of_list(layout.rules().cages(), &self.solution, self.size(), self.aim.symmetry);
        match bench.random.pick(trouble) {
            Some(cell) => self.tighten(&mut cages, layout.index_of(cell), bench),
            None => self.loosen(&mut cages, bench),
        }
        self.finished(cages, true, bench).await.filter(|draft| draft.layout != *layout)
    }

    /// Mostly joins two cages.
    fn loosen(&self, cages: &mut Cages, Bench { random, .. }: &mut Bench) {
        if random.below(3) == 0 {
            cages.recut_around(random.below(self.solution.len() as u32) as usize, &self.solution, self.cut, random);
        } else {
            cages.join_two(self.cut, random);
        }
    }

    /// Makes the cages proper, and then loosens them until they give the solver enough trouble.
    async fn finished(&self, cages: Cages, stand_alone: bool, bench: &mut Bench) -> Option<Draft<General>> {
        let (mut cages, mut work) = self.repaired(cages, stand_alone, bench).await?;
        for _ in 0..MOST_LOOSENINGS {
            if !stand_alone || work >= self.work.start {
                break;
            }
            let mut looser = cages.clone();
            self.loosen(&mut looser, bench);
            if let Some(found) = self.repaired(looser, true, bench).await.filter(|found| found.1 >= work) {
                (cages, work) = found;
            }
        }
        Some(Draft { layout: General::new(&self.rules_with(&cages)?), ..self.draft.clone() })
    }

    fn rules_with(&self, cages: &Cages) -> Option<Rules> {
        self.draft.layout.rules().clone().with_cages(cages.to_list()).ok()
    }

    /// Cuts anew around a cell, mostly with more telling sums.
    fn tighten(&self, cages: &mut Cages, cell: usize, bench: &mut Bench) {
        let cut = Cut { choices: 1 + bench.random.below(self.cut.choices as u32 + 2) as usize, ..self.cut };
        cages.recut_around(cell, &self.solution, cut, &mut bench.random);
    }

    /// Cuts anew where cells are left over, and where another solution differs, until the cages are proper. Gives the
    /// solver's work on them too.
    async fn repaired(&self, mut cages: Cages, stand_alone: bool, bench: &mut Bench) -> Option<(Cages, u32)> {
        let (solution, cells) = (&self.solution, 0..self.solution.len());
        for _ in 0..MOST_REPAIRS {
            let flawed: Vec<_> = if !cages.has_few_single_cells() {
                cells.clone().filter(|&cell| cages.len(cell) == 1).collect()
            } else if stand_alone {
                let mut solver = Solver::new(&self.rules_with(&cages)?);
                solver.set_max_work(self.work.end);
                let found = solver.solve(&vec![0; cells.len()], 2);
                bench.spend(solver.work() + cells.len() as u32).await;
                let found = found.ok()?;
                let Some((first, second)) = found.first.zip(found.second) else { return Some((cages, solver.work())) };
                cells.clone().filter(|&cell| [first[cell], second[cell]] != [solution[cell]; 2]).collect()
            } else {
                return Some((cages, 0));
            };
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
