//! Puzzles of a level or strategy, and drills.

mod draft;
mod drill;
mod judge;
mod plan;
mod puzzle;
mod tridagon;

pub use drill::{DEFAULT_DRILL_WORK, Drill, RARE_DRILLS, find_rare_puzzle, make_drill};
pub use puzzle::{Generated, Order, generate_puzzle};

use crate::{Error, ErrorCode};

fn out_of_work(wanted: &str, max_work: u32) -> Error {
    let message = format!("No such {wanted} turned up within a maxWork of {max_work}. Try another seed, or more work.");
    Error::new(ErrorCode::TargetNotReached, message)
}
