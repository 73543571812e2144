//! The setter of ordinary 9×9 Sudoku. It has the fast solver, and plants the patterns that chance seldom brings.

mod plan;
mod tridagon;

use plan::Plan;

use super::draft::{Draft, Orderable, Setter, trade};
use super::drill::find_drill;
use super::order::{Aim, Order};
use super::search::{Bench, Search, not_reached};
use super::steps::cost_of_step;
use crate::deal::Symmetry;
use crate::grid::{Board, CellSet, Grid, Standard};
use crate::rating::{Disguise, Level, Rating, Scale, rate_solved};
use crate::search::{UniquePuzzle, solve};
use crate::strategies::{Needs, Strategy, Tenths};
use crate::tutor::{RatedStepOf, simplest_step};
use crate::{Error, Random};

/// The strategies whose drills are [stored](crate::strategies::DrillRule::Stored), in the order of [`RARE_PUZZLES`].
#[doc(hidden)]
pub const RARE_DRILLS: [Strategy; 2] = [Strategy::RemotePair, Strategy::DeathBlossom];
/// One puzzle a line, for each rare strategy in turn and round again. `examples/make_drill_table.rs` writes it.
const RARE_PUZZLES: &[u8] = include_bytes!("rare_drills.txt").trim_ascii();

/// About how many microseconds it takes to dig a puzzle and set up its board.
pub(super) const DIGGING_COST: u32 = 10;

/// Makes the drafts for an order on the standard grid.
pub struct StandardSetter(Aim);

impl Orderable for Standard {
    type Setter = StandardSetter;

    fn setter(&self, order: &Order, is_drill: bool, random: &mut Random) -> Result<(StandardSetter, Random), Error> {
        if order.strategy.is_some_and(|strategy| strategy.needs() != Needs::Nothing) {
            return Err(not_reached("The standard grid never needs that strategy."));
        }
        let aim = Aim { is_drill, ..Aim::new(order, Scale::Usual)? };
        Ok((StandardSetter(aim), aim.random(&[], random)))
    }
}

impl Setter for StandardSetter {
    type Layout = Standard;
    type Rating = Rating;

    fn aim(&self) -> Aim {
        self.0
    }

    async fn fresh(&mut self, bench: &mut Bench) -> Result<Draft<Standard>, Error> {
        let draft = fresh(self.0, &mut bench.random);
        bench.spend(cost_of_fresh(self.0)).await;
        Ok(draft)
    }

    async fn dig(&mut self, draft: &mut Draft<Standard>, cells: CellSet, bench: &mut Bench) {
        dig(draft, cells, self.0, &mut bench.random);
        bench.spend(DIGGING_COST / 2).await;
    }

    async fn nudge(
        &mut self,
        draft: &Draft<Standard>,
        trouble: CellSet,
        bench: &mut Bench,
    ) -> Result<Option<Draft<Standard>>, Error> {
        if trouble.is_empty() || bench.random.below(2) == 0 {
            return Ok(trade(self, draft, bench).await);
        }
        let mut eased = draft.clone();
        Ok(eased.give_one_of(trouble, self.0.symmetry, &mut bench.random).map(|_| eased))
    }

    async fn rate(
        &self,
        draft: &Draft<Standard>,
        _: Vec<RatedStepOf<Standard>>,
        bench: &mut Bench,
    ) -> Option<(Rating, Level, Strategy)> {
        let rating = rate_solved(&draft.puzzle(), &draft.solution);
        bench.spend(30 + 10 * cost_of_step(&Standard, (rating.rating * 10.0) as Tenths)).await;
        Some((rating, rating.level, rating.hardest))
    }
}

/// A new puzzle, dug as far as it will go, with room for the pattern of the aim's strategy.
pub(super) fn fresh(aim: Aim, random: &mut Random) -> Draft<Standard> {
    if let Some(stored) = aim.strategy.filter(|_| aim.is_drill).and_then(|strategy| stored_draft(strategy, random)) {
        return stored;
    }
    let Plan { mut draft, first } = Plan::new(aim.strategy, aim.symmetry, random);
    for cells in [first, !first].into_iter().filter(|cells| !cells.is_empty()) {
        dig(&mut draft, cells, aim, random);
    }
    draft
}

pub(super) fn cost_of_fresh(aim: Aim) -> u32 {
    if aim.strategy == Some(Strategy::Trial) { 20 * DIGGING_COST } else { DIGGING_COST }
}

pub(super) fn dig(draft: &mut Draft<Standard>, cells: CellSet, aim: Aim, random: &mut Random) {
    let fewest_givens = match aim.level {
        Some(Level::Beginner) => 38,
        Some(Level::Easy) => 28,
        _ => 0,
    };
    let mut puzzle = UniquePuzzle::new(&draft.solution);
    puzzle.remove(!draft.givens);
    for group in draft.to_dig(cells, aim.symmetry, random) {
        if (draft.givens - group).len() >= fewest_givens && puzzle.survives_without(group) {
            puzzle.remove(group);
            draft.givens -= group;
        }
    }
}

fn stored_draft(strategy: Strategy, random: &mut Random) -> Option<Draft<Standard>> {
    let column = RARE_DRILLS.iter().position(|&rare| rare == strategy)?;
    let line = random.pick(RARE_PUZZLES.split(|&byte| byte == b'\n').skip(column).step_by(RARE_DRILLS.len()))?;
    let stored = Grid::from_values(std::array::from_fn(|cell| line[cell] - b'0'))?;
    let puzzle = Disguise::random(random).grid(&stored);
    Some(Draft::new(Standard, solve(&puzzle, 1).first?, puzzle.filled()))
}

/// A new line for the table of rare drills, however long that takes.
#[doc(hidden)]
pub fn find_rare_puzzle(strategy: Strategy, random: &mut Random) -> Result<Grid, Error> {
    let order = Order { strategy: Some(strategy), symmetry: Symmetry::None, ..Order::default() };
    loop {
        let (setter, own) = Standard.setter(&order, false, random)?;
        let puzzle = Search::new(u32::MAX, own, |bench| find_drill(setter, strategy, bench)).finish()?.position.values;
        // The table holds no notes, so the tutor must find its way back to the drill.
        let mut board = Board::new(&puzzle);
        while let Some(step) = simplest_step(&board, &Strategy::ALL[..=strategy as usize]) {
            if step.strategy == strategy {
                return Ok(puzzle);
            }
            step.apply_to(&mut board);
        }
    }
}
