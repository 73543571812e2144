//! Ratings and solve paths, of the exchange buffer's first grid.

use sudokuru_bridge::{Failure, to_js};
use sudokuru_calls::Hosted;
use sudokuru_calls::rating::give_analysis;
use sudokuru_core::grid::{BoardOf, General};
use sudokuru_core::rating::{analyze_general, rate_general};
use wasm_bindgen::prelude::*;

/// The rating.
#[wasm_bindgen]
pub fn rate() -> Result<JsValue, Failure> {
    let layout = General::read()?;
    Ok(to_js(&rate_general(&layout, &layout.read_values()?)?))
}

/// As [`give_analysis`] gives it.
#[wasm_bindgen]
pub fn analyze(is_short: bool) -> Result<JsValue, Failure> {
    let layout = General::read()?;
    let puzzle = layout.read_values()?;
    let analysis = analyze_general(&layout, &puzzle)?;
    Ok(give_analysis(
        BoardOf::of_puzzle(&layout, &puzzle),
        &analysis.rating,
        &analysis.solution,
        analysis.steps,
        is_short,
    ))
}
