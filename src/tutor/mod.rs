//! What to tell a player: a mistake if there is one, and otherwise the simplest step.
//!
//! The solution serves only to find mistakes and to know that the puzzle is unique. Steps come from the notes alone.
//!
//! ```
//! use sudokuru_core::grid::{Position, Standard};
//! use sudokuru_core::strategies::Strategy;
//! use sudokuru_core::tutor::{self, Advice, Change, Notes};
//!
//! let puzzle = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
//! let mut position = Position::new(puzzle.parse()?);
//! while let Advice::Deduce(deduction) = tutor::next_step(&Standard, &position, Strategy::ALL, Notes::Use)? {
//!     position = Change::from(&deduction).apply_to(&Standard, &position)?;
//! }
//! assert_eq!(position.values.filled().len(), 81);
//! # Ok::<(), sudokuru_core::Error>(())
//! ```

mod advice;
mod assumption;
mod change;
mod mistakes;
mod path;
mod rated;
mod solvable;

pub(crate) use advice::check_work;
pub use advice::{Advice, Notes, all_steps, next_step, next_step_and_skipped};
pub use assumption::{AssumptionOf, Contradiction, ContradictionOf, Move, MoveOf, Outcome, try_digit};
pub use change::{Change, ChangeOf};
pub use mistakes::{Mistake, WrongEntryOf};
pub use path::{SolvePath, simplest_step, solve_path};
pub use rated::{RatedStep, RatedStepOf};
pub(crate) use rated::{fill_singles, fill_singles_after, with_singles};
pub use solvable::Solvable;
