//! Whole puzzles within one line, among any other words: a CSV record, a link, a tag, a sentence.
//!
//! A standard puzzle is 81 cells in groups of one size: a single run, or rows, bands, thirds of rows or single cells
//! with punctuation between them. Asking for one size is what keeps a number from making up for a missing cell. Any other
//! square is one run, or a whole line.

use super::margins::without_labels;
use super::neighbours::{faint_jigsaw, lone_puzzle, without_solutions};
use super::split::{Way, split, words};
use crate::Error;
use crate::formats::claim::Claim;
use crate::formats::leftover;
use crate::formats::named::{self, sukaku};
use crate::formats::sheet::{CELLS, Find, LARGEST, Leftover, Role, STANDARD, cell_count, malformed, size_for, stray};
use crate::formats::symbol::{BLANK, Symbol, bare_puzzle, spell};
use crate::formats::text::{
    MARKS, count, digits, has, head, is_cell, is_digit, is_letter, is_mark, is_symbol, occurrences, runs, split_while,
    starts_with, trim,
};

/// A run of this many cells is a damaged puzzle, on a line that has no other. Ids and time stamps are shorter.
const SUSPECT_RUN: usize = 20;
/// So are this many cells in a run beside a puzzle, or with punctuation between them.
pub const SUSPECT_STRETCH: usize = 40;
/// With fewer digits than these, a run, even groups or any stretch is only decoration.
const DIGITS_IN_RUN: usize = 4;
const DIGITS_IN_GROUPS: usize = 8;
const DIGITS_IN_STRETCH: usize = 12;
const BAND: usize = 3 * STANDARD;

/// What a line holds.
#[derive(Default)]
pub struct Scanned {
    pub finds: Vec<Find>,
    /// What the words beside its puzzles claim.
    pub claim: Option<Claim>,
}

/// The line as one square, if it is separate cells or separate rows. A 4×4 would be just like a row of a 16×16.
pub fn whole_line(text: &[u8]) -> Option<Find> {
    const FEWEST_CELLS: usize = 25;
    // On a line of exactly 81 digits and spaces, the spaces are the empty cells.
    if text.len() == CELLS
        && count(text, |byte| matches!(byte, b' ' | b'1'..=b'9')) == CELLS
        && digits(text) >= 17
        && has(text, b' ')
    {
        return Some(spell(&Symbol::of_run(text), Role::Unnamed, text));
    }
    let groups = runs(text, is_symbol);
    if !(FEWEST_CELLS + 4..=8 * LARGEST * LARGEST).contains(&text.len())
        || groups.take(3).any(|group| group.len() > LARGEST)
    {
        return None;
    }
    let slashless: Vec<u8> = without_labels(text).iter().map(|&byte| if byte == b'/' { b' ' } else { byte }).collect();
    let (mut cells, rows) = (split(&slashless), words(&slashless));
    // Eight cells such as `1.000000` are no rows.
    let may_be_rows = cells.way == Way::Packed
        || cells.symbols.iter().any(|symbol| symbol.is_word()) && rows.iter().all(|row| !has(row, b'.'));
    if may_be_rows && rows.iter().all(|row| row.len() == rows.len()) && rows.len() != STANDARD {
        cells.symbols = Symbol::of_run(&rows.concat());
    } else if cells.way == Way::Packed {
        return None;
    }
    if size_for(cells.symbols.len()).is_none() && cells.symbols.last() == Some(&BLANK) {
        cells.symbols.pop();
    }
    let count = Some(cells.symbols.len()).filter(|&count| count >= FEWEST_CELLS && cells.stray.is_none())?;
    let has_cells =
        cells.symbols.iter().any(|symbol| symbol.byte() == b'.' || symbol.label() < 0x100 || symbol.is_letter());
    let find = (has_cells && size_for(count).is_some()).then(|| spell(&cells.symbols, Role::Unnamed, text))?;
    // Fewer cells than a standard grid has may be the rows of several side by side, but those have only digits.
    let is_labels = matches!(find, Find::Leftover(_)) && cells.symbols.iter().any(|symbol| symbol.is_high());
    (is_labels || is_certain(&find, count)).then_some(find)
}

/// Whether a square of so many symbols, which nothing announces, is no accident.
pub fn is_certain(find: &Find, cells: usize) -> bool {
    match find {
        Find::Grid(sheet) => sheet.is_evident(),
        Find::Leftover(leftover) if leftover.jigsaw.is_some() => true,
        _ => cells >= CELLS,
    }
}

#[derive(Default)]
struct Scan<'a> {
    text: &'a [u8],
    out: Scanned,
    /// Where the text starts that is not yet accounted for.
    open: usize,
    /// The cells of the latest groups, which all have `group_size` cells, and where they start and end.
    symbols: Vec<Symbol>,
    group_size: usize,
    span: (usize, usize),
    /// The cells since the last word, and the digits among them.
    stretch: (usize, usize),
    /// What is wrong with the line if it turns out to hold no puzzle.
    doubt: Option<Error>,
}

/// The puzzles in `text`, without the solutions beside them.
pub fn scan(text: &[u8]) -> Scanned {
    let (mut scan, mut from) = (Scan { text, ..Scan::default() }, 0);
    while let Some((start, end, find)) = named::find(text, from) {
        scan.plain(from, start);
        scan.take((start, end), find);
        from = end;
    }
    scan.plain(from, text.len());
    scan.account_for(text.len());
    let Scan { out: Scanned { mut finds, claim }, doubt, .. } = scan;
    finds = without_solutions(finds);
    // A solution does not vouch for the rest of its line.
    let is_puzzle =
        |find: &Find| matches!(find, Find::Code(_)) || matches!(find, Find::Grid(sheet) if !sheet.is_full());
    if !finds.iter().any(is_puzzle) {
        if let Some(pair) = faint_jigsaw(text, &finds) {
            return Scanned { finds: pair, claim };
        }
        // A damaged puzzle has many cells too, but they are not sums or labels.
        let has_numbers = runs(text, is_digit).filter(|number| number.len() == 2).count() >= DIGITS_IN_GROUPS;
        let is_map =
            |find: &Find| matches!(find, Find::Leftover(_)) && (has_numbers || leftover::map_or_list(text).is_some());
        let is_fault = |find: &Find| matches!(find, Find::Fault(_));
        let lettered = if from == 0 { leftover::lettered_puzzle(text) } else { None };
        let damage = lettered
            .map(Find::Fault)
            .or_else(|| finds.iter().find(|find| is_map(find)).or(finds.iter().find(|find| is_fault(find))).cloned());
        let disguised = || {
            if finds.iter().any(|find| matches!(find, Find::Grid(_))) {
                leftover::rounded_number(text)
            } else {
                leftover::damaged_puzzle(text)
            }
        };
        if let Some(damage) = damage.or_else(|| doubt.or_else(disguised).map(Find::Fault)) {
            finds = vec![damage];
        }
    }
    Scanned { finds: lone_puzzle(finds), claim }
}

impl Scan<'_> {
    /// Takes what stands in a span of the text.
    fn take(&mut self, (start, end): (usize, usize), find: Find) {
        self.account_for(start);
        self.out.finds.push(find);
        self.open = end.max(self.open);
    }

    /// Looks at the words since the last find.
    fn account_for(&mut self, end: usize) {
        let Some(words) = self.text.get(self.open..end).filter(|words| words.len() > 3) else { return };
        let part = leftover::map_or_list(words).or_else(|| leftover::many_cells(words));
        self.out.finds.extend(part.map(|part| Find::Leftover(Leftover::of(part))));
        self.out.claim = self.out.claim.take().or_else(|| Claim::of(words));
    }

    fn plain(&mut self, mut at: usize, end: usize) {
        let text = &self.text[..end];
        while let [byte, after @ ..] = &text[at..] {
            let (before, rest) = text.split_at(at);
            let starts_word = !before.last().is_some_and(|&last| is_symbol(last));
            at += if let Some((length, find)) = starts_word.then(|| self.one_run(rest)).flatten() {
                self.end_stretch();
                self.take((at, at + length), find);
                length
            } else if is_cell(*byte) || *byte == b'+' {
                let (run, after) = split_while(rest, |byte| is_cell(byte) || byte == b'+');
                let start = if run.len() == self.group_size && !self.symbols.is_empty() { self.span.0 } else { at };
                self.run(before.last().is_some_and(|&last| is_letter(last)), run, after, (start, at + run.len()));
                run.len()
            } else if let [b'\\', b'n' | b'r' | b't', ..] = rest {
                2
            } else if *byte == b'<'
                && let (name, [b'>', ..]) = split_while(after, |byte| byte == b'/' || byte.is_ascii_lowercase())
            {
                // A bare tag, such as `<br>`, separates like punctuation.
                name.len() + 2
            } else {
                if is_letter(*byte) || *byte == b':' {
                    self.end_stretch();
                }
                1
            };
        }
        self.end_stretch();
    }

    /// The word at the start of `rest`, if it is a square of any size and symbols.
    fn one_run(&self, rest: &[u8]) -> Option<(usize, Find)> {
        if !rest.get(CELLS).is_some_and(|&next| is_symbol(next) || next == b'+')
            && let Some(sheet) = bare_puzzle(head(rest, CELLS))
        {
            return Some((CELLS, Find::Grid(sheet)));
        }
        let (run, after) = split_while(head(rest, LARGEST * LARGEST + 1), is_symbol);
        let length = size_for(run.len()).map(|_| run.len()).filter(|_| !after.starts_with(b"+"))?;
        if length == CELLS && count(run, is_cell) == CELLS {
            return None;
        }
        let find = spell(&Symbol::of_run(run), Role::Unnamed, run);
        let is_certain = is_certain(&find, length)
            && match &find {
                // Sixteen different symbols alone on a line may be a row of a 16×16 grid. The stack decides that.
                Find::Grid(sheet) => {
                    length > LARGEST || sheet.count(|slot| slot.is_given()) > 4 || trim(self.text, b" \t") != run
                }
                Find::Leftover(leftover) if leftover.jigsaw.is_some() => true,
                // A standard puzzle may be part of a longer word.
                _ => !runs(run, is_cell).any(|cells| cells.len() >= CELLS) && digits(run) + count(run, is_letter) > 0,
            };
        is_certain.then_some((length, find))
    }

    /// Takes an unbroken run of cells and plus signs.
    fn run(&mut self, follows_letter: bool, run: &[u8], after: &[u8], span: (usize, usize)) {
        let (cells, digits) = (run.len() - occurrences(run, b'+'), digits(run));
        // Dashes, stars and the like without a digit are a rule, or part of a word.
        if digits == 0 && (cells > BAND || follows_letter) && run[0] != b'.' {
            return self.end_stretch();
        } else if cells < CELLS {
            return self.group(if run == b"-1" { b"0" } else { run }, after, span);
        }
        // A spreadsheet's number that has kept all its digits.
        if let ([first, b'.', rest @ ..], CELLS, CELLS) = (run, run.len() - 1, digits)
            && starts_with(after, b"e+80")
        {
            return self.group(&[&[*first], rest].concat(), &[], span);
        }
        // Marks other than the run's own are punctuation: `puzzle-3100…`, `**31..8…**`, a full stop.
        let mut own = (occurrences(run, b'0'), b'0');
        if digits < cells && digits != CELLS {
            own = MARKS.iter().fold(own, |own, &mark| own.max((occurrences(run, mark), mark)));
        }
        let is_punctuation = |byte: &u8| is_mark(*byte) && *byte != own.1;
        let others = cells - digits - if own.1 == b'0' { 0 } else { own.0 };
        if cells == CELLS && !(others == 1 && (is_punctuation(&run[0]) || is_punctuation(&run[run.len() - 1]))) {
            return self.group(run, after, span);
        }
        let had = self.out.finds.len();
        for piece in run.split(is_punctuation).filter(|piece| !piece.is_empty()) {
            self.group(piece, &[], span);
        }
        self.end_groups();
        if self.out.finds.len() == had && digits > 0 {
            self.out.finds.push(Find::Fault(cell_count(cells - usize::from(cells == CELLS))));
        }
    }

    fn group(&mut self, group: &[u8], after: &[u8], span: (usize, usize)) {
        let (size, digits) = (group.len() - occurrences(group, b'+'), digits(group));
        if size == 0 {
            return;
        } else if size != self.group_size {
            self.end_groups();
        }
        self.span = (if self.symbols.is_empty() { span.0 } else { self.span.0 }, span.1);
        (self.group_size, self.stretch) = (size, (self.stretch.0 + size, self.stretch.1 + digits));
        if matches!(size, 1 | 3 | STANDARD | BAND | CELLS | sukaku::PLACES) {
            // A plus sign marks a player's entry, unless there is one between all rows, as in a link.
            let joins_rows =
                group.len() == CELLS + STANDARD - 1 && (1..STANDARD).all(|row| group[(STANDARD + 1) * row - 1] == b'+');
            for (at, &byte) in group.iter().enumerate().filter(|&(_, &byte)| byte != b'+') {
                let is_entry =
                    size == CELLS && !joins_rows && group[..at].ends_with(b"+") && matches!(byte, b'1'..=b'9');
                self.symbols.push(if is_entry { Symbol::Entry(byte - b'0') } else { Symbol::Char(byte) });
            }
            if size >= CELLS {
                return self.end_groups();
            }
        }
        if size >= SUSPECT_RUN && digits >= DIGITS_IN_RUN {
            let error = match *after {
                [byte, next, ..] if is_cell(next) && !has(b" \t,;|&/:\"", byte) => stray(byte),
                _ => cell_count(size),
            };
            if size >= SUSPECT_STRETCH {
                self.out.finds.push(Find::Fault(error))
            } else {
                _ = self.doubt.get_or_insert(error)
            }
        }
    }

    fn end_groups(&mut self) {
        let symbols = std::mem::take(&mut self.symbols);
        let cells = symbols.len();
        if cells == sukaku::PLACES {
            self.take(self.span, sukaku::position(&symbols).into());
        } else if cells.is_multiple_of(CELLS) {
            for symbols in symbols.chunks(CELLS) {
                // A multiple of 81 may as well be one grid with several numbers to a cell.
                let find = match spell(symbols, Role::Unnamed, &self.text[self.span.0..self.span.1]) {
                    Find::Grid(sheet) if cells > CELLS && !sheet.repeats(true).is_empty() => {
                        Find::Fault(cell_count(cells))
                    }
                    find => find,
                };
                self.stretch = (0, 0);
                self.take(self.span, find);
            }
        } else if cells > SUSPECT_STRETCH && self.stretch.1 >= DIGITS_IN_GROUPS {
            self.doubt = Some(cell_count(self.stretch.0));
        }
    }

    fn end_stretch(&mut self) {
        self.end_groups();
        let (cells, digits) = std::mem::take(&mut self.stretch);
        if cells >= SUSPECT_STRETCH && digits >= DIGITS_IN_STRETCH && self.doubt.is_none() {
            let uneven = "the 81 cells are in uneven groups, so some may not be cells";
            self.doubt = Some(if cells == CELLS { malformed(uneven) } else { cell_count(cells) });
        }
    }
}
