//! Puzzles of a level or strategy, and drills.

mod draft;
mod drill;
mod judge;
mod order;
mod plan;
mod puzzle;
mod tridagon;

pub use drill::{DrillSearch, RARE_DRILLS, find_rare_puzzle, make_drill};
pub use order::{Generated, Order};
pub use puzzle::{PuzzleSearch, generate_puzzle};
