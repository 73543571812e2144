//! Puzzles and drills made to order.

use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_calls::make::{give_drill, random_from_seed, read_order, start};
use sudokuru_core::generate::{DEFAULT_DRILL_WORK, Shape, VariantSearch};
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::prelude::*;

/// Starts a search whose result is `[rating, rules]`. It leaves the solution as the first grid and the puzzle as the
/// second.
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
    Ok(start(VariantSearch::for_puzzle(read_shape(shape), &order, &mut random_from_seed(seed_length))?, |made| {
        with_exchange(|exchange| {
            exchange.values[..made.solution.len()].copy_from_slice(&made.solution);
            exchange.second[..made.puzzle.len()].copy_from_slice(&made.puzzle);
        });
        to_js(&(made.rating, made.rules))
    }))
}

/// Starts a search whose result is as [`give_drill`] gives it.
#[wasm_bindgen(js_name = startDrill)]
pub fn start_drill(shape: &[u8], strategy: usize, max_work: Option<u32>, seed_length: i32) -> Result<usize, Failure> {
    let (strategy, max_work) = (Strategy::EVERY[strategy], max_work.unwrap_or(DEFAULT_DRILL_WORK));
    let shape = read_shape(shape).for_strategy(strategy);
    let search = VariantSearch::for_drill(shape, strategy, max_work, &mut random_from_seed(seed_length))?;
    Ok(start(search, |made| give_drill(&made.layout, &made.drill, &to_js(made.layout.rules()))))
}

/// A byte for each field, with 0 for the default box.
fn read_shape(bytes: &[u8]) -> Shape {
    let &[size, box_height, jigsaw, diagonals, windows, killer] = bytes else { panic!("a shape has six bytes") };
    Shape {
        size: size.into(),
        box_height: (box_height != 0).then_some(box_height.into()),
        jigsaw: jigsaw != 0,
        diagonals: diagonals != 0,
        windows: windows != 0,
        killer: killer != 0,
    }
}
