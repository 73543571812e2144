//! Digging a puzzle with a given number of givens.

use std::ops::ControlFlow;

use js_sys::Function;
use sudokuru_bridge::{Failure, with_exchange};
use sudokuru_calls::make::random_from_seed;
use sudokuru_core::deal::Symmetry;
use sudokuru_core::generate::{self, Target};
use wasm_bindgen::prelude::*;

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
