//! What the reader of standard puzzles and that of all grids share.

use std::marker::PhantomData;

use sudokuru_scanner::{Fault, Scanner, Sheet};

use crate::{Error, ErrorCode};

/// A kind of position that a grid from the scanner can become.
pub trait Readable: Sized {
    fn from_sheet(line: u32, sheet: &Sheet) -> Result<Self, Error>;
}

/// A puzzle, or the reason that there is none where one should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryOf<P> {
    /// The line where the puzzle starts or the fault lies, from 1.
    pub line: u32,
    /// The position may break the rules of Sudoku: reading does not judge it.
    pub result: Result<P, Error>,
}

/// A [`Reader`](super::Reader) or a [`VariantReader`](super::VariantReader).
pub struct ReaderOf<P>(Scanner, PhantomData<P>);

impl<P> Default for ReaderOf<P> {
    fn default() -> Self {
        Self(Scanner::default(), PhantomData)
    }
}

impl<P: Readable> ReaderOf<P> {
    /// Reads whole lines; the last needs no line end. A grid is held back until the lines after it show that it ends.
    pub fn read(&mut self, lines: &str) -> Vec<EntryOf<P>> {
        self.read_utf16(&lines.encode_utf16().collect::<Vec<_>>())
    }

    /// As [`Self::read`], for the form that JavaScript strings have.
    pub fn read_utf16(&mut self, lines: &[u16]) -> Vec<EntryOf<P>> {
        self.0.read(lines);
        self.entries()
    }

    /// Reads some of the `start` of a line that is too long to keep, if it is a bracketed value such as JSON, and says
    /// how many code units it took. The next call must get the rest of the line.
    pub fn read_start(&mut self, start: &[u16]) -> (usize, Vec<EntryOf<P>>) {
        (self.0.read_start(start), self.entries())
    }

    /// Ends the text, and gives what was held back.
    pub fn finish(&mut self) -> Vec<EntryOf<P>> {
        self.0.finish();
        self.entries()
    }

    /// All that the reader remembers, which is bounded whatever it has read. Only the same build can resume it.
    pub fn suspend(&mut self) -> Vec<u16> {
        self.0.suspend()
    }

    /// The reader that gave `state`, or a new one for no state.
    pub fn resume(state: &[u16]) -> Self {
        Self(Scanner::resume(state), PhantomData)
    }

    #[inline(never)]
    fn entries(&mut self) -> Vec<EntryOf<P>> {
        let entry = |(line, found): (u32, Result<Sheet, Fault>)| EntryOf {
            line,
            result: found.map_err(|fault| error_at(line, fault)).and_then(|sheet| P::from_sheet(line, &sheet)),
        };
        self.0.take().into_iter().map(entry).collect()
    }
}

/// Every puzzle in `text`, or the first error.
pub(super) fn parse<P: Readable>(text: &str) -> Result<Vec<P>, Error> {
    let mut reader = ReaderOf::default();
    let mut entries = reader.read(text);
    entries.append(&mut reader.finish());
    entries.into_iter().map(|entry| entry.result).collect()
}

pub(super) fn error_at(line: u32, fault: Fault) -> Error {
    let code = match fault {
        Fault::LineTooLong { .. } => ErrorCode::InputTooLarge,
        Fault::RepeatedGiven(..) | Fault::Misaligned { .. } => ErrorCode::DuplicateValue,
        _ => ErrorCode::InvalidInput,
    };
    Error::new(code, format!("Line {line}: {fault}."))
}
