//! Ratings and solve paths, of the exchange buffer's first grid.

use sudokuru_bridge::{Failure, to_js};
use sudokuru_calls::Hosted;
use sudokuru_calls::rating::give_analysis;
use sudokuru_core::grid::{Board, Standard};
use sudokuru_core::rating;
use wasm_bindgen::prelude::*;

/// The rating.
#[wasm_bindgen]
pub fn rate() -> Result<JsValue, Failure> {
    Standard::bounded(|| Ok(to_js(&rating::rate(&Standard.read_values()?)?)))
}

/// As [`give_analysis`] gives it.
#[wasm_bindgen]
pub fn analyze(is_short: bool) -> Result<JsValue, Failure> {
    Standard::bounded(|| {
        let puzzle = Standard.read_values()?;
        let analysis = rating::analyze(&puzzle)?;
        Ok(give_analysis(Board::new(&puzzle), &analysis.rating, &analysis.solution, analysis.steps, is_short))
    })
}

/// Replaces the grid with its canonical form.
#[wasm_bindgen]
pub fn canonicalize() -> Result<(), Failure> {
    Standard.leave_values(&rating::canonicalize(&Standard.read_values()?)?);
    Ok(())
}
