//! One puzzle for each date and level, the same in every release.
//!
//! It is the first of a seeded series of puzzles that has the level. That rests on three things, none of which can
//! change: [`Random`] and [`random_solution`], which are fixed for good; whether a puzzle has one solution; and how
//! far a fixed set of rules gets, which [`levels`] explains. No choice in this file may change its meaning or order.

mod date;
mod levels;

pub use date::Date;

use super::{Digger, random_solution};
use crate::Random;
use crate::grid::{Cell, CellSet, Grid};

/// How hard a daily puzzle is, by the rules that finish it. Unlike a rating, this never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DailyLevel {
    /// Singles finish it.
    Easy,
    /// It takes intersections or obvious pairs.
    #[default]
    Medium,
    /// It takes hidden pairs, triplets, X-Wings, swordfish, XY-Wings or XYZ-Wings.
    Hard,
    /// It takes chains of cells with two notes.
    Expert,
}

impl DailyLevel {
    /// Every level, gentlest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// A day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// The givens, whose pattern is the same when turned by 180°.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
}

/// The puzzle for a date and level.
///
/// ```
/// use sudokuru_core::generate::{DailyLevel, Date, daily_puzzle};
///
/// let daily = daily_puzzle(Date::new(2027, 1, 1)?, DailyLevel::Hard);
/// assert!(daily.puzzle.to_string().starts_with("005000046006190073"));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn daily_puzzle(date: Date, level: DailyLevel) -> Daily {
    let (name, fewest_givens) = match level {
        DailyLevel::Easy => ("easy", 30),
        DailyLevel::Medium => ("medium", 0),
        DailyLevel::Hard => ("hard", 0),
        DailyLevel::Expert => ("expert", 0),
    };
    let mut random = Random::from_seed(&format!("the {name} daily puzzle of {date}"));
    let solution = random_solution(&mut random);
    let full = Digger::new(&solution);
    let mut pairs: [CellSet; 41] =
        std::array::from_fn(|index| CellSet::from_iter([index, 80 - index].map(Cell::from_index)));
    loop {
        let mut digger = full.clone();
        random.shuffle(&mut pairs);
        for pair in pairs {
            if (digger.givens() - pair).len() >= fewest_givens {
                digger.try_remove(pair);
            }
        }
        let puzzle = digger.puzzle();
        if levels::has_level(&puzzle, level) {
            return Daily { puzzle, solution };
        }
    }
}
