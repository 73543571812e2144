//! Following an assumption.

use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_core::grid::{Board, Candidate, Cell, Digit};
use sudokuru_core::tutor;
use wasm_bindgen::prelude::*;

/// Tries a digit in the packed position, and leaves there the position that results. Both arguments are indices.
#[wasm_bindgen(js_name = tryDigit)]
pub fn try_digit(cell: usize, digit: usize) -> Result<JsValue, Failure> {
    let board = Board::from_position(&with_exchange(|exchange| exchange.position())?);
    let assumption = tutor::try_digit(&board, Candidate::new(Cell::from_index(cell), Digit::from_index(digit)))?;
    with_exchange(|exchange| exchange.set_position(&assumption.board.to_position()));
    Ok(to_js(&assumption))
}
