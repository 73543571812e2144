//! Bracketed values, over any number of lines: JSON, and the literals of Python, C, Java and their like.
//!
//! Only shapes matter. A grid is a list of nine rows, a list of 81 cells, or a string that holds a puzzle.

use super::collector::{Collector, Role};
use super::fault::Fault;
use super::inline;
use super::slot::Slot;
use super::tape::Tape;
use super::text::{count, digits, has, is_cell, is_one_of, split_while, trim};

const MAX_DEPTH: usize = 64;
/// A list is only counted beyond this many cells.
const MAX_CELLS: usize = 82;

/// An open bracket.
#[derive(Default)]
struct List {
    line: u32,
    role: Role,
    slots: Vec<Slot>,
    /// Its members that are lists, and those among them that are rows.
    lists: u32,
    rows: u32,
    /// Whether a member is neither a cell nor a row.
    mixed: bool,
}

#[derive(Default)]
pub struct Brackets {
    open: Vec<List>,
    /// Whether the next value has a key, and what that says.
    keyed: bool,
    role: Role,
    /// Whether the last thing was a value, so that a comma or a closing bracket is due.
    after_value: bool,
    /// The cells in the outermost value, and whether it gave a puzzle or an error.
    cells: u32,
    fruitful: bool,
}

/// Where a bracketed value starts in `text`, if one does.
pub fn start(text: &[u8]) -> Option<usize> {
    let mut previous = b'=';
    // A declaration is short. Brackets further on belong to the remarks on a puzzle.
    for (at, &byte) in text.iter().enumerate().take(80) {
        if has(b"[{", byte) && has(b"=(:,!", previous) && count(&text[..at], |byte| byte.is_ascii_digit()) < 9 {
            let rest = trim(&text[at + 1..], b" \t");
            let is_value = rest.first().is_none_or(|&next| has(b"[{\"'", next) || next.is_ascii_digit());
            return (is_value || (byte == b'{' && has(rest, b':'))).then_some(at);
        }
        if byte > b' ' {
            previous = byte;
        }
    }
    None
}

impl Brackets {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads until the outermost bracket closes, and returns the rest of the line.
    pub fn read<'a>(&mut self, line: u32, mut text: &'a [u8], out: &mut Collector) -> &'a [u8] {
        // In JSON lines, a record that was cut short must not swallow the next.
        if text.starts_with(b"{")
            && (self.after_value || self.open.last().is_some_and(|list| list.mixed && !self.keyed))
        {
            self.abandon(out);
        }
        while let [byte, after @ ..] = text {
            let mut rest = after;
            match *byte {
                b' ' | b'\t' | b'(' | b')' | b':' | b'=' => {}
                b',' | b';' => self.after_value = false,
                b'#' => break,
                b'/' if after.starts_with(b"/ ") => break,
                b'[' | b'{' if self.open.len() == MAX_DEPTH => {
                    self.fail(Fault::with(line, "brackets nest more than # deep", MAX_DEPTH, 0), out);
                    self.reset();
                    break;
                }
                b'[' | b'{' => self.enter(line),
                b']' | b'}' => {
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
                    if split_while(after, |byte| byte == b' ').1.starts_with(b":") && value.len() < 81 {
                        (self.keyed, self.role, self.after_value) = (true, Role::named(value), false);
                    } else {
                        self.value(line, value, has(b"\"'", *byte), out);
                    }
                }
            }
            text = rest;
        }
        &[]
    }

    /// Gives up a value that does not end.
    pub fn abandon(&mut self, out: &mut Collector) {
        if let Some(list) = self.open.first() {
            out.fail(Fault::new(list.line, "a bracket or a quotation mark is never closed"));
        }
        self.reset();
    }

    #[inline(never)]
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn fail(&mut self, fault: Fault, out: &mut Collector) {
        self.fruitful = true;
        out.fail(fault);
    }

    /// The role of the value that starts now: its key's, or else that of the list of notes or solutions it is in.
    #[inline(never)]
    fn take_role(&mut self) -> Role {
        let keyed = std::mem::take(&mut self.keyed);
        let Some(list) = self.open.last_mut() else { return Role::Unnamed };
        list.mixed |= keyed;
        match list.role {
            _ if keyed => self.role,
            Role::Notes | Role::Solution => list.role,
            _ => Role::Unnamed,
        }
    }

    fn enter(&mut self, line: u32) {
        let role = self.take_role();
        self.open.push(List { line, role, ..List::default() });
        self.after_value = false;
    }

    fn value(&mut self, line: u32, value: &[u8], quoted: bool, out: &mut Collector) {
        let keyed = self.keyed;
        let role = self.take_role();
        self.after_value = true;
        let depth = self.open.len() as u32;
        let Some(list) = self.open.last_mut() else { return };
        let all_cells = count(value, is_cell) == value.len();
        if let Some(slot) = Slot::from_field(value).filter(|slot| !slot.is_notes() || role == Role::Notes) {
            self.cells = self.cells.saturating_add(digits(value).min(1) as u32);
            if !keyed {
                return list.extend(&[slot]);
            }
        } else if !keyed && value.len() == 9 && all_cells {
            let row: Vec<Slot> = value.iter().map(|&byte| Slot::from_byte(byte)).collect();
            self.cells = self.cells.saturating_add(9);
            return list.add_row(&row);
        }
        let mut found = inline::scan(line, value);
        let is_missing = is_one_of(value, b"null none");
        let is_cells = quoted && all_cells && !(1..9).contains(&value.len());
        if found.sheets.is_empty() && role == Role::Givens && (is_missing || is_cells) {
            found.fault =
                Some(Fault::with(line, "a puzzle has 81 cells, not #", if is_missing { 0 } else { value.len() }, 0));
        }
        if found.sheets.is_empty() && !keyed {
            list.lists += 1;
        }
        for sheet in &found.sheets {
            self.fruitful = true;
            out.add_as(if role == Role::Notes { Role::Unnamed } else { role }, depth, line, sheet);
        }
        if let Some(fault) = found.fault {
            self.fail(fault, out);
        }
    }

    fn leave(&mut self, out: &mut Collector) {
        let Some(list) = self.open.pop() else { return };
        (self.keyed, self.after_value) = (false, true);
        let depth = self.open.len() as u32;
        let is_flat = list.lists == 0 && !list.mixed;
        match (self.open.last_mut(), list.slots[..].try_into()) {
            (_, Ok(sheet)) if is_flat || (list.rows == 9 && list.lists == 9) => {
                self.fruitful = true;
                out.add_as(list.role, depth, list.line, sheet);
            }
            (Some(outer), _) if is_flat && outer.role == Role::Notes && list.is_one_cell() => {
                let bits = list.slots.iter().fold(0, |bits, slot| bits | slot.digits().bits());
                outer.extend(&[Slot::notes(bits)]);
            }
            (Some(outer), _) if is_flat && list.slots.len() == 9 => outer.add_row(&list.slots),
            (outer, _) => {
                if let Some(outer) = outer {
                    outer.lists += 1;
                }
                let is_big = list.slots.len() >= 36 && (list.lists < 20 || list.rows > 0);
                if is_big || (list.role == Role::Notes && list.slots.len() > 9) {
                    self.fail(Fault::new(list.line, "the list is neither 9 rows of 9 cells nor 81 cells"), out);
                }
            }
        }
        out.leave(depth);
        if depth == 0 {
            if !self.fruitful && (self.cells >= 16 || list.slots.len() >= 9) {
                out.fail(Fault::new(list.line, "the brackets hold many digits, but no 9 rows of 9 cells"));
            }
            self.reset();
        }
    }

    pub fn transfer(&mut self, tape: &mut Tape) {
        tape.list(&mut self.open, |tape, list| {
            tape.number(&mut list.line);
            Role::transfer(tape, &mut list.role);
            tape.slots(&mut list.slots);
            tape.number(&mut list.lists);
            tape.number(&mut list.rows);
            tape.flag(&mut list.mixed);
        });
        tape.flag(&mut self.keyed);
        Role::transfer(tape, &mut self.role);
        tape.flag(&mut self.after_value);
        tape.number(&mut self.cells);
        tape.flag(&mut self.fruitful);
    }
}

impl List {
    #[inline(never)]
    fn extend(&mut self, slots: &[Slot]) {
        if self.slots.len() < MAX_CELLS {
            self.slots.extend_from_slice(slots);
        }
    }

    fn add_row(&mut self, row: &[Slot]) {
        self.extend(row);
        self.lists += 1;
        self.rows += 1;
    }

    /// Among notes: whether this lists the digits of one cell, and not the cells of a row.
    fn is_one_cell(&self) -> bool {
        self.slots.len() <= 9 && !self.slots.iter().any(|slot| slot.is_notes())
    }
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
