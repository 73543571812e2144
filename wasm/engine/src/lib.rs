//! The bindings of everything beyond the drop-in API. No Sudoku logic lives here.

mod assumption;
mod formats;
mod rating;
mod seed;
mod solver;
mod tutor;

use wasm_bindgen::prelude::*;

/// Makes a panic, which is always a bug, say where it happened.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
