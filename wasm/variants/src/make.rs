//! Puzzles and drills made to order.

use sudokuru_bridge::{Failure, to_js};
use sudokuru_calls::make::{give_drill, give_puzzle, random_from_seed, read_order, start};
use sudokuru_calls::read_shape;
use sudokuru_core::deal;
use sudokuru_core::generate::{DEFAULT_WORK, Drill};
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::prelude::*;

/// Starts a search whose result is as [`give_puzzle`] gives it.
#[wasm_bindgen(js_name = startPuzzle)]
pub fn start_puzzle(
    shape: &[u8],
    level: Option<usize>,
    strategy: Option<usize>,
    symmetry: usize,
    max_work: Option<u32>,
    seed_length: i32,
) -> Result<usize, Failure> {
    let order = read_order(level, strategy, symmetry, max_work);
    let search = order.search(&read_shape(shape), &mut random_from_seed(seed_length))?;
    Ok(start(search, |made| give_puzzle(&made, &to_js(made.layout.rules()))))
}

/// Starts a search whose result is as [`give_drill`] gives it.
#[wasm_bindgen(js_name = startDrill)]
pub fn start_drill(shape: &[u8], strategy: usize, max_work: Option<u32>, seed_length: i32) -> Result<usize, Failure> {
    let (strategy, max_work) = (Strategy::EVERY[strategy], max_work.unwrap_or(DEFAULT_WORK));
    let shape = read_shape(shape).for_strategy(strategy);
    let search = Drill::search(&shape, strategy, max_work, &mut random_from_seed(seed_length))?;
    Ok(start(search, |drill| give_drill(&drill, &to_js(drill.layout.rules()))))
}

/// The places in `Level::ALL` of the levels that the generator offers.
#[wasm_bindgen(js_name = generatedLevels)]
pub fn generated_levels(shape: &[u8]) -> Result<Vec<u8>, Failure> {
    Ok(read_shape(shape).levels()?.iter().map(|&level| level as u8).collect())
}

/// How many levels are dealt on the grid, from the gentlest.
#[wasm_bindgen(js_name = dealtLevelCount)]
pub fn dealt_level_count(shape: &[u8]) -> Result<usize, Failure> {
    let shape = read_shape(shape);
    Ok(if shape.clues.is_empty() { deal::levels(&shape.plain_rules()?, shape.killer).len() } else { 0 })
}
