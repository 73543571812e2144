//! Puzzles and drills made to order, on every grid.
//!
//! There is one search for puzzles, in `climb.rs`, and one for drills, in `drill.rs`. Both get their drafts from a
//! [`Setter`]. [`Standard`](crate::grid::Standard) is the setter of ordinary 9×9 Sudoku, and a [`Shape`] describes any
//! other. Only the module that makes other grids carries the code in `general/`.

mod climb;
mod draft;
mod drill;
mod general;
mod judge;
mod order;
mod search;
mod standard;
mod steps;
mod to_count;

pub use climb::Generated;
pub use draft::{Orderable, Setter};
pub use drill::Drill;
pub use general::Shape;
pub use order::Order;
pub use search::{DEFAULT_WORK, Search};
pub use standard::{RARE_DRILLS, find_rare_puzzle};
pub use to_count::{Target, make_puzzle};
