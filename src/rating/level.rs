use std::ops::RangeInclusive;

use serde::Serialize;

use crate::grid::Layout;
use crate::strategies::Tenths;

/// The top of the scale.
pub(crate) const HIGHEST: Tenths = 120;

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
    pub(super) fn of(rating: Tenths, is_plentiful: bool, scale: Scale) -> Self {
        let fits = |level: &Self| level.ratings(scale).contains(&rating) && (*level != Self::Beginner || is_plentiful);
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Extreme)
    }

    /// The ratings that a puzzle of this level can have, in tenths.
    pub const fn ratings(self, scale: Scale) -> RangeInclusive<Tenths> {
        match (self, scale) {
            (Self::Beginner, _) | (Self::Easy, Scale::Small) => 0..=12,
            (Self::Easy, Scale::Usual) => 0..=23,
            (Self::Medium, Scale::Small) => 13..=31,
            (Self::Medium, Scale::Usual) => 24..=31,
            (Self::Hard, _) => 32..=49,
            (Self::Expert, _) => 50..=74,
            (Self::Extreme, _) => 75..=HIGHEST,
        }
    }
}

/// How a grid's ratings are divided into levels. A level says how hard a puzzle is among those of its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// As each [`Level`] says.
    Usual,
    /// Singles in boxes finish 87% of the 6×6 puzzles that can spare no given, and only 0.5% are medium on the usual
    /// scale. So here any other single makes a puzzle medium.
    Small,
}

impl Scale {
    /// The scale for a size. `has_constraints` tells whether the grid has any rule beyond its peers.
    pub fn new(size: usize, has_constraints: bool) -> Self {
        if size <= 6 && !has_constraints { Self::Small } else { Self::Usual }
    }

    /// The scale of a grid.
    pub fn of(layout: &impl Layout) -> Self {
        Self::new(layout.size(), !layout.constraints().is_empty())
    }
}
