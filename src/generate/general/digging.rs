//! Finding the givens and the clues that a draft can do without.

use super::{Cells, GeneralSetter, Method};
use crate::Error;
use crate::generate::draft::Draft;
use crate::generate::judge::advance;
use crate::generate::search::Bench;
use crate::grid::{CellOf, General, Layout, Set};
use crate::rating::{Level, Path};
use crate::search::general::Solver;
use crate::strategies::{Strategy, Tenths};

/// From here up a step may rest on the puzzle's having one solution, and so can't prove that it has.
const FIRST_UNIQUENESS: Tenths = *Strategy::UniqueRectangle.ratings().start();

impl GeneralSetter {
    fn has_constraints(&self) -> bool {
        self.shape.killer || self.shape.has_marks()
    }

    /// The fewest cells that stay given.
    fn fewest_givens(&self) -> usize {
        let shape = &self.shape;
        let percent = match self.aim.level {
            Some(Level::Beginner) if shape.size > 9 => 55,
            Some(Level::Beginner) => 47,
            Some(Level::Easy) if shape.killer => 5,
            // With this many, a small grid is nearly always a beginner's, and further rules are seldom needed.
            Some(Level::Easy) if shape.size > 6 && !shape.has_marks() && !shape.has_leaps() => 33,
            _ => 0,
        };
        (shape.size * shape.size * percent).div_ceil(100)
    }

    /// Gives a full draft just the cells and the clues that the steps of its level need.
    pub(super) async fn give_and_prune(&mut self, draft: &mut Draft<General>, bench: &mut Bench) -> Result<(), Error> {
        let (all, aim) = (draft.layout.all_cells(), self.aim);
        // Clues and cages need few givens, so it is quicker to add them than to dig all the others.
        if self.has_constraints() {
            draft.givens = Cells::EMPTY;
            while draft.givens.len() < self.fewest_givens() {
                draft.give_one_of(all - draft.givens, aim.symmetry, &mut bench.random);
            }
            draft.ease(Cells::EMPTY, aim.highest.min(FIRST_UNIQUENESS - 1), aim.symmetry, bench).await;
        }
        self.dig_any_grid(draft, all, bench).await;

        let mut clues = draft.layout.rules().clues().to_vec();
        bench.random.shuffle(&mut clues);
        for place in (0..clues.len()).rev() {
            let kind = clues[place].kind;
            if self.shape.all_marked.contains(&kind) || clues.iter().filter(|clue| clue.kind == kind).count() == 1 {
                continue;
            }
            let clue = clues.remove(place);
            let layout = General::new(&draft.layout.rules().clone().with_clues(clues.clone())?);
            bench.spend(all.len() as u32 / 2).await;
            let fewer = Draft { layout, ..draft.clone() };
            let cells = clue.cells.iter().map(|&cell| draft.layout.cell(cell.into())).collect();
            if self.prove(&fewer, cells, bench).await.is_some() {
                *draft = fewer;
            } else {
                clues.insert(place, clue);
            }
        }
        Ok(())
    }

    pub(super) async fn dig_any_grid(&mut self, draft: &mut Draft<General>, cells: Cells, bench: &mut Bench) {
        let (layout, fewest) = (draft.layout.clone(), self.fewest_givens());
        let mut homes = [Cells::EMPTY; 16];
        for cell in layout.all_cells() {
            draft.solution.digit_in(cell).into_iter().for_each(|digit| homes[digit.index()].insert(cell));
        }
        let mut groups = draft.to_dig(cells, self.aim.symmetry, &mut bench.random);
        // A plain grid that is set by reasoning first loses all that needs no test, and is done once it is hard enough.
        let is_hasty = self.method == Method::Reasoning && !self.has_constraints();
        for may_test in [!is_hasty, true].into_iter().take(1 + usize::from(is_hasty)) {
            groups.retain(|group| group.intersects(draft.givens));
            for &group in groups.iter() {
                let left = draft.givens - group;
                if left.len() < fewest {
                    continue;
                }
                let doubtful: Cells = group.iter().filter(|&cell| !is_single(&layout, &homes, cell, left)).collect();
                draft.givens -= doubtful;
                let proof = match doubtful.is_empty() {
                    false if may_test => self.prove(draft, doubtful, bench).await,
                    is_plain => is_plain.then_some(0),
                };
                draft.givens = if proof.is_some() { left } else { left | group };
                bench.spend(1).await;
                if is_hasty && proof > Some(Strategy::HARDEST_SINGLE) {
                    return;
                }
            }
        }
    }

    /// Whether the draft still has one solution, now that it has lost what it said about `cells`. Where it is set by
    /// reasoning, the steps of its level must also reach those cells, and it gives the highest rating among them.
    async fn prove(&mut self, draft: &Draft<General>, cells: Cells, bench: &mut Bench) -> Option<Tenths> {
        let (layout, highest) = (&draft.layout, self.aim.highest);
        if self.method == Method::Solving || highest as usize >= FIRST_UNIQUENESS as usize {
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
            let other =
                solver.other_solution(&layout.values(&draft.puzzle()), &layout.values(&draft.solution), &indices);
            bench.spend(solver.work()).await;
            if other != Ok(None) || self.method == Method::Solving {
                return (other == Ok(None)).then_some(0);
            }
        }
        let mut path = Path::new(draft.board(), highest);
        bench.spend(layout.all_cells().len() as u32 / 8).await;
        let mut peak = 0;
        while path.board.empty_cells().intersects(cells) {
            peak = peak.max(advance(&mut path, highest, bench).await?.0);
        }
        Some(peak)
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
