//! What a line is. Nothing acts on a line until it has been classified here.

use super::brackets;
use super::collector::Role;
use super::fault::Fault;
use super::named::simple_sudoku::{Frame, Move};
use super::named::{self, sukaku};
use super::plain::inline::{self, Found};
use super::plain::other_size;
use super::plain::row::{Kind, Row};
use super::sheet::Sheet;
use super::slot::{CELLS, STANDARD, Slot};
use super::state::saved;
use super::text::{count, digits, has, is_cell, is_letter, occurrences, split_while, trim};

/// With fewer cells, what is left of a cut line can't be told from a number, unless it starts with two empty cells.
const SHORTEST_CUT: usize = 5;
/// A puzzle starts this near to where the one above it did, since ids and ratings vary in length.
const START_TOLERANCE: usize = 2;

pub enum Line<'a> {
    Blank,
    Comment,
    /// From the bracket that opens a value such as JSON.
    Bracketed(&'a [u8]),
    /// A heading in brackets.
    Section(Role),
    Frame(Frame),
    Move(Result<Move, Fault>),
    /// A row of a drawn grid, or what may be one.
    Row(Row),
    /// Whole puzzles, or what seems to be one.
    Puzzles(Found),
    /// Any other words. It may announce solutions.
    Title(Option<Role>),
}

/// What the lines before a line say about it.
#[derive(Default)]
pub struct Context {
    /// The delimiter of the latest record with a puzzle, and how often it stood there.
    delimiter: u8,
    delimiters: usize,
    /// Where the puzzle of the line just above starts.
    puzzle_start: Option<usize>,
    /// Whether there are letters before it.
    has_words: bool,
    /// Whether the line just above may be a number or an id, so that the next such line is one too.
    numbered: bool,
    /// The cells of the row just above, if there is one.
    row_width: Option<usize>,
}
saved!(Context { delimiter, delimiters, puzzle_start, has_words, numbered, row_width });

impl<'a> Line<'a> {
    pub fn classify(text: &'a [u8], context: &Context) -> Self {
        if let Some(sheet) = inline::bare_puzzle(text).filter(|sheet| sukaku::row(&sheet.slots).is_none()) {
            return Self::Puzzles(Found::from(Ok(sheet)));
        }
        if is_comment(text) {
            return Self::Comment;
        }
        match brackets::start(text) {
            Some(start) if !is_bracketed_row(&text[start..]) => Self::Bracketed(&text[start..]),
            _ => Self::classify_plain(text, context),
        }
    }

    /// As [`Self::classify`], for text that is known to be neither a comment nor bracketed.
    pub fn classify_plain(text: &[u8], context: &Context) -> Self {
        if text.iter().all(|&byte| byte <= b' ') {
            // Tabs may make an empty row.
            let fields = occurrences(text, b'\t') + 1;
            if fields < STANDARD && context.row_width != Some(fields.max(2)) {
                return Self::Blank;
            }
        }
        if let Some(line) = named::whole_line(text) {
            return line;
        }
        if let Some(sheet) = other_size::in_groups(text) {
            return Self::Puzzles(Found::from(Ok(sheet)));
        }

        let mut row = Row::read(STANDARD, text).filter(|row| row.is_plain() || named::find(text, 0).is_none());
        let mut found = Found::default();
        if let Some(cells) = row.take_if(|row| row.slots.len() == CELLS) {
            if digits(text) > 0 || has(text, b'.') {
                found = Found::from(Ok(Sheet::new(cells.slots)));
            }
        } else if row.is_none() {
            found = inline::scan(text);
        }
        match &found.sheets[..] {
            [] => row = other_size::with_guess(row, text, found.fault.is_some()),
            [sheet] => row = sukaku::row(&sheet.slots).map(Row::of_notes),
            _ => {}
        }

        let is_whole_row = row.as_ref().is_some_and(|row| row.slots.len() >= STANDARD && row.stray.is_none());
        if found.sheets.is_empty() {
            if context.is_record(text) && !(is_whole_row && context.delimiters + 1 >= STANDARD) {
                return Self::Puzzles(Found::from(Err(found.fault.unwrap_or(Fault::RecordWithoutPuzzle))));
            }
            match (&mut row, context.start_of_cut_puzzle(text)) {
                // It may as well be the first row of a small grid.
                (Some(row), Some(0)) if text.len() < STANDARD => row.kind = Kind::Cells,
                (_, Some(1..)) if !is_whole_row => {
                    return Self::Puzzles(Found::from(Err(found.fault.unwrap_or(Fault::CutShort))));
                }
                _ => {}
            }
        }
        match row {
            Some(row) => Self::Row(row),
            None if found.sheets.is_empty() && found.fault.is_none() => {
                let role = Role::named(split_while(trim(text, b" \t,;\""), |byte| !is_letter(byte)).1);
                Self::Title(Some(role).filter(|&role| role == Role::Solution))
            }
            None => Self::Puzzles(found),
        }
    }
}

impl Context {
    /// Moves on past `text`, which is this `line`.
    pub fn follow(&mut self, line: &Line, text: &[u8]) {
        let was_numbered = std::mem::take(&mut self.numbered);
        let puzzle_start = self.puzzle_start.take();
        let row_width = self.row_width.take();
        match line {
            Line::Comment | Line::Frame(_) => self.row_width = row_width,
            Line::Row(row) => {
                self.numbered = row.kind == Kind::Doubtful;
                self.row_width = Some(row.slots.len()).filter(|_| row.kind != Kind::Rule).or(row_width);
                if row.kind == Kind::Cells {
                    self.delimiters = 0;
                }
            }
            Line::Title(_) => self.numbered = text.last().is_some_and(u8::is_ascii_digit),
            Line::Puzzles(found) if found.sheets.is_empty() => self.puzzle_start = puzzle_start,
            Line::Puzzles(_) if text.len() == CELLS => {
                (self.delimiters, self.puzzle_start, self.has_words) = (0, (!was_numbered).then_some(0), false);
            }
            Line::Puzzles(_) => {
                self.delimiter = b"\t;,".iter().copied().find(|&delimiter| has(text, delimiter)).unwrap_or(b',');
                self.delimiters = occurrences(text, self.delimiter);
                self.puzzle_start = inline::start_of_long_run(text).filter(|_| !was_numbered);
                self.has_words = count(&text[..self.puzzle_start.unwrap_or(0)], is_letter) > 0;
            }
            _ => {}
        }
    }

    /// Whether the line has the fields of the record before it, and data in them. Headers have no digits.
    fn is_record(&self, text: &[u8]) -> bool {
        self.delimiters > 0
            && self.row_width.is_none()
            && occurrences(text, self.delimiter) == self.delimiters
            && digits(text) > 0
            && !text.windows(2).any(|pair| pair == b", ")
    }

    /// Where a puzzle seems to start that the end of the line cuts off, just under a whole one.
    fn start_of_cut_puzzle(&self, text: &[u8]) -> Option<usize> {
        let expected = self.puzzle_start?;
        let start = text.iter().rposition(|&byte| !is_cell(byte)).map_or(0, |last| last + 1);
        let run = &text[start..];
        let mut row = Sheet::new(run.iter().take(STANDARD).map(|&byte| Slot::from_byte(byte)).collect());
        let is_long =
            (run.len() >= SHORTEST_CUT && digits(run) > 0) || run.starts_with(b"00") || run.starts_with(b"..");
        row.slots.resize(CELLS, Slot::Empty);
        // Two kinds of empty cell make a date or a decimal.
        let is_mixed = has(run, b'0') && digits(run) < run.len();
        let is_in_place =
            start.abs_diff(expected) <= START_TOLERANCE && (self.has_words || count(&text[..start], is_letter) == 0);
        (is_long && !is_mixed && is_in_place && row.repeated_given().is_none()).then_some(start)
    }
}

/// Whether the line starts with `#`, `//`, `%` or `; `, and is not numbered like `#12 PUZZLE`.
fn is_comment(text: &[u8]) -> bool {
    match split_while(text, |byte| byte == b' ').1 {
        [b'#', rest @ ..] => {
            let (number, rest) = split_while(rest, |byte| byte.is_ascii_digit());
            let numbered = (1..STANDARD).contains(&number.len()) && rest.len() > CELLS / 2 && has(b" \t,;:)", rest[0]);
            // A row or a puzzle with `#` for its empty cells must get an error.
            let of_cells = count(text, is_letter) == 0 && digits(text) > 0 && has(rest, b'#');
            // So must a row that starts with a spreadsheet's `#VALUE!`. And `#57` may be a cell that a step marks.
            let is_row = |row: Row| match number {
                [] => row.delimited && rest.first().is_some_and(u8::is_ascii_uppercase),
                _ => row.spaced && row.slots.len() == STANDARD && !row.annotated,
            };
            !(numbered || of_cells || Row::read(STANDARD, text).is_some_and(is_row))
        }
        [b'/', b'/', ..] | [b'%', b' ', ..] => true,
        [b';', b' ', rest @ ..] => count(rest, is_letter) > 0 && !has(rest, b';'),
        _ => false,
    }
}

/// Whether this is a row like `[3, 1, 0, …]` or `{18} 8 9 …` with no list around it.
fn is_bracketed_row(text: &[u8]) -> bool {
    let (opened, closed) = (count(text, |byte| has(b"[{", byte)), count(text, |byte| has(b"]}", byte)));
    // The brackets stand around the row, each box or each cell.
    let is_row = |row: Row| {
        let fits = matches!(opened, 1 | 3 | STANDARD) || row.slots.len() == STANDARD;
        let is_small_grid = row.slots.len() != CELLS && Sheet::new(row.slots).is_evident();
        row.stray.is_none() && !row.annotated && fits && !is_small_grid
    };
    opened == closed && Row::read(STANDARD, text).is_some_and(is_row)
}
