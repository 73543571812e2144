//! The setter of every grid: any size, jigsaws, killers, clues and further rules, in any mix.

mod clues;
mod digging;
mod killer;
mod levels;
mod shape;

use killer::Cutter;
pub use shape::Shape;
use shape::is_drawn;

use super::draft::{Draft, Orderable, Setter, trade};
use super::order::{Aim, Order};
use super::search::{Bench, Running};
use super::standard;
use crate::clues::ClueKind;
use crate::grid::{DigitOf, General, GridOf, Layout, Rules, Set, Standard};
use crate::rating::{GeneralRating, Level, Ways};
use crate::search::general::Solver;
use crate::strategies::{Strategy, Tenths};
use crate::tutor::RatedStepOf;
use crate::{Error, Random};

type Cells = <General as Layout>::Cells;

/// Some solutions lend themselves to a level less than others, so each gets only this many fresh drafts.
const DRAFTS_PER_SOLUTION: usize = 20;

/// A larger killer takes too long to cut anew and rate again wherever it gets stuck, so it is given a digit there.
/// Up to hard it also starts with a few, or its ways from digit to digit would be too long.
const LARGEST_WITHOUT_GIVENS: usize = 10;

/// How the drafts for an order come about.
#[derive(PartialEq, Eq)]
enum Method {
    /// The standard grid's setter makes them.
    Standard(General),
    /// Givens are dug from a full grid for as long as the solver finds no other solution.
    Solving,
    /// Givens are added wherever the steps of the level get stuck. Then those go that the steps can do without.
    Reasoning,
    /// A killer is cut, and nothing is given.
    Cutting,
}

/// Makes the drafts for an order on any grid.
pub struct GeneralSetter {
    shape: Shape,
    aim: Aim,
    method: Method,
    /// A solution on the plain grid, and how many more drafts it gets.
    full: Option<(Draft<General>, usize)>,
    /// The solver for the layout that was dug last.
    solver: Option<(General, Solver)>,
    /// Sets of cells in which another solution has been seen to differ from this one, so that each needs a given.
    unavoidable: Vec<Cells>,
    /// The work from which the draft in hand loses no more givens or clues.
    pruning_ends: u32,
}

impl Orderable for Shape {
    type Setter = GeneralSetter;

    fn setter(&self, order: &Order, is_drill: bool, random: &mut Random) -> Result<(GeneralSetter, Random), Error> {
        let mut shape = self.clone();
        shape.clues = ClueKind::ALL.iter().copied().filter(|kind| self.clues.contains(kind)).collect();
        let rules = shape.plain_rules()?;
        let aim = Aim { is_drill, ..shape.aim_for(order)? };
        let method = if shape.has_marks() || shape.killer && aim.highest <= Strategy::HARDEST_SINGLE {
            Method::Reasoning
        } else if shape.killer {
            Method::Cutting
        } else if rules.is_standard() {
            Method::Standard(General::new(&rules))
        } else if shape.size > 12 && matches!(aim.level, Some(Level::Easy | Level::Medium)) && aim.strategy.is_none() {
            // On a 16×16 this is more than twice as quick as solving. Up to 12×12 it is slower.
            Method::Reasoning
        } else {
            Method::Solving
        };
        let mut key = Vec::new();
        if !matches!(method, Method::Standard(_)) {
            key = rules.pack();
            key.extend(shape.clues.iter().map(|&kind| kind as u8).chain([shape.killer.into()]));
        }
        Ok((
            GeneralSetter {
                shape,
                aim,
                method,
                full: None,
                solver: None,
                unavoidable: Vec::new(),
                pruning_ends: u32::MAX,
            },
            aim.random(&key, random),
        ))
    }
}

impl Setter for GeneralSetter {
    type Layout = General;
    type Rating = GeneralRating;

    fn aim(&self) -> Aim {
        self.aim
    }

    async fn fresh(&mut self, bench: &mut Bench) -> Result<Draft<General>, Error> {
        self.boxed_draft(bench).await
    }

    async fn dig(&mut self, draft: &mut Draft<General>, cells: Cells, bench: &mut Bench) {
        if !matches!(self.method, Method::Standard(_)) {
            self.dig_givens(draft, cells, self.aim.highest, Tenths::MAX, bench).await;
            return;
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
        let is_too_hard = !trouble.is_empty();
        let is_eased = match self.method {
            Method::Cutting => self.shape.size > LARGEST_WITHOUT_GIVENS,
            // One more given could make a clue needless.
            Method::Reasoning => self.shape.clues.is_empty(),
            _ => is_too_hard && (self.aim.highest <= Strategy::HARDEST_SINGLE || bench.random.below(2) == 0),
        };
        Ok(match self.method {
            _ if is_too_hard && is_eased => {
                let mut eased = draft.clone();
                digging::ease(&mut eased, trouble, self.aim.highest, self.aim.symmetry, bench).await;
                Some(eased)
            }
            Method::Cutting => Cutter::new(draft, self.aim).nudge(trouble, bench).await,
            // It is as hard as its steps allow.
            Method::Reasoning => None,
            _ => trade(self, draft, bench).await,
        })
    }

    async fn rate(
        &self,
        draft: &Draft<General>,
        steps: Vec<RatedStepOf<General>>,
        bench: &mut Bench,
    ) -> Option<(GeneralRating, Level, Strategy)> {
        let (layout, start) = (&draft.layout, draft.board());
        let mut ways = Ways::new(&start, &steps);
        // Playing a killer takes several times as long as trying another, and seldom lifts it this far.
        if self.aim.level > Some(Level::Hard) && ways.is_open() {
            return None;
        }
        while bench.metered(layout, || ways.advance()) {
            bench.spend(1).await;
        }
        let (rating, needs_its_rules) =
            bench.metered(layout, || (GeneralRating::of_path(&start, steps, ways), self.needs_its_rules(draft)));
        // The singles of a gentle puzzle are found one by one.
        bench.spend(if rating.level <= Level::Medium { layout.size().pow(3) as u32 / 5 } else { 0 }).await;
        // With nothing ordered, a killer is neither lifted above hard by its ways, nor easy with no givens.
        let gentlest = if self.method == Method::Cutting { Level::Medium } else { Level::Beginner };
        let is_usual =
            self.aim.level.is_some() || self.aim.strategy.is_some() || (gentlest..=Level::Hard).contains(&rating.level);
        (is_usual && needs_its_rules).then_some((rating, rating.level, rating.hardest))
    }
}

impl GeneralSetter {
    /// Behind a pointer, so that the searches for puzzles and for drills share one copy. That saves a module over 15 kB.
    fn boxed_draft<'a>(&'a mut self, bench: &'a mut Bench) -> Running<'a, Draft<General>> {
        Box::pin(self.new_draft(bench))
    }

    async fn new_draft(&mut self, bench: &mut Bench) -> Result<Draft<General>, Error> {
        if let Method::Standard(layout) = &self.method {
            bench.spend(2 * standard::cost_of_fresh(self.aim)).await;
            return Ok(recast(&standard::fresh(self.aim, &mut bench.random), layout));
        }
        loop {
            let mut draft = self.next_full(bench).await?;
            if self.shape.killer {
                let cutter = Cutter::new(&draft, self.aim);
                let Some(cut) = cutter.fresh(self.method == Method::Cutting, bench).await else { continue };
                draft = cut;
            }
            if !self.shape.clues.is_empty() {
                let laid = clues::lay(&self.shape, &draft.layout.values(&draft.solution), bench).await;
                // This solution may have no place for some kind.
                let Some(laid) = laid else { continue };
                draft.layout = General::new(&draft.layout.rules().clone().with_clues(laid)?);
            }
            let all = draft.givens;
            match self.method {
                Method::Reasoning => self.give_and_prune(&mut draft, bench).await?,
                Method::Solving => self.dig(&mut draft, all, bench).await,
                _ => {
                    let has_givens = self.shape.size > LARGEST_WITHOUT_GIVENS && self.aim.level <= Some(Level::Hard);
                    let count = if has_givens { all.len() * 8 / 100 } else { 0 };
                    draft.give_anew(count, self.aim.symmetry, &mut bench.random);
                }
            }
            return Ok(draft);
        }
    }

    /// A draft with every cell given, on the plain grid.
    async fn next_full(&mut self, bench: &mut Bench) -> Result<Draft<General>, Error> {
        if let Some((full, drafts_left @ 1..)) = &mut self.full {
            *drafts_left -= 1;
            return Ok(full.clone());
        }
        let (rules, solution) = self.shape.fill(bench).await?;
        self.unavoidable.clear();
        let layout = General::new(&rules);
        let full = Draft::new(layout.clone(), layout.grid(&solution)?, layout.all_cells());
        // Clues depend on the solution, and take far longer to place than it does to find.
        self.full = Some((full.clone(), if !self.shape.clues.is_empty() { 0 } else { DRAFTS_PER_SOLUTION }));
        Ok(full)
    }

    /// Whether the givens would leave a second solution without the clues, the leaps and the disjoint groups.
    fn needs_its_rules(&self, draft: &Draft<General>) -> bool {
        let Shape { flags, killer, .. } = &self.shape;
        if *killer || !self.shape.has_further_rules() {
            return true;
        }
        let (layout, rules) = (&draft.layout, draft.layout.rules());
        let bare = match rules.box_shape() {
            Some((height, width)) => Rules::of_boxes(height, width),
            None => Rules::of_regions(rules.size(), rules.regions().to_vec()),
        };
        let plain =
            bare.and_then(|bare| flags.iter().copied().filter(|&flag| is_drawn(flag)).try_fold(bare, Rules::with));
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
    let mut solution = GridOf::EMPTY;
    for (from, to) in draft.layout.all_cells().iter().zip(layout.all_cells()) {
        solution.write(to, draft.solution.digit_in(from).map(|digit| DigitOf::from_index(digit.index())));
    }
    let [givens, room, kept] =
        [draft.givens, draft.room, draft.kept].map(|cells| same_cells(&draft.layout, cells, layout));
    Draft { layout: layout.clone(), solution, givens, room, kept }
}

fn same_cells<A: Layout, B: Layout>(from: &A, cells: A::Cells, to: &B) -> B::Cells {
    cells.iter().map(|cell| to.cell(from.index_of(cell))).collect()
}
