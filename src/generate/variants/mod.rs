//! Puzzles and drills on any grid: every size, jigsaws, diagonals, windows and killers, in any mix.

mod digger;
mod drill;
mod givens;
mod killer;
mod paced;
mod puzzle;
mod setter;
mod shape;

pub use drill::VariantDrill;
pub use paced::VariantSearch;
pub use puzzle::VariantPuzzle;
pub use shape::Shape;
