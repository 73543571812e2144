//! How far it is from one digit to the next in a killer.
//!
//! A killer's player works the sums out in their head, and anew for each digit. So a long way of gentle steps is as hard
//! as a short way of harder ones. The ways are measured with the planner, and so are the very hints that a player gets.

use super::level::{Level, Scale};
use super::path::hardest_of;
use crate::grid::{BoardOf, General, Layout, Set};
use crate::planner::way_to_digit;
use crate::strategies::{Tenths, is_killer};
use crate::tutor::RatedStepOf;

/// A way of more steps than this is long, and at most one digit in `ONE_LONG_WAY_IN` may have one.
const SHORT_WAY: usize = 2;
const ONE_LONG_WAY_IN: usize = 20;

/// The most steps that one digit may take, in the levels that have a limit. An easy killer has one step to each digit
/// anyway, since every step that writes notes is rated above it.
const LIMITS: [(Level, usize); 2] = [(Level::Medium, 5), (Level::Hard, 8)];

/// So many steps from a level up put a killer in the next level, or fewer in proportion below 9×9. With that many hard
/// steps its ways are nearly always too long, and playing them out would take ten times as long as its path does.
const THRONGS: [(Level, usize, Level); 2] = [(Level::Expert, 10, Level::Extreme), (Level::Hard, 16, Level::Expert)];

/// A killer that is being filled by the hints, with no notes.
pub(crate) struct Ways {
    /// None once there is nothing more to learn.
    board: Option<BoardOf<General>>,
    /// Those that the ways so far have kept to.
    limits: &'static [(Level, usize)],
    long_ways_left: usize,
    /// The level that the number of its steps calls for.
    least: Option<Level>,
}

const GENTLEST: Tenths = *Level::Medium.ratings(Scale::Usual).start();

impl Ways {
    /// `steps` are the puzzle's path. Only a killer of medium or hard steps is played.
    pub fn new(start: &BoardOf<General>, steps: &[RatedStepOf<General>]) -> Self {
        let has_limits = (GENTLEST..=*Level::Hard.ratings(Scale::Usual).end()).contains(&hardest_of(steps).0);
        let (is_killer, cells) = (is_killer(start.layout()), start.layout().all_cells().len().min(81));
        let count =
            |level: Level| steps.iter().filter(|step| step.tenths() >= *level.ratings(Scale::Usual).start()).count();
        let throng = THRONGS.iter().find(|&&(level, many, _)| is_killer && count(level) * 81 >= many * cells);
        let least = throng.map(|&(.., next)| next);
        let board = (has_limits && is_killer && least.is_none()).then(|| start.clone());
        Self { board, least, limits: &LIMITS, long_ways_left: start.empty_cells().len() / ONE_LONG_WAY_IN }
    }

    /// Whether there is more to play.
    pub fn is_open(&self) -> bool {
        self.board.is_some()
    }

    /// Takes the way to the next digit, and tells whether there was one to take.
    pub fn advance(&mut self) -> bool {
        let Some(mut board) = self.board.take().filter(|board| !board.empty_cells().is_empty()) else { return false };
        match way_to_digit(&board) {
            Some((length, digit)) if length <= SHORT_WAY || self.long_ways_left > 0 => {
                self.long_ways_left -= usize::from(length > SHORT_WAY);
                self.limits = &self.limits[self.limits.partition_point(|&(_, most)| most < length)..];
                board.place(digit);
            }
            _ => self.limits = &[],
        }
        self.board = Some(board).filter(|_| !self.limits.is_empty());
        true
    }

    /// The rating of the puzzle, given that of its hardest step. Ways that are too long lift it to the foot of a higher
    /// level, where its hardest step still ranks it among its like.
    pub(super) fn lift(mut self, hardest: Tenths) -> Tenths {
        while self.advance() {}
        match self.least.unwrap_or(self.limits.first().map_or(Level::Expert, |limit| limit.0)) {
            Level::Medium => hardest,
            level => hardest.max(level.ratings(Scale::Usual).start() + (hardest - GENTLEST) / 5),
        }
    }
}
