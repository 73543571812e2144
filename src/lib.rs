//! A Sudoku engine in plain Rust.
//!
//! Dependencies point one way: [`grid`] ← [`search`], [`strategies`] ← [`tutor`] ← [`rating`] ← [`generate`].
//! [`compat`] and [`formats`] sit beside them.

pub mod compat;
mod error;
pub mod formats;
pub mod generate;
pub mod grid;
mod random;
pub mod rating;
pub mod search;
pub mod strategies;
pub mod tutor;

pub use error::{Error, ErrorCode};
pub use random::Random;
