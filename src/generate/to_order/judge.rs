//! Says whether a draft is what was ordered, and if not, how near it comes.

use super::draft::Draft;
use super::{Generated, Order};
use crate::grid::{Board, CellSet, Grid};
use crate::rating::{HIGHEST, Level, Path, Tenths, fill_singles, rate_solved, ratings_of};
use crate::strategies::{Strategy, remove_refuted};
use crate::tutor::simplest_step;
use crate::{Error, ErrorCode};

/// How a draft falls short.
pub(super) struct Miss {
    pub promise: Promise,
    /// The cells left when the draft needs too hard a step; none if it never does.
    pub stuck: CellSet,
}

/// How near a draft is to the order, furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Promise {
    /// Its steps beyond singles are rated no higher than this.
    TooEasy(Tenths),
    /// A trial is wanted, and forcing nets finish it in this many rounds.
    Resists(u32),
    /// It needs too hard a step.
    TooHard,
    /// The strategy applies somewhere on the path, though a step with this rating goes first.
    Applies(Tenths),
    /// The strategy is on the path.
    Needed,
}

impl Promise {
    /// How many changes in a row may fail to help before a new draft is the better bet.
    pub fn patience(self) -> u32 {
        match self {
            Self::TooEasy(0) | Self::Resists(0 | 1) => 0,
            Self::TooEasy(_) => 20,
            Self::Resists(rounds) => 2 * rounds * rounds,
            Self::TooHard => 50,
            Self::Applies(_) | Self::Needed => 500,
        }
    }
}

pub(super) struct Judge<'a> {
    order: &'a Order,
    /// The bounds of the ratings that could fill the order.
    lowest: Tenths,
    highest: Tenths,
    /// Spent so far, in the units of [`Order::max_work`].
    pub work: u32,
}

impl<'a> Judge<'a> {
    pub fn new(order: &'a Order) -> Result<Self, Error> {
        let by_level = order.level.map_or(0..=HIGHEST, Level::ratings);
        let by_strategy = order.strategy.map_or(0..=HIGHEST, ratings_of);
        let (lowest, highest) = (*by_level.start().max(by_strategy.start()), *by_level.end().min(by_strategy.end()));
        if lowest > highest {
            return Err(Error::new(ErrorCode::TargetNotReached, "No puzzle of that level has that hardest strategy."));
        }
        Ok(Self { order, lowest, highest, work: 0 })
    }

    pub fn charge(&mut self, work: u32) {
        self.work = self.work.saturating_add(work);
    }

    /// Most drafts miss, so only those that pass a quick screening are rated.
    pub fn try_out(&mut self, draft: &Draft) -> Result<Generated, Miss> {
        let (puzzle, solution) = (draft.digger.puzzle(), *draft.digger.solution());
        let promise = if self.order.strategy == Some(Strategy::Trial) {
            screen_for_trial(&puzzle)
        } else {
            self.screen(&puzzle)
        }?;
        let rating = rate_solved(&puzzle, &solution);
        let Order { level, strategy, .. } = *self.order;
        if level.is_none_or(|level| level == rating.level)
            && strategy.is_none_or(|strategy| strategy == rating.hardest && tutor_meets(&puzzle, strategy))
        {
            return Ok(Generated { puzzle, solution, rating });
        }
        self.charge(10 * work_of_step((rating.rating * 10.0) as Tenths));
        Err(Miss { promise, stuck: CellSet::EMPTY })
    }

    /// Solves the puzzle with whatever steps come to hand below the wanted ratings, and the gentlest within them.
    fn screen(&mut self, puzzle: &Grid) -> Result<Promise, Miss> {
        let below = self.lowest.saturating_sub(1);
        // Where nothing is too hard, it is enough to get stuck below.
        let is_open_ended = self.highest == HIGHEST;
        let ceiling = if is_open_ended { below } else { self.highest };
        let mut path = Path::new(Board::new(puzzle), below);
        let mut promise = Promise::TooEasy(0);
        while !path.is_finished() {
            let before = path.board.clone();
            let Some((rating, step)) = path.advance(ceiling) else {
                self.charge(work_of_step(ceiling));
                let promise = promise.max(Promise::TooHard);
                return if is_open_ended { Ok(promise) } else { Err(Miss { promise, stuck: before.empty_cells() }) };
            };
            self.charge(work_of_step(rating));
            promise = promise.max(Promise::TooEasy(rating));
            let Some(wanted) = self.order.strategy else { continue };
            if step.strategy == wanted && rating >= self.lowest {
                promise = Promise::Needed;
            } else if Promise::Applies(rating) > promise
                // The slow strategies apply nearly everywhere, so that tells little until the quick ones fail.
                && work_of_step(self.lowest) <= work_of_step(rating)
                && wanted.find_simplest(&before).is_some()
            {
                promise = Promise::Applies(rating.min(self.lowest));
            }
        }
        let passes = match self.order.strategy {
            Some(strategy) => strategy <= Strategy::ObviousSingle || promise == Promise::Needed,
            None => self.lowest == 0 || promise >= Promise::TooEasy(self.lowest),
        };
        if passes { Ok(promise) } else { Err(Miss { promise, stuck: CellSet::EMPTY }) }
    }
}

/// Takes all forcing nets at once, round after round. Only a puzzle that outlasts them needs a trial.
fn screen_for_trial(puzzle: &Grid) -> Result<Promise, Miss> {
    let mut board = Board::new(puzzle);
    let mut rounds = 0;
    loop {
        fill_singles(&mut board);
        if board.empty_cells().is_empty() {
            return Err(Miss { promise: Promise::Resists(rounds), stuck: CellSet::EMPTY });
        }
        if !remove_refuted(&mut board) {
            return Ok(Promise::Resists(rounds));
        }
        rounds += 1;
    }
}

/// Roughly what looking for a step with this rating costs, beside digging and screening an ordinary draft.
fn work_of_step(rating: Tenths) -> u32 {
    match rating {
        0..75 => 0,
        75..84 => 5,
        _ => 25,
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
