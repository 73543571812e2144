//! The nouns of Sudoku: digits, cells, units, sets of each, and the grids made of them.
//!
//! Cells, rows, columns and boxes count from 0 in reading order. Only text for people counts from 1.
//!
//! Sets are `Copy`, iterate in order, and have the operators `&`, `|`, `^`, `-` and `!`:
//!
//! ```
//! use sudokuru_core::grid::{Cell, CellSet, Unit};
//!
//! let pair = CellSet::from_iter([Cell::at(0, 0), Cell::at(0, 1)]);
//! let rest_of_box = pair.common_peers() - Unit::row(0).cells();
//! assert_eq!(format!("{rest_of_box:?}"), "{r2c1, r2c2, r2c3, r3c1, r3c2, r3c3}");
//! ```

mod board;
mod cell;
mod cell_set;
mod conflict;
mod digit;
mod position;
// Public only for the fitting example, which compiles the effort model itself.
#[doc(hidden)]
pub mod scan;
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
