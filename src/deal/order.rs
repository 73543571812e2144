use super::Date;
use crate::Random;

/// How hard a dealt puzzle is, by the rules that finish it. Unlike a rating, this never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Singles in boxes finish it, and it has many givens.
    Beginner,
    /// Singles finish it.
    Easy,
    /// It takes intersections or obvious pairs.
    Medium,
    /// It takes hidden pairs, triplets, X-Wings, swordfish, XY-Wings or XYZ-Wings.
    Hard,
    /// It takes chains of cells with two notes.
    Expert,
}

impl Level {
    /// Every level, gentlest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(super) fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }

    /// Its name, which goes into the seed.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert"][self as usize]
    }
}

/// Which of a level's puzzles to deal.
pub enum Draw {
    /// That of a day.
    Day(Date),
    /// That of a seed.
    Seed(Random),
}

impl Draw {
    /// The random numbers of this puzzle, which are unrelated to those of any other level, day or seed.
    pub(super) fn random(self, level: Level) -> Random {
        match self {
            Self::Day(date) => Random::from_seed(&format!("the {} daily puzzle of {date}", level.name())),
            Self::Seed(mut random) => random.for_order(level.name().bytes().map(u16::from)),
        }
    }
}
