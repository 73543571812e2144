//! The bindings that read puzzles from text, and check the rules of those that are written, for every entry. No Sudoku logic lives here.

mod packed;

use sudokuru_bridge::{Failure, with_exchange};
use sudokuru_calls::read_rules;
use sudokuru_core::formats::{self, Found, Role};
use wasm_bindgen::prelude::*;

/// One text that is being read. See [`formats::Reader`] for its methods.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader(formats::Reader);

#[wasm_bindgen]
impl Reader {
    /// A reader at the start of a text.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads whole lines, and gives the number of the line that they end on.
    pub fn read(&mut self, line: u32, lines: &[u16]) -> u32 {
        self.0.read(line, lines)
    }

    /// Reads a grid or a string from a bracketed value. `role` is a place in `Role::ALL`.
    #[wasm_bindgen(js_name = readValue)]
    pub fn read_value(&mut self, line: u32, role: usize, value: &[u16], is_drawn: bool) {
        self.0.read_value(line, Role::ALL[role], value, is_drawn);
    }

    /// Takes note of something that can't be accounted for.
    #[wasm_bindgen(js_name = addLeftover)]
    pub fn add_leftover(&mut self, line: u32, why: &[u16]) {
        self.0.add_leftover(line, why);
    }

    /// The text pauses here. Gives the puzzle that is held back, if any, as [`Self::take`] would.
    pub fn pause(&mut self) -> Vec<u16> {
        packed::pack(self.0.pause().map(|sheet| (0, Found::Game(sheet))).as_slice())
    }

    /// Lets go of a puzzle on one line.
    pub fn flush(&mut self) {
        self.0.flush();
    }

    /// The text ends here.
    pub fn finish(&mut self) {
        self.0.finish();
    }

    /// What has become certain since the last call, as `packed` lays it out.
    pub fn take(&mut self) -> Vec<u16> {
        packed::pack(&self.0.take())
    }
}

/// Whether these words name a rule beyond the standard ones.
#[wasm_bindgen(js_name = namesARule)]
pub fn names_a_rule(words: &[u16]) -> bool {
    formats::names_a_rule(words)
}

/// The packed rules in their usual form. Fails if they make no sense, or if they must `add_up` and don't.
#[wasm_bindgen(js_name = soundRules)]
pub fn sound_rules(add_up: bool) -> Result<Vec<u8>, Failure> {
    let rules = read_rules()?;
    if add_up {
        rules.check_total()?;
    }
    Ok(rules.pack())
}

/// For each cell of the packed position, the candidates that are written where it has no notes.
#[wasm_bindgen]
pub fn candidates() -> Result<Vec<u16>, Failure> {
    let rules = read_rules()?;
    let cells = rules.cell_count();
    Ok(with_exchange(|exchange| formats::candidates(rules, &exchange.values[..cells])))
}
