//! A player's moves, and checks of their work.
//!
//! ```
//! use sudokuru_core::grid::{Candidate, Cell, Digit, Position, Standard};
//! use sudokuru_core::play::{Move, find_mistakes, make_move};
//!
//! let puzzle = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
//! let guess = Candidate::new(Cell::at(0, 3), Digit::new(6).unwrap());
//! let position = make_move(&Standard, &Position::new(puzzle.parse()?), Move::Enter(guess))?;
//! assert_eq!(find_mistakes(&Standard, &position)?.wrong.single(), Some(guess.cell));
//! # Ok::<(), sudokuru_core::Error>(())
//! ```

mod entries;
mod step;

use crate::grid::{CandidateOf, CellOf, DigitSetOf, Layout, PositionOf, Set, Standard};
use crate::tutor::{ChangeOf, Solvable};
use crate::{Error, ErrorCode};

/// Something that a player does, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move<L: Layout = Standard> {
    /// Writes the digit, which may clash, and rubs it out of the peers' notes. An entry under it is erased first.
    Enter(CandidateOf<L>),
    /// Clears the cell. Its digit returns to each peer that has notes and sees no other such digit.
    Erase(CellOf<L>),
    /// Writes the note in an empty cell, or rubs it out if it is there.
    Note(CandidateOf<L>),
    /// In the empty cells that have no notes, writes the candidates that each of their sums and clues allows.
    FillNotes,
    /// Takes a tutor's step. It writes notes only in the cells that the step removes some from.
    Step(ChangeOf<L>),
}

/// Where a player has gone wrong. It never tells the right digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistakes<L: Layout = Standard> {
    /// The entries that differ from the solution.
    pub wrong: L::Cells,
    /// The empty cells that have notes, but not the right one.
    pub missing_notes: L::Cells,
}

/// Checks the entries and notes. Fails unless the givens have exactly one solution, which on other grids than
/// the standard one the layout's work must suffice to prove.
pub fn find_mistakes<L: Solvable>(layout: &L, position: &PositionOf<L>) -> Result<Mistakes<L>, Error> {
    let solution = layout.unique_solution(&position.givens)?;
    let mut mistakes: Mistakes<L> = Mistakes { wrong: Set::EMPTY, missing_notes: Set::EMPTY };
    for cell in layout.all_cells() {
        let Some(right) = solution.digit_in(cell) else { continue };
        let notes = position.notes[cell.slot()];
        match position.values.digit_in(cell) {
            Some(entry) if entry != right => mistakes.wrong.insert(cell),
            None if !notes.is_empty() && !notes.contains(right) => mistakes.missing_notes.insert(cell),
            _ => {}
        }
    }
    Ok(mistakes)
}

/// The position after a move. Fails for a move on a given, a note in a filled cell, or a step that does not fit.
pub fn make_move<L: Layout>(layout: &L, position: &PositionOf<L>, played: Move<L>) -> Result<PositionOf<L>, Error> {
    let refuse = |cell: CellOf<L>, fault: &str| Err(Error::new(ErrorCode::InvalidInput, format!("{cell} {fault}.")));
    let mut next = position.clone();
    match played {
        Move::Enter(CandidateOf { cell, .. }) | Move::Erase(cell) | Move::Note(CandidateOf { cell, .. })
            if position.givens.digit_in(cell).is_some() =>
        {
            return refuse(cell, "holds a given, which no move can change");
        }
        Move::Enter(entry) => {
            entries::erase(layout, &mut next, entry.cell);
            entries::enter(layout, &mut next, entry);
        }
        Move::Erase(cell) => entries::erase(layout, &mut next, cell),
        Move::Note(CandidateOf { cell, .. }) if position.values.digit_in(cell).is_some() => {
            return refuse(cell, "holds an entry, so it takes no notes until that is erased");
        }
        Move::Note(CandidateOf { cell, digit }) => next.notes[cell.slot()] ^= DigitSetOf::only(digit),
        Move::Step(change) => step::take_step(layout, &mut next, &change)?,
        Move::FillNotes => {
            let all = layout.narrowed(&position.values);
            for slot in layout.all_cells().iter().map(CellOf::slot).filter(|&slot| position.notes[slot].is_empty()) {
                next.notes[slot] = all[slot];
            }
        }
    }
    Ok(next)
}
