//! Reading and writing puzzles on any grid.

mod packed;

use sudokuru_bridge::{Failure, to_js, with_exchange};

use sudokuru_calls::read_rules;
use sudokuru_core::formats::{VariantFormat, VariantPosition, VariantReader, format_variant, rules_to_json};
use wasm_bindgen::prelude::*;

use packed::Packed;

export_reader!(VariantReader, add_position);

fn add_position(packed: &mut Packed, line: u32, VariantPosition { rules, givens, values, notes }: &VariantPosition) {
    packed.position(line, Some(&rules_to_json(rules)), givens, values, notes);
}

/// The packed position as text, in the format with this place in `VariantFormat::ALL`.
#[wasm_bindgen(js_name = formatPosition)]
pub fn format_position(format: usize) -> Result<JsValue, Failure> {
    let rules = read_rules()?;
    let cells = rules.cell_count();
    let position = with_exchange(|exchange| VariantPosition {
        rules,
        givens: exchange.second[..cells].to_vec(),
        values: exchange.values[..cells].to_vec(),
        notes: exchange.notes[..cells].to_vec(),
    });
    Ok(to_js(&format_variant(&position, VariantFormat::ALL[format])?))
}
