//! Reading and writing puzzles.
//!
//! JavaScript owns each reader's state and passes it with every call, so any number of readers may be open, and one
//! that is abandoned leaves nothing here. `pkg-template/src/formats/entries.ts` unpacks the result:
//!
//! ```text
//! result   length (2 words), the reader's next state, entries
//! entry    flags, line (2 words), then either a message's length and characters,
//!          or 81 givens as characters, 81 values if they differ, and 81 masks if there are notes
//! ```

use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_core::ErrorCode;
use sudokuru_core::formats::{self, Entry, Format, Reader};
use sudokuru_core::grid::Grid;
use wasm_bindgen::prelude::*;

const HAS_ENTRIES: u16 = 1;
const HAS_NOTES: u16 = 2;
const INVALID_INPUT: u16 = 4;
const DUPLICATE_VALUE: u16 = 5;
const INPUT_TOO_LARGE: u16 = 6;

/// Reads whole lines with the reader that left `state`, and ends the text if these are the `last`.
#[wasm_bindgen(js_name = readLines)]
pub fn read_lines(state: &[u16], lines: &[u16], last: bool) -> Vec<u16> {
    let mut reader = Reader::resume(state);
    let entries = reader.read_utf16(lines);
    let (held_back, state) = if last { (reader.finish(), Vec::new()) } else { (Vec::new(), reader.suspend()) };
    let mut packed = Vec::with_capacity(2 + state.len() + 84 * entries.len());
    push_number(&mut packed, state.len() as u32);
    packed.extend_from_slice(&state);
    for entries in [entries, held_back] {
        for entry in &entries {
            push_entry(&mut packed, entry);
        }
    }
    packed
}

fn push_entry(packed: &mut Vec<u16>, Entry { line, result }: &Entry) {
    let flags = packed.len();
    packed.push(0);
    push_number(packed, *line);
    match result {
        Ok(position) => {
            push_grid(packed, &position.givens);
            if position.values != position.givens {
                packed[flags] |= HAS_ENTRIES;
                push_grid(packed, &position.values);
            }
            if position.notes.iter().fold(0, |any, notes| any | notes.bits()) != 0 {
                packed[flags] |= HAS_NOTES;
                packed.extend(position.notes.iter().map(|notes| notes.bits()));
            }
        }
        Err(error) => {
            packed[flags] = match error.code() {
                ErrorCode::DuplicateValue => DUPLICATE_VALUE,
                ErrorCode::InputTooLarge => INPUT_TOO_LARGE,
                _ => INVALID_INPUT,
            };
            // The reader's messages are ASCII.
            let message = error.to_string();
            packed.push(message.len() as u16);
            packed.extend(message.bytes().map(u16::from));
        }
    }
}

#[inline(never)]
fn push_number(packed: &mut Vec<u16>, number: u32) {
    packed.extend_from_slice(&[number as u16, (number >> 16) as u16]);
}

#[inline(never)]
fn push_grid(packed: &mut Vec<u16>, grid: &Grid) {
    packed.extend(grid.values().iter().map(|&value| u16::from(b'0' + value)));
}

/// The packed position as text, in the format at this place in the TypeScript list.
#[wasm_bindgen(js_name = formatPosition)]
pub fn format_position(format: usize) -> Result<JsValue, Failure> {
    let position = with_exchange(|exchange| exchange.position())?;
    let format = [Format::Line, Format::Grid, Format::Pencilmarks, Format::Hodoku][format & 3];
    Ok(to_js(&formats::format_position(&position, format)))
}
