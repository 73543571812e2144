//! The reader of standard puzzles.

use sudokuru_scanner::{Fault, STANDARD, Scanner, Sheet, Slot, Topic};

use crate::grid::{DigitSet, Grid, Position};
use crate::{Error, ErrorCode};

/// A puzzle, or the reason that there is none where one should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line where the puzzle starts or the fault lies, from 1.
    pub line: u32,
    /// The position may break the rules of Sudoku: reading does not judge it.
    pub result: Result<Position, Error>,
}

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
#[derive(Default)]
pub struct Reader(Scanner);

impl Reader {
    /// Reads whole lines; the last needs no line end. A grid is held back until the lines after it show that it ends.
    pub fn read(&mut self, lines: &str) -> Vec<Entry> {
        self.read_utf16(&lines.encode_utf16().collect::<Vec<_>>())
    }

    /// As [`Self::read`], for the form that JavaScript strings have.
    pub fn read_utf16(&mut self, lines: &[u16]) -> Vec<Entry> {
        self.0.read(lines);
        self.entries()
    }

    /// Reads some of the `start` of a line that is too long to keep, if it is a bracketed value such as JSON, and says
    /// how many code units it took. The next call must get the rest of the line.
    pub fn read_start(&mut self, start: &[u16]) -> (usize, Vec<Entry>) {
        (self.0.read_start(start), self.entries())
    }

    /// Ends the text, and gives what was held back.
    pub fn finish(&mut self) -> Vec<Entry> {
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

    #[inline(never)]
    fn entries(&mut self) -> Vec<Entry> {
        let entry = |(line, found): (u32, Result<Sheet, Fault>)| Entry {
            line,
            result: found.and_then(|sheet| standard_position(&sheet)).map_err(|fault| error_at(line, fault)),
        };
        self.0.take().into_iter().map(entry).collect()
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

pub(super) fn error_at(line: u32, fault: Fault) -> Error {
    let code = match fault {
        Fault::LineTooLong { .. } => ErrorCode::InputTooLarge,
        Fault::RepeatedGiven(..) | Fault::Misaligned { .. } => ErrorCode::DuplicateValue,
        _ => ErrorCode::InvalidInput,
    };
    Error::new(code, format!("Line {line}: {fault}."))
}
