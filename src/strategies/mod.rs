//! The ways that people reason. Each finder is a board in, deductions out, and never sees the solution.

mod als;
mod chains;
mod deduction;
mod findings;
pub mod forcing;
mod table;

pub use deduction::{Deduction, Link, Part, Role};
use findings::Findings;
pub use table::Strategy;
