use super::mistakes::{self, Mistake};
use super::{Solvable, simplest_step};
use crate::grid::{BoardOf, GridOf, Layout, PositionOf, Set, Standard, Table};
use crate::strategies::{DeductionOf, Strategy};
use crate::{Error, ErrorCode};

/// What the tutor says about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice<L: Layout = Standard> {
    /// The player has gone wrong.
    Mend(Mistake<L>),
    /// The simplest step.
    Deduce(DeductionOf<L>),
    /// The board is full and right.
    Solved,
    /// None of the allowed strategies makes progress.
    Stuck,
}

/// What the player's notes mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notes {
    /// A cell's notes are all the digits that the player still thinks possible.
    Use,
    /// The player pencils in only some candidates, so a missing note is neither a mistake nor a premise. A step
    /// whose removals the notes already show is taken silently; otherwise it would be the hint for ever.
    Ignore,
}

/// A mistake if there is one, and otherwise the simplest instance of the first of `strategies` that has any.
///
/// Fails if the values contradict the givens, if the givens have duplicates, no solution or several, or if the layout's
/// work runs out first.
pub fn next_step<L: Solvable>(
    layout: &L,
    position: &PositionOf<L>,
    strategies: &[Strategy],
    notes: Notes,
) -> Result<Advice<L>, Error> {
    next_step_and_skipped(layout, position, strategies, notes).map(|(advice, _)| advice)
}

/// As [`next_step`], with the steps that [`Notes::Ignore`] took silently on the way.
///
/// The player may never have made those: notes that were never written look the same. So a hint must own
/// up to them, and never credit them to the player.
pub fn next_step_and_skipped<L: Solvable>(
    layout: &L,
    position: &PositionOf<L>,
    strategies: &[Strategy],
    notes: Notes,
) -> Result<(Advice<L>, Vec<DeductionOf<L>>), Error> {
    let solution = solution_of(layout, position)?;
    let written = BoardOf::of_position(layout, position);
    let mut board = match notes {
        Notes::Use => written.clone(),
        Notes::Ignore => BoardOf::of_position(layout, &position.without_notes()),
    };
    if let Some(mistake) = mistakes::find(&board, &solution) {
        return Ok((Advice::Mend(mistake), Vec::new()));
    }
    let mut skipped = Vec::new();
    while let Some(step) = simplest_step(&board, strategies) {
        let is_news = step.removals.iter().any(|note| written.candidates(note.cell).contains(note.digit));
        if is_news || !step.placements.is_empty() {
            return Ok((Advice::Deduce(step), skipped));
        }
        step.apply_to(&mut board);
        skipped.push(step);
    }
    check_work(layout)?;
    Ok((if board.empty_cells().is_empty() { Advice::Solved } else { Advice::Stuck }, Vec::new()))
}

/// Every instance of `strategy` with a distinct effect, simplest first. Fails as [`next_step`] does, and with
/// [`ErrorCode::NoSolution`] if the position has a mistake.
pub fn all_steps<L: Solvable>(
    layout: &L,
    position: &PositionOf<L>,
    strategy: Strategy,
) -> Result<Vec<DeductionOf<L>>, Error> {
    let solution = solution_of(layout, position)?;
    let board = BoardOf::of_position(layout, position);
    let (cell, fault) = match mistakes::find(&board, &solution) {
        None if board.empty_cells().is_empty() => return Ok(Vec::new()),
        None => {
            let steps = strategy.find_all(&board);
            return check_work(layout).map(|()| steps);
        }
        Some(Mistake::WrongValues(entries)) => (entries[0].entry.cell, "holds a wrong digit"),
        Some(Mistake::MissingNote { cell, .. }) => (cell, "lacks a note that it needs"),
    };
    Err(Error::new(ErrorCode::NoSolution, format!("The position has a mistake: {cell} {fault}.")))
}

/// Fails if the layout's work has run out.
pub(crate) fn check_work<L: Layout>(layout: &L) -> Result<(), Error> {
    if layout.is_spent() {
        return Err(Error::new(ErrorCode::TargetNotReached, "The search for steps did not end within maxWork."));
    }
    Ok(())
}

fn solution_of<L: Solvable>(layout: &L, position: &PositionOf<L>) -> Result<GridOf<L>, Error> {
    mistakes::check_givens(position)?;
    layout.unique_solution(&position.givens).map_err(|error| {
        let has_notes = position.notes.items().iter().any(|notes| !notes.is_empty());
        if error.code() != ErrorCode::MultipleSolutions || !has_notes {
            return error;
        }
        let advice = "Notes don't count as clues: puzzles defined by their candidates (Sukaku) are not supported.";
        Error::new(error.code(), format!("{error} {advice}"))
    })
}
