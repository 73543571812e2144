use crate::grid::{Board, Candidate, Cell, DigitSet, Grid, Position};
use crate::{Error, ErrorCode};

/// Something that the player must mend before any reasoning can be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Every entry that differs from the solution, in reading order.
    WrongValues(Vec<WrongEntry>),
    /// The first cell whose notes lack its solution.
    MissingNote {
        /// Where.
        cell: Cell,
        /// All the candidates that the notes lack, so as not to tell which is right.
        missing: DigitSet,
    },
}

/// An entry that differs from the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongEntry {
    /// The digit and its cell.
    pub entry: Candidate,
    /// A peer that rightly holds the same digit, if the entry breaks a rule already.
    pub clash: Option<Cell>,
}

/// Fails if the values lack or change a given.
pub(super) fn check_givens(position: &Position) -> Result<(), Error> {
    let altered = |&cell: &Cell| position.values.get(cell) != position.givens.get(cell);
    match position.givens.filled().iter().find(altered) {
        Some(cell) => {
            Err(Error::new(ErrorCode::InvalidInput, format!("The values lack or change the given in {cell}.")))
        }
        None => Ok(()),
    }
}

pub(super) fn find(board: &Board, solution: &Grid) -> Option<Mistake> {
    wrong_values(board, solution).or_else(|| missing_note(board, solution))
}

fn wrong_values(board: &Board, solution: &Grid) -> Option<Mistake> {
    let mut entries = Vec::new();
    for cell in !(board.empty_cells() | board.givens()) {
        if let Some(digit) = board.values().get(cell).filter(|&digit| Some(digit) != solution.get(cell)) {
            let clash = (board.placed(digit) & cell.peers()).iter().find(|&peer| solution.get(peer) == Some(digit));
            entries.push(WrongEntry { entry: Candidate::new(cell, digit), clash });
        }
    }
    (!entries.is_empty()).then_some(Mistake::WrongValues(entries))
}

fn missing_note(board: &Board, solution: &Grid) -> Option<Mistake> {
    let lacks_solution = |&cell: &Cell| solution.get(cell).is_some_and(|digit| !board.candidates(cell).contains(digit));
    let cell = board.empty_cells().iter().find(lacks_solution)?;
    Some(Mistake::MissingNote { cell, missing: board.values().candidates()[cell.index()] - board.candidates(cell) })
}
