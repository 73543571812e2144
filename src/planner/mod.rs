//! Short ways to a digit, and to the solution. `docs/architecture.md` tells how they are found.
//!
//! The planner names no strategy. It asks each for its instances, their premises and its price, so a new one needs
//! nothing here. One that rests on notes which its parts don't name, as BUG+1 does, needs a case in
//! `strategies/premises.rs`. Like the tutor, it uses the solution only to find mistakes.

mod placement;
mod replay;
mod scout;
mod short;
mod web;

pub use short::shorten;

use crate::grid::{BoardOf, CandidateOf, CellOf, Layout, PositionOf, Standard};
use crate::strategies::{Strategy, WORK_IN_RESERVE};
use crate::tutor::RatedStepOf;
use crate::tutor::{self, Advice, Mistake, Notes, Solvable};
use crate::{Error, ErrorCode};

/// The most steps that a player is given without a digit among them.
pub const MOST_STEPS: usize = 30;

/// What the planner says about a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Guidance<L: Layout = Standard> {
    /// The player has gone wrong.
    Mend(Mistake<L>),
    /// Steps to take in turn. The last one places the digit.
    Steps(Vec<RatedStepOf<L>>),
    /// Sound steps that don't yet reach the digit, because the work ran out or no digit is within [`MOST_STEPS`].
    Partial(Vec<RatedStepOf<L>>),
    /// The board is full and right.
    Solved,
    /// The allowed strategies don't lead to the digit.
    Stuck,
}

/// A mistake if there is one, and otherwise the steps that the next digit rests on, or the digit of `cell`.
///
/// The hardest step is as easy as can be, the steps are few, and none can be left out. Without a `cell` only the last
/// one places a digit. With [`Notes::Ignore`] they start from all candidates. Fails as [`tutor::next_step`] does,
/// and if `cell` is filled. Work that runs out is an error only before the first step.
///
/// ```
/// use sudokuru_core::grid::{Cell, Position, Standard};
/// use sudokuru_core::planner::{Guidance, next_placement};
/// use sudokuru_core::{strategies::Strategy, tutor::Notes};
///
/// let position = Position::new("
///     31..84..2  2..15...6  57...3.1.
///     4237.8.95  76..3....  ..9562.3.
///     .5...6.7.  ..7...9..  .....15..
/// ".parse()?);
/// let guidance = next_placement(&Standard, &position, Some(Cell::at(0, 2)), Strategy::ALL, Notes::Use)?;
/// let Guidance::Steps(steps) = guidance else { unreachable!() };
/// assert_eq!(steps.last().unwrap().deduction.placements[0].to_string(), "6 in r1c3");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn next_placement<L: Solvable>(
    layout: &L,
    position: &PositionOf<L>,
    cell: Option<CellOf<L>>,
    strategies: &[Strategy],
    notes: Notes,
) -> Result<Guidance<L>, Error> {
    if let Some(cell) = cell.filter(|&cell| position.values.digit_in(cell).is_some()) {
        return Err(Error::new(
            ErrorCode::InvalidInput,
            format!("The cell to explain must be empty, and {cell} is not."),
        ));
    }
    // With no strategies, the tutor only checks the position.
    match tutor::next_step(layout, position, &[], notes)? {
        Advice::Mend(mistake) => return Ok(Guidance::Mend(mistake)),
        Advice::Solved => return Ok(Guidance::Solved),
        _ => {}
    }
    let start = match notes {
        Notes::Use => BoardOf::of_position(layout, position),
        Notes::Ignore => BoardOf::of_position(layout, &position.without_notes()),
    };
    let (mut plan, is_whole) = match placement::steps_to_digit(&start, cell, strategies) {
        Ok(plan) => (plan, true),
        Err(plan) if layout.work_left() <= WORK_IN_RESERVE && !plan.is_empty() => (plan, false),
        Err(_) => return tutor::check_work(layout).map(|()| Guidance::Stuck),
    };
    let is_near = plan.iter().take(MOST_STEPS).any(|planned| !planned.step.placements.is_empty());
    if !(is_whole && is_near) {
        plan.truncate(MOST_STEPS);
    }
    let steps = plan.into_iter().map(|planned| RatedStepOf::new(planned.step)).collect();
    Ok(if is_whole && is_near { Guidance::Steps(steps) } else { Guidance::Partial(steps) })
}

/// The number of steps that [`next_placement`] gives for `board` with all strategies, and the digit that they lead to.
pub(crate) fn way_to_digit<L: Layout>(board: &BoardOf<L>) -> Option<(usize, CandidateOf<L>)> {
    let plan = placement::steps_to_digit(board, None, Strategy::list::<L>()).ok()?;
    Some((plan.len(), *plan.last()?.step.placements.first()?))
}
