//! Moves and checks of a player's work. Each call reads its position from the exchange buffer, and takes cells and
//! digits as indices.

use sudokuru_bridge::to_js;
use sudokuru_core::Error;
use sudokuru_core::grid::{CandidateOf, DigitOf, PositionOf};
use sudokuru_core::play::{self, Move};
use wasm_bindgen::JsValue;

use crate::Hosted;

/// Leaves the position with the candidates as its notes.
pub fn candidates<L: Hosted>() -> Result<(), Error> {
    let layout = L::read()?;
    let position = layout.read_position()?;
    layout.leave_position(&PositionOf { notes: play::candidates(&layout, &position), ..position });
    Ok(())
}

/// The wrong entries and the cells with a missing note.
pub fn find_mistakes<L: Hosted>() -> Result<JsValue, Error> {
    let layout = L::read()?;
    Ok(to_js(&play::find_mistakes(&layout, &layout.read_position()?)?))
}

/// Leaves the position after entering a digit.
pub fn enter_digit<L: Hosted>(cell: usize, digit: usize) -> Result<(), Error> {
    make_move(|layout: &L| Move::Enter(candidate(layout, cell, digit)))
}

/// Leaves the position after erasing a cell.
pub fn erase_cell<L: Hosted>(cell: usize) -> Result<(), Error> {
    make_move(|layout: &L| Move::Erase(layout.cell(cell)))
}

/// Leaves the position after toggling a note.
pub fn toggle_note<L: Hosted>(cell: usize, digit: usize) -> Result<(), Error> {
    make_move(|layout: &L| Move::Note(candidate(layout, cell, digit)))
}

/// Leaves the position after filling in the notes.
pub fn fill_notes<L: Hosted>() -> Result<(), Error> {
    make_move(|_: &L| Move::FillNotes)
}

fn candidate<L: Hosted>(layout: &L, cell: usize, digit: usize) -> CandidateOf<L> {
    CandidateOf::new(layout.cell(cell), DigitOf::from_index(digit))
}

fn make_move<L: Hosted>(played: impl FnOnce(&L) -> Move<L>) -> Result<(), Error> {
    let layout = L::read()?;
    layout.leave_position(&play::make_move(&layout, &layout.read_position()?, played(&layout))?);
    Ok(())
}

/// Exports this file's calls for a layout.
#[macro_export]
macro_rules! export_play {
    ($layout:ty) => {
        $crate::export! { $layout:
            candidates = play::candidates() -> ();
            findMistakes = play::find_mistakes() -> wasm_bindgen::JsValue;
            enterDigit = play::enter_digit(cell: usize, digit: usize) -> ();
            eraseCell = play::erase_cell(cell: usize) -> ();
            toggleNote = play::toggle_note(cell: usize, digit: usize) -> ();
            fillNotes = play::fill_notes() -> ();
        }
    };
}
