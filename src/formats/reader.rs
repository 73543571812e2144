//! The reader of standard puzzles.

use sudokuru_scanner::{Fault, STANDARD, Sheet, Slot, Topic};

use super::reading::{EntryOf, Readable, ReaderOf, error_at};
use crate::Error;
use crate::grid::{DigitSet, Grid, Position};

/// A standard puzzle, or the reason that there is none where one should be.
pub type Entry = EntryOf<Position>;

/// Reads puzzles from lines as they come, in time linear in the text, and goes on after a bad puzzle.
///
/// A puzzle of another size or with other rules is an error here. [`VariantReader`](super::VariantReader) reads it.
///
/// ```
/// use sudokuru_core::formats::Reader;
///
/// let puzzle = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
/// let mut reader = Reader::default();
/// let entries = reader.read(&format!("A title\n{}\n{puzzle}\n", &puzzle[1..]));
/// assert_eq!(entries[0].result.as_ref().unwrap_err().to_string(), "Line 2: a puzzle has 81 cells, not 80.");
/// assert_eq!(entries[1].line, 3);
/// assert!(reader.finish().is_empty());
/// ```
pub type Reader = ReaderOf<Position>;

impl Readable for Position {
    fn from_sheet(line: u32, sheet: &Sheet) -> Result<Self, Error> {
        standard_position(sheet).map_err(|fault| error_at(line, fault))
    }
}

fn standard_position(sheet: &Sheet) -> Result<Position, Fault> {
    let size = sheet.size();
    let kind = match sheet.rules.iter().rfind(|clause| !clause.is_standard()).map(|clause| clause.topic) {
        None if size == STANDARD => return Ok(to_position(&sheet.slots)),
        Some(Topic::Sum | Topic::Cells | Topic::SoloCages | Topic::SoloSums) => "killer",
        Some(Topic::Regions | Topic::SoloRegions) => "jigsaw",
        Some(Topic::Diagonals) => "puzzle with diagonals",
        Some(Topic::Windows) => "windoku",
        _ if size == STANDARD => "puzzle with other rules",
        _ => "puzzle",
    };
    Err(Fault::OtherGrid { size, kind })
}

fn to_position(slots: &[Slot]) -> Position {
    let (mut givens, mut values, mut notes) = ([0; 81], [0; 81], [DigitSet::EMPTY; 81]);
    for (cell, &slot) in slots.iter().enumerate().take(81) {
        values[cell] = slot.value();
        givens[cell] = if slot.is_given() { slot.value() } else { 0 };
        if let Slot::Notes(bits) = slot {
            notes[cell] = DigitSet::from_bits(bits);
        }
    }
    let grid = |values| Grid::from_values(values).unwrap_or(Grid::EMPTY);
    Position { givens: grid(givens), values: grid(values), notes }
}
