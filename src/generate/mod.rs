//! Making solutions, puzzles and drills.

mod aim;
mod climb;
mod drilling;
mod resumable;
mod to_count;
mod to_order;
mod variants;

pub use drilling::{DEFAULT_DRILL_WORK, Drill, DrillOf};
pub use resumable::Resumable;
pub use to_count::{Target, make_puzzle};
pub use to_order::*;
pub use variants::*;
