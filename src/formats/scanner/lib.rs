//! Finds grids of every size in text, for `sudokuru_core::formats`. It does not judge their rules.
//!
//! Each line is folded to ASCII (`text`) and classified (`line`), by the `named` formats first and then by the general
//! reader (`plain`). The [`Scanner`] acts on the line's kind; JSON and its like go to `brackets`. The `collector` joins a
//! puzzle with its progress and rules, and leaves out its solution.
//!
//! This is a crate of its own so that it can be compiled for size.
#![expect(missing_docs, reason = "only the core crate uses it")]

mod brackets;
mod collector;
mod fault;
mod line;
mod named;
mod plain;
mod sheet;
mod slot;
mod state;
mod text;

pub use fault::Fault;
pub use named::solo::numbers as solo_numbers;
pub use sheet::{Sheet, Topic};
pub use slot::{STANDARD, Slot};

use crate::brackets::Brackets;
use crate::collector::{Collector, Role};
use crate::line::{Context, Line};
use crate::named::html::TableWatch;
use crate::named::simple_sudoku::Frame;
use crate::plain::stack::Stack;
use crate::state::{Saved, Tape, saved};
use crate::text::{fold, has, is_line_end, split_while};

/// The longest line that is read, in UTF-16 code units, unless it is one bracketed value such as JSON. A longer one is
/// an error with the code `InputTooLarge`.
pub const MAX_LINE_LENGTH: usize = 4_000_000;

/// Puzzles and faults, with their lines.
pub type Findings = Vec<(u32, Result<Sheet, Fault>)>;

#[derive(Default)]
pub struct Scanner {
    /// How many lines have ended.
    lines: u32,
    context: Context,
    stack: Stack,
    brackets: Brackets,
    html: TableWatch,
    out: Collector,
}
saved!(Scanner { lines, context, stack, brackets, html, out });

impl Scanner {
    /// Reads whole lines.
    #[inline(never)]
    pub fn read(&mut self, mut lines: &[u16]) {
        let mut folded = Vec::new();
        while !lines.is_empty() {
            let (mut line, rest) =
                lines.split_at(lines.iter().position(|&unit| is_line_end(unit)).unwrap_or(lines.len()));
            lines = match rest {
                [0x0d, 0x0a, rest @ ..] | [_, rest @ ..] | rest => rest,
            };
            while line.len() > MAX_LINE_LENGTH
                && let taken @ 1.. = self.read_start(&line[..MAX_LINE_LENGTH])
            {
                line = &line[taken..];
            }
            if line.len() > MAX_LINE_LENGTH {
                self.stack.close(&mut self.out);
                self.brackets = Brackets::default();
                self.out.fail((self.line(), Fault::LineTooLong { limit: MAX_LINE_LENGTH }));
                self.out.leave(0);
                self.lines = self.line();
            } else {
                fold(line, &mut folded);
                self.read_line(&folded);
            }
        }
    }

    /// Reads as much as it can of the start of a line, which is nothing outside brackets, and says how much that is.
    pub fn read_start(&mut self, start: &[u16]) -> usize {
        let (taken, mut folded) = (brackets::whole_values(start), Vec::new());
        fold(&start[..taken], &mut folded);
        let start = if self.brackets.is_open() { Some(0) } else { brackets::start(&folded) };
        let Some(start) = start.filter(|_| taken > 0) else { return 0 };
        self.read_bracketed(&folded[start..]);
        taken
    }

    /// Reads a line that is already folded.
    pub fn read_line(&mut self, text: &[u8]) {
        if self.brackets.is_open() {
            self.read_bracketed(text);
        } else {
            self.act(Line::classify(text, &self.context), text);
        }
        self.lines = self.line();
    }

    /// Ends the text.
    #[inline(never)]
    pub fn finish(&mut self) {
        self.brackets.abandon(&mut self.out);
        self.stack.close(&mut self.out);
        self.out.flush();
        if let Some(fault) = self.html.finish(self.out.last_line) {
            self.out.fail(fault);
        }
    }

    /// What has become certain since the last call.
    pub fn take(&mut self) -> Findings {
        std::mem::take(&mut self.out.found)
    }

    #[inline(never)]
    pub fn suspend(&mut self) -> Vec<u16> {
        let mut state = Vec::new();
        self.transfer(&mut Tape::Saving(&mut state));
        state
    }

    #[inline(never)]
    pub fn resume(state: &[u16]) -> Self {
        let mut scanner = Self::default();
        if !state.is_empty() {
            scanner.transfer(&mut Tape::Restoring(state));
        }
        scanner
    }

    /// The number of the line that is being read.
    fn line(&self) -> u32 {
        self.lines.saturating_add(1)
    }

    fn act(&mut self, kind: Line, text: &[u8]) {
        let (line, out) = (self.line(), &mut self.out);
        self.context.follow(&kind, text);
        let table = self.html.watch(line, text);
        match kind {
            Line::Comment => {}
            Line::Bracketed(value) => self.read_bracketed(value),
            Line::Blank => {
                self.stack.pause(line, out);
                // Simple Sudoku's moves and further grids come after blank lines.
                if out.frame == Frame::Other {
                    out.part();
                }
            }
            Line::Row(row) => self.stack.push(line, row, out),
            Line::Frame(frame) => {
                self.stack.divide(line, out);
                out.frame = frame.max(out.frame);
            }
            Line::Move(action) => {
                self.stack.close(out);
                out.play(line, action);
            }
            Line::Section(role) => {
                self.stack.close(out);
                out.heading = role;
            }
            Line::Title(role) => {
                self.end_grids();
                let out = &mut self.out;
                out.heading = role.unwrap_or(if out.heading == Role::Colours { Role::Unnamed } else { out.heading });
            }
            Line::Puzzles(found) => {
                self.end_grids();
                // A table's own fault says more than a count of its digits.
                if let Some(fault) = found.fault.filter(|_| table.is_none()) {
                    self.out.fail((line, fault));
                }
                for sheet in found.sheets {
                    self.out.add(line, sheet);
                }
                self.out.part();
            }
        }
        if let Some(fault) = table.filter(|&(start, _)| self.out.last_line < start) {
            self.out.fail(fault);
        }
    }

    #[inline(never)]
    fn end_grids(&mut self) {
        self.stack.close(&mut self.out);
        self.out.part();
        self.out.frame = Frame::Other;
    }

    /// Reads bracketed values, and then the rest of the line.
    fn read_bracketed(&mut self, mut text: &[u8]) {
        if !self.brackets.is_open() {
            self.end_grids();
        }
        loop {
            text = self.brackets.read(self.line(), text, &mut self.out);
            match split_while(text, |byte| has(b" \t,;)", byte)).1 {
                [] => return,
                next @ [b'[' | b'{', ..] => text = next,
                _ => return self.act(Line::classify_plain(text, &self.context), text),
            }
        }
    }
}
