//! Reading and writing standard puzzles.

use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_calls::formats::Packed;
use sudokuru_core::formats::{self, Format, Reader};
use sudokuru_core::grid::Position;
use wasm_bindgen::prelude::*;

sudokuru_calls::export_reader!(Reader, add_position);

fn add_position(packed: &mut Packed, line: u32, Position { givens, values, notes }: &Position) {
    packed.position(line, None, givens.values(), values.values(), &notes.map(|notes| notes.bits()));
}

/// The packed position as text, in the format with this place in `Format::ALL`.
#[wasm_bindgen(js_name = formatPosition)]
pub fn format_position(format: usize) -> Result<JsValue, Failure> {
    let position = with_exchange(|exchange| exchange.position())?;
    Ok(to_js(&formats::format_position(&position, Format::ALL[format])))
}
