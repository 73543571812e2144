//! Reading text.
//!
//! JavaScript owns each reader's state and passes it with every call, so any number of readers may be open, and one
//! that is abandoned leaves nothing here. `pkg-template/src/formats/entries.ts` unpacks the result:
//!
//! ```text
//! result   how much was read (2 words), length (2 words), the reader's next state, entries
//! entry    flags, line (2 words), then either a message, or the rules as JSON if it has them, the givens, the values
//!          if they differ, and a mask for each cell if there are notes
//! text     length, characters
//! ```

use sudokuru_core::Error;

const HAS_ENTRIES: u16 = 1;
const HAS_NOTES: u16 = 2;
const HAS_RULES: u16 = 4;
/// The flags of an error are this plus its code.
const ERROR: u16 = 8;

/// The result of a read.
pub struct Packed(pub Vec<u16>);

impl Packed {
    /// The start of a result with about this many entries.
    #[inline(never)]
    pub fn new(taken: usize, state: &[u16], entries: usize) -> Self {
        let mut packed = Self(Vec::with_capacity(4 + state.len() + 85 * entries));
        packed.number(taken as u32);
        packed.number(state.len() as u32);
        packed.0.extend_from_slice(state);
        packed
    }

    /// Adds a position. The main entry's have no `rules`.
    pub fn position(&mut self, line: u32, rules: Option<&str>, givens: &[u8], values: &[u8], notes: &[u16]) {
        let (has_entries, has_notes) = (givens != values, notes.iter().fold(0, |any, notes| any | notes) != 0);
        let flag = |applies: bool, flag: u16| if applies { flag } else { 0 };
        self.0.push(flag(has_entries, HAS_ENTRIES) | flag(has_notes, HAS_NOTES) | flag(rules.is_some(), HAS_RULES));
        self.number(line);
        if let Some(rules) = rules {
            self.text(rules);
        }
        self.grid(givens);
        if has_entries {
            self.grid(values);
        }
        if has_notes {
            self.0.extend_from_slice(notes);
        }
    }

    /// Adds an error.
    pub fn error(&mut self, line: u32, error: &Error) {
        self.0.push(ERROR + error.code() as u16);
        self.number(line);
        self.text(&error.to_string());
    }

    #[inline(never)]
    fn number(&mut self, number: u32) {
        self.0.extend_from_slice(&[number as u16, (number >> 16) as u16]);
    }

    /// The reader's texts are ASCII.
    #[inline(never)]
    fn text(&mut self, text: &str) {
        self.0.push(text.len() as u16);
        self.0.extend(text.bytes().map(u16::from));
    }

    #[inline(never)]
    fn grid(&mut self, values: &[u8]) {
        self.0.push(values.len() as u16);
        self.0.extend(values.iter().map(|&value| u16::from(value + if value < 10 { b'0' } else { b'A' - 10 })));
    }
}

/// Exports `readLines` for a reader, given a function that adds one of its positions to a [`Packed`].
#[macro_export]
macro_rules! export_reader {
    ($reader:ty, $add_position:path) => {
        /// Reads `text` with the reader that left `state`. It is whole lines, which may be the `last`, or else only the
        /// `start` of a very long one.
        #[wasm_bindgen::prelude::wasm_bindgen(js_name = readLines)]
        pub fn read_lines(state: &[u16], text: &[u16], start: bool, last: bool) -> Vec<u16> {
            let mut reader = <$reader>::resume(state);
            let (taken, entries) = if start { reader.read_start(text) } else { (text.len(), reader.read_utf16(text)) };
            let (held_back, state) = if last { (reader.finish(), Vec::new()) } else { (Vec::new(), reader.suspend()) };
            let mut packed = $crate::packed::Packed::new(taken, &state, entries.len());
            for entry in entries.iter().chain(&held_back) {
                match &entry.result {
                    Ok(position) => $add_position(&mut packed, entry.line, position),
                    Err(error) => packed.error(entry.line, error),
                }
            }
            packed.0
        }
    };
}
