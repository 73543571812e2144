//! How far it is from one digit to the next in a killer.
//!
//! A killer's player works the cages out in their head, and anew for each digit. So a long way of gentle steps is as hard
//! as a short way of harder ones. The ways are measured with the planner, and so are the very hints that a player gets.

use super::{Level, Scale};
use crate::grid::{BoardOf, General, Set};
use crate::planner::way_to_digit;
use crate::strategies::{Tenths, is_killer};

/// A way of more steps than this is long, and at most one digit in `ONE_LONG_WAY_IN` may have one.
const SHORT_WAY: usize = 2;
const ONE_LONG_WAY_IN: usize = 20;

/// The most steps that one digit may take, in the levels that have a limit. An easy killer has one step to each digit
/// anyway, since every step that writes notes is rated above it.
const LIMITS: [(Level, usize); 2] = [(Level::Medium, 5), (Level::Hard, 8)];

/// The rating of a puzzle whose hardest step has this one. Ways that are too long lift a killer to the foot of a higher
/// level, where its hardest step still ranks it among its like.
pub(super) fn with_ways(start: &BoardOf<General>, hardest: Tenths) -> Tenths {
    let gentlest = *Level::Medium.ratings(Scale::Usual).start();
    if !(gentlest..=*Level::Hard.ratings(Scale::Usual).end()).contains(&hardest) || !is_killer(start.layout()) {
        return hardest;
    }
    let level = level_by_ways(start.clone()).unwrap_or(Level::Expert);
    hardest.max(level.ratings(Scale::Usual).start() + (hardest - gentlest) / 5)
}

/// Fills the grid by the hints, with no notes, and gives the first level whose limits they keep to.
fn level_by_ways(mut board: BoardOf<General>) -> Option<Level> {
    let (mut limits, mut long_ways_left) = (&LIMITS[..], board.empty_cells().len() / ONE_LONG_WAY_IN);
    while !board.empty_cells().is_empty() {
        let (length, digit) = way_to_digit(&board)?;
        long_ways_left = long_ways_left.checked_sub((length > SHORT_WAY).into())?;
        limits = &limits[limits.iter().position(|&(_, most)| length <= most)?..];
        board.place(digit);
    }
    Some(limits[0].0)
}
