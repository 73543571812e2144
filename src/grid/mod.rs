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
//!
//! Those are the names for 9×9. Each is an alias of a type that serves any [`Layout`], such as [`CellOf`].

mod areas;
mod board;
mod cell;
mod cell_set;
mod conflict;
mod constraint;
mod digit;
mod general;
#[cfg_attr(target_feature = "simd128", path = "lanes/vector.rs")]
#[cfg_attr(not(target_feature = "simd128"), path = "lanes/scalar.rs")]
pub(crate) mod lanes;
mod layout;
mod position;
mod rules;
#[doc(hidden)]
pub mod scan;
mod set;
mod standard;
mod table;
mod unit;
mod values;
mod wide_set;

pub(crate) use areas::{Area, Crossing, Summand, list_areas};
pub use board::{Board, BoardOf};
pub use cell::{Candidate, CandidateOf, Cell, CellOf};
pub use cell_set::CellSet;
pub use conflict::{BrokenRule, Conflict, ConflictOf};
pub use constraint::{Constraint, Source};
pub use digit::{Digit, DigitOf, DigitSet, DigitSetOf};
pub use general::General;
pub use layout::Layout;
pub use position::{Position, PositionOf};
pub use rules::*;
pub(crate) use rules::{Origin, StatedGroup};
pub use set::Set;
pub use standard::Standard;
pub use table::Table;
pub use unit::{Unit, UnitKind, UnitOf, UnitSet};
pub use values::{Grid, GridOf};
