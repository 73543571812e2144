//! Random solutions, and puzzles dug out of them.

mod digger;
mod puzzle;
mod solution;
mod symmetry;

pub use digger::Digger;
pub use puzzle::{Target, make_puzzle};
pub use solution::random_solution;
pub use symmetry::Symmetry;
