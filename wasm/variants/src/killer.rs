//! What an app shows of a killer's cages.

use sudokuru_bridge::{Failure, to_js};
use sudokuru_calls::Hosted;
use sudokuru_core::grid::{BoardOf, General};
use sudokuru_core::strategies;
use wasm_bindgen::prelude::*;

/// The sets of digits that the cage with this index can still hold in the packed position.
#[wasm_bindgen(js_name = cageCombinations)]
pub fn cage_combinations(index: usize) -> Result<JsValue, Failure> {
    let layout = General::read()?;
    let board = BoardOf::of_position(&layout, &layout.read_position()?);
    Ok(to_js(&strategies::killer::cage_combinations(&board, index)))
}
