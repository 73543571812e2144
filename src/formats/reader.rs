//! Acts on each line by what it is.

use super::claim::Claim;
use super::context::Context;
use super::ledger::{Found, Ledger};
use super::leftover;
use super::line::{Line, announces_solutions, classify, too_long};
use super::named::simple_sudoku::Frame;
use super::plain::inline::{self, Scanned};
use super::plain::row::Kind;
use super::plain::stack::Stack;
use super::sheet::{Find, LARGEST, Leftover, Role, STANDARD, Sheet, cell_count, size_for};
use super::symbol::{Symbol, bare_puzzle, spell};
use super::text::{count, digits, every, fold, has, is_cell, is_line_end, is_symbol, to_string};

/// The longest line that is read, in UTF-16 code units. A longer one is an error with the code `InputTooLarge`.
pub const MAX_LINE_LENGTH: usize = 4_000_000;

/// Reads puzzles of any grid from lines as they come, in linear time and bounded memory. It goes on after a bad puzzle.
#[derive(Default)]
pub struct Reader {
    context: Context,
    stack: Stack,
    ledger: Ledger,
    /// The numbers in tags since the last puzzle, and where they start.
    markup: Option<(u32, Leftover)>,
    numbers_in_tags: usize,
}

impl Reader {
    /// Reads whole lines, of which the first has the number `line`. The last needs no line end. Gives the number of the
    /// line that the text ends on.
    pub fn read(&mut self, mut line: u32, mut lines: &[u16]) -> u32 {
        let mut folded = Vec::new();
        while !lines.is_empty() {
            let (text, rest) = lines.split_at(lines.iter().position(|&unit| is_line_end(unit)).unwrap_or(lines.len()));
            self.read_line(line, text, &mut folded);
            line = line.saturating_add((!rest.is_empty()).into());
            let ([0x0d, 0x0a, rest @ ..] | [_, rest @ ..] | rest) = rest;
            lines = rest;
        }
        line
    }

    /// Reads a string or a list from a bracketed value. A list has commas between its cells, and `is_drawn` says that it
    /// had rows, which show its size.
    pub fn read_value(&mut self, line: u32, role: Role, value: &[u16], is_drawn: bool) {
        self.end_grids();
        let mut text = Vec::new();
        fold(value, &mut text);
        self.ledger.heading = role;
        let symbols = if let Some(sheet) = bare_puzzle(&text) {
            self.ledger.add(line, Find::Grid(sheet));
            return self.end_value(line);
        } else if has(&text, b',') {
            every(text.split(|&byte| byte == b',').take(LARGEST * LARGEST + 1).map(Symbol::of_field))
        } else {
            (text.len() <= LARGEST * LARGEST && count(&text, is_symbol) == text.len()).then(|| Symbol::of_run(&text))
        };
        let is_named = matches!(role, Role::Givens | Role::Progress | Role::Notes);
        let square = symbols.filter(|symbols| size_for(symbols.len()).is_some()).and_then(|symbols| {
            let find = spell(&symbols, role, &text);
            (is_named || is_drawn || inline::is_certain(&find, symbols.len())).then_some(find)
        });
        let lines = value.split(|&unit| is_line_end(unit));
        if let Some(find) = square {
            self.ledger.add(line, find);
        } else if lines.clone().count() >= 4 && digits(&text) >= 4 {
            lines.for_each(|row| self.read_line(line, row, &mut text));
        } else if let Some(scanned) = Some(inline::scan(&text)).filter(|scanned| !scanned.finds.is_empty()) {
            self.act(line, Line::Finds(scanned), &text);
        } else if role == Role::Givens && count(&text, is_cell) == text.len() && !(1..STANDARD).contains(&text.len()) {
            self.ledger.add(line, Find::Fault(cell_count(text.len())));
        }
        self.end_value(line);
    }

    fn end_value(&mut self, line: u32) {
        self.end_grids();
        self.ledger.end_line(line);
        (self.ledger.heading, self.context) = Default::default();
    }

    /// Takes note of something that the host can't account for. `why` is a clause that quotes it.
    pub fn add_leftover(&mut self, line: u32, why: &[u16]) {
        let mut text = Vec::new();
        fold(why, &mut text);
        self.end_grids();
        self.ledger.add(line, Find::Leftover(Leftover { why: to_string(&text), jigsaw: None }));
    }

    /// The text pauses here. If it ends with a puzzle on one line whose format states all its rules, that is given now.
    /// Any other such puzzle is returned, for the host to judge whether to [`flush`](Self::flush) it.
    pub fn pause(&mut self) -> Option<Sheet> {
        let pending = self.ledger.pending().filter(|_| self.stack.is_empty())?;
        if !pending.is_whole {
            return Some(pending.clone());
        }
        self.flush();
        None
    }

    /// Gives the latest puzzle now, if it stood on one line. Regions or cages that still follow get an error.
    pub fn flush(&mut self) {
        if self.stack.is_empty() {
            self.ledger.settle();
        }
    }

    /// Ends the text, and gives all that was held back. The next line starts a new one.
    pub fn finish(&mut self) {
        self.end_grids();
        self.end_markup();
        self.ledger.close();
        let found = self.take();
        *self = Self::default();
        self.ledger.found = found;
    }

    /// What has become certain since the last call, with the lines where each starts or has its fault.
    pub fn take(&mut self) -> Vec<(u32, Found)> {
        std::mem::take(&mut self.ledger.found)
    }

    fn read_line(&mut self, line: u32, text: &[u16], folded: &mut Vec<u8>) {
        if text.len() > MAX_LINE_LENGTH {
            return self.act(line, Line::of(too_long("line", MAX_LINE_LENGTH)), &[]);
        }
        fold(text, folded);
        self.act(line, classify(folded, &self.context), folded);
    }

    fn act(&mut self, line: u32, kind: Line, text: &[u8]) {
        let mut context = self.context.after_other();
        let out = &mut self.ledger;
        match kind {
            Line::Comment => {
                context.row_width = self.context.row_width;
                if let Some(claim) = Claim::of_title(text) {
                    self.end_grids();
                    self.ledger.add_title(line, Some(claim));
                }
            }
            Line::Blank => {
                self.stack.pause(out);
                // Simple Sudoku's moves and further grids come after blank lines.
                if out.frame == Frame::Other {
                    out.part();
                }
            }
            Line::Row(row) => {
                context.is_numbered = row.kind == Kind::Doubtful;
                context.row_width = Some(row.width()).filter(|_| row.kind != Kind::Rule).or(self.context.row_width);
                context.delimiters *= usize::from(row.kind != Kind::Cells);
                if row.kind == Kind::Cells {
                    self.end_markup();
                }
                self.stack.push(line, row, &mut self.ledger);
            }
            Line::Frame(frame) => {
                context.row_width = self.context.row_width;
                self.stack.divide(out);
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
            Line::Title => {
                context.is_numbered = text.last().is_some_and(u8::is_ascii_digit);
                self.end_grids();
                self.read_title(line, text);
            }
            Line::Finds(Scanned { finds, claim }) => {
                self.end_grids();
                if finds.iter().any(|find| matches!(find, Find::Grid(_))) {
                    context = self.context.after_puzzle(text);
                    self.end_markup();
                } else {
                    context.puzzle_start = self.context.puzzle_start;
                }
                for find in finds {
                    let claim = claim.as_ref().filter(|_| matches!(find, Find::Grid(_)));
                    self.ledger.add(line, find);
                    claim.inspect(|&claim| self.ledger.add_remark(line, claim.clone()));
                }
                self.ledger.end_line(line);
            }
        }
        self.context = context;
    }

    fn read_title(&mut self, line: u32, text: &[u8]) {
        if announces_solutions(text) {
            self.ledger.heading = Role::Solution;
        } else if self.ledger.heading == Role::Colours {
            self.ledger.heading = Role::Unnamed;
        }
        self.ledger.add_title(line, Claim::of_title(text));
        let numbers = leftover::numbers_in_tags(text);
        if numbers > 0 && self.numbers_in_tags == 0 {
            let why = "a grid as an HTML table, or in other markup with an element for each cell, can't be read".into();
            self.markup = Some((line, Leftover { why, jigsaw: None }));
        }
        self.numbers_in_tags = self.numbers_in_tags.saturating_add(numbers);
    }

    fn end_markup(&mut self) {
        /// The fields of one record hold fewer numbers than any puzzle has givens.
        const FEWEST: usize = 16;
        let is_grid = std::mem::take(&mut self.numbers_in_tags) >= FEWEST;
        if let Some((line, leftover)) = self.markup.take().filter(|_| is_grid) {
            self.ledger.add(line, Find::Leftover(leftover));
        }
    }

    fn end_grids(&mut self) {
        self.stack.close(&mut self.ledger);
        self.ledger.part();
        self.ledger.frame = Frame::Other;
    }
}

/// Whether these words name a rule of Sudoku beyond the standard ones.
pub fn names_a_rule(words: &[u16]) -> bool {
    let mut text = Vec::new();
    fold(words, &mut text);
    Claim::of(&text).is_some()
}
