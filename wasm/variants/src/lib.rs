//! The bindings of `sudokuru-wasm/variants`. Each call reads its rules from the exchange buffer. No Sudoku logic lives
//! here.

mod killer;
mod make;
mod rating;
mod solver;

use sudokuru_core::grid::General;

sudokuru_calls::export_play!(General);
sudokuru_calls::export_tutor!(General);
sudokuru_calls::export_planner!(General);

/// Makes a panic, which is always a bug, say where it happened. The other modules save the 4% that this costs.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
