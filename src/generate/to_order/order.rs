use crate::Error;
use crate::deal::Symmetry;
use crate::generate::resumable::not_reached;
use crate::grid::Grid;
use crate::rating::{Level, Rating};
use crate::strategies::{Needs, Strategy};

/// What [`generate_puzzle`](super::generate_puzzle) is to make. The default is any puzzle with rotational symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The puzzle's [`Rating::level`].
    pub level: Option<Level>,
    /// The puzzle's [`Rating::hardest`]. A player who follows the tutor meets it too.
    pub strategy: Option<Strategy>,
    /// How the givens mirror each other.
    pub symmetry: Symmetry,
    /// How long to search. Each puzzle tried counts as 1, and each look for a step rated 7.5 or more as 5 or 25.
    pub max_work: u32,
}

impl Default for Order {
    fn default() -> Self {
        Self { level: None, strategy: None, symmetry: Symmetry::default(), max_work: 100_000 }
    }
}

/// A puzzle made to order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// As [`rate`](crate::rating::rate) gives it.
    pub rating: Rating,
}

pub(super) fn check_is_standard(strategy: Strategy) -> Result<(), Error> {
    match strategy.needs() {
        Needs::Nothing => Ok(()),
        _ => Err(not_reached("The standard grid never needs that strategy.")),
    }
}
