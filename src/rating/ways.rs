//! How far it is from one digit to the next in a killer.
//!
//! A killer's player works the cages out in their head, and anew for each digit. So a long way of gentle steps is as hard
//! as a short way of harder ones. The ways are measured with the planner, and so are the very hints that a player gets.

use super::Level;
use crate::grid::{BoardOf, General, Layout, Set};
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
    let gentlest = *Level::Medium.ratings().start();
    if !(gentlest..=*Level::Hard.ratings().end()).contains(&hardest) {
        return hardest;
    }
    let needed = longest_way(start, LIMITS[1].1).ok().and_then(|longest| LIMITS.iter().find(|limit| longest <= limit.1));
    let level = needed.map_or(Level::Expert, |limit| limit.0);
    hardest.max(level.ratings().start() + (hardest - gentlest) / 5)
}

/// The cells that are still empty where the ways of a killer become too long for `level`, if they do.
pub(crate) fn long_way(start: &BoardOf<General>, level: Level) -> Option<<General as Layout>::Cells> {
    longest_way(start, LIMITS.iter().find(|limit| limit.0 == level)?.1).err()
}

/// Fills the grid by the hints, with no notes. Fails with the cells that are left at a way of over `most` steps, or at
/// one long way too many.
fn longest_way(start: &BoardOf<General>, most: usize) -> Result<usize, <General as Layout>::Cells> {
    let (mut board, mut longest) = (start.clone(), 0);
    let mut long_ways_left = start.empty_cells().len() / ONE_LONG_WAY_IN;
    while is_killer(start.layout()) && !board.empty_cells().is_empty() {
        let (length, digit) = way_to_digit(&board).filter(|&(length, _)| length <= most).ok_or(board.empty_cells())?;
        long_ways_left = long_ways_left.checked_sub((length > SHORT_WAY).into()).ok_or(board.empty_cells())?;
        longest = longest.max(length);
        board.place(digit);
    }
    Ok(longest)
}
