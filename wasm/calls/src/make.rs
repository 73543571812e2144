//! What both modules need to make puzzles and drills.

mod searches;

use js_sys::{Array, Uint32Array};
pub use searches::start;
use serde::Serialize;
use sudokuru_bridge::to_js;
use sudokuru_core::deal::Symmetry;
use sudokuru_core::generate::{DEFAULT_WORK, Drill, Generated, Order};
use sudokuru_core::grid::{BoardOf, PositionOf};
use sudokuru_core::rating::Level;
use sudokuru_core::strategies::Strategy;
use wasm_bindgen::JsValue;

use crate::Hosted;
use crate::packing::pack_step;
pub use crate::random_from_seed;

/// Each choice is a place in `Level::ALL`, `Strategy::EVERY` or `Symmetry::ALL`.
pub fn read_order(level: Option<usize>, strategy: Option<usize>, symmetry: usize, max_work: Option<u32>) -> Order {
    Order {
        level: level.map(|place| Level::ALL[place]),
        strategy: strategy.map(|place| Strategy::EVERY[place]),
        symmetry: Symmetry::ALL[symmetry],
        max_work: max_work.unwrap_or(DEFAULT_WORK),
    }
}

/// `[packed step, rules]`. Leaves the position in the exchange buffer.
pub fn give_drill<L: Hosted>(Drill { layout, position, step, .. }: &Drill<L>, rules: &JsValue) -> JsValue {
    let mut words = Vec::new();
    pack_step(&mut words, &BoardOf::of_position(layout, position), step);
    layout.leave_position(position);
    Array::of2(&Uint32Array::from(words.as_slice()), rules).into()
}

/// `[rating, rules]`. Leaves the solution as the first grid and the puzzle as the second.
pub fn give_puzzle<L: Hosted>(made: &Generated<L, impl Serialize>, rules: &JsValue) -> JsValue {
    made.layout.leave_position(&PositionOf { values: made.solution, ..PositionOf::of_puzzle(made.puzzle) });
    Array::of2(&to_js(&made.rating), rules).into()
}
