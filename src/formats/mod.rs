//! Puzzles as text: a reader for whatever people paste and programs save, and writers.
//!
//! The reader knows no file types. The crate in `scanner/` finds the grids of every size. Of those, `reader` takes the
//! standard puzzles, and `variants` takes all.
//!
//! ```
//! use sudokuru_core::formats::{Format, format_position, parse_puzzles};
//!
//! let text = "id,puzzle\n7,31..84..22..15...657...3.1.4237.8.9576..3......9562.3..5...6.7...7...9.......15..";
//! let positions = parse_puzzles(text)?;
//! let drawn = format_position(&positions[0], Format::Grid);
//! assert!(drawn.starts_with("3 1 . | . 8 4 | . . 2\n"));
//! assert_eq!(parse_puzzles(&drawn)?, positions);
//! # Ok::<(), sudokuru_core::Error>(())
//! ```

mod reader;
mod reading;
mod variants;
mod write;

pub use reader::{Entry, Reader};
pub use reading::{EntryOf, ReaderOf};
pub use sudokuru_scanner::MAX_LINE_LENGTH;
pub use variants::{
    VariantEntry, VariantFormat, VariantPosition, VariantReader, format_variant, parse_variants, rules_to_json,
};
pub use write::{Format, format_position};

use crate::Error;
use crate::grid::Position;

/// Every puzzle in `text`, or the first error. Use a [`Reader`] to go on after an error.
pub fn parse_puzzles(text: &str) -> Result<Vec<Position>, Error> {
    reading::parse(text)
}
