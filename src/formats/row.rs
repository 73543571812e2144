//! What one line is to a grid.

use super::fields::Fields;
use super::packed::in_place;
use super::slot::Slot;
use super::tape::Tape;
use super::text::{
    MARKS, SEPARATORS, count, digits, find, has, has_rounded_number, is_cell, is_letter, is_mark, occurrences,
    split_while, starts_with, trim,
};

/// No row is longer, even with every note written and the columns padded.
pub const MAX_ROW_LENGTH: usize = 1000;
/// Four grids side by side, and a label at each end.
const MAX_ROW_CELLS: usize = 38;

/// In [`Row::marks`]: the first of [`MARKS`].
const DOT: u16 = 1;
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

#[derive(Clone, Default)]
pub struct Row {
    pub line: u32,
    pub kind: Kind,
    /// The line with its labels blanked out.
    pub text: Vec<u8>,
    pub slots: Vec<Slot>,
    /// The marks for an empty cell that it uses, one bit for each of [`MARKS`].
    pub marks: u16,
    /// Whether tabs, commas, semicolons or bars make fields, which may be empty.
    pub delimited: bool,
    /// Whether each cell stands apart from the next.
    pub spaced: bool,
    /// A character that has no place in a row.
    pub stray: Option<u8>,
}

impl Row {
    /// The line as a row, or as 81 separate cells. Prose, and runs of cells that are too long for a row, are neither.
    pub fn read(line: u32, text: &[u8]) -> Option<Self> {
        let is_run = has_long_run(text) && (digits(text) > 0 || find(text, b"..........").is_some());
        if text.len() > MAX_ROW_LENGTH || is_run || has_rounded_number(text) {
            return None;
        }
        let mut row = Self { line, text: without_labels(text), ..Self::default() };
        for (bit, &mark) in MARKS.iter().enumerate() {
            row.marks |= u16::from(has(&row.text, mark)) << bit;
        }
        row.find_cells()?;
        row.spaced |= row.delimited;
        let text = &row.text;
        if count(text, is_cell) < row.slots.len().max(9) && row.marks == 0 && !has(text, b'0') {
            row.marks = BLANK;
        }
        if digits(text) == 0 && (row.marks != DOT || row.stray.is_some() || !row.slots.len().is_multiple_of(9)) {
            if row.stray.is_some() && count(text, is_letter) > count(text, |byte| is_letter(byte) && is_mark(byte)) {
                return None;
            }
            let fits = if row.marks == BLANK { row.delimited || has(text, b'|') } else { row.slots.len() == 9 };
            let hollow = fits && row.marks.is_power_of_two() && row.stray.is_none();
            row.kind = if hollow { Kind::Hollow } else { Kind::Rule };
        } else if let Some(stray) = row.stray {
            let strays = count(text, is_stray);
            let size = row.slots.len() + strays;
            row.kind = Kind::Doubtful;
            let is_prose = occurrences(text, stray) < strays && digits(text) * 2 <= size;
            if !row.delimited && (is_prose || !(6..=MAX_ROW_CELLS).contains(&size)) {
                return None;
            }
        } else if row.slots.len() > MAX_ROW_CELLS && !(row.spaced && row.slots.len() == 81) {
            return Self::of_candidates(line, &row.slots);
        } else if row.slots.is_empty() || is_date(text) || (row.slots.len() < 9 && is_number(text)) {
            row.kind = Kind::Doubtful;
        }
        Some(row)
    }

    /// Takes the cells from the fields, or else from the words, or else from the characters.
    fn find_cells(&mut self) -> Option<()> {
        let text = &self.text;
        let cells = count(text, is_cell);
        let mut fields = Fields::of(text);
        let width = fields.slots.len();
        if fields.sound && (width >= 9 || fields.gaps || (cells != 9 && width > 1)) {
            (self.slots, self.delimited) = (fields.slots, true);
            return Some(());
        }
        // The fields' gaps are cells, so to read the characters alone would be a misreading.
        let damaged = fields.gaps || (width >= 9 && (cells < 18 || !cells.is_multiple_of(9)));
        let is_tabular = width >= 9 && fields.has_digit;
        fields = Fields::words(text);
        if fields.sound && !damaged && matches!(fields.slots.len(), 9..=11 | 81) {
            (self.slots, self.spaced) = (fields.slots, true);
            return Some(());
        }
        self.stray = text.iter().copied().find(|&byte| is_stray(byte));
        // On a line of exactly 81 digits and spaces, the spaces are the empty cells.
        self.spaced = text.len() == 81 && count(text, |byte| matches!(byte, b' ' | b'1'..=b'9')) == 81 && cells >= 17;
        if damaged && (self.stray.is_none() || is_tabular) {
            self.delimited = true;
            return (width <= MAX_ROW_CELLS && cells <= MAX_ROW_CELLS).then_some(());
        }
        for &byte in text {
            if self.spaced || is_cell(byte) {
                self.slots.push(Slot::from_byte(byte));
            }
        }
        Some(())
    }

    /// A line of nine times nine candidates, each in its place, is one row of notes and can't be a puzzle.
    pub fn of_candidates(line: u32, slots: &[Slot]) -> Option<Self> {
        let mut row = Self { line, spaced: true, ..Self::default() };
        for nine in slots.chunks(9) {
            row.slots.push(Slot::candidates(in_place(nine).filter(|&bits| bits != 0)?));
        }
        (slots.len() == 81).then_some(row)
    }

    /// Whether the cells count up from 0 or 1, as the heading of the columns does.
    pub fn is_ruler(&self) -> bool {
        let mut next = if has(&self.text, b'0') { b'0' } else { b'1' };
        let in_order = self.text.iter().filter(|byte| byte.is_ascii_digit()).all(|&digit| {
            next += 1;
            digit + 1 == next
        });
        in_order && digits(&self.text) == 9
    }

    pub fn transfer(tape: &mut Tape, row: &mut Self) {
        let (mut kind, mut marks, mut stray) = (row.kind as u8, row.marks.into(), row.stray.unwrap_or(0));
        tape.number(&mut row.line);
        tape.byte(&mut kind);
        tape.list(&mut row.text, Tape::byte);
        tape.slots(&mut row.slots);
        tape.number(&mut marks);
        tape.flag(&mut row.delimited);
        tape.flag(&mut row.spaced);
        tape.byte(&mut stray);
        row.kind = [Kind::Cells, Kind::Hollow, Kind::Doubtful, Kind::Rule][usize::from(kind & 3)];
        (row.marks, row.stray) = (marks as u16, (stray != 0).then_some(stray));
    }
}

fn is_stray(byte: u8) -> bool {
    !is_cell(byte) && !has(SEPARATORS, byte)
}

/// Whether too many cells for a row stand side by side somewhere in `text`.
fn has_long_run(text: &[u8]) -> bool {
    let mut run = 0;
    text.iter().any(|&byte| {
        run = if is_cell(byte) { run + 1 } else { 0 };
        run > MAX_ROW_CELLS
    })
}

/// Blanks out a row's label (`A`, `r1`, `Row 1:`, `1)`), and drops tags and a comment at its ends.
fn without_labels(mut text: &[u8]) -> Vec<u8> {
    for tail in [&b" //"[..], b"[/", b"</", b" # "] {
        if let Some(end) = find(text, tail).filter(|_| tail[1] != b'#' || occurrences(text, b'#') == 1) {
            text = &text[..end];
        }
    }
    if let [b'[' | b'<', rest @ ..] = split_while(text, |byte| byte <= b' ').1
        && let ([_, _, ..], [b']' | b'>', row @ ..]) = split_while(rest, |byte| byte.is_ascii_alphabetic())
        && row.len() >= 9
    {
        text = row;
    }
    let rest = split_while(text, |byte| has(b" \t|\">", byte)).1;
    let word = 1 + 2 * usize::from(starts_with(rest, b"row")) + usize::from(starts_with(rest, b"row "));
    let is_name = |byte: u8| byte.is_ascii_alphabetic() && !is_mark(byte);
    let length = match (rest, rest.get(word..).unwrap_or_default()) {
        ([b'r' | b'R', ..], [b'0'..=b'9', next, ..]) if !is_cell(*next) => word + 1,
        ([b'1'..=b'9', b':' | b')', b' ', ..] | [b'-', b' ', b'[', ..], _) => 2,
        ([b'1'..=b'9', b'.', b' ', row @ ..], _) if count(row, is_cell) == 9 => 2,
        ([name, next, ..], _) if is_name(*name) && has(SEPARATORS, *next) => 1,
        _ => 0,
    };
    let mut plain = text.to_vec();
    if rest.len() >= length + 9 {
        plain[text.len() - rest.len()..][..length].fill(b' ');
        if matches!(*text, [.., b' ' | b'|', name] if is_name(name)) {
            plain.pop();
        }
    }
    plain
}

/// Whether `text` is a date in this century, with the year first or last, and perhaps a time.
fn is_date(text: &[u8]) -> bool {
    let (date, time) = split_while(trim(text, SEPARATORS), |byte| !has(SEPARATORS, byte));
    let year = matches!(date, [b'2', b'0', _, _, b'-' | b'.', ..] | [.., b'-' | b'.', b'2', b'0', _, _]);
    year && date.len() <= 10 && digits(date) + 2 == date.len() && (time.is_empty() || has(time, b':'))
}

/// Whether `text` is a number or two, decorated or not: `12`, `3.`, `4.5`, `-- 7 --`, `9 9`, `12:30:05`.
fn is_number(text: &[u8]) -> bool {
    let number = trim(text, b" -*_.:()[]");
    let joints = occurrences(number, b':') + usize::from(has(number, b'.') || has(number, b' '));
    digits(number) > 0 && digits(number) + joints == number.len()
}
