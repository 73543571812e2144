use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, Grid, Position, UnitSet};
use crate::strategies::{Part, Role};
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

impl Mistake {
    /// The evidence, as a deduction has it: a `Base` for each cell at fault, with its box. One that clashes is
    /// followed by the peer as `Blocker`, with a unit that they share.
    pub fn parts(&self) -> Vec<Part> {
        let base = |cell: Cell, digits| Part::new(Role::Base, CellSet::only(cell), digits, UnitSet::only(cell.box_()));
        let entries = match *self {
            Self::MissingNote { cell, missing } => return vec![base(cell, missing)],
            Self::WrongValues(ref entries) => entries,
        };
        let mut parts = Vec::new();
        for &WrongEntry { entry: Candidate { cell, digit }, clash } in entries {
            parts.push(base(cell, DigitSet::only(digit)));
            if let Some(peer) = clash {
                let shared = cell.units().into_iter().filter(|unit| unit.cells().contains(peer)).take(1).collect();
                parts.push(Part::new(Role::Blocker, CellSet::only(peer), DigitSet::only(digit), shared));
            }
        }
        parts
    }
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
