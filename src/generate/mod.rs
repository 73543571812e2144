//! Making solutions, puzzles and drills.

mod aim;
mod climb;
mod daily;
mod digging;
mod drilling;
mod pick;
mod resumable;
mod to_order;
mod variants;

pub use daily::*;
pub use digging::*;
pub use drilling::{DEFAULT_DRILL_WORK, Drill, DrillOf};
pub use resumable::Resumable;
pub use to_order::*;
pub use variants::*;
