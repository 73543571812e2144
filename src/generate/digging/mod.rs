//! Random solutions, and puzzles dug out of them.

mod digger;
mod solution;
mod symmetry;

pub use digger::Digger;
pub use solution::random_solution;
pub use symmetry::Symmetry;
