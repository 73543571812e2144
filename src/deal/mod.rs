//! Puzzles that are fixed for good: one for each grid, level and day or seed, the same in every release.
//!
//! Each is the first of a seeded series that has the level. That rests only on things that can't change: the seeded
//! choices made in this folder, whether a puzzle has one solution, and how far a fixed set of rules gets. It needs no
//! rater and no tutor. **No choice here may change its meaning or its order.** `docs/architecture.md` has the method.

mod any_grid;
pub(crate) mod cutter;
mod date;
mod digger;
mod fill;
mod jigsaw;
mod order;
mod patterns;
mod sheet;
mod solution;
mod square;
mod standard;
mod sums;
mod symmetry;

pub use any_grid::{DealtOnGrid, levels, on_grid, undealt_rule};
pub use date::Date;
pub use digger::Digger;
pub(crate) use jigsaw::Jigsaw;
pub use order::{Draw, Level};
pub use solution::random_solution;
pub(crate) use square::neighbours;
pub use standard::{Dealt, standard};
pub use symmetry::Symmetry;
