//! A Sudoku engine in plain Rust.
//!
//! Dependencies point one way: [`clues`] ← [`grid`] ← [`search`], [`strategies`] ← [`tutor`] ← [`play`], [`planner`] ←
//! [`rating`] ← [`generate`]. [`compat`], [`deal`] and [`formats`] sit beside them.

mod bits;
pub mod clues;
pub mod compat;
pub mod deal;
mod error;
pub mod formats;
pub mod generate;
pub mod grid;
pub mod planner;
pub mod play;
mod random;
pub mod rating;
pub mod search;
pub mod strategies;
pub mod tutor;

pub use error::{Error, ErrorCode};
pub use random::Random;
