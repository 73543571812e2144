use super::mistakes::{self, Mistake};
use super::simplest_step;
use crate::grid::{Board, DigitSet, Grid, Position};
use crate::search::unique_solution;
use crate::strategies::{Deduction, Strategy};
use crate::{Error, ErrorCode};

/// What the tutor says about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player has gone wrong.
    Mend(Mistake),
    /// The simplest step.
    Deduce(Deduction),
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
/// Fails if the values contradict the givens, or the givens have duplicates, no solution or several.
pub fn next_step(position: &Position, strategies: &[Strategy], notes: Notes) -> Result<Advice, Error> {
    let solution = solution_of(position)?;
    let written = Board::from_position(position);
    let mut board = match notes {
        Notes::Use => written.clone(),
        Notes::Ignore => Board::from_position(&Position { notes: [DigitSet::EMPTY; 81], ..*position }),
    };
    if let Some(mistake) = mistakes::find(&board, &solution) {
        return Ok(Advice::Mend(mistake));
    }
    while let Some(step) = simplest_step(&board, strategies) {
        let is_news = step.removals.iter().any(|note| written.candidates(note.cell).contains(note.digit));
        if is_news || !step.placements.is_empty() {
            return Ok(Advice::Deduce(step));
        }
        step.apply_to(&mut board);
    }
    Ok(if board.empty_cells().is_empty() { Advice::Solved } else { Advice::Stuck })
}

/// Every instance of `strategy` with a distinct effect, simplest first. Fails as [`next_step`] does, and with
/// [`ErrorCode::NoSolution`] if the position has a mistake.
pub fn all_steps(position: &Position, strategy: Strategy) -> Result<Vec<Deduction>, Error> {
    let solution = solution_of(position)?;
    let board = Board::from_position(position);
    let (cell, fault) = match mistakes::find(&board, &solution) {
        None if board.empty_cells().is_empty() => return Ok(Vec::new()),
        None => return Ok(strategy.find_all(&board)),
        Some(Mistake::WrongValues(entries)) => (entries[0].entry.cell, "holds a wrong digit"),
        Some(Mistake::MissingNote { cell, .. }) => (cell, "lacks a note that it needs"),
    };
    Err(Error::new(ErrorCode::NoSolution, format!("The position has a mistake: {cell} {fault}.")))
}

#[inline(never)]
fn solution_of(position: &Position) -> Result<Grid, Error> {
    mistakes::check_givens(position)?;
    unique_solution(&position.givens)
}
