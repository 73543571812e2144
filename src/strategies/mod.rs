//! The ways that people reason. Each finder is a board in, deductions out, and never sees the solution.

mod als;
mod avoidable;
mod bug;
mod chains;
mod deduction;
mod findings;
mod fish;
pub mod forcing;
mod geometry;
mod intersections;
mod rectangles;
mod sets;
mod singles;
mod subsets;
mod sue_de_coq;
mod table;
mod two_links;
mod wings;

pub use deduction::{Deduction, Link, Part, Role};
use findings::Findings;
pub use table::Strategy;
