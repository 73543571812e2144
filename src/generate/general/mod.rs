//! The setter of every grid: any size, jigsaws, killers, clues and further rules, in any mix.

mod clues;
mod digging;
mod killer;
mod levels;
mod shape;

use std::rc::Rc;

use killer::Cutter;
pub use shape::Shape;

use super::draft::{Draft, Orderable, Setter, change_givens};
use super::order::{Aim, Order};
use super::search::Bench;
use super::standard;
use crate::grid::{Flag, General, Layout, Rules, Set, Standard};
use crate::rating::{GeneralRating, Level};
use crate::search::general::Solver;
use crate::strategies::{Strategy, Tenths};
use crate::tutor::RatedStepOf;
use crate::{Error, Random};

type Cells = <General as Layout>::Cells;

/// Some solutions lend themselves to a level less than others, so each gets only this many fresh drafts.
const DRAFTS_PER_SOLUTION: usize = 20;

/// How the drafts for an order come about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// The standard grid's setter makes them.
    Standard,
    /// Givens are dug from a full grid for as long as the solver finds no other solution.
    Solving,
    /// Givens are added wherever the steps of the level get stuck. Then those go that the steps can do without.
    Reasoning,
    /// Cages are cut, and nothing is given.
    Cutting,
}

/// Makes the drafts for an order on any grid.
pub struct GeneralSetter {
    shape: Shape,
    aim: Aim,
    method: Method,
    /// A solution on the grid without cages and clues, and how many more drafts it gets.
    full: Option<(Rc<Draft<General>>, usize)>,
    /// The solver for the layout that was dug last.
    solver: Option<(General, Solver)>,
}

impl Orderable for Shape {
    type Setter = GeneralSetter;

    fn setter(&self, order: &Order, is_drill: bool, random: &mut Random) -> Result<(GeneralSetter, Random), Error> {
        let mut shape = self.clone();
        shape.clues = crate::clues::ClueKind::ALL.iter().copied().filter(|kind| self.clues.contains(kind)).collect();
        let rules = shape.plain_rules()?;
        let mut aim = Aim { is_drill, ..shape.aim_for(order)? };
        let is_gentle = aim.highest <= Strategy::HARDEST_SINGLE;
        let method = if shape.has_marks() || shape.killer && is_gentle {
            Method::Reasoning
        } else if shape.killer {
            // A killer with no givens is never called easy.
            aim.lowest = aim.lowest.max(if aim.strategy.is_none() { Strategy::HARDEST_SINGLE + 1 } else { 0 });
            Method::Cutting
        } else if rules.is_standard() {
            Method::Standard
        } else if shape.size > 6 && aim.highest == HIGHEST_MEDIUM && aim.strategy.is_none() {
            Method::Reasoning
        } else {
            Method::Solving
        };
        let mut key = Vec::new();
        if method != Method::Standard {
            key = rules.pack();
            key.extend(shape.clues.iter().map(|&kind| kind as u8).chain([shape.killer.into()]));
        }
        Ok((GeneralSetter { shape, aim, method, full: None, solver: None }, aim.random(&key, random)))
    }
}

const HIGHEST_MEDIUM: Tenths = 31;

impl Setter for GeneralSetter {
    type Layout = General;
    type Rating = GeneralRating;

    fn aim(&self) -> Aim {
        self.aim
    }

    async fn fresh(&mut self, bench: &mut Bench) -> Result<Draft<General>, Error> {
        loop {
            let mut draft = self.next_full(bench).await?;
            if self.method == Method::Standard {
                bench.spend(standard::cost_of_fresh(self.aim)).await;
                return Ok(recast(&standard::fresh(self.aim, &mut bench.random), &draft.layout));
            }
            if self.shape.killer {
                let cutter = Cutter::new(&draft, self.aim);
                let Some(caged) = cutter.fresh(self.method == Method::Cutting, bench).await else { continue };
                draft = caged;
            }
            if !self.shape.clues.is_empty() {
                let laid = clues::lay(&self.shape, &draft.layout.values(&draft.solution), bench).await;
                // This solution may have no place for some kind.
                let Some(laid) = laid else { continue };
                draft.layout = General::new(&draft.layout.rules().clone().with_clues(laid)?);
            }
            match self.method {
                Method::Reasoning => self.give_and_prune(&mut draft, bench).await?,
                Method::Solving => self.dig(&mut draft, self.all_cells(), bench).await,
                _ => draft.givens = Cells::EMPTY,
            }
            return Ok(draft);
        }
    }

    async fn dig(&mut self, draft: &mut Draft<General>, cells: Cells, bench: &mut Bench) {
        if self.method != Method::Standard {
            return self.dig_any_grid(draft, cells, bench).await;
        }
        let mut dug = recast(draft, &Standard);
        standard::dig(&mut dug, same_cells(&draft.layout, cells, &Standard), self.aim, &mut bench.random);
        draft.givens = same_cells(&Standard, dug.givens, &draft.layout);
        bench.spend(standard::DIGGING_COST).await;
    }

    async fn nudge(
        &mut self,
        draft: &Draft<General>,
        trouble: Cells,
        bench: &mut Bench,
    ) -> Result<Option<Draft<General>>, Error> {
        Ok(match self.method {
            Method::Cutting => Cutter::new(draft, self.aim).nudge(trouble, bench).await,
            // It is as hard as its steps allow, and one more given could make a clue needless.
            Method::Reasoning if trouble.is_empty() || !self.shape.clues.is_empty() => Some(self.fresh(bench).await?),
            _ => change_givens(self, draft, trouble, bench).await,
        })
    }

    fn rate(
        &self,
        draft: &Draft<General>,
        steps: Vec<RatedStepOf<General>>,
    ) -> Option<(GeneralRating, Level, Strategy)> {
        let ways = crate::rating::Ways::new(&draft.board(), &steps);
        let rating = GeneralRating::of_path(&draft.board(), steps, ways);
        let is_gentle_killer =
            self.method == Method::Cutting && rating.level <= Level::Easy && self.aim.strategy.is_none();
        (!is_gentle_killer && self.needs_its_rules(draft)).then_some((rating, rating.level, rating.hardest))
    }
}

impl GeneralSetter {
    fn all_cells(&self) -> Cells {
        self.full.as_ref().map_or(Cells::EMPTY, |(full, _)| full.givens)
    }

    /// A draft with every cell given, and neither cages nor clues.
    async fn next_full(&mut self, bench: &mut Bench) -> Result<Draft<General>, Error> {
        if let Some((full, drafts_left @ 1..)) = &mut self.full {
            *drafts_left -= usize::from(self.method != Method::Standard);
            return Ok(Draft::clone(full));
        }
        let (rules, solution) = self.shape.fill(bench).await?;
        let layout = General::new(&rules);
        let full = Draft::new(layout.clone(), layout.grid(&solution)?, layout.all_cells());
        // Marks depend on the solution, and take far longer to place than it does to find.
        self.full = Some((Rc::new(full.clone()), if self.shape.has_marks() { 0 } else { DRAFTS_PER_SOLUTION }));
        Ok(full)
    }

    /// Whether the givens would leave a second solution without the clues, the leaps and the disjoint groups.
    fn needs_its_rules(&self, draft: &Draft<General>) -> bool {
        let Shape { flags, killer, .. } = &self.shape;
        let is_plain = |flag: &Flag| matches!(flag, Flag::Diagonals | Flag::Windows);
        if *killer || !self.shape.has_marks() && flags.iter().all(is_plain) {
            return true;
        }
        let (layout, rules) = (&draft.layout, draft.layout.rules());
        let bare = match rules.box_shape() {
            Some((height, width)) => Rules::of_boxes(height, width),
            None => Rules::of_regions(rules.size(), rules.regions().to_vec()),
        };
        let plain = bare.and_then(|bare| flags.iter().copied().filter(is_plain).try_fold(bare, Rules::with));
        plain.is_ok_and(|plain| {
            let mut solver = Solver::new(&plain);
            solver.set_max_work(20 * rules.cell_count() as u32);
            let found = solver.solve(&layout.values(&draft.puzzle()), 2);
            layout.spend(solver.work());
            // Only with very few givens does the solver take that long.
            !found.is_ok_and(|found| found.count == 1)
        })
    }
}

/// The same draft in another layout that has the standard rules.
fn recast<A: Layout, B: Layout>(draft: &Draft<A>, layout: &B) -> Draft<B> {
    let solution = layout.grid(&draft.layout.values(&draft.solution)).expect("the sizes are the same");
    let [givens, room, kept] =
        [draft.givens, draft.room, draft.kept].map(|cells| same_cells(&draft.layout, cells, layout));
    Draft { layout: layout.clone(), solution, givens, room, kept }
}

fn same_cells<A: Layout, B: Layout>(from: &A, cells: A::Cells, to: &B) -> B::Cells {
    cells.iter().map(|cell| to.cell(from.index_of(cell))).collect()
}
