//! The ways that people reason. Each finder is a board in, deductions out, and never sees the solution.
//!
//! `table.rs` lists them. In the finders' drawings `o` marks the pattern's empty cells, and `x` those that it acts on.
//!
//! ```
//! use sudokuru_core::grid::Board;
//! use sudokuru_core::strategies::Strategy;
//!
//! let mut board = Board::new(&"
//!     31..84..2  2..15...6  57...3.1.
//!     4237.8.95  76..3....  ..9562.3.
//!     .5...6.7.  ..7...9..  .....15..
//! ".parse()?);
//! let step = Strategy::HiddenSingle.find_simplest(&board).unwrap();
//! assert_eq!(step.placements[0].to_string(), "5 in r5c3");
//! assert_eq!(step.parts[0].units.single().unwrap().to_string(), "box 4");
//!
//! step.apply_to(&mut board);
//! assert!(!Strategy::HiddenSingle.find_all(&board).contains(&step));
//! # Ok::<(), sudokuru_core::Error>(())
//! ```

mod als;
mod avoidable;
mod bug;
mod chains;
mod changes;
mod clues;
mod coloring;
mod crossover;
mod deduction;
mod findings;
mod fish;
mod forcing;
pub mod forms;
mod intersections;
pub mod killer;
mod leftovers;
mod medusa;
mod needs;
mod prelude;
mod premises;
mod price;
mod rectangles;
mod sets;
mod singles;
mod strategy;
mod sue_de_coq;
mod surcharges;
mod table;
mod toolkit;
mod two_links;
mod wings;
mod wxyz_wing;

pub(crate) use changes::Changes;
pub(crate) use clues::by_rule;
pub use deduction::{Deduction, DeductionOf, Link, Part, PartOf, Role};
use findings::Findings;
pub(crate) use forcing::{WORK_IN_RESERVE, remove_refuted};
pub(crate) use killer::is_killer;
pub use needs::Needs;
pub(crate) use premises::{premises, ways_to_single};
pub(crate) use strategy::Search;
pub use strategy::{DrillRule, Family, Tenths};
pub use table::Strategy;
