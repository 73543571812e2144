//! Whole puzzles within one line, among any other words: a CSV record, a link, a tag, a sentence.
//!
//! A puzzle is 81 cells in groups of one size: a single run, or rows, bands, thirds of rows or single cells with
//! punctuation between them. Asking for one size is what keeps a number from making up for a missing cell.

use super::collector::solves;
use super::fault::Fault;
use super::packed;
use super::slot::{Sheet, Slot, is_full};
use super::text::{MARKS, count, digits, find, has, is_cell, is_letter, is_mark, occurrences, split_while};

/// A run of this many cells is a damaged puzzle, on a line that has no other. Ids and time stamps are shorter.
const SUSPECT_RUN: usize = 20;
/// So are this many cells in a run beside a puzzle, or with punctuation between them.
const SUSPECT_STRETCH: usize = 40;

const WRONG_COUNT: &str = "a puzzle has 81 cells, not #";

/// What a line holds.
#[derive(Default)]
pub struct Found {
    pub sheets: Vec<Sheet>,
    pub fault: Option<Fault>,
}

#[derive(Default)]
struct Scan {
    line: u32,
    found: Found,
    /// The cells of the latest groups, which all have `group_size` cells.
    slots: Vec<Slot>,
    group_size: usize,
    /// The cells since the last word, and the digits among them.
    stretch: (usize, usize),
    /// What is wrong with the line if it turns out to hold no puzzle.
    doubt: Option<Fault>,
}

/// The puzzles in `text`, without the solutions beside them.
pub fn scan(line: u32, text: &[u8]) -> Found {
    let mut scan = Scan { line, ..Scan::default() };
    let mut rest = text;
    while let [byte, after @ ..] = rest {
        if let [b'S', b'9', b'B', code @ ..] = rest
            && let (code, after) = split_while(code, |byte| byte.is_ascii_alphanumeric())
            && code.len() >= SUSPECT_RUN
        {
            scan.take(packed::base_36(line, code));
            rest = after;
        } else if is_cell(*byte) || *byte == b'+' {
            let length = rest.iter().position(|&byte| !is_cell(byte) && byte != b'+').unwrap_or(rest.len());
            let before = &text[..text.len() - rest.len()];
            scan.run(before, &rest[..length], &rest[length..]);
            rest = &rest[length..];
        } else if let [b'\\', b'n' | b'r' | b't', after @ ..] = rest {
            rest = after;
        } else {
            if is_letter(*byte) || *byte == b':' {
                scan.end_stretch();
            }
            rest = after;
        }
    }
    scan.end_stretch();
    let mut found = scan.found;
    if found.sheets.is_empty() {
        found.fault = found.fault.or(scan.doubt).or_else(|| opaque_link(line, text));
    } else if found.sheets.len() > 1 || found.fault.is_some() {
        drop_solutions(line, &mut found);
    }
    found
}

impl Scan {
    fn take(&mut self, result: Result<Sheet, Fault>) {
        match result {
            Ok(sheet) => self.found.sheets.push(sheet),
            Err(fault) => self.found.fault = self.found.fault.or(Some(fault)),
        }
    }

    /// Takes an unbroken run of cells and plus signs.
    fn run(&mut self, before: &[u8], run: &[u8], after: &[u8]) {
        let (cells, digits) = (run.len() - occurrences(run, b'+'), digits(run));
        // Dashes, stars and the like without a digit are a rule, or part of a word.
        if digits == 0 && (cells > 27 || before.last().is_some_and(|&byte| is_letter(byte))) && run[0] != b'.' {
            return self.end_stretch();
        }
        if let ([_, b'.' | b',', ..], [b'E' | b'e', b'+', b'7' | b'8', b'0'..=b'9', ..]) =
            (if run.get(1) == Some(&b'.') { run } else { &before[before.len().saturating_sub(2)..] }, after)
        {
            let cause = "a spreadsheet has rounded the puzzle to a number; save that column as text";
            return self.take(Err(Fault::new(self.line, cause)));
        }
        if cells < 81 {
            return self.group(run, after);
        }
        if cells == 81 && before.ends_with(b":") && after.starts_with(b":") && is_library_line(before) {
            self.end_stretch();
            let mut sheet = [Slot::EMPTY; 81];
            self.push_cells(run);
            sheet.swap_with_slice(&mut self.slots);
            self.slots.clear();
            let erased = packed::erase_notes(self.line, &mut sheet, &after[1..]);
            return self.take(erased.map(|()| sheet));
        }
        // Marks other than the run's own are punctuation: `puzzle-3100…`, `**31..8…**`, a full stop.
        let mut own = (occurrences(run, b'0'), b'0');
        if digits < cells {
            for &mark in MARKS {
                own = own.max((occurrences(run, mark), mark));
            }
        }
        let is_punctuation = |byte: &u8| is_mark(*byte) && *byte != own.1;
        let others = cells - digits - if own.1 == b'0' { 0 } else { own.0 };
        let at_an_end = is_punctuation(&run[0]) || is_punctuation(&run[run.len() - 1]);
        if cells == 81 && !(others == 1 && at_an_end) {
            return self.group(run, after);
        }
        let had = (self.found.sheets.len(), self.found.fault);
        for piece in run.split(is_punctuation).filter(|piece| !piece.is_empty()) {
            self.group(piece, &[]);
        }
        self.end_groups();
        if self.found.sheets.len() == had.0 && had.1.is_none() && cells != 729 && digits > 0 {
            let cells = if cells == 81 { 80 } else { cells };
            self.found.fault = Some(Fault::with(self.line, WRONG_COUNT, cells, 0));
        }
    }

    fn group(&mut self, group: &[u8], after: &[u8]) {
        let size = group.len() - occurrences(group, b'+');
        if size == 0 {
            return;
        }
        if size != self.group_size {
            self.end_groups();
            self.group_size = size;
        }
        let digits = digits(group);
        self.stretch = (self.stretch.0 + size, self.stretch.1 + digits);
        if matches!(size, 1 | 3 | 9 | 27 | 81 | 729) {
            self.push_cells(group);
            if size >= 81 {
                return self.end_groups();
            }
        }
        if size >= SUSPECT_RUN && digits >= 4 {
            let fault = match *after {
                [stray, next, ..] if is_cell(next) && !has(b" \t,;|&/:\"", stray) => Fault::stray(self.line, stray),
                _ => Fault::with(self.line, WRONG_COUNT, size, 0),
            };
            self.doubt = self.doubt.or(Some(fault));
            if size >= SUSPECT_STRETCH {
                self.take(Err(fault));
            }
        }
    }

    fn push_cells(&mut self, group: &[u8]) {
        // A plus sign marks a player's entry, unless there is one between all rows, as in a link.
        let plain = group.len() == 89 && group.iter().skip(9).step_by(10).all(|&byte| byte == b'+');
        let mut entry = false;
        self.slots.reserve(group.len());
        for &byte in group {
            if byte != b'+' {
                let slot = Slot::from_byte(byte);
                self.slots.push(if entry && slot.is_filled() { slot.entered() } else { slot });
            }
            entry = byte == b'+' && !plain && group.len() > 81;
        }
    }

    fn end_groups(&mut self) {
        let mut slots = std::mem::take(&mut self.slots);
        if slots.len() == 729 {
            self.take(packed::sukaku(self.line, &slots));
        } else if let (sheets, []) = slots.as_chunks() {
            for sheet in sheets {
                self.take(Ok(*sheet));
            }
        } else if slots.len() > SUSPECT_STRETCH && self.stretch.1 >= 8 {
            self.doubt = Some(Fault::with(self.line, WRONG_COUNT, self.stretch.0, 0));
        }
        slots.clear();
        self.slots = slots;
    }

    fn end_stretch(&mut self) {
        if self.stretch.0 == 0 {
            return;
        }
        self.end_groups();
        let (cells, digits) = std::mem::take(&mut self.stretch);
        if cells >= SUSPECT_STRETCH && digits >= 12 {
            let cause =
                if cells == 81 { "the 81 cells are in uneven groups, so some may not be cells" } else { WRONG_COUNT };
            self.doubt = self.doubt.or(Some(Fault::with(self.line, cause, cells, 0)));
        }
    }
}

/// Whether `before` ends like the start of `:0000:x:PUZZLE:`.
fn is_library_line(before: &[u8]) -> bool {
    let tail = &before[before.len().saturating_sub(24)..];
    tail.windows(5).any(|code| code[0] == b':' && digits(code) == 4) && occurrences(tail, b':') >= 3
}

/// A link that holds a long code is a puzzle in some site's own packing, not the credit for one.
fn opaque_link(line: u32, text: &[u8]) -> Option<Fault> {
    let link = split_while(&text[find(text, b"://")?..], |byte| byte > b' ').0;
    let is_code = |word: &[u8]| {
        word.len() > 64 || (word.len() >= 24 && digits(word) > 0 && count(word, |byte| byte.is_ascii_uppercase()) > 3)
    };
    let mut words = link.split(|byte| !byte.is_ascii_alphanumeric());
    words.any(is_code).then(|| Fault::new(line, "the link is packed in a way that can't be read"))
}

/// Beside a puzzle, or beside what is left of one, a full grid is its solution.
fn drop_solutions(line: u32, found: &mut Found) {
    let all = std::mem::take(&mut found.sheets);
    let all_full = all.iter().all(is_full);
    for (index, sheet) in all.iter().enumerate() {
        let solves_at = |other: usize| all.get(other).is_some_and(|puzzle| solves(sheet, puzzle));
        if !is_full(sheet) || (all_full && found.fault.is_none() && !solves_at(index.wrapping_sub(1))) {
            found.sheets.push(*sheet);
        } else if !solves_at(index.wrapping_sub(1)) && !solves_at(index + 1) {
            found.fault = found.fault.or(Some(Fault::new(line, "the full grid beside the puzzle is not its solution")));
        }
    }
}
