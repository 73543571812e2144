//! Climbs towards a puzzle of the wanted kind: a draft that is too hard is given a cell where it gets stuck, any other
//! trades givens, and a change stays unless it takes the draft further from the target.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::out_of_work;
use crate::generate::Symmetry;
use crate::grid::{Board, CellSet, Grid};
use crate::rating::{Level, Path, Rating, Tenths, rate_solved, ratings_of};
use crate::strategies::Strategy;
use crate::tutor::simplest_step;
use crate::{Error, ErrorCode, Random};

/// What [`generate_puzzle`] is to make. The default is any puzzle with rotational symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The puzzle's [`Rating::level`].
    pub level: Option<Level>,
    /// The puzzle's [`Rating::hardest`]. A player who follows the tutor meets it too.
    pub strategy: Option<Strategy>,
    /// How the givens mirror each other.
    pub symmetry: Symmetry,
    /// The most drafts to try.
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

/// Makes a puzzle with one solution. Fails with [`ErrorCode::TargetNotReached`] at once if the level and the strategy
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
    let target = Target::new(order)?;
    let fewest_givens = match order.level {
        Some(Level::Beginner) => 38,
        Some(Level::Easy) => 28,
        _ => 0,
    };
    let mut best: Option<(Draft, Miss)> = None;
    let mut failures = 0;
    for _ in 0..order.max_work {
        let draft = match &best {
            Some((draft, miss)) if failures < miss.patience() => {
                let mut draft = draft.clone();
                if !miss.stuck.is_empty() && random.below(2) != 0 {
                    draft.give_one_of(miss.stuck, random);
                } else if !draft.trade(random) {
                    failures += 1;
                    continue;
                }
                draft
            }
            _ => {
                best = None;
                Draft::new(order.symmetry, fewest_givens, random)
            }
        };
        let miss = match target.judge(&draft) {
            Ok(generated) => return Ok(generated),
            Err(miss) => miss,
        };
        let before = best.as_ref().map(|(_, miss)| miss.promise);
        failures = if Some(miss.promise) > before { 0 } else { failures + 1 };
        if Some(miss.promise) >= before {
            best = Some((draft, miss));
        }
    }
    Err(out_of_work("puzzle", order.max_work))
}

struct Target<'a> {
    order: &'a Order,
    ratings: RangeInclusive<Tenths>,
}

/// How a draft falls short.
struct Miss {
    promise: Promise,
    /// The cells left when the draft needs too hard a step; none if it never does.
    stuck: CellSet,
}

/// How near a draft is to the target, furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    /// Its steps are rated no higher than this.
    TooEasy(Tenths),
    /// It needs a step that is hard enough, but not the right one.
    HardEnough,
    /// The strategy applies somewhere on the path, though a gentler step goes first.
    Applies(Tenths),
    /// The strategy is on the path.
    Needed,
}

impl Miss {
    /// How many changes may fail to help before a new draft is the better bet.
    fn patience(&self) -> u32 {
        match self.promise {
            Promise::TooEasy(0) => 0,
            Promise::TooEasy(_) => 20,
            Promise::HardEnough => 50,
            Promise::Applies(_) => 500,
            Promise::Needed => 500,
        }
    }
}

impl<'a> Target<'a> {
    fn new(order: &'a Order) -> Result<Self, Error> {
        let by_level = order.level.map_or(0..=Tenths::MAX, Level::ratings);
        let by_strategy = order.strategy.map_or(0..=Tenths::MAX, ratings_of);
        let ratings = *by_level.start().max(by_strategy.start())..=*by_level.end().min(by_strategy.end());
        if ratings.is_empty() {
            return Err(Error::new(ErrorCode::TargetNotReached, "No puzzle of that level has that hardest strategy."));
        }
        Ok(Self { order, ratings })
    }

    /// Most drafts miss, so each gets a quick trial that takes any step below the target, and only then a rating.
    fn judge(&self, draft: &Draft) -> Result<Generated, Miss> {
        let (puzzle, solution) = (draft.digger.puzzle(), *draft.digger.solution());
        let (&lowest, &highest) = (self.ratings.start(), self.ratings.end());
        let mut path = Path::new(Board::new(&puzzle), lowest.saturating_sub(1));
        let mut promise = Promise::TooEasy(0);
        let mut peak = 0;
        while !path.is_finished() {
            let applies = self.order.strategy.is_some_and(|strategy| {
                strategy < Strategy::ForcingChain && strategy.find_simplest(&path.board).is_some()
            });
            let Some((rating, step)) = path.advance(highest) else {
                return Err(Miss { promise: promise.max(Promise::HardEnough), stuck: path.board.empty_cells() });
            };
            peak = peak.max(rating);
            promise = promise.max(if Some(step.strategy) == self.order.strategy && rating >= lowest {
                Promise::Needed
            } else if applies {
                Promise::Applies(rating.min(lowest))
            } else {
                Promise::TooEasy(rating.min(lowest))
            });
            if highest == Tenths::MAX && rating >= lowest {
                break;
            }
        }
        let by_singles = lowest <= *ratings_of(Strategy::ObviousSingle).end();
        if by_singles || promise == Promise::Needed || (self.order.strategy.is_none() && peak >= lowest) {
            let rating = rate_solved(&puzzle, &solution);
            let is_hardest = |strategy| strategy == rating.hardest && tutor_meets(&puzzle, strategy);
            if self.order.level.is_none_or(|level| level == rating.level) && self.order.strategy.is_none_or(is_hardest)
            {
                return Ok(Generated { puzzle, solution, rating });
            }
        }
        Err(Miss { promise, stuck: CellSet::EMPTY })
    }
}

fn tutor_meets(puzzle: &Grid, strategy: Strategy) -> bool {
    let mut board = Board::new(puzzle);
    while let Some(step) = simplest_step(&board, Strategy::ALL) {
        if step.strategy == strategy {
            return true;
        }
        step.apply_to(&mut board);
    }
    false
}
