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

use sudokuru_core::formats::{Found, Sheet, Slot};

struct Words(Vec<u16>);

impl Words {
    fn number(&mut self, number: u32) {
        self.0.extend_from_slice(&[number as u16, (number >> 16) as u16]);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.0.extend(bytes.iter().map(|&byte| u16::from(byte)));
    }

    /// A word for each cell, or an absent list unless some cell `needs` it.
    fn cells(&mut self, slots: &[Slot], needs: impl Fn(&Slot) -> bool, word: impl Fn(Slot) -> u16) {
        let slots = if slots.iter().any(needs) { slots } else { &[] };
        self.number(slots.len() as u32);
        self.0.extend(slots.iter().map(|&slot| word(slot)));
    }
}

fn character(value: u8) -> u16 {
    u16::from(value + if value < 10 { b'0' } else { b'A' - 10 })
}

pub fn pack(entries: &[(u32, Found)]) -> Vec<u16> {
    let mut words = Words(Vec::with_capacity(96 * entries.len()));
    for (line, found) in entries {
        words.number(*line);
        match found {
            Found::Game(Sheet { rules, slots, .. }) => {
                words.0.push(0);
                words.bytes(&rules.as_ref().map(|rules| rules.pack()).unwrap_or_default());
                words.cells(slots, |_| true, |slot| character(if let Slot::Given(digit) = slot { digit } else { 0 }));
                words.cells(slots, |slot| matches!(slot, Slot::Entry(_)), |slot| character(slot.value()));
                let notes = |slot| if let Slot::Notes(notes) = slot { notes } else { 0 };
                words.cells(slots, |&slot| notes(slot) != 0, notes);
            }
            Found::Code(code) => {
                words.0.push(1);
                words.bytes(code.as_bytes());
            }
            Found::Error(error) => {
                words.0.push(2 + error.code() as u16);
                words.bytes(error.message().as_bytes());
            }
        }
    }
    words.0
}
