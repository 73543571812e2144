//! What the lines above say about a line with no puzzle: that it is a record which lacks one, or one that is cut short.

use super::plain::inline::SUSPECT_STRETCH;
use super::sheet::{CELLS, STANDARD, Sheet, Slot};
use super::text::{count, digits, has, is_cell, is_letter, occurrences, start_of_run};

#[derive(Default)]
pub struct Context {
    /// The delimiter of the latest record with a puzzle, and how often it stood there.
    delimiter: u8,
    pub delimiters: usize,
    /// Where the puzzle of the line just above starts.
    pub puzzle_start: Option<usize>,
    /// Whether there are letters before it.
    has_words: bool,
    /// Whether the line just above may be a number or an id, so that the next such line is one too.
    pub is_numbered: bool,
    /// The cells of the row just above, if there is one.
    pub row_width: Option<usize>,
}

impl Context {
    /// What a line with a puzzle says about the next.
    pub fn after_puzzle(&self, text: &[u8]) -> Self {
        if text.len() == CELLS {
            return Self { puzzle_start: (!self.is_numbered).then_some(0), ..Self::default() };
        }
        let delimiter = b"\t;,".iter().copied().find(|&delimiter| has(text, delimiter)).unwrap_or(b',');
        let start = start_of_run(text, SUSPECT_STRETCH);
        Self {
            delimiter,
            delimiters: occurrences(text, delimiter),
            puzzle_start: start.filter(|_| !self.is_numbered),
            has_words: count(&text[..start.unwrap_or(0)], is_letter) > 0,
            ..Self::default()
        }
    }

    /// What is left of it after any other line.
    pub fn after_other(&self) -> Self {
        Self { puzzle_start: None, is_numbered: false, row_width: None, ..*self }
    }

    /// Whether the line has the fields of the record before it, and data in them. Headers have no digits.
    pub fn is_record(&self, text: &[u8]) -> bool {
        self.delimiters > 0
            && self.row_width.is_none()
            && occurrences(text, self.delimiter) == self.delimiters
            && digits(text) > 0
            && !text.windows(2).any(|pair| pair == b", ")
    }

    /// Where a puzzle seems to start that the end of the line cuts off, just under a whole one.
    pub fn start_of_cut_puzzle(&self, text: &[u8]) -> Option<usize> {
        /// With fewer cells, what is left can't be told from a number, unless it starts with two empty cells.
        const SHORTEST: usize = 5;
        /// A puzzle starts this near to where the one above it did, since ids and ratings vary in length.
        const TOLERANCE: usize = 2;
        let expected = self.puzzle_start?;
        let start = text.iter().rposition(|&byte| !is_cell(byte)).map_or(0, |last| last + 1);
        let run = &text[start..];
        let mut row = Sheet::new(run.iter().take(STANDARD).map(|&byte| Slot::from_byte(byte)).collect());
        row.slots.resize(CELLS, Slot::Empty);
        let is_long = (run.len() >= SHORTEST && digits(run) > 0) || run.starts_with(b"00") || run.starts_with(b"..");
        // Two kinds of empty cell make a date or a decimal.
        let is_mixed = has(run, b'0') && digits(run) < run.len();
        let is_in_place =
            start.abs_diff(expected) <= TOLERANCE && (self.has_words || count(&text[..start], is_letter) == 0);
        (is_long && !is_mixed && is_in_place && row.repeats(false).is_empty()).then_some(start)
    }
}
