//! What one line is to a grid of some size.

use super::fields::Fields;
use super::margins::{without_labels, without_words};
use crate::named::sukaku;
use crate::slot::{Alphabet, CELLS, FEWEST_GIVENS, STANDARD, Slot};
use crate::state::saved;
use crate::text::{
    MARKS, SEPARATORS, count, digits, find, has, has_rounded_number, has_run, is_letter, is_mark, is_separator,
    occurrences, split_number, split_while, trim,
};

/// No row is longer, even with every note written and the columns padded.
pub const MAX_ROW_LENGTH: usize = 1000;
/// Four grids side by side, and a label at each end.
const MAX_ROW_CELLS: usize = 4 * STANDARD + 2;
/// A rule with words beside it is at least this long. Shorter ones decorate titles.
const SHORTEST_RULE: usize = 11;

/// In [`Row::marks`]: the first of [`MARKS`].
pub const DOT: u16 = 1;
/// In [`Row::marks`]: some cell is empty by being left out.
pub const BLANK: u16 = 1 << MARKS.len();

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Cells for certain, though perhaps too few or too many.
    #[default]
    Cells,
    /// No digit: an empty row, or else a rule or a spacer.
    Hollow,
    /// A short number, a date or a mix of cells and letters: a heading, or else a damaged row.
    Doubtful,
    /// Part of a frame.
    Rule,
}
saved! { enum Kind { Cells, Hollow, Doubtful, Rule } }

#[derive(Clone, Default)]
pub struct Row {
    pub line: u32,
    pub kind: Kind,
    /// The line with its labels blanked out. A row in Sukaku's notation keeps none.
    pub text: Vec<u8>,
    /// The whole line, if it differs: what is a label in one size is a cell in another.
    pub source: Vec<u8>,
    pub slots: Vec<Slot>,
    /// The marks for an empty cell that it uses, one bit for each of [`MARKS`].
    pub marks: u16,
    /// Whether tabs, commas, semicolons or bars make fields, which may be empty.
    pub delimited: bool,
    /// Whether each cell stands apart from the next.
    pub spaced: bool,
    /// Whether words stood beside it.
    pub annotated: bool,
    /// A character that has no place in a row.
    pub stray: Option<u8>,
    /// A size other than the standard one in which the line is a whole row, or 0.
    pub other_size: u8,
    /// Whether it then holds a digit above 9.
    pub above_nine: bool,
}
saved!(Row { line, kind, text, source, slots, marks, delimited, spaced, annotated, stray, other_size, above_nine });

impl Row {
    /// The line as a row, or as 81 separate cells. Prose, and runs of cells that are too long for a row, are neither.
    #[inline(never)]
    pub fn read(size: usize, source: &[u8]) -> Option<Self> {
        let is_run = || has_run(source, MAX_ROW_CELLS) && (digits(source) > 0 || find(source, b"..........").is_some());
        if source.len() > MAX_ROW_LENGTH || is_run() || has_rounded_number(source) {
            return None;
        }
        let text = without_labels(source, size);
        let mut row = Self::of_cells(size, text.clone());
        if row.as_ref().is_none_or(|row| row.stray.is_some()) {
            let is_whole = |row: &Self| row.stray.is_none() && row.is_whole(size, source);
            let bare =
                without_words(&text, size).into_iter().find_map(|text| Self::of_cells(size, text).filter(is_whole));
            row = bare.map(|row| Self { annotated: true, ..row }).or(row);
        }
        if let Some(row) = row.as_mut().filter(|row| row.text != source) {
            row.source = source.to_vec();
        }
        row
    }

    /// Whether the line is just a standard row, and so nothing else.
    pub fn is_plain(&self) -> bool {
        self.slots.len() == STANDARD && self.source.is_empty() && self.stray.is_none() && !has(&self.text, b':')
    }

    /// A row in Sukaku's notation.
    pub fn of_notes(slots: Vec<Slot>) -> Self {
        Self { slots, spaced: true, ..Self::default() }
    }

    /// The same line for a grid of another size.
    #[inline(never)]
    pub fn in_size(&self, size: usize) -> Self {
        let source = if self.source.is_empty() { &self.text } else { &self.source };
        let row = Self::read(size, source).unwrap_or_else(|| Self { kind: Kind::Doubtful, ..self.clone() });
        Self { line: self.line, ..row }
    }

    #[inline(never)]
    fn of_cells(size: usize, text: Vec<u8>) -> Option<Self> {
        let alphabet = Alphabet::used_in(&text, size);
        let mut row = Self { text, ..Self::default() };
        for &byte in row.text.iter().filter(|&&byte| is_mark(byte)) {
            row.marks |= MARKS.iter().position(|&mark| mark == byte).map_or(0, |bit| 1 << bit);
        }
        let characters = alphabet.cells(&row.text);
        let cells = characters.len();
        let has_digit = digits(&row.text) > 0 || characters.iter().any(|slot| slot.is_filled());
        row.find_cells(alphabet, characters)?;
        row.spaced |= row.delimited;
        if cells < row.slots.len().max(size) && row.marks == 0 && !has(&row.text, b'0') {
            row.marks = BLANK;
        }
        let (text, width) = (&row.text, row.slots.len());
        row.kind = match row.stray {
            _ if !has_digit && (row.marks != DOT || row.stray.is_some() || !width.is_multiple_of(size)) => {
                row.kind_without_digits(size)?
            }
            Some(stray) => {
                let strays = text.iter().filter(|&&byte| is_stray(alphabet, byte)).count();
                let is_prose = occurrences(text, stray) < strays && digits(text) * 2 <= width + strays;
                let is_damaged = !is_prose && (size * 2 / 3..=MAX_ROW_CELLS).contains(&(width + strays));
                (row.delimited || is_damaged).then_some(Kind::Doubtful)?
            }
            None if width > MAX_ROW_CELLS && !(row.spaced && width == CELLS) => {
                return sukaku::row(&row.slots).map(Self::of_notes);
            }
            None if width == 0
                || is_date(text)
                || (width <= size && is_size(text))
                || (width < size && is_number(text)) =>
            {
                Kind::Doubtful
            }
            None => Kind::Cells,
        };
        Some(row)
    }

    /// Takes the cells from the fields, or else from the words, or else from the characters.
    fn find_cells(&mut self, alphabet: Alphabet, characters: Vec<Slot>) -> Option<()> {
        let (text, size, cells) = (&self.text, alphabet.size, characters.len());
        let mut fields = Fields::of(text, alphabet);
        let width = fields.slots.len();
        if fields.sound && (width >= size || fields.gaps || (cells != size && width > 1)) {
            (self.slots, self.delimited) = (fields.slots, true);
            return Some(());
        }
        // The fields' gaps are cells, so to read the characters alone would be a misreading.
        let damaged = fields.gaps || (width >= size && (cells < 2 * size || !cells.is_multiple_of(size)));
        let is_tabular = width >= size && fields.has_digit;
        fields = Fields::words(text, alphabet);
        // A number may label the row at each end.
        if fields.sound && !damaged && ((size..=size + 2).contains(&fields.slots.len()) || fields.slots.len() == CELLS)
        {
            (self.slots, self.spaced) = (fields.slots, true);
            return Some(());
        }
        self.stray = text.iter().copied().find(|&byte| is_stray(alphabet, byte));
        if damaged && (self.stray.is_none() || is_tabular) {
            self.delimited = true;
            return (width <= MAX_ROW_CELLS && cells <= MAX_ROW_CELLS).then_some(());
        }
        // On a line of exactly 81 digits and spaces, the spaces are the empty cells.
        self.spaced = text.len() == CELLS
            && count(text, |byte| matches!(byte, b' ' | b'1'..=b'9')) == CELLS
            && cells >= FEWEST_GIVENS;
        self.slots = if self.spaced { text.iter().map(|&byte| Slot::from_byte(byte)).collect() } else { characters };
        Some(())
    }

    fn kind_without_digits(&self, size: usize) -> Option<Kind> {
        let text = &self.text;
        let letters = count(text, |byte| is_letter(byte) && !is_mark(byte));
        if self.stray.is_some() && letters > 0 {
            // Letters may stand for the digits, with dots or underscores between them.
            let empty = occurrences(text, b'.').max(occurrences(text, b'_'));
            let is_row = letters + empty == size && empty >= size / 3 && !is_title_case(text);
            return is_row.then_some(Kind::Doubtful);
        }
        let fits = if self.marks == BLANK { self.delimited || has(text, b'|') } else { self.slots.len() == size };
        let fits = fits && !has(text, b'+');
        Some(if fits && self.marks.is_power_of_two() && self.stray.is_none() { Kind::Hollow } else { Kind::Rule })
    }

    /// Whether this is all of a row or a rule, so that the rest of its `line` can't belong to it.
    fn is_whole(&self, size: usize, line: &[u8]) -> bool {
        let (text, width) = (trim(&self.text, b" "), self.slots.len());
        match self.kind {
            Kind::Doubtful => false,
            // `----------- Puzzle 2 -----------` is a title.
            Kind::Rule => text.len() >= SHORTEST_RULE && trim(line, b" ").last().is_some_and(|&last| !has(text, last)),
            _ if self.delimited => (size..MAX_ROW_CELLS).contains(&width),
            _ if self.marks == BLANK && width < size => matches!(text, [b'|', .., b'|']),
            _ => width.is_multiple_of(size) && width < MAX_ROW_CELLS,
        }
    }

    /// Whether the cells count up from 0 or 1, as the heading of the columns does.
    #[inline(never)]
    pub fn is_ruler(&self, size: usize) -> bool {
        let mut next = if has(&self.text, b'0') { b'0' } else { b'1' };
        let in_order = self.text.iter().filter(|byte| byte.is_ascii_digit()).all(|&digit| {
            next += 1;
            digit + 1 == next
        });
        in_order && digits(&self.text) == size
    }
}

fn is_stray(alphabet: Alphabet, byte: u8) -> bool {
    !is_separator(byte) && alphabet.cell(byte).is_none()
}

/// Whether `text` is a date in this century, with the year first or last, and perhaps a time.
fn is_date(text: &[u8]) -> bool {
    let (date, time) = split_while(trim(text, SEPARATORS), |byte| !is_separator(byte));
    let year = matches!(date, [b'2', b'0', _, _, b'-' | b'.', ..] | [.., b'-' | b'.', b'2', b'0', _, _]);
    year && date.len() <= "2026-03-01".len() && digits(date) + 2 == date.len() && (time.is_empty() || has(time, b':'))
}

/// Whether `text` gives the size of a grid or a box: `9x9`, `2 x 3`, `9,9`, `9 9 9`, `3 3 9`.
fn is_size(text: &[u8]) -> bool {
    let Some((first, rest)) = split_number(trim(text, SEPARATORS)) else { return false };
    let (joint, rest) = split_while(rest, |byte| has(b" \t,;xX*\"", byte));
    let Some((second, rest)) = split_number(rest).filter(|_| (2..=16).contains(&first)) else { return false };
    match (trim(joint, b" \""), trim(rest, b" \t,;\"")) {
        (b"x" | b"X", []) => true,
        ([] | [_], [] | [b'1'..=b'9']) => first == second,
        _ => false,
    }
}

/// Whether `text` is a number or two, decorated or not: `12`, `3.`, `4.5`, `-- 7 --`, `9 9`, `12:30:05`.
fn is_number(text: &[u8]) -> bool {
    let number = trim(text, b" -*_.:()[]");
    let joints = occurrences(number, b':') + usize::from(has(number, b'.') || has(number, b' '));
    digits(number) > 0 && digits(number) + joints == number.len()
}

/// Whether `text` has letters of both cases, as in `Solved...`.
fn is_title_case(text: &[u8]) -> bool {
    count(text, |byte| byte.is_ascii_uppercase()) > 0 && count(text, |byte| byte.is_ascii_lowercase()) > 0
}
