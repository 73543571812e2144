//! Turns grids into entries: joins a puzzle with its progress and notes, and leaves out its solution.

use super::fault::Fault;
use super::slot::{Sheet, Slot, is_full, to_position};
use super::tape::Tape;
use super::text::{is_one_of, starts_with};
use crate::grid::Position;
use crate::{Error, ErrorCode};

/// A puzzle, or the reason that there is none where one should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line where the puzzle starts or the fault lies, from 1.
    pub line: u32,
    /// The position may break the rules of Sudoku: reading does not judge it.
    pub result: Result<Position, Error>,
}

/// What a section heading or a key says about the grid under it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    Givens,
    Progress,
    Notes,
    Solution,
    #[default]
    Unnamed,
}

impl Role {
    pub fn named(name: &[u8]) -> Self {
        if is_one_of(name, b"puzzle givens") {
            Self::Givens
        } else if is_one_of(name, b"state values progress") {
            Self::Progress
        } else if is_one_of(name, b"notes pencilmarks candidates") {
            Self::Notes
        } else if starts_with(name, b"solution") || starts_with(name, b"solved") || starts_with(name, b"answer") {
            Self::Solution
        } else {
            Self::Unnamed
        }
    }

    pub fn transfer(tape: &mut Tape, role: &mut Self) {
        let mut index = *role as u8;
        tape.byte(&mut index);
        *role = [Self::Givens, Self::Progress, Self::Notes, Self::Solution, Self::Unnamed][usize::from(index.min(4))];
    }
}

#[derive(Default)]
pub struct Collector {
    pub entries: Vec<Entry>,
    /// What the last heading said about the next grid.
    pub heading: Role,
    /// The givens, progress and notes of a position that may get more parts. Each is empty or 81 cells.
    draft: [Vec<Slot>; 3],
    draft_line: u32,
    /// How many brackets were open around the draft's first part.
    draft_depth: u32,
    /// The last puzzle, until its solution has come.
    unsolved: Vec<Slot>,
}

impl Collector {
    pub fn fail(&mut self, fault: Fault) {
        self.fail_as(ErrorCode::InvalidInput, fault);
    }

    #[inline(never)]
    pub fn fail_as(&mut self, code: ErrorCode, fault: Fault) {
        self.flush();
        self.push(fault.line, Err(fault.into_error(code)));
    }

    /// Takes a grid that stands under the last heading.
    pub fn add(&mut self, line: u32, sheet: &Sheet) {
        // A heading such as "Solutions" covers every full grid up to the next puzzle.
        let role = self.heading;
        if role != Role::Solution || !is_full(sheet) {
            self.heading = Role::Unnamed;
        }
        self.add_as(role, 0, line, sheet);
    }

    /// Takes a grid inside `depth` brackets.
    pub fn add_as(&mut self, role: Role, depth: u32, line: u32, sheet: &Sheet) {
        let Some(part) = self.draft.get(role as usize) else {
            let named = role == Role::Solution && (depth > 0 || self.draft_line > 0);
            if is_full(sheet) && (named || keeps_givens(sheet, &self.draft[0])) {
                return;
            }
            self.flush();
            self.draft_line = line;
            return self.emit(sheet);
        };
        // An inner object may repeat the puzzle of the outer one.
        let repeated = depth > self.draft_depth && part[..] == sheet[..];
        if !repeated && (!part.is_empty() || (role == Role::Givens && depth == 0)) {
            self.flush();
        }
        if self.has_no_draft() {
            (self.draft_line, self.draft_depth) = (line, depth);
        }
        self.draft[role as usize] = sheet.to_vec();
    }

    /// A bracket has closed and left `depth` open.
    pub fn leave(&mut self, depth: u32) {
        if depth < self.draft_depth {
            self.flush();
        }
    }

    /// Emits the draft, to which nothing more belongs.
    pub fn flush(&mut self) {
        if self.has_no_draft() {
            return;
        }
        let [givens, progress, notes] = std::mem::take(&mut self.draft);
        let mut sheet = [Slot::EMPTY; 81];
        for (cell, slot) in sheet.iter_mut().enumerate() {
            *slot = givens.get(cell).or(progress.get(cell)).or(notes.get(cell)).copied().unwrap_or_default();
            match progress.get(cell) {
                Some(now) if slot.is_filled() && (now.is_notes() || now.digits() != slot.digits()) => {
                    let cause = "the game in progress lacks or changes the given in @";
                    return self.fail(Fault::with(self.draft_line, cause, cell, 0));
                }
                Some(&now) => *slot = slot.overlaid(now),
                None => {}
            }
            if let Some(noted) = notes.get(cell).filter(|noted| !slot.is_filled() && !noted.digits().is_empty()) {
                *slot = Slot::notes(noted.digits().bits());
            }
        }
        self.emit(&sheet);
    }

    fn has_no_draft(&self) -> bool {
        self.draft.iter().all(Vec::is_empty)
    }

    fn emit(&mut self, sheet: &Sheet) {
        let full = is_full(sheet);
        let solution = full && keeps_givens(sheet, &self.unsolved);
        self.unsolved.clear();
        if !full {
            self.unsolved.extend_from_slice(sheet);
        }
        if !solution {
            self.push(self.draft_line, Ok(to_position(sheet)));
        }
    }

    #[inline(never)]
    fn push(&mut self, line: u32, result: Result<Position, Error>) {
        self.entries.push(Entry { line, result });
    }

    pub fn transfer(&mut self, tape: &mut Tape) {
        Role::transfer(tape, &mut self.heading);
        for part in &mut self.draft {
            tape.slots(part);
        }
        tape.number(&mut self.draft_line);
        tape.number(&mut self.draft_depth);
        tape.slots(&mut self.unsolved);
    }
}

/// Whether `sheet` keeps every given of `puzzle`, which has some.
#[inline(never)]
pub fn keeps_givens(sheet: &Sheet, puzzle: &[Slot]) -> bool {
    let mut givens = puzzle.iter().zip(sheet).filter(|(slot, _)| slot.is_given());
    givens.try_fold(false, |_, (given, digit)| (given == digit).then_some(true)) == Some(true)
}
