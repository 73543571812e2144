//! One puzzle for each date and level, the same in every release.
//!
//! It is the first of a seeded series of puzzles that has the level. That rests on three things, none of which can
//! change: [`Random`] and [`random_solution`], which are fixed for good; whether a puzzle has one solution; and how
//! far a fixed set of rules gets, which [`levels`] explains. No choice in this file may change its meaning or order.

mod cages;
mod date;
mod digger;
mod jigsaw;
mod levels;
mod order;
mod solution;
mod square;
mod standard;
mod symmetry;

pub(crate) use cages::{Cages, Cut};
pub use date::Date;
pub use digger::Digger;
pub(crate) use jigsaw::Jigsaw;
pub use order::{Draw, Level};
pub use solution::random_solution;
pub use standard::{Dealt, standard};
pub use symmetry::Symmetry;
