use super::mistakes::{self, Mistake};
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, Position};
use crate::strategies::Deduction;
use crate::{Error, ErrorCode};

/// What a step does to a position, without the reasons. The fields apply in their order here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// The entries to take back. Their digits return to their peers' notes.
    pub erasures: CellSet,
    /// The notes to write.
    pub additions: Vec<Candidate>,
    /// The notes to rub out.
    pub removals: Vec<Candidate>,
    /// The digits to enter.
    pub placements: Vec<Candidate>,
}

impl From<&Deduction> for Change {
    fn from(deduction: &Deduction) -> Self {
        Self { removals: deduction.removals.clone(), placements: deduction.placements.clone(), ..Self::default() }
    }
}

impl From<&Mistake> for Change {
    fn from(mistake: &Mistake) -> Self {
        match *mistake {
            Mistake::WrongValues(ref entries) => {
                Self { erasures: entries.iter().map(|wrong| wrong.entry.cell).collect(), ..Self::default() }
            }
            Mistake::MissingNote { cell, missing } => {
                Self { additions: missing.iter().map(|digit| Candidate::new(cell, digit)).collect(), ..Self::default() }
            }
        }
    }
}

impl Change {
    /// The next position, with all notes written and tidied. Fails if the change does not fit the position; whether
    /// it agrees with the solution is not checked.
    pub fn apply_to(&self, position: &Position) -> Result<Position, Error> {
        mistakes::check_givens(position)?;
        let mut next = tidied(position);
        for cell in self.erasures {
            erase(&mut next, cell)?;
        }
        for &Candidate { cell, digit } in &self.additions {
            notes_of(&mut next, cell)?.insert(digit);
        }
        let mut allowed = next.values.candidates();
        for &Candidate { cell, digit } in &self.removals {
            let (notes, allowed) = (notes_of(&mut next, cell)?, &mut allowed[cell.index()]);
            notes.remove(digit);
            allowed.remove(digit);
            if allowed.is_empty() {
                return Err(misfit(cell, "would have no digit left"));
            }
            // Partial notes can run out, and none at all would bring the removed digit back.
            if !notes.intersects(*allowed) {
                *notes = *allowed;
            }
        }
        for &Candidate { cell, digit } in &self.placements {
            notes_of(&mut next, cell)?;
            if cell.peers().iter().any(|peer| next.values.get(peer) == Some(digit)) {
                return Err(misfit(cell, "already sees the digit to be placed there"));
            }
            next.values.set(cell, digit);
        }
        Ok(tidied(&next))
    }
}

#[inline(never)]
fn tidied(position: &Position) -> Position {
    Board::from_position(position).to_position()
}

fn erase(position: &mut Position, cell: Cell) -> Result<(), Error> {
    let Some(digit) = position.values.get(cell).filter(|_| position.givens.get(cell).is_none()) else {
        return Err(misfit(cell, "holds no entry to take back"));
    };
    position.values.clear(cell);
    for peer in cell.peers() {
        let notes = &mut position.notes[peer.index()];
        if !notes.is_empty() {
            notes.insert(digit);
        }
    }
    Ok(())
}

fn notes_of(position: &mut Position, cell: Cell) -> Result<&mut DigitSet, Error> {
    match position.values.get(cell) {
        Some(_) => Err(misfit(cell, "is already filled")),
        None => Ok(&mut position.notes[cell.index()]),
    }
}

fn misfit(cell: Cell, fault: &str) -> Error {
    Error::new(ErrorCode::InvalidInput, format!("The step does not fit the position: {cell} {fault}."))
}
