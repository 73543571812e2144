//! Reading and writing grids of any size and kind. The standard reader finds them too, but only this decodes their
//! rules, so a program that doesn't call it doesn't carry it.

mod solo;
mod stated;
mod write;

pub use write::{VariantFormat, format_variant, rules_to_json};

use sudokuru_scanner::{Fault, Scanner, Sheet, Slot};

use super::reader::error_at;
use crate::Error;
use crate::grid::Rules;

/// A game in progress on any grid. Each list has one item for each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantPosition {
    /// The grid's size and kind.
    pub rules: Rules,
    /// The puzzle, with 0 for empty.
    pub givens: Vec<u8>,
    /// The givens and the player's entries.
    pub values: Vec<u8>,
    /// Bit 0 is the note 1. An empty cell with none has all its candidates.
    pub notes: Vec<u16>,
}

/// A puzzle on any grid, or the reason that there is none where one should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantEntry {
    /// The line where the puzzle starts or the fault lies, from 1.
    pub line: u32,
    /// Its rules are well formed, but the position may break them.
    pub result: Result<VariantPosition, Error>,
}

/// As [`Reader`](super::Reader), for standard puzzles and all others.
///
/// ```
/// use sudokuru_core::formats::VariantReader;
///
/// let mut reader = VariantReader::default();
/// let entry = reader.read("2x2x:4_2b3f3b2_4").remove(0);
/// let position = entry.result?;
/// assert!(position.rules.has_diagonals());
/// assert_eq!(position.givens[..5], [4, 2, 0, 0, 3]);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
#[derive(Default)]
pub struct VariantReader(Scanner);

impl VariantReader {
    /// Reads whole lines; the last needs no line end.
    pub fn read(&mut self, lines: &str) -> Vec<VariantEntry> {
        self.read_utf16(&lines.encode_utf16().collect::<Vec<_>>())
    }

    /// As [`Self::read`], for the form that JavaScript strings have.
    pub fn read_utf16(&mut self, lines: &[u16]) -> Vec<VariantEntry> {
        self.0.read(lines);
        self.entries()
    }

    /// As [`Reader::read_start`](super::Reader::read_start).
    pub fn read_start(&mut self, start: &[u16]) -> (usize, Vec<VariantEntry>) {
        (self.0.read_start(start), self.entries())
    }

    /// Ends the text, and gives what was held back.
    pub fn finish(&mut self) -> Vec<VariantEntry> {
        self.0.finish();
        self.entries()
    }

    /// All that the reader remembers, which is bounded whatever it has read. Only the same build can resume it.
    pub fn suspend(&mut self) -> Vec<u16> {
        self.0.suspend()
    }

    /// The reader that gave `state`, or a new one for no state.
    pub fn resume(state: &[u16]) -> Self {
        Self(Scanner::resume(state))
    }

    fn entries(&mut self) -> Vec<VariantEntry> {
        let entry = |(line, found): (u32, Result<Sheet, Fault>)| {
            let in_line = |error: Error| {
                let mut message = error.to_string();
                message[..1].make_ascii_lowercase();
                Error::new(error.code(), format!("Line {line}: {message}"))
            };
            let result =
                found.map_err(|fault| error_at(line, fault)).and_then(|sheet| position(&sheet).map_err(in_line));
            VariantEntry { line, result }
        };
        self.0.take().into_iter().map(entry).collect()
    }
}

/// Every puzzle in `text`, on any grid, or the first error.
pub fn parse_variants(text: &str) -> Result<Vec<VariantPosition>, Error> {
    let mut reader = VariantReader::default();
    let mut entries = reader.read(text);
    entries.append(&mut reader.finish());
    entries.into_iter().map(|entry| entry.result).collect()
}

fn position(sheet: &Sheet) -> Result<VariantPosition, Error> {
    let slots = || sheet.slots.iter().copied();
    Ok(VariantPosition {
        rules: stated::rules(sheet)?,
        givens: slots().map(|slot| if slot.is_given() { slot.value() } else { 0 }).collect(),
        values: slots().map(Slot::value).collect(),
        notes: slots().map(|slot| if slot.is_notes() { slot.bits() } else { 0 }).collect(),
    })
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(crate::ErrorCode::InvalidInput, message)
}
