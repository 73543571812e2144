use std::ops::RangeInclusive;

use serde::Serialize;

use super::HIGHEST;
use crate::strategies::Tenths;

/// How hard a puzzle is, in a word. The names are fixed for good; later releases may move the bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Only singles in boxes, and plenty of them: rated up to 1.2, with an effort of at most 180 seconds.
    Beginner,
    /// Only singles: rated up to 2.3.
    Easy,
    /// Intersections and obvious pairs: rated up to 3.1.
    Medium,
    /// Other sets, fish, wings and rectangles: rated up to 4.9.
    Hard,
    /// Chains, and the larger sets and fish: rated up to 7.4.
    Expert,
    /// Grouped chains, almost locked sets and the last resorts: rated from 7.5.
    Extreme,
}

impl Level {
    /// Every level, gentlest first.
    pub const ALL: [Self; 6] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its name in JavaScript.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// `is_plentiful` tells whether the singles are easy enough to find for a beginner.
    pub(super) fn of(rating: Tenths, is_plentiful: bool) -> Self {
        let fits = |level: &Self| level.ratings().contains(&rating) && (*level != Self::Beginner || is_plentiful);
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Extreme)
    }

    /// The ratings that a puzzle of this level can have, in tenths.
    pub fn ratings(self) -> RangeInclusive<Tenths> {
        match self {
            Self::Beginner => 0..=12,
            Self::Easy => 0..=23,
            Self::Medium => 24..=31,
            Self::Hard => 32..=49,
            Self::Expert => 50..=74,
            Self::Extreme => 75..=HIGHEST,
        }
    }
}
