//! Whole puzzles within one line, among any other words: a CSV record, a link, a tag, a sentence.
//!
//! A standard puzzle is 81 cells in groups of one size: a single run, or rows, bands, thirds of rows or single cells
//! with punctuation between them. Asking for one size is what keeps a number from making up for a missing cell.

use super::suspect::{disguised_puzzle, lettered_puzzle};
use crate::fault::Fault;
use crate::named::{self, sukaku};
use crate::sheet::Sheet;
use crate::slot::{CELLS, STANDARD, Slot};
use crate::text::{
    MARKS, digits, has, has_rounded_number, head, is_cell, is_letter, is_mark, leading_cells, occurrences, split_while,
    start_of_run, starts_with,
};

/// A run of this many cells is a damaged puzzle, on a line that has no other. Ids and time stamps are shorter.
const SUSPECT_RUN: usize = 20;
/// So are this many cells in a run beside a puzzle, or with punctuation between them.
const SUSPECT_STRETCH: usize = 40;
/// With fewer digits than these, a run, even groups or any stretch is only decoration.
const DIGITS_IN_RUN: usize = 4;
const DIGITS_IN_GROUPS: usize = 8;
const DIGITS_IN_STRETCH: usize = 12;
const BAND: usize = 3 * STANDARD;

/// What a line holds.
#[derive(Default)]
pub struct Found {
    pub sheets: Vec<Sheet>,
    pub fault: Option<Fault>,
}

impl Found {
    #[inline(never)]
    pub fn take(&mut self, result: Result<Sheet, Fault>) {
        match result {
            Ok(sheet) => self.sheets.push(sheet),
            Err(fault) => self.fault = self.fault.or(Some(fault)),
        }
    }
}

impl From<Result<Sheet, Fault>> for Found {
    fn from(result: Result<Sheet, Fault>) -> Self {
        let mut found = Self::default();
        found.take(result);
        found
    }
}

#[derive(Default)]
struct Scan {
    found: Found,
    /// The cells of the latest groups, which all have `group_size` cells.
    slots: Vec<Slot>,
    group_size: usize,
    /// The cells since the last word, and the digits among them.
    stretch: (usize, usize),
    /// What is wrong with the line if it turns out to hold no puzzle.
    doubt: Option<Fault>,
}

/// The line as 81 digits, or 81 digits and dots. Large collections are such lines, so they skip everything else.
pub fn bare_puzzle(text: &[u8]) -> Option<Sheet> {
    let text: &[u8; CELLS] = text.try_into().ok()?;
    // A bit for each character that occurs, counted from the dot, and the top one for any other.
    const DIGITS: u32 = 0x3ff << (b'0' - b'.');
    const ZERO: u32 = 1 << (b'0' - b'.');
    let (mut slots, mut seen) = (vec![Slot::Empty; CELLS], 0);
    for (slot, &byte) in slots.iter_mut().zip(text) {
        seen |= 1 << byte.wrapping_sub(b'.').min(31);
        *slot = Slot::from_byte(byte);
    }
    (seen & !DIGITS == 0 || seen & !(DIGITS - ZERO) == 1).then(|| Sheet::new(slots))
}

/// Where the first run of cells starts that is long enough for a puzzle.
pub fn start_of_long_run(text: &[u8]) -> Option<usize> {
    start_of_run(text, SUSPECT_STRETCH)
}

/// The puzzles in `text`, without the solutions beside them.
#[inline(never)]
pub fn scan(text: &[u8]) -> Found {
    let (mut scan, mut from) = (Scan::default(), 0);
    loop {
        let named = named::find(text, from);
        scan.plain(&text[from..named.as_ref().map_or(text.len(), |(start, _)| *start)]);
        let Some((start, named)) = named else { break };
        scan.found.take(named.result);
        from = start + named.length;
    }
    let mut found = scan.found;
    // A solution does not vouch for the rest of its line.
    if found.sheets.iter().all(Sheet::is_full) {
        let alone = found.sheets.is_empty() && found.fault.is_none();
        let lettered = if from == 0 { lettered_puzzle(text) } else { None };
        let rounded = has_rounded_number(text).then_some(Fault::RoundedNumber);
        found.fault = lettered.or(found.fault).or(scan.doubt).or(rounded);
        if alone && found.fault.is_none() {
            found.fault = disguised_puzzle(text);
        }
    }
    if found.sheets.len() > 1 || found.fault.is_some() {
        join_neighbours(&mut found);
    }
    found
}

impl Scan {
    fn plain(&mut self, text: &[u8]) {
        let mut rest = text;
        while let [byte, after @ ..] = rest {
            if leading_cells(head(rest, CELLS)) == CELLS
                && !rest.get(CELLS).is_some_and(|&next| is_cell(next) || next == b'+')
                && let Some(sheet) = rest.get(..CELLS).and_then(bare_puzzle)
                && sheet.slots.iter().any(|slot| slot.is_given())
            {
                self.end_groups();
                self.found.sheets.push(sheet);
                (rest, self.stretch) = (&rest[CELLS..], (0, 0));
            } else if is_cell(*byte) || *byte == b'+' {
                let follows_letter = text[..text.len() - rest.len()].last().is_some_and(|&byte| is_letter(byte));
                let length = rest.iter().position(|&byte| !is_cell(byte) && byte != b'+').unwrap_or(rest.len());
                let run = &rest[..length];
                rest = &rest[length..];
                self.run(follows_letter, run, rest);
            } else if let [b'\\', b'n' | b'r' | b't', after @ ..] = rest {
                rest = after;
            } else if *byte == b'<'
                && let (_, [b'>', after @ ..]) = split_while(after, |byte| byte == b'/' || byte.is_ascii_lowercase())
            {
                // A bare tag, such as `<br>`, separates like punctuation.
                rest = after;
            } else {
                if is_letter(*byte) || *byte == b':' {
                    self.end_stretch();
                }
                rest = after;
            }
        }
        self.end_stretch();
    }

    /// Takes an unbroken run of cells and plus signs.
    fn run(&mut self, follows_letter: bool, run: &[u8], after: &[u8]) {
        let (cells, digits) = (run.len() - occurrences(run, b'+'), digits(run));
        // Dashes, stars and the like without a digit are a rule, or part of a word.
        if digits == 0 && (cells > BAND || follows_letter) && run[0] != b'.' {
            return self.end_stretch();
        }
        if cells < CELLS {
            return self.group(if run == b"-1" { b"0" } else { run }, after);
        }
        // A spreadsheet's number that has kept all its digits.
        if let ([first, b'.', ..], CELLS, CELLS) = (run, run.len() - 1, digits)
            && starts_with(after, b"e+80")
        {
            let mut whole = run[1..].to_vec();
            whole[0] = *first;
            return self.group(&whole, &[]);
        }
        // Marks other than the run's own are punctuation: `puzzle-3100…`, `**31..8…**`, a full stop.
        let mut own = (occurrences(run, b'0'), b'0');
        if digits < cells && digits != CELLS {
            for &mark in MARKS {
                own = own.max((occurrences(run, mark), mark));
            }
        }
        let is_punctuation = |byte: &u8| is_mark(*byte) && *byte != own.1;
        let others = cells - digits - if own.1 == b'0' { 0 } else { own.0 };
        let at_an_end = is_punctuation(&run[0]) || is_punctuation(&run[run.len() - 1]);
        if cells == CELLS && !(others == 1 && at_an_end) {
            return self.group(run, after);
        }
        let had = (self.found.sheets.len(), self.found.fault);
        for piece in run.split(is_punctuation).filter(|piece| !piece.is_empty()) {
            self.group(piece, &[]);
        }
        self.end_groups();
        if self.found.sheets.len() == had.0 && had.1.is_none() && cells != sukaku::PLACES && digits > 0 {
            self.found.fault = Some(Fault::CellCount(cells - usize::from(cells == CELLS)));
        }
    }

    #[inline(never)]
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
        if matches!(size, 1 | 3 | STANDARD | BAND | CELLS | sukaku::PLACES) {
            // A plus sign marks a player's entry, unless there is one between all rows, as in a link.
            let joins_rows =
                group.len() == CELLS + STANDARD - 1 && (1..STANDARD).all(|row| group[(STANDARD + 1) * row - 1] == b'+');
            push_cells(&mut self.slots, group, size == CELLS && !joins_rows);
            if size >= CELLS {
                return self.end_groups();
            }
        }
        if size >= SUSPECT_RUN && digits >= DIGITS_IN_RUN {
            let fault = match *after {
                [stray, next, ..] if is_cell(next) && !has(b" \t,;|&/:\"", stray) => Fault::Stray(stray),
                _ => Fault::CellCount(size),
            };
            self.doubt = self.doubt.or(Some(fault));
            if size >= SUSPECT_STRETCH {
                self.found.take(Err(fault));
            }
        }
    }

    #[inline(never)]
    fn end_groups(&mut self) {
        let cells = self.slots.len();
        if cells == sukaku::PLACES {
            self.found.take(sukaku::position(&self.slots));
        } else if cells.is_multiple_of(CELLS) {
            for slots in self.slots.chunks(CELLS) {
                let sheet = Sheet::new(slots.to_vec());
                self.stretch = (0, 0);
                // A multiple of 81 may as well be one grid with several numbers to a cell.
                let sound = cells == CELLS || sheet.repeated_given().is_none();
                self.found.take(if sound { Ok(sheet) } else { Err(Fault::CellCount(cells)) });
            }
        } else if cells > SUSPECT_STRETCH && self.stretch.1 >= DIGITS_IN_GROUPS {
            self.doubt = Some(Fault::CellCount(self.stretch.0));
        }
        self.slots.clear();
    }

    #[inline(never)]
    fn end_stretch(&mut self) {
        if self.stretch.0 == 0 {
            return;
        }
        self.end_groups();
        let (cells, digits) = std::mem::take(&mut self.stretch);
        if cells >= SUSPECT_STRETCH && digits >= DIGITS_IN_STRETCH {
            self.doubt =
                self.doubt.or(Some(if cells == CELLS { Fault::UnevenGroups } else { Fault::CellCount(cells) }));
        }
    }
}

/// Appends the cells of `run`. `with_entries`, a plus sign makes the next digit a player's entry.
#[inline(never)]
pub fn push_cells(slots: &mut Vec<Slot>, run: &[u8], with_entries: bool) {
    let mut entry = false;
    slots.reserve(run.len());
    for &byte in run {
        if byte != b'+' {
            let slot = Slot::from_byte(byte);
            slots.push(if entry { slot.entered() } else { slot });
        }
        entry = byte == b'+' && with_entries;
    }
}

/// Beside a puzzle, a grid that keeps its givens is its progress or, if full, its solution.
fn join_neighbours(found: &mut Found) {
    let mut all = std::mem::take(&mut found.sheets);
    let all_full = all.iter().all(Sheet::is_full);
    for index in 0..all.len() {
        let sheet = std::mem::take(&mut all[index]);
        let last = found.sheets.last_mut().filter(|puzzle| sheet.keeps_givens(puzzle));
        match (last, sheet.is_full()) {
            (Some(_), true) => {}
            (Some(puzzle), false) if puzzle.slots != sheet.slots => {
                for (slot, now) in puzzle.slots.iter_mut().zip(&sheet.slots) {
                    *slot = slot.overlaid(*now);
                }
            }
            (_, true) if all.get(index + 1).is_some_and(|next| sheet.keeps_givens(next)) || found.fault.is_some() => {}
            (_, true) if !all_full => found.fault = Some(Fault::WrongSolution),
            _ => found.sheets.push(sheet),
        }
    }
}
