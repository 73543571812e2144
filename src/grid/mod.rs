//! The nouns of Sudoku: digits, cells, units, sets of each, and the grids made of them.
//!
//! Cells, rows, columns and boxes count from 0 in reading order. Only text for people counts from 1.

mod board;
mod cell;
mod cell_set;
mod conflict;
mod digit;
mod position;
mod small_set;
mod unit;
mod values;

pub use board::Board;
pub use cell::{Candidate, Cell};
pub use cell_set::CellSet;
pub use conflict::Conflict;
pub use digit::{Digit, DigitSet};
pub use position::Position;
pub use unit::{Unit, UnitKind, UnitSet};
pub use values::Grid;
