//! Climbs towards a puzzle of the wanted kind: a draft that is too hard is given a cell where it gets stuck, any other
//! trades givens, and a change stays unless it takes the draft further from the target.

use super::draft::Draft;
use super::judge::{Judge, Miss};
use super::out_of_work;
use crate::generate::Symmetry;
use crate::grid::Grid;
use crate::rating::{Level, Rating};
use crate::strategies::Strategy;
use crate::{Error, Random};

/// What [`generate_puzzle`] is to make. The default is any puzzle with rotational symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The puzzle's [`Rating::level`].
    pub level: Option<Level>,
    /// The puzzle's [`Rating::hardest`]. A player who follows the tutor meets it too.
    pub strategy: Option<Strategy>,
    /// How the givens mirror each other.
    pub symmetry: Symmetry,
    /// How long to search. Each puzzle tried counts as 1, and each look for a step rated 7.5 or more as 5 or 25.
    pub max_work: u32,
}

impl Default for Order {
    fn default() -> Self {
        Self { level: None, strategy: None, symmetry: Symmetry::default(), max_work: 100_000 }
    }
}

/// A puzzle made to order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// As [`rate`](crate::rating::rate) gives it.
    pub rating: Rating,
}

/// Makes a puzzle with one solution. Fails with [`TargetNotReached`](crate::ErrorCode::TargetNotReached) at once if the level and the strategy
/// exclude each other, and otherwise when the work is used up.
///
/// ```
/// use sudokuru_core::Random;
/// use sudokuru_core::generate::{Order, generate_puzzle};
/// use sudokuru_core::rating::{Level, rate};
///
/// let order = Order { level: Some(Level::Hard), ..Order::default() };
/// let daily = generate_puzzle(&order, &mut Random::from_seed("2027-01-01"))?;
/// assert_eq!(rate(&daily.puzzle)?.level, Level::Hard);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn generate_puzzle(order: &Order, random: &mut Random) -> Result<Generated, Error> {
    let mut judge = Judge::new(order)?;
    let fewest_givens = match order.level {
        Some(Level::Beginner) => 38,
        Some(Level::Easy) => 28,
        _ => 0,
    };
    let mut best: Option<(Draft, Miss)> = None;
    let mut failures = 0;
    while judge.work < order.max_work {
        best = best.filter(|(_, miss)| failures < miss.promise.patience());
        let draft = match &best {
            Some((draft, miss)) => nudge(draft.clone(), miss, random),
            None => Some(Draft::new(order.symmetry, fewest_givens, order.strategy, random)),
        };
        failures += 1;
        judge.charge(1);
        let Some(draft) = draft else { continue };
        let miss = match judge.try_out(&draft) {
            Ok(generated) => return Ok(generated),
            Err(miss) => miss,
        };
        let before = best.as_ref().map(|(_, miss)| miss.promise);
        if Some(miss.promise) > before {
            failures = 0;
        }
        if Some(miss.promise) >= before {
            best = Some((draft, miss));
        }
    }
    Err(out_of_work("puzzle", order.max_work))
}

/// A neighbour of the draft, unless the change comes to nothing.
fn nudge(mut draft: Draft, miss: &Miss, random: &mut Random) -> Option<Draft> {
    if !miss.stuck.is_empty() && random.below(2) == 0 {
        draft.give_one_of(miss.stuck, random);
        return Some(draft);
    }
    draft.trade(random).then_some(draft)
}
