//! A reader for whatever people paste and programs save.
//!
//! The reader has one rule: all that could be part of a puzzle is accounted for, or the puzzle is not given.
//!
//! ```text
//! text      folds a line to ASCII
//! named     the formats of particular programs, each recognised exactly
//! plain     finds cells that make a square, on one line or drawn, whatever their symbols are
//! symbol    says what such a square is: a puzzle, a map of regions, or neither
//! leftover  says whether the words that remain could be part of a puzzle, and claim whether they name a rule
//! ledger    joins a puzzle with its parts, and refuses it if anything is left over
//! ```
//!
//! JSON and packed JSON are the host's to parse (`pkg-template/src/formats`). It passes each grid that it finds there to
//! [`Reader::read_value`]. It also spells positions as text.
//!
//! To add a format, write a file in `named/`, give it a row in `named/mod.rs`, and put a sample in
//! `js-tests/fixtures/formats/`. `fuzz/run` starts from those samples.
//!
//! ```
//! use sudokuru_core::formats::{Found, Reader, Slot};
//!
//! let mut reader = Reader::default();
//! reader.read(1, &"id,game\n7,2x2x:4_2b3f3b2_4".encode_utf16().collect::<Vec<_>>());
//! reader.finish();
//! let (2, Found::Game(game)) = reader.take().remove(0) else { panic!("no puzzle on line 2") };
//! assert_eq!(game.slots[..3], [Slot::Given(4), Slot::Given(2), Slot::Empty]);
//! ```

mod claim;
mod context;
mod draft;
mod ledger;
mod leftover;
mod line;
mod named;
mod pieces;
mod plain;
mod reader;
mod sheet;
mod symbol;
mod text;

pub use ledger::Found;
pub use reader::{MAX_LINE_LENGTH, Reader, names_a_rule};
pub use sheet::{Role, Sheet, Slot, candidates};
