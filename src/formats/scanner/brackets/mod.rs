//! Bracketed values, over any number of lines: JSON, and the literals of Python, C, Java and their like.
//!
//! Only shapes matter. A grid is a list of rows, a list of cells, or a string that holds a puzzle.

mod list;
mod rules;

use list::{List, Shape};
use rules::StoredRules;

use super::Scanner;
use super::collector::{Collector, Role};
use super::fault::{Fault, Located};
use super::named::quoted_json;
use super::plain::inline::{self, Found};
use super::plain::other_size::of_run;
use super::slot::{Alphabet, CELLS, LARGEST, SMALLEST, STANDARD, Slot};
use super::state::saved;
use super::text::{count, digits, has, head, is_cell, is_one_of, split_number, split_while, trim};

const MAX_DEPTH: usize = 64;
/// A declaration is short. Brackets further on belong to the remarks on a puzzle.
const LONGEST_DECLARATION: usize = 80;
/// A value with this many digits as cells must hold a grid.
const SUSPECT_DIGITS: usize = 16;

#[derive(Default)]
pub struct Brackets {
    open: Vec<List>,
    /// What the key of the next value says, if it has one.
    key: Option<Role>,
    /// Whether that key is `rules`, and the rules that are open.
    rules_follow: bool,
    rules: Option<StoredRules>,
    /// Whether the last thing was a value, so that a comma or a closing bracket is due.
    after_value: bool,
    /// The digits in the outermost value, and whether it gave a puzzle or an error.
    digits: usize,
    fruitful: bool,
    has_cell_objects: bool,
}
saved!(Brackets { open, key, rules_follow, rules, after_value, digits, fruitful, has_cell_objects });

/// Where a bracketed value starts in `text`, if one does.
#[inline(never)]
pub fn start(text: &[u8]) -> Option<usize> {
    let mut previous = b'=';
    if !has(head(text, LONGEST_DECLARATION), b'[') && !has(head(text, LONGEST_DECLARATION), b'{') {
        return None;
    }
    for (at, &byte) in text.iter().enumerate().take(LONGEST_DECLARATION) {
        if text[at..].starts_with(quoted_json::START) {
            return None;
        }
        if matches!(byte, b'[' | b'{') && has(b"=(:,!", previous) && digits(&text[..at]) < STANDARD {
            let rest = trim(&text[at + 1..], b" \t");
            let is_value = matches!(rest, [] | [b'[' | b'{' | b'"' | b'\'' | b'0'..=b'9', ..] | [b'-', b'1', ..]);
            return (is_value || (byte == b'{' && has(rest, b':'))).then_some(at);
        }
        if byte > b' ' {
            previous = byte;
        }
    }
    None
}

/// How much of the start of a line lies before its last comma outside a string, with that comma.
pub fn whole_values(start: &[u16]) -> usize {
    let (mut length, mut quote, mut escaped) = (0, None, false);
    for (at, &unit) in start.iter().enumerate() {
        match (u8::try_from(unit), quote) {
            _ if std::mem::take(&mut escaped) => {}
            (Ok(b'\\'), Some(_)) => escaped = true,
            (Ok(mark @ (b'"' | b'\'')), None) => quote = Some(mark),
            (Ok(mark), Some(open)) if mark == open => quote = None,
            (Ok(b','), None) => length = at + 1,
            _ => {}
        }
    }
    length
}

impl Brackets {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads until the outermost bracket closes, and returns the rest of the line.
    pub fn read<'a>(&mut self, line: u32, mut text: &'a [u8], out: &mut Collector) -> &'a [u8] {
        // In JSON lines, a record that was cut short must not swallow the next.
        let awaits_key = self.open.last().is_some_and(|list| list.is_object) && self.key.is_none();
        if text.starts_with(b"{") && (self.after_value || (awaits_key && self.rules.is_none())) {
            self.abandon(out);
        }
        while let [byte, after @ ..] = text {
            let mut rest = after;
            match (*byte, &mut self.rules) {
                (b' ' | b'\t' | b'(' | b')' | b':' | b'=', _) => {}
                (b',' | b';', _) => self.after_value = false,
                (b'#', _) => break,
                (b'/', _) if after.starts_with(b"/ ") => break,
                (b'[' | b'{', Some(rules)) => (rules.depth, self.after_value) = (rules.depth.saturating_add(1), false),
                (b']' | b'}', Some(_)) => self.leave_rules(out),
                (b'{', None) if self.rules_follow => {
                    (self.rules, self.after_value) = (Some(StoredRules::new(line)), false)
                }
                (b'[' | b'{', None) if self.open.len() == MAX_DEPTH => {
                    self.fail((line, Fault::TooDeep { limit: MAX_DEPTH }), out);
                    self.reset(out);
                    break;
                }
                (b'[' | b'{', None) => {
                    let (keyed, role) = (self.key.is_some(), self.take_role());
                    self.open.push(List::new(line, role, keyed));
                    self.after_value = false;
                }
                (b']' | b'}', None) => {
                    self.leave(out);
                    if self.open.is_empty() {
                        return after;
                    }
                }
                _ => {
                    let Some((value, after)) = token(text) else {
                        self.abandon(out);
                        break;
                    };
                    rest = after;
                    let is_key = split_while(after, |byte| byte == b' ').1.starts_with(b":") && value.len() < CELLS;
                    self.after_value = !is_key;
                    match &mut self.rules {
                        Some(rules) if is_key => rules.key(value),
                        Some(rules) => rules.value(value),
                        None if is_key => (self.key, self.rules_follow) = (Some(Role::named(value)), value == b"rules"),
                        None => self.value(line, value, has(b"\"'", *byte), out),
                    }
                }
            }
            text = rest;
        }
        &[]
    }

    /// Gives up a value that does not end.
    #[inline(never)]
    pub fn abandon(&mut self, out: &mut Collector) {
        if let Some(list) = self.open.first() {
            out.fail((list.line, Fault::Unclosed));
        }
        self.reset(out);
    }

    #[inline(never)]
    fn reset(&mut self, out: &mut Collector) {
        *self = Self::default();
        out.leave(0);
    }

    fn fail(&mut self, fault: Located, out: &mut Collector) {
        self.fruitful = true;
        out.fail(fault);
    }

    /// The role of the value that starts now: its key's, or else that of the list of notes or solutions it is in.
    #[inline(never)]
    fn take_role(&mut self) -> Role {
        let key = self.key.take();
        self.rules_follow = false;
        let Some(list) = self.open.last_mut() else { return Role::Unnamed };
        list.is_object |= key.is_some();
        key.unwrap_or(if matches!(list.role, Role::Notes | Role::Solution) { list.role } else { Role::Unnamed })
    }

    fn value(&mut self, line: u32, value: &[u8], quoted: bool, out: &mut Collector) {
        let (keyed, role) = (self.key.is_some(), self.take_role());
        let depth = self.open.len();
        let Some(list) = self.open.last_mut() else { return };
        let cell = cell(value, role);
        if let Some(slot) = cell {
            self.digits =
                self.digits.saturating_add((digits(value) > 0 && usize::from(slot.value()) <= STANDARD).into());
            if !keyed {
                return list.add(&Shape::Cell(slot));
            }
        } else if let Some(row) = row(value, quoted).filter(|_| !keyed) {
            self.digits = self.digits.saturating_add(if row.len() == STANDARD { STANDARD } else { 0 });
            return list.add(&Shape::Row(row));
        }

        let found = if cell.is_some() && role != Role::Givens { Found::default() } else { string(value, role, quoted) };
        if found.sheets.is_empty() && !keyed {
            list.add(&Shape::Other { is_object: false });
        }
        for sheet in found.sheets {
            self.fruitful = true;
            out.add_as(if role == Role::Notes { Role::Unnamed } else { role }, depth, line, sheet);
        }
        if let Some(fault) = found.fault {
            self.fail((line, fault), out);
        }
        if !keyed {
            out.part();
        }
    }

    fn leave(&mut self, out: &mut Collector) {
        let Some(list) = self.open.pop() else { return };
        (self.key, self.rules_follow, self.after_value) = (None, false, true);
        let (depth, line, role, keyed) = (self.open.len(), list.line, list.role, list.keyed);
        let has_many_cells = list.has_many_cells();
        self.has_cell_objects |= list.has_object_for_each_cell();
        let shape = list.close(self.open.last().map(|outer| outer.role));
        if let Some(outer) = self.open.last_mut() {
            outer.add(&shape);
        }
        match shape {
            Shape::Grid(sheet) => {
                self.fruitful = true;
                out.add_as(role, depth, line, sheet);
                if !keyed {
                    out.part();
                }
            }
            Shape::Damaged(fault) => self.fail((line, fault), out),
            _ => {}
        }
        out.leave(depth);
        if depth == 0 {
            if !self.fruitful && self.has_cell_objects {
                out.fail((line, Fault::Unread("a game with an object for each cell, as GNOME Sudoku saves it")));
            } else if !self.fruitful && (self.digits >= SUSPECT_DIGITS || has_many_cells) {
                out.fail((line, Fault::NoGridInBrackets));
            }
            self.reset(out);
        }
    }

    fn leave_rules(&mut self, out: &mut Collector) {
        self.after_value = true;
        if let Some(rules) = self.rules.take_if(|rules| {
            rules.depth = rules.depth.saturating_sub(1);
            rules.depth == 0
        }) {
            self.take_role();
            out.set_rules(rules.line, self.open.len(), rules.into_clauses());
        }
    }
}

/// `value` as one cell.
fn cell(value: &[u8], role: Role) -> Option<Slot> {
    match (split_number(value), value) {
        (Some((number @ 10..=16, [] | b".0")), _) => Some(Slot::Given(number as u8)),
        (_, &[letter @ b'A'..=b'G']) => Alphabet::of(LARGEST).cell(letter),
        _ => Alphabet::of(STANDARD).field(value).filter(|slot| !slot.is_notes() || role == Role::Notes),
    }
}

/// `value` as one row.
fn row(value: &[u8], quoted: bool) -> Option<Vec<Slot>> {
    let size = value.len();
    let is_row = size == STANDARD || (quoted && (SMALLEST..=LARGEST).contains(&size));
    if !is_row || of_run(value).is_some_and(|sheet| sheet.is_evident()) {
        return None;
    }
    Some(Alphabet::of(size.max(STANDARD)).cells(value)).filter(|row| row.len() == size)
}

/// The puzzles in a string or a bare word.
fn string(value: &[u8], role: Role, quoted: bool) -> Found {
    // Its key shows that this is a grid, and the rules may yet give its size.
    if let Some(sheet) = of_run(value).filter(|_| quoted && role != Role::Unnamed) {
        return Found::from(Ok(sheet));
    }
    let mut found = inline::scan(value);
    let is_json = value.starts_with(b"{\\\"");
    let line_ends = value.windows(2).filter(|pair| pair == b"\\n").count();
    if is_json || (found.sheets.is_empty() && line_ends > 0) {
        // A few lines of prose may have numbers that look like a damaged row.
        let is_grid = line_ends + 1 >= STANDARD && found.fault.is_none();
        found = Some(lines(value)).filter(|lines| is_json || is_grid || !lines.sheets.is_empty()).unwrap_or(found);
    }
    let is_missing = is_one_of(value, b"null none");
    let is_cells = quoted && count(value, is_cell) == value.len() && !(1..STANDARD).contains(&value.len());
    if found.sheets.is_empty() && role == Role::Givens && (is_missing || (is_cells && found.fault.is_none())) {
        found.fault = Some(Fault::CellCount(if is_missing { 0 } else { value.len() }));
    }
    found
}

/// The puzzles in a string that holds a whole text.
fn lines(mut value: &[u8]) -> Found {
    let (mut scanner, mut line) = (Scanner::default(), Vec::new());
    while let [byte, rest @ ..] = value {
        value = rest;
        match (*byte, rest.first()) {
            (b'\\', Some(&escaped)) => {
                value = &rest[1..];
                match escaped {
                    b'n' => scanner.read_line(&std::mem::take(&mut line)),
                    b't' => line.push(b'\t'),
                    b'"' => line.push(b'"'),
                    // No backslash survives, so strings within this one are not taken apart in turn.
                    _ => line.push(b' '),
                }
            }
            _ => line.push(*byte),
        }
    }
    scanner.read_line(&line);
    scanner.finish();
    let mut found = Found::default();
    scanner.take().into_iter().for_each(|(_, result)| found.take(result));
    found
}

/// The string or bare word at the start of `text`, and what follows it. A string must end on its line.
fn token(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let quote = text[0];
    if quote != b'"' && quote != b'\'' {
        return Some(split_while(text, |byte| !has(b" \t,;:[]{}()", byte)));
    }
    let mut end = 1;
    while *text.get(end)? != quote {
        end += if text[end] == b'\\' { 2 } else { 1 };
    }
    Some((&text[1..end], &text[end + 1..]))
}
