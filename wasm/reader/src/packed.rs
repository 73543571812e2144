//! What a reader has found, as 16-bit words. `pkg-template/src/formats/scanner.ts` unpacks them.
//!
//! ```text
//! entry    line, and then one of
//!          0, the packed rules, the givens, the values if they differ, and a mask for each cell if there are notes
//!          1, a code for the host to read
//!          2 + an error's code, its clause
//! ```
//!
//! A line is two words, the low one first. Each list starts with its length, written likewise, which is 0 if it is absent.

use sudokuru_core::formats::{Found, Game};

struct Words(Vec<u16>);

impl Words {
    fn number(&mut self, number: u32) {
        self.0.extend_from_slice(&[number as u16, (number >> 16) as u16]);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.0.extend(bytes.iter().map(|&byte| u16::from(byte)));
    }

    fn grid(&mut self, values: &[u8]) {
        self.number(values.len() as u32);
        self.0.extend(values.iter().map(|&value| u16::from(value + if value < 10 { b'0' } else { b'A' - 10 })));
    }
}

pub fn pack(entries: &[(u32, Found)]) -> Vec<u16> {
    let mut words = Words(Vec::with_capacity(96 * entries.len()));
    for (line, found) in entries {
        words.number(*line);
        match found {
            Found::Game(Game { rules, givens, values, notes }) => {
                words.0.push(0);
                words.bytes(&rules.as_ref().map(|rules| rules.pack()).unwrap_or_default());
                words.grid(givens);
                words.grid(if givens == values { &[] } else { values });
                let notes = if notes.iter().any(|&notes| notes != 0) { &notes[..] } else { &[] };
                words.number(notes.len() as u32);
                words.0.extend_from_slice(notes);
            }
            Found::Code(code) => {
                words.0.push(1);
                words.bytes(code.as_bytes());
            }
            Found::Error(error) => {
                words.0.push(2 + error.code() as u16);
                words.bytes(error.to_string().as_bytes());
            }
        }
    }
    words.0
}
