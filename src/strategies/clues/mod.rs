//! What follows from clues, in the moves that players make. The finders read [laws](crate::clues::Law), so a new kind
//! of pair clue needs nothing here.
//!
//! A move's parts begin with a `Clue`: all its cells, with the clue as its unit. Two neighbours that lack a mark have
//! no unit, and have the kind of that mark as their first number. Each file lists the parts that follow. A part about
//! one cell's notes is a `Blocker` if the cell is filled, and otherwise a `Base`.

pub(super) mod bounds;
mod broken;
mod failures;
mod moves;
pub(super) mod needed;
pub(super) mod pairs;
mod rivals;
pub(super) mod runs;
pub(super) mod sandwich;
pub(super) mod sides;
pub(super) mod sums;
pub(super) mod supposing;
pub(super) mod surcharges;
pub(super) mod thermo;

pub(crate) use moves::by_rule;
pub(super) use moves::held;
pub(super) use rivals::{each_rival, rule_between};
