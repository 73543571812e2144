//! Making solutions, puzzles and drills.

mod digging;
mod to_order;

pub use digging::*;
pub use to_order::*;
