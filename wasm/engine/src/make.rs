//! Puzzles and drills made to order.

use sudokuru_bridge::{Failure, to_js};
use sudokuru_calls::Hosted;
use sudokuru_calls::make::{give_drill, random_from_seed, read_order, start};
use sudokuru_core::generate::{DEFAULT_DRILL_WORK, DrillSearch, PuzzleSearch};
use sudokuru_core::grid::{Grid, Position, Standard};
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::prelude::*;

/// Starts a search whose result is the puzzle's rating, and which leaves the puzzle as [`leave_puzzle`] does.
#[wasm_bindgen(js_name = startPuzzle)]
pub fn start_puzzle(
    level: Option<usize>,
    strategy: Option<usize>,
    symmetry: usize,
    max_work: Option<u32>,
    seed_length: i32,
) -> Result<usize, Failure> {
    let order = read_order(level, strategy, symmetry, max_work);
    Ok(start(PuzzleSearch::new(&order, &mut random_from_seed(seed_length))?, |made| {
        leave_puzzle(made.puzzle, made.solution);
        to_js(&made.rating)
    }))
}

/// Starts a search whose result is as [`give_drill`] gives it.
#[wasm_bindgen(js_name = startDrill)]
pub fn start_drill(strategy: usize, max_work: Option<u32>, seed_length: i32) -> Result<usize, Failure> {
    let max_work = max_work.unwrap_or(DEFAULT_DRILL_WORK);
    let search = DrillSearch::new(Strategy::EVERY[strategy], max_work, &mut random_from_seed(seed_length))?;
    Ok(start(search, |drill| give_drill(&Standard, &drill, &JsValue::UNDEFINED)))
}

/// Leaves the solution as the first grid and the puzzle as the second.
fn leave_puzzle(puzzle: Grid, solution: Grid) {
    Standard.leave_position(&Position { values: solution, ..Position::new(puzzle) });
}
