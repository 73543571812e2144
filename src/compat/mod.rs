//! All that exists only to match the `sudokuru` package: its choice of hint, its drills and its difficulty.
//!
//! Apps store these results, so they never change. The rules are often not the ones that a fresh design would
//! choose; [`crate::tutor`] and [`crate::rating`] have those.
//!
//! Six functions here are never inlined. That takes 5 kB from the plain-JS build, and 3 to 6% from `getPuzzleData`'s time
//! in Hermes.

mod choice;
mod difficulty;
mod drills;
mod hint;
mod notes;
mod path;
mod pointing;
mod puzzle_data;
mod sets;
mod sheet;
mod strategy;

pub use choice::hint;
pub use hint::Hint;
pub use puzzle_data::{PuzzleData, drill_puzzle, puzzle_data, validate};
pub use strategy::HintStrategy;
