//! The search for a 9×9 puzzle: a draft that is too hard is given a cell where it gets stuck, and any other trades
//! givens.

use super::draft::Draft;
use super::judge::judge;
use super::order::{Generated, Order, check_is_standard};
use crate::deal::Symmetry;
use crate::generate::aim::Aim;
use crate::generate::climb::Climb;
use crate::generate::resumable::{Budget, Resumable};
use crate::grid::CellSet;
use crate::rating::Level;
use crate::{Error, Random};

/// Makes a puzzle with one solution. Different orders get unrelated puzzles from one seed.
///
/// Fails with [`TargetNotReached`](crate::ErrorCode::TargetNotReached) at once if the level and the strategy exclude
/// each other, and otherwise when the work is used up.
///
/// ```
/// use sudokuru_core::Random;
/// use sudokuru_core::generate::{Order, generate_puzzle};
/// use sudokuru_core::rating::{Level, rate};
///
/// let order = Order { level: Some(Level::Hard), ..Order::default() };
/// let made = generate_puzzle(&order, &mut Random::from_seed("example"))?;
/// assert_eq!(rate(&made.puzzle)?.level, Level::Hard);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn generate_puzzle(order: &Order, random: &mut Random) -> Result<Generated, Error> {
    PuzzleSearch::new(order, random)?.finish()
}

/// [`generate_puzzle`], one puzzle tried at a time.
pub struct PuzzleSearch {
    symmetry: Symmetry,
    aim: Aim,
    /// Each draft with the cells left when it needs too hard a step.
    climb: Climb<(Draft, CellSet)>,
    budget: Budget,
    random: Random,
}

impl PuzzleSearch {
    /// Fails if the level and the strategy exclude each other.
    pub fn new(order: &Order, random: &mut Random) -> Result<Self, Error> {
        let Order { level, strategy, symmetry, max_work } = *order;
        strategy.map(check_is_standard).transpose()?;
        Ok(Self {
            symmetry,
            aim: Aim::new(level, strategy)?,
            climb: Climb::new(),
            budget: Budget::new(max_work),
            random: random.for_order(format!("puzzle {level:?} {strategy:?} {symmetry:?}").encode_utf16()),
        })
    }
}

impl Resumable for PuzzleSearch {
    type Found = Generated;

    fn try_once(&mut self) -> Result<Option<Generated>, Error> {
        self.budget.begin_try("puzzle")?;
        let Aim { level, strategy, .. } = self.aim;
        let draft = match self.climb.begin_try() {
            Some((draft, stuck)) => nudge(draft.clone(), *stuck, &mut self.random),
            None => Some(Draft::new(self.symmetry, fewest_givens(level), strategy, &mut self.random)),
        };
        let Some(draft) = draft else { return Ok(None) };
        let verdict = judge(&draft, self.aim, &mut self.budget);
        Ok(verdict.map_err(|miss| self.climb.offer((draft, miss.stuck), miss.nearness)).ok())
    }

    fn work(&self) -> u32 {
        self.budget.spent
    }
}

fn fewest_givens(level: Option<Level>) -> usize {
    match level {
        Some(Level::Beginner) => 38,
        Some(Level::Easy) => 28,
        _ => 0,
    }
}

/// A neighbour of the draft, unless the change comes to nothing.
fn nudge(mut draft: Draft, stuck: CellSet, random: &mut Random) -> Option<Draft> {
    if !stuck.is_empty() && random.below(2) == 0 {
        draft.give_one_of(stuck, random);
        return Some(draft);
    }
    draft.trade(random).then_some(draft)
}
