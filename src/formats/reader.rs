//! Sends each line to the part that understands it.

use super::block::Block;
use super::brackets::{self, Brackets};
use super::collector::{Collector, Entry, Role};
use super::fault::Fault;
use super::inline;
use super::row::{Kind, Row};
use super::tape::Tape;
use super::text::{count, digits, fold, has, is_letter, is_line_end, occurrences, split_while, trim};
use crate::ErrorCode;

/// The longest line that is read, in UTF-16 code units. A longer one is an [`ErrorCode::InputTooLarge`].
pub const MAX_LINE_LENGTH: usize = 4_000_000;

/// Reads puzzles from lines as they come, in time linear in the text, and goes on after a bad puzzle.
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
pub struct Reader {
    line: u32,
    block: Block,
    brackets: Brackets,
    out: Collector,
    /// The delimiter of the last line, if that was a record with a puzzle, and how often it stood there.
    delimiter: u8,
    delimiters: u32,
}

impl Reader {
    /// Reads whole lines; the last needs no line end. A grid is held back until the lines after it show that it ends.
    pub fn read(&mut self, lines: &str) -> Vec<Entry> {
        self.read_utf16(&lines.encode_utf16().collect::<Vec<_>>())
    }

    /// As [`Self::read`], for the form that JavaScript strings have.
    pub fn read_utf16(&mut self, mut lines: &[u16]) -> Vec<Entry> {
        let mut folded = Vec::new();
        while !lines.is_empty() {
            let (line, rest) = lines.split_at(lines.iter().position(|&unit| is_line_end(unit)).unwrap_or(lines.len()));
            lines = match rest {
                [0x0d, 0x0a, rest @ ..] | [_, rest @ ..] | rest => rest,
            };
            self.line = self.line.saturating_add(1);
            if line.len() > MAX_LINE_LENGTH {
                self.block.close(&mut self.out);
                let fault = Fault::with(self.line, "a line may have # characters at most", MAX_LINE_LENGTH, 0);
                self.out.fail_as(ErrorCode::InputTooLarge, fault);
            } else {
                fold(line, &mut folded);
                self.read_line(&folded);
            }
        }
        std::mem::take(&mut self.out.entries)
    }

    /// Ends the text, and gives what was held back.
    pub fn finish(&mut self) -> Vec<Entry> {
        self.brackets.abandon(&mut self.out);
        self.block.close(&mut self.out);
        self.out.flush();
        std::mem::take(&mut self.out.entries)
    }

    /// All that the reader remembers, which is bounded whatever it has read. Only the same build can resume it.
    pub fn suspend(&mut self) -> Vec<u16> {
        let mut state = Vec::new();
        self.transfer(&mut Tape::Saving(&mut state));
        state
    }

    /// The reader that gave `state`, or a new one for no state.
    pub fn resume(state: &[u16]) -> Self {
        let mut reader = Self::default();
        if !state.is_empty() {
            reader.transfer(&mut Tape::Restoring(state));
        }
        reader
    }

    fn transfer(&mut self, tape: &mut Tape) {
        tape.number(&mut self.line);
        self.block.transfer(tape);
        self.brackets.transfer(tape);
        self.out.transfer(tape);
        tape.byte(&mut self.delimiter);
        tape.number(&mut self.delimiters);
    }

    fn read_line(&mut self, mut text: &[u8]) {
        if !self.brackets.is_open() {
            if is_comment(text) {
                return;
            }
            match brackets::start(text) {
                Some(start) if !self.is_bracketed_row(&text[start..]) => text = &text[start..],
                _ => return self.read_plain(text),
            }
            self.block.close(&mut self.out);
        }
        loop {
            text = self.brackets.read(self.line, text, &mut self.out);
            match trim(text, b" \t,;)") {
                [] => return,
                next @ [b'[' | b'{', ..] => text = next,
                _ => return self.read_plain(text),
            }
        }
    }

    /// Whether this is a row like `[3, 1, 0, …]` or `{18} 8 9 …` with no list around it.
    fn is_bracketed_row(&self, text: &[u8]) -> bool {
        let (opened, closed) = (count(text, |byte| has(b"[{", byte)), count(text, |byte| has(b"]}", byte)));
        let is_row = |row: Row| row.stray.is_none() && (matches!(opened, 1 | 3 | 9) || row.slots.len() == 9);
        opened == closed && Row::read(self.line, text).is_some_and(is_row)
    }

    fn read_plain(&mut self, text: &[u8]) {
        let (line, out) = (self.line, &mut self.out);
        if text.iter().all(|&byte| byte <= b' ') && occurrences(text, b'\t') < 8 {
            return self.block.pause(out);
        }
        if let Some(sheet) = inline::bare_puzzle(text).filter(|sheet| Row::of_candidates(line, sheet).is_none()) {
            self.block.close(out);
            self.delimiters = 0;
            return out.add(line, &sheet);
        }
        let row = Row::read(line, text);
        let mut found = inline::Found::default();
        match row.as_ref().map(|row| row.slots[..].try_into()) {
            Some(Ok(sheet)) if digits(text) > 0 || has(text, b'.') => found.sheets.push(sheet),
            None => found = inline::scan(line, text),
            _ => {}
        }
        let row = match &found.sheets[..] {
            [] => row.filter(|row| row.slots.len() != 81),
            [sheet] => Row::of_candidates(line, sheet),
            _ => None,
        };
        let is_row =
            row.as_ref().is_some_and(|row| row.slots.len() >= 9 && row.stray.is_none() && self.delimiters >= 8);
        let follows_record = self.delimiters > 0 && !self.block.is_open() && !is_row;
        if follows_record && found.sheets.is_empty() && is_record(text, self.delimiter, self.delimiters) {
            let fault = found.fault.unwrap_or(Fault::new(line, "the record has no puzzle, unlike those before it"));
            return out.fail(fault);
        }
        if let Some(row) = row {
            if row.kind == Kind::Cells {
                self.delimiters = 0;
            }
            return self.block.push(row, out);
        }

        self.block.close(out);
        if let Some(fault) = found.fault {
            out.fail(fault);
        }
        for sheet in &found.sheets {
            out.add(line, sheet);
        }
        if !found.sheets.is_empty() {
            self.delimiter = b"\t;,".iter().copied().find(|&delimiter| has(text, delimiter)).unwrap_or(b',');
            self.delimiters = occurrences(text, self.delimiter) as u32;
        } else if found.fault.is_none() {
            out.heading = heading(text, out.heading);
        }
    }
}

/// Whether the line starts with `#`, `//`, `%` or `; `, and is not numbered like `#12 PUZZLE`.
fn is_comment(text: &[u8]) -> bool {
    match split_while(text, |byte| byte == b' ').1 {
        [b'#', rest @ ..] => {
            let (number, rest) = split_while(rest, |byte| byte.is_ascii_digit());
            let numbered = (1..9).contains(&number.len()) && rest.len() > 40 && has(b" \t,;:)", rest[0]);
            // A row or a puzzle with `#` for its empty cells must get an error.
            let of_cells = count(text, is_letter) == 0 && digits(text) > 0 && has(rest, b'#');
            // So must a row that starts with a spreadsheet's `#VALUE!`.
            let of_fields =
                rest.first().is_some_and(u8::is_ascii_uppercase) && Row::read(0, text).is_some_and(|row| row.delimited);
            !(numbered || of_cells || of_fields)
        }
        [b'/', b'/', ..] | [b'%', b' ', ..] => true,
        [b';', b' ', rest @ ..] => count(rest, is_letter) > 0 && !has(rest, b';'),
        _ => false,
    }
}

/// Whether the line has the fields of the record before it, and data in them. Headers have no digits.
fn is_record(text: &[u8], delimiter: u8, delimiters: u32) -> bool {
    let is_prose = text.windows(2).any(|pair| pair == b", ");
    occurrences(text, delimiter) == delimiters as usize && digits(text) > 0 && !is_prose
}

/// What a line of words says about the next grid: `[State]` and its like, or a title that starts with "Solution".
fn heading(text: &[u8], before: Role) -> Role {
    match trim(text, b" \t,;\"") {
        [b'[', name @ .., b']'] => Role::named(name),
        words if Role::named(split_while(words, |byte| !is_letter(byte)).1) == Role::Solution => Role::Solution,
        _ => before,
    }
}
