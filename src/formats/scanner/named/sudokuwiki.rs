//! SudokuWiki's `S9B` code: 81 pairs in base 36.
//!
//! 0 is empty, 1 to 9 a given, 10 to 18 an entry, and above that 18 plus the notes as bits.

use super::Match;
use crate::fault::Fault;
use crate::sheet::{Place, Sheet};
use crate::slot::{CELLS, STANDARD, Slot};
use crate::text::{base_36, first_word};

const NAME: &str = "an S9B code";
/// A shorter word only happens to start so.
const SHORTEST: usize = 20;

pub fn read(_before: &[u8], rest: &[u8]) -> Option<Match> {
    let code = first_word(rest.strip_prefix(b"S9B")?);
    (code.len() >= SHORTEST).then(|| Match { length: "S9B".len() + code.len(), result: position(code) })
}

fn position(code: &[u8]) -> Result<Sheet, Fault> {
    if code.len() != 2 * CELLS {
        return Err(Fault::CodeLength { format: NAME, expected: 2 * CELLS, found: code.len() });
    }
    let mut sheet = Sheet::default();
    for (cell, pair) in code.chunks(2).enumerate() {
        sheet.slots.push(match base_36(pair) {
            given @ 0..=9 => Slot::given(given as u8),
            entry @ 10..=18 => Slot::Entry(entry as u8 - 9),
            notes @ 19..=529 => Slot::Notes(notes - 18),
            _ => return Err(Fault::BadCell { format: NAME, cell: Place::of(cell, STANDARD) }),
        });
    }
    Ok(sheet)
}
