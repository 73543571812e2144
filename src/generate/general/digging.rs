//! Finding the givens and the clues that a draft can do without.

use super::{Cells, GeneralSetter, Method};
use crate::Error;
use crate::deal::Symmetry;
use crate::generate::draft::Draft;
use crate::generate::search::{Bench, DEFAULT_WORK};
use crate::generate::steps::advance;
use crate::grid::{CandidateOf, CellOf, General, Layout, Set};
use crate::rating::{Level, Path, Scale};
use crate::search::general::Solver;
use crate::strategies::{Strategy, Tenths};

/// From here up a step may rest on the puzzle's having one solution, and so can't prove that it has.
const FIRST_UNIQUENESS: Tenths = *Strategy::UniqueRectangle.ratings().start();

/// The work that each round of pruning may take. Only grids above 12×12 need more, and they keep what is untested.
const PRUNING_WORK: u32 = DEFAULT_WORK / 6;

/// Remembering unavoidable sets makes the search on small grids 1.5 times as fast. Larger ones are seldom emptied
/// twice, and a longer list costs more to scan than it saves.
const LARGEST_REMEMBERED: usize = 12;
const MOST_REMEMBERED: usize = 100;

impl GeneralSetter {
    /// The fewest cells that stay given.
    fn fewest_givens(&self) -> usize {
        let shape = &self.shape;
        let percent = match self.aim.level {
            Some(Level::Beginner) if shape.size > 9 => 55,
            Some(Level::Beginner) => 47,
            Some(Level::Easy) if shape.killer => 5,
            // With this many, a small grid is nearly always a beginner's, and further rules are seldom needed.
            Some(Level::Easy) if shape.size > 6 && !shape.has_further_rules() => 33,
            _ => 0,
        };
        (shape.size * shape.size * percent).div_ceil(100)
    }

    /// Gives a full draft just the cells and the clues that the steps of its level need.
    pub(super) async fn give_and_prune(&mut self, draft: &mut Draft<General>, bench: &mut Bench) -> Result<(), Error> {
        let (all, aim) = (draft.layout.all_cells(), self.aim);
        // Harder steps are ten times as slow to look for, so they only get what the gentle ones have left.
        let gentle = aim.highest.min(*Level::Medium.ratings(Scale::Usual).end());
        // Killers and puzzles with clues need few givens, so it is quicker to add them than to dig all the others.
        if self.shape.has_constraints() {
            // A large grid would get stuck dozens of times before its first digit.
            let percent = if self.shape.killer { 0 } else { 3 * self.shape.size.saturating_sub(9) };
            draft.give_anew(self.fewest_givens().max(all.len() * percent / 100), aim.symmetry, &mut bench.random);
            ease(draft, Cells::EMPTY, gentle, aim.symmetry, bench).await;
        }
        for (ceiling, enough) in [(gentle, Tenths::MAX), (aim.highest, aim.lowest.max(gentle + 1))] {
            self.pruning_ends = bench.work().saturating_add(PRUNING_WORK);
            // On a large grid each test is slow, so digging stops once the draft is hard enough.
            let enough_dug = match self.shape.size {
                _ if !self.shape.has_constraints() => aim.lowest.max(1),
                ..=9 => Tenths::MAX,
                _ => enough,
            };
            if self.dig_givens(draft, all, ceiling, enough_dug, bench).await < enough {
                self.drop_clues(draft, ceiling, enough, bench).await?;
            }
            if ceiling == aim.highest {
                break;
            }
        }
        Ok(())
    }

    /// Drops the clues that steps up to `ceiling` can spare, until that calls for a step rated `enough`.
    async fn drop_clues(
        &mut self,
        draft: &mut Draft<General>,
        ceiling: Tenths,
        enough: Tenths,
        bench: &mut Bench,
    ) -> Result<(), Error> {
        let mut order = draft.layout.rules().clues().to_vec();
        bench.random.shuffle(&mut order);
        for clue in order {
            let rules = draft.layout.rules();
            let others: Vec<_> = rules.clues().iter().filter(|&other| *other != clue).cloned().collect();
            if self.shape.all_marked.contains(&clue.kind) || others.iter().all(|other| other.kind != clue.kind) {
                continue;
            }
            let fewer = Draft { layout: General::new(&rules.clone().with_clues(others)?), ..draft.clone() };
            bench.spend(fewer.layout.all_cells().len() as u32).await;
            let cells = clue.cells.iter().map(|&cell| fewer.layout.cell(cell.into())).collect();
            if let Some(peak) = self.prove(&fewer, cells, ceiling, bench).await {
                *draft = fewer;
                if peak >= enough {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Digs those of `cells` that the draft can spare, until that calls for a step rated `enough`. Gives the
    /// highest rating that it called for.
    pub(super) async fn dig_givens(
        &mut self,
        draft: &mut Draft<General>,
        cells: Cells,
        ceiling: Tenths,
        enough: Tenths,
        bench: &mut Bench,
    ) -> Tenths {
        let (layout, fewest) = (draft.layout.clone(), self.fewest_givens());
        let mut homes = [Cells::EMPTY; 16];
        for cell in layout.all_cells() {
            draft.solution.digit_in(cell).into_iter().for_each(|digit| homes[digit.index()].insert(cell));
        }
        let groups = draft.to_dig(cells, self.aim.symmetry, &mut bench.random);
        // A plain grid that is set by reasoning first loses all that needs no test.
        let is_hasty = self.method == Method::Reasoning && !self.shape.has_constraints();
        let untested = if is_hasty { groups.len() } else { 0 };
        let mut peak = 0;
        for (turn, &group) in groups[..untested].iter().chain(&groups).enumerate() {
            let left = draft.givens - group;
            if left.len() < fewest || left == draft.givens || peak >= enough {
                continue;
            }
            let doubtful: Cells = group.iter().filter(|&cell| !is_single(&layout, &homes, cell, left)).collect();
            draft.givens -= doubtful;
            let proof = match doubtful.is_empty() {
                false if turn >= untested => self.prove(draft, doubtful, ceiling, bench).await,
                is_plain => is_plain.then_some(0),
            };
            draft.givens = if proof.is_some() { left } else { left | group };
            peak = peak.max(proof.unwrap_or(0));
            bench.spend(1).await;
        }
        peak
    }

    /// Whether the draft still has one solution, now that it has lost what it said about `cells`. Where it is set by
    /// reasoning, steps up to `ceiling` must also reach those cells, and it gives the highest rating among them.
    async fn prove(
        &mut self,
        draft: &Draft<General>,
        cells: Cells,
        ceiling: Tenths,
        bench: &mut Bench,
    ) -> Option<Tenths> {
        let layout = &draft.layout;
        if bench.work() > self.pruning_ends || self.unavoidable.iter().any(|set| !set.intersects(draft.givens)) {
            return None;
        }
        if self.method == Method::Solving || ceiling >= FIRST_UNIQUENESS {
            self.solver.take_if(|(last, _)| last != layout);
            let (_, solver) = self.solver.get_or_insert_with(|| (layout.clone(), Solver::new(layout.rules())));
            // What the solver can't soon prove, a player of that level couldn't either.
            let quarters = match self.aim.lowest {
                ..50 => 1,
                50..75 => 4,
                _ => 16,
            };
            let marks = if self.method == Method::Solving { 1 } else { 20 };
            solver.set_max_work(20 + (layout.all_cells().len() * quarters * marks / 4) as u32);
            let indices: Vec<_> = cells.iter().map(|cell| layout.index_of(cell)).collect();
            let solution = layout.values(&draft.solution);
            let other = solver.other_solution(&layout.values(&draft.puzzle()), &solution, &indices);
            bench.spend(solver.work() + 2).await;
            if let (Ok(Some(other)), Method::Solving) = (&other, &self.method) {
                let differs = |&index: &usize| other[index] != solution[index];
                let set: Cells = (0..solution.len()).filter(differs).map(|index| layout.cell(index)).collect();
                if set.len() <= LARGEST_REMEMBERED && self.unavoidable.len() < MOST_REMEMBERED {
                    self.unavoidable.push(set);
                }
            }
            if other != Ok(None) || self.method == Method::Solving {
                return (other == Ok(None)).then_some(0);
            }
        }
        let mut path = Path::new(draft.board(), ceiling);
        bench.spend(layout.all_cells().len() as u32 / 8).await;
        let mut peak = 0;
        while path.board.empty_cells().intersects(cells) {
            peak = peak.max(advance(&mut path, ceiling, bench).await?.0);
        }
        Some(peak)
    }
}

/// Gives a cell of `trouble`, and then one wherever the path would need a step rated above `ceiling`.
pub(super) async fn ease(
    draft: &mut Draft<General>,
    mut trouble: Cells,
    ceiling: Tenths,
    symmetry: Symmetry,
    bench: &mut Bench,
) {
    let mut board = draft.board();
    loop {
        for cell in draft.give_one_of(trouble, symmetry, &mut bench.random).unwrap_or_default() & board.empty_cells() {
            draft.solution.digit_in(cell).into_iter().for_each(|digit| board.place(CandidateOf::new(cell, digit)));
        }
        let mut path = Path::new(board, ceiling);
        while advance(&mut path, ceiling, bench).await.is_some() {}
        board = path.board;
        trouble = board.empty_cells() - draft.room;
        if trouble.is_empty() {
            return;
        }
    }
}

/// Whether `givens` leave the empty cell one digit, or leave its digit one place in a unit. `homes` has each digit's
/// cells in the solution.
fn is_single(layout: &General, homes: &[Cells; 16], cell: CellOf<General>, givens: Cells) -> bool {
    let homes = &homes[..layout.size()];
    let seen = layout.peers(cell) & givens;
    if homes.iter().filter(|homes| !homes.intersects(seen)).count() == 1 {
        return true;
    }
    let twins = homes.iter().find(|homes| homes.contains(cell)).map_or(Cells::EMPTY, |&homes| homes & givens);
    let closed = twins.iter().fold(givens.with(cell), |closed, twin| closed | layout.peers(twin));
    layout.units_of(cell).iter().any(|&unit| layout.cells_in(unit).is_subset_of(closed))
}
