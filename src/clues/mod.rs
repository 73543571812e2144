//! What a clue is, and what it asks of its cells. This module knows no grid.
//!
//! A setter draws a [`Clue`] of some [`ClueKind`]. The kind's row in `kinds.rs` turns it into one or more [`Law`]s, each
//! over a list of cells. Cages and unmarked neighbours are laws too. Everything else in the crate reads only laws.
//!
//! Digits are plain bits here: bit `i` is the digit `i + 1`.
//!
//! ```
//! use sudokuru_core::clues::{Clue, ClueKind};
//!
//! let dot = Clue { kind: ClueKind::BlackDot, cells: vec![0, 1], number: None };
//! dot.each_law(9, &mut |_, law| {
//!     // Beside a 3 or a 4 stands a 2, a 6 or an 8.
//!     let mut notes = [0b0_0000_1100, 0b1_1111_1111];
//!     assert!(law.narrow(&mut notes));
//!     assert_eq!(notes[1], 0b0_1010_0010);
//! });
//! ```

mod clue;
mod equation;
pub mod filling;
mod kinds;
mod law;
mod relation;
mod sandwich;

pub use clue::Clue;
pub use equation::Equation;
pub use kinds::{ClueKind, Number, Shape};
pub use law::Law;
pub use relation::Relation;
pub use sandwich::sandwich_spans;
