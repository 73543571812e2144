//! Puzzles as text: a reader for whatever people paste and programs save, and four writers.
//!
//! The reader knows no file types. It folds each line to ASCII (`text`) and asks what the line holds: whole puzzles
//! (`inline`, `packed`), part of a bracketed value such as JSON (`brackets`), or a row of a grid (`row`). Rows wait
//! until their block ends and is cut into grids (`block`, `table`). The `collector` then joins a puzzle with its
//! progress and leaves out its solution. Anything else is a title, unless it looks like cells: that is an error.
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

mod block;
mod brackets;
mod collector;
mod fault;
mod fields;
mod inline;
mod packed;
mod reader;
mod row;
mod slot;
mod table;
mod tape;
mod text;
mod write;

pub use collector::Entry;
pub use reader::{MAX_LINE_LENGTH, Reader};
pub use write::{Format, format_position};

use crate::Error;
use crate::grid::Position;

/// Every puzzle in `text`, or the first error. Use a [`Reader`] to go on after an error.
pub fn parse_puzzles(text: &str) -> Result<Vec<Position>, Error> {
    let mut reader = Reader::default();
    let mut entries = reader.read(text);
    entries.append(&mut reader.finish());
    entries.into_iter().map(|entry| entry.result).collect()
}
