//! Whole puzzles within one line, among any other words: a CSV record, a link, a tag, a sentence.
//!
//! A puzzle is 81 cells in groups of one size: a single run, or rows, bands, thirds of rows or single cells with
//! punctuation between them. Asking for one size is what keeps a number from making up for a missing cell.

use super::collector::keeps_givens;
use super::fault::Fault;
use super::packed;
use super::slot::{Sheet, Slot, is_full, repeated_given};
use super::text::{
    MARKS, SEPARATORS, count, digits, find, has, has_rounded_number, is_cell, is_letter, is_mark, occurrences,
    split_while, starts_with,
};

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

/// The line as 81 digits, or 81 digits and dots. Large collections are such lines, so they skip [`scan`].
pub fn bare_puzzle(text: &[u8]) -> Option<Sheet> {
    let is_bare = text.len() == 81 && {
        let dots = occurrences(text, b'.');
        dots + digits(text) == 81 && (dots == 0 || !has(text, b'0'))
    };
    let mut sheet = is_bare.then_some([Slot::EMPTY; 81])?;
    sheet.iter_mut().zip(text).for_each(|(slot, &byte)| *slot = Slot::from_byte(byte));
    Some(sheet)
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
            let run = &rest[..length];
            rest = &rest[length..];
            if rest.starts_with(b":") && length - occurrences(run, b'+') == 81 && is_library_line(before) {
                let (fields, after) = split_while(&rest[1..], |byte| byte != b',' && byte != b'"');
                scan.library_line(run, fields);
                rest = after;
            } else {
                scan.run(before, run, rest);
            }
        } else if let [b'\\', b'n' | b'r' | b't', after @ ..] = rest {
            rest = after;
        } else if let (b'<', (_, [b'>', after @ ..])) =
            (byte, split_while(after, |b| b == b'/' || b.is_ascii_lowercase()))
        {
            // A bare tag, such as `<br>`, separates like punctuation.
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
    if found.sheets.iter().all(|sheet| is_full(sheet)) {
        found.fault = found.fault.or(scan.doubt).or_else(|| disguised_puzzle(line, text, found.sheets.is_empty()));
    }
    if found.sheets.len() > 1 || found.fault.is_some() {
        join_neighbours(line, &mut found);
    }
    found
}

impl Scan {
    #[inline(never)]
    fn take(&mut self, result: Result<Sheet, Fault>) {
        match result {
            Ok(sheet) => self.found.sheets.push(sheet),
            Err(fault) => self.found.fault = self.found.fault.or(Some(fault)),
        }
    }

    /// Takes the puzzle of a HoDoKu line, and the fields after it.
    fn library_line(&mut self, run: &[u8], fields: &[u8]) {
        self.end_stretch();
        self.push_cells(run, true);
        let mut sheet = [Slot::EMPTY; 81];
        sheet.copy_from_slice(&self.slots);
        self.slots.clear();
        let erased = packed::erase_notes(self.line, &mut sheet, fields);
        self.take(erased.map(|()| sheet));
    }

    /// Takes an unbroken run of cells and plus signs.
    fn run(&mut self, before: &[u8], run: &[u8], after: &[u8]) {
        let (cells, digits) = (run.len() - occurrences(run, b'+'), digits(run));
        // Dashes, stars and the like without a digit are a rule, or part of a word.
        if digits == 0 && (cells > 27 || before.last().is_some_and(|&byte| is_letter(byte))) && run[0] != b'.' {
            return self.end_stretch();
        }
        if cells < 81 {
            return self.group(run, after);
        }
        // A spreadsheet's number that has kept all its digits.
        if let ([first, b'.', ..], 82, 81) = (run, run.len(), digits)
            && starts_with(after, b"e+80")
        {
            let mut whole = run[1..].to_vec();
            whole[0] = *first;
            return self.group(&whole, &[]);
        }
        // Marks other than the run's own are punctuation: `puzzle-3100…`, `**31..8…**`, a full stop.
        let mut own = (occurrences(run, b'0'), b'0');
        if digits < cells && digits != 81 {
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
            // A plus sign marks a player's entry, unless there is one between all rows, as in a link.
            let joins_rows = group.len() == 89 && (1..9).all(|row| group[10 * row - 1] == b'+');
            self.push_cells(group, size == 81 && !joins_rows);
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

    #[inline(never)]
    fn push_cells(&mut self, group: &[u8], with_entries: bool) {
        let mut entry = false;
        self.slots.reserve(group.len());
        for &byte in group {
            if byte != b'+' {
                let slot = Slot::from_byte(byte);
                self.slots.push(if entry && slot.is_filled() { slot.entered() } else { slot });
            }
            entry = byte == b'+' && with_entries;
        }
    }

    fn end_groups(&mut self) {
        let mut slots = std::mem::take(&mut self.slots);
        if slots.len() == 729 {
            self.take(packed::sukaku(self.line, &slots));
        } else if let (sheets, []) = slots.as_chunks() {
            for sheet in sheets {
                self.stretch = (0, 0);
                // A multiple of 81 may as well be one grid with several numbers to a cell.
                let sound = sheets.len() == 1 || repeated_given(sheet).is_none();
                self.take(if sound { Ok(*sheet) } else { Err(Fault::with(self.line, WRONG_COUNT, slots.len(), 0)) });
            }
        } else if slots.len() > SUSPECT_STRETCH && self.stretch.1 >= 8 {
            self.doubt = Some(Fault::with(self.line, WRONG_COUNT, self.stretch.0, 0));
        }
        slots.clear();
        self.slots = slots;
    }

    #[inline(never)]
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
    tail.ends_with(b":")
        && occurrences(tail, b':') >= 3
        && tail.windows(5).any(|code| code[0] == b':' && digits(code) == 4)
}

/// What is left of a puzzle on a line with no long run of cells, or with nothing but a solution.
fn disguised_puzzle(line: u32, text: &[u8], no_solution: bool) -> Option<Fault> {
    if has_rounded_number(text) {
        return Some(Fault::new(line, "a spreadsheet has rounded the puzzle to a number; save that column as text"));
    }
    if !no_solution {
        return None;
    }
    // Many digits among many of one other character: that is an unknown mark, or the delimiter of bad fields.
    let mut tally = [0; 128];
    for &byte in text {
        tally[usize::from(byte & 0x7f)] += usize::from(!is_cell(byte) && byte != b' ');
    }
    let commonest =
        (0..128).find(|&byte| tally[byte] >= 30 && tally[byte] * 4 > count(text, |b| !is_cell(b) && b != b' ') * 3);
    if let Some(byte) = commonest.filter(|_| digits(text) >= 17) {
        let fields = Fault::new(line, "the fields are not 81 single cells");
        return Some(if has(SEPARATORS, byte as u8) { fields } else { Fault::stray(line, byte as u8) });
    }
    // A link with a long code is a puzzle in some site's own packing, not the credit for one.
    let mut link = split_while(&text[find(text, b"://")?..], |byte| byte > b' ').0;
    while let (word, [_, rest @ ..] | rest) = split_while(link, |byte| byte.is_ascii_alphanumeric())
        && !link.is_empty()
    {
        if word.len() > 64 || (word.len() >= 24 && digits(word) > 0 && count(word, |b| b.is_ascii_uppercase()) > 3) {
            return Some(Fault::new(line, "the link is packed in a way that can't be read"));
        }
        link = rest;
    }
    None
}

/// Beside a puzzle, a grid that keeps its givens is its progress or, if full, its solution.
fn join_neighbours(line: u32, found: &mut Found) {
    let all = std::mem::take(&mut found.sheets);
    let all_full = all.iter().all(|sheet| is_full(sheet));
    for (index, sheet) in all.iter().enumerate() {
        let extends = |puzzle: Option<&Sheet>| puzzle.is_some_and(|puzzle| keeps_givens(sheet, puzzle));
        let last = found.sheets.last_mut().filter(|puzzle| extends(Some(puzzle)));
        match (last, is_full(sheet)) {
            (Some(_), true) => {}
            (Some(puzzle), false) if puzzle != sheet => {
                for (slot, now) in puzzle.iter_mut().zip(sheet) {
                    *slot = slot.overlaid(*now);
                }
            }
            (_, true) if extends(all.get(index + 1)) || found.fault.is_some() => {}
            (_, true) if !all_full => {
                found.fault = Some(Fault::new(line, "the full grid beside the puzzle is not its solution"));
            }
            _ => found.sheets.push(*sheet),
        }
    }
}
