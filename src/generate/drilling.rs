//! Looks for a position in which a strategy is the simplest that applies.
//!
//! It follows the tutor through a random puzzle. Where that needs something harder, it fills a random cell or
//! removes a wrong note, as a player who knew more might have, and goes on.

use std::ops::ControlFlow;

use super::resumable::not_reached;
use crate::grid::{BoardOf, CandidateOf, GridOf, Layout, PositionOf, Set, Standard};
use crate::rating::fill_singles;
use crate::strategies::{DeductionOf, DrillRule, Strategy};
use crate::tutor::simplest_step;
use crate::{Error, Random};

/// The work within which every kind of drill turns up, with a wide margin.
pub const DEFAULT_DRILL_WORK: u32 = 200_000;

/// How many ways to go on from each puzzle's hard spot, which is cheaper than digging another.
const BRANCHES: usize = 12;
/// A single is no exercise on a board that is nearly full. This many of 81 cells must be empty.
const FEWEST_EMPTY_FOR_SINGLES: usize = 35;

/// A position to practise a strategy on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrillOf<L: Layout> {
    /// A puzzle with one solution, partly and rightly solved, with every note written.
    pub position: PositionOf<L>,
    /// The answer, which is also the tutor's next step.
    pub step: DeductionOf<L>,
}

/// A drill on the standard grid.
pub type Drill = DrillOf<Standard>;

pub(super) fn check_has_drills(strategy: Strategy) -> Result<(), Error> {
    match strategy.drill_rule() {
        DrillRule::None => Err(not_reached("The last resorts have no pattern to drill.")),
        _ => Ok(()),
    }
}

/// Takes the tutor's next step. Breaks with the drill if that step makes one, and without if none up to `strategy` is
/// left.
pub(super) fn play_one_step<L: Layout>(strategy: Strategy, board: &mut BoardOf<L>) -> ControlFlow<Option<DrillOf<L>>> {
    let is_single = strategy <= Strategy::ObviousSingle;
    let mut strategies = &Strategy::list::<L>()[..=strategy.place::<L>()];
    if !is_single {
        fill_singles(board);
        strategies = strategies.strip_prefix(&[Strategy::HiddenSingle, Strategy::ObviousSingle]).unwrap_or(strategies);
    }
    let Some(step) = simplest_step(board, strategies) else { return ControlFlow::Break(None) };
    let is_open = || board.empty_cells().len() * 81 >= FEWEST_EMPTY_FOR_SINGLES * board.layout().size().pow(2);
    if step.strategy == strategy
        && (!is_single || is_open())
        && (strategy.drill_rule() != DrillRule::OneInstance || strategy.find_all(board).len() == 1)
    {
        return ControlFlow::Break(Some(DrillOf { position: board.to_position(), step }));
    }
    step.apply_to(board);
    ControlFlow::Continue(())
}

/// Ways on from the first position of a puzzle in which nothing up to the strategy applies.
pub(super) struct Walk<L: Layout> {
    solution: GridOf<L>,
    hard_spot: BoardOf<L>,
    board: BoardOf<L>,
    branches_left: usize,
}

impl<L: Layout> Walk<L> {
    pub fn new(hard_spot: BoardOf<L>, solution: GridOf<L>) -> Self {
        Self { solution, board: hard_spot.clone(), hard_spot, branches_left: BRANCHES }
    }

    /// The board a little further on, starting again from the hard spot whenever it is full.
    pub fn go_on(&mut self, random: &mut Random) -> Option<&mut BoardOf<L>> {
        while self.branches_left > 0 {
            if let Some(cell) = random.pick(self.board.empty_cells()) {
                let right = self.solution.digit_in(cell)?;
                // One digit often unravels a whole killer, so there it goes note by note.
                let has_cages = self.board.layout().cage_count() > 0;
                match has_cages.then(|| random.pick(self.board.candidates(cell).without(right))).flatten() {
                    Some(wrong) => self.board.remove(CandidateOf::new(cell, wrong)),
                    None => self.board.place(CandidateOf::new(cell, right)),
                }
                return Some(&mut self.board);
            }
            self.board = self.hard_spot.clone();
            self.branches_left -= 1;
        }
        None
    }
}
