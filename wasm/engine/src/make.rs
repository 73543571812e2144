//! Puzzles and drills made to order.

use sudokuru_bridge::Failure;
use sudokuru_calls::make::{give_drill, give_puzzle, random_from_seed, read_order, start};
use sudokuru_core::generate::{DEFAULT_WORK, Drill};
use sudokuru_core::grid::Standard;
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::prelude::*;

/// Starts a search whose result is as [`give_puzzle`] gives it.
#[wasm_bindgen(js_name = startPuzzle)]
pub fn start_puzzle(
    level: Option<usize>,
    strategy: Option<usize>,
    symmetry: usize,
    max_work: Option<u32>,
    seed_length: i32,
) -> Result<usize, Failure> {
    let search =
        read_order(level, strategy, symmetry, max_work).search(&Standard, &mut random_from_seed(seed_length))?;
    Ok(start(search, |made| give_puzzle(&made, &JsValue::UNDEFINED)))
}

/// Starts a search whose result is as [`give_drill`] gives it.
#[wasm_bindgen(js_name = startDrill)]
pub fn start_drill(strategy: usize, max_work: Option<u32>, seed_length: i32) -> Result<usize, Failure> {
    let max_work = max_work.unwrap_or(DEFAULT_WORK);
    let search = Drill::search(&Standard, Strategy::EVERY[strategy], max_work, &mut random_from_seed(seed_length))?;
    Ok(start(search, |drill| give_drill(&drill, &JsValue::UNDEFINED)))
}
