//! Reading and writing grids of any size and kind. The standard reader finds them too, but only this decodes their
//! rules, so a program that doesn't call it doesn't carry it.

mod solo;
mod stated;
mod write;

pub use write::{VariantFormat, format_variant, rules_to_json};

use sudokuru_scanner::{Sheet, Slot};

use super::reading::{EntryOf, Readable, ReaderOf, parse};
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
/// Its rules are well formed, but the position may break them.
pub type VariantEntry = EntryOf<VariantPosition>;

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
pub type VariantReader = ReaderOf<VariantPosition>;

impl Readable for VariantPosition {
    fn from_sheet(line: u32, sheet: &Sheet) -> Result<Self, Error> {
        position(sheet).map_err(|error| {
            let mut message = error.to_string();
            message[..1].make_ascii_lowercase();
            Error::new(error.code(), format!("Line {line}: {message}"))
        })
    }
}

/// Every puzzle in `text`, on any grid, or the first error.
pub fn parse_variants(text: &str) -> Result<Vec<VariantPosition>, Error> {
    parse(text)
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
