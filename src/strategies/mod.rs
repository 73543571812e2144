//! The ways that people reason. Each finder is a board in, deductions out, and never sees the solution.

mod als;
mod avoidable;
mod bug;
mod chains;
mod coloring;
mod deduction;
mod findings;
mod fish;
mod forcing;
mod intersections;
mod rectangles;
mod sets;
mod singles;
mod sue_de_coq;
mod table;
mod toolkit;
mod two_links;
mod wings;

pub use deduction::{Deduction, Link, Part, Role};
use findings::Findings;
pub use table::Strategy;
