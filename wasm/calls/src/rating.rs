//! What the two modules' `analyze` share.

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use sudokuru_bridge::to_js;
use sudokuru_core::grid::{BoardOf, GridOf};
use sudokuru_core::planner::shorten;
use sudokuru_core::tutor::RatedStepOf;
use wasm_bindgen::JsValue;

use crate::Hosted;
use crate::packing::pack_path;

/// `[rating, packed steps]`. Leaves the solution as the first grid.
pub fn give_analysis<L: Hosted>(
    start: BoardOf<L>,
    rating: &impl Serialize,
    solution: &GridOf<L>,
    steps: Vec<RatedStepOf<L>>,
    is_short: bool,
) -> JsValue {
    let steps = if is_short { shorten(&start, steps) } else { steps };
    start.layout().leave_values(solution);
    Array::of2(&to_js(rating), &Uint32Array::from(pack_path(start, &steps).as_slice())).into()
}
