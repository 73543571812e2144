//! Solving and digging. A grid that a call gives is left as the exchange buffer's first grid.

use std::ops::ControlFlow;

use js_sys::Function;
use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_calls::make::random_from_seed;
use sudokuru_core::deal::{self, Symmetry};
use sudokuru_core::generate::{self, Target};
use sudokuru_core::search;
use wasm_bindgen::prelude::*;

/// Counts up to `limit` solutions, and leaves the first.
#[wasm_bindgen]
pub fn solve(limit: u32) -> Result<u32, Failure> {
    with_exchange(|exchange| {
        let found = search::solve(&exchange.values()?, limit);
        if let Some(first) = &found.first {
            exchange.set_values(first);
        }
        Ok(found.count)
    })
}

/// Every broken rule.
#[wasm_bindgen(js_name = findConflicts)]
pub fn find_conflicts() -> Result<JsValue, Failure> {
    let grid = with_exchange(|exchange| exchange.values())?;
    Ok(to_js(&grid.conflicts().collect::<Vec<_>>()))
}

/// Leaves a random full grid.
#[wasm_bindgen(js_name = makeSolution)]
pub fn make_solution(seed_length: i32) {
    let solution = deal::random_solution(&mut random_from_seed(seed_length));
    with_exchange(|exchange| exchange.set_values(&solution));
}

/// Leaves a puzzle dug out of the first grid. The search stops if `progress` throws.
#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(
    filled: usize,
    symmetry: usize,
    max_work: Option<u32>,
    seed_length: i32,
    progress: Option<Function>,
) -> Result<(), Failure> {
    let solution = with_exchange(|exchange| exchange.values())?;
    let symmetry = Symmetry::ALL[symmetry];
    let target = Target { filled, symmetry, max_work: max_work.unwrap_or(Target::DEFAULT_WORK) };
    let mut report = |givens: usize| match &progress {
        Some(progress) if progress.call1(&JsValue::UNDEFINED, &JsValue::from(givens as u32)).is_err() => {
            ControlFlow::Break(())
        }
        _ => ControlFlow::Continue(()),
    };
    let puzzle = generate::make_puzzle(&solution, target, &mut random_from_seed(seed_length), &mut report)?;
    with_exchange(|exchange| exchange.set_values(&puzzle));
    Ok(())
}
