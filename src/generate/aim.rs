//! What a puzzle's rating is to be, and how near a draft's path comes.

use super::climb::Nearness;
use super::resumable::not_reached;
use crate::Error;
use crate::grid::{BoardOf, Layout};
use crate::rating::{HIGHEST, Level, Path};
use crate::strategies::{DeductionOf, Strategy, Tenths};

/// The level and the hardest strategy that were ordered.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub level: Option<Level>,
    pub strategy: Option<Strategy>,
    /// The bounds of the ratings that could fill the order.
    pub lowest: Tenths,
    pub highest: Tenths,
}

impl Aim {
    /// Fails if the two exclude each other.
    pub fn new(level: Option<Level>, strategy: Option<Strategy>) -> Result<Self, Error> {
        let by_level = level.map_or(0..=HIGHEST, Level::ratings);
        let by_strategy = strategy.map_or(0..=HIGHEST, Strategy::ratings);
        let (lowest, highest) = (*by_level.start().max(by_strategy.start()), *by_level.end().min(by_strategy.end()));
        if lowest > highest {
            return Err(not_reached("No puzzle of that level has that hardest strategy."));
        }
        Ok(Self { level, strategy, lowest, highest })
    }

    pub fn is_met_by(self, level: Level, hardest: Strategy) -> bool {
        self.level.is_none_or(|wanted| wanted == level) && self.strategy.is_none_or(|wanted| wanted == hardest)
    }
}

/// A draft on its way along a path, and how near to the aim that has come.
pub(super) struct Screening<L: Layout> {
    aim: Aim,
    pub path: Path<L>,
    pub nearness: Nearness,
}

impl<L: Layout> Screening<L> {
    pub fn new(aim: Aim, path: Path<L>) -> Self {
        Self { aim, path, nearness: Nearness::TooEasy(0) }
    }

    /// As [`Path::advance`].
    pub fn advance(&mut self, ceiling: Tenths) -> Option<(Tenths, DeductionOf<L>)> {
        let Aim { strategy, lowest, .. } = self.aim;
        let before: Option<(Strategy, BoardOf<L>)> = strategy.map(|wanted| (wanted, self.path.board.clone()));
        let (rating, step) = self.path.advance(ceiling)?;
        self.nearness = self.nearness.max(Nearness::TooEasy(rating));
        if let Some((wanted, before)) = before {
            if step.strategy == wanted && rating >= lowest {
                self.nearness = Nearness::Needed;
            } else if Nearness::Applies(rating) > self.nearness
                // The slow strategies apply nearly everywhere, so that tells little until the quick ones fail.
                && work_of_step(lowest) <= work_of_step(rating)
                && wanted.find_simplest(&before).is_some()
            {
                self.nearness = Nearness::Applies(rating.min(lowest));
            }
        }
        Some((rating, step))
    }

    /// Whether the finished path is hard enough for the puzzle to be worth rating.
    pub fn is_promising(&self) -> bool {
        match self.aim.strategy {
            Some(Strategy::HiddenSingle | Strategy::ObviousSingle) => true,
            Some(_) => self.nearness == Nearness::Needed,
            None => self.nearness >= Nearness::TooEasy(self.aim.lowest),
        }
    }
}

/// Roughly what looking for a step with this rating costs, beside digging and screening an ordinary 9×9 draft.
pub(super) fn work_of_step(rating: Tenths) -> u32 {
    match rating {
        0..75 => 0,
        75..84 => 5,
        _ => 25,
    }
}
