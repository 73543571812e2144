//! Says what each line is, and hands it on.

use super::context::Context;
use super::ledger::{Found, Ledger};
use super::leftover::{self, Claim};
use super::named::simple_sudoku::{self, Frame, Move};
use super::named::sukaku;
use super::plain::inline::{self, Scanned};
use super::plain::row::{Kind, MAX_ROW_CELLS, MAX_ROW_LENGTH, Row};
use super::plain::stack::Stack;
use super::sheet::{CELLS, Find, LARGEST, Leftover, Role, STANDARD, cell_count, malformed, size_for};
use super::symbol::{Symbol, bare_puzzle, spell};
use super::text::{
    count, digits, find, fold, has, head, is_alphanumeric, is_cell, is_digit, is_letter, is_line_end, is_separator,
    is_symbol, occurrences, runs, split_while, to_string, trim,
};
use crate::{Error, ErrorCode};

/// The longest line that is read, in UTF-16 code units. A longer one is an error with the code `InputTooLarge`.
pub const MAX_LINE_LENGTH: usize = 4_000_000;

enum Line {
    Blank,
    Comment,
    /// A heading in brackets, as in SadMan's files.
    Section(Role),
    Frame(Frame),
    Move(Result<Move, Error>),
    /// A row of a drawn grid, or what may be one.
    Row(Row),
    /// Whole puzzles, or what seems to be one or part of one.
    Finds(Scanned),
    /// Any other words.
    Title,
}

impl Line {
    fn of(find: Find) -> Self {
        Self::Finds(Scanned { finds: vec![find], claim: None })
    }
}

/// Reads puzzles of any grid from lines as they come, in linear time and bounded memory. It goes on after a bad puzzle.
#[derive(Default)]
pub struct Reader {
    context: Context,
    stack: Stack,
    ledger: Ledger,
    /// The numbers in tags since the last puzzle, and where they start.
    markup: Option<(u32, Leftover)>,
    numbers_in_tags: usize,
    last_line: u32,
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
        let symbols = if has(&text, b',') {
            text.split(|&byte| byte == b',').take(LARGEST * LARGEST + 1).map(Symbol::of_field).collect()
        } else {
            (text.len() <= LARGEST * LARGEST && count(&text, is_symbol) == text.len()).then(|| Symbol::of_run(&text))
        };
        let is_named = matches!(role, Role::Givens | Role::Progress | Role::Notes);
        let square = symbols.filter(|symbols| size_for(symbols.len()).is_some()).and_then(|symbols| {
            let find = bare_puzzle(&text).map_or_else(|| spell(&symbols, role, &text), Find::Grid);
            (is_named || is_drawn || inline::is_certain(&find, symbols.len())).then_some(find)
        });
        let lines = value.split(|&unit| is_line_end(unit));
        if let Some(find) = square {
            self.ledger.add(line, find);
        } else if lines.clone().count() >= 4 && digits(&text) >= 8 {
            lines.for_each(|row| self.read_line(line, row, &mut text));
        } else if let Some(scanned) = Some(inline::scan(&text)).filter(|scanned| !scanned.finds.is_empty()) {
            self.act(line, Line::Finds(scanned), &text);
        } else if role == Role::Givens && count(&text, is_cell) == text.len() && !(1..STANDARD).contains(&text.len()) {
            self.ledger.add(line, Find::Fault(cell_count(text.len())));
        }
        self.end_grids();
        (self.ledger.heading, self.context) = Default::default();
    }

    /// Takes note of something that the host can't account for. `why` is a clause that quotes it.
    pub fn add_leftover(&mut self, line: u32, why: &[u16]) {
        let mut text = Vec::new();
        fold(why, &mut text);
        self.end_grids();
        self.ledger.add(line, Find::Leftover(Leftover { why: to_string(&text), jigsaw: None }));
    }

    /// The text pauses here. The latest puzzle is given now, unless there is a reason to expect more of it.
    pub fn pause(&mut self) {
        if self.stack.is_empty() {
            self.ledger.settle(self.last_line);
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
        self.last_line = line;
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
                if let Some(claim) = claim_of_title(text) {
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
                self.numbers_in_tags *= usize::from(row.kind != Kind::Cells || has(text, b'<'));
                self.stack.push(line, row, out);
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
                self.ledger.part();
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
        self.ledger.add_title(line, claim_of_title(text));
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

fn classify(text: &[u8], context: &Context) -> Line {
    let as_notes = || {
        let is_row =
            (CELLS..2 * CELLS).contains(&text.len()) && count(text, is_cell) == CELLS && count(text, is_letter) == 0;
        let places: Vec<u8> = is_row.then(|| text.iter().copied().filter(|&byte| !is_separator(byte)).collect())?;
        sukaku::row(&Symbol::of_run(&places)).map(|row| Line::Row(Row::of_notes(row)))
    };
    if let Some(sheet) = bare_puzzle(text) {
        // Sukaku's first cell has each digit in its own place.
        let may_be_notes =
            sheet.slots.iter().zip(1..10).all(|(slot, place)| slot.value() == 0 || slot.value() == place);
        return may_be_notes.then(as_notes).flatten().unwrap_or_else(|| Line::of(Find::Grid(sheet)));
    } else if is_comment(text) {
        return Line::Comment;
    }
    // Tabs may make an empty row.
    let fields = occurrences(text, b'\t') + 1;
    if text.iter().all(|&byte| byte <= b' ') && fields < STANDARD && context.row_width != Some(fields.max(2)) {
        return Line::Blank;
    }
    let named = || section(text).map(Line::Section).or(simple_sudoku::frame(text).map(Line::Frame));
    if let Some(line) = named().or_else(|| simple_sudoku::action(text).map(Line::Move)).or_else(as_notes) {
        return line;
    }
    if let Some(find) = inline::whole_line(text) {
        return Line::of(find);
    }

    let has_long_run = runs(head(text, MAX_ROW_LENGTH), is_symbol)
        .any(|run| run.len() > MAX_ROW_CELLS && count(run, is_alphanumeric) > 0);
    let row = if has_long_run { None } else { Row::read(&squeezed(text)) };
    let scanned =
        if row.as_ref().is_some_and(|row| is_only_row(row, text)) { Scanned::default() } else { inline::scan(text) };
    match (row, &scanned.finds[..]) {
        (row, []) => row_or_title(text, row, context),
        // What is a damaged puzzle or a map on its own may be a row of a large grid, or of two side by side.
        (Some(mut row), [find @ (Find::Fault(_) | Find::Leftover(_))]) if is_wide_row(&row, text) => {
            if matches!(find, Find::Fault(_)) {
                row.kind = Kind::Cells;
            }
            row_or_title(text, Some(row), context)
        }
        _ => Line::Finds(scanned),
    }
}

/// Whether a row can't also be a small puzzle, a code or a list of cells.
fn is_only_row(row: &Row, text: &[u8]) -> bool {
    let may_be_code = row.is_annotated || row.kind == Kind::Doubtful || has(text, b':') || text.len() > MAX_ROW_LENGTH;
    row.kind == Kind::Rule || (!may_be_code && runs(text, is_symbol).all(|run| run.len() < LARGEST))
}

fn is_wide_row(row: &Row, text: &[u8]) -> bool {
    let is_bare = row.stray.is_none() && !row.is_annotated && !has(text, b':') && !has(text, b'+');
    is_bare && row.width() > STANDARD && (row.width() <= LARGEST + 2 || row.kind == Kind::Cells || has(text, b' '))
}

/// What a line with no puzzle is.
fn row_or_title(text: &[u8], mut row: Option<Row>, context: &Context) -> Line {
    let is_whole =
        row.as_ref().is_some_and(|row| row.width() >= STANDARD && row.stray.is_none() && row.kind != Kind::Rule);
    let is_sure = is_whole && row.as_ref().is_some_and(|row| row.kind != Kind::Doubtful);
    if context.is_record(text) && !(is_whole && context.delimiters + 1 >= STANDARD) {
        return Line::of(Find::Fault(malformed("the record has no puzzle, unlike those before it")));
    }
    match (&mut row, context.start_of_cut_puzzle(text)) {
        // It may as well be the first row of a small grid.
        (Some(row), Some(0)) if text.len() < STANDARD => row.kind = Kind::Cells,
        (_, Some(1..)) if !is_sure => return Line::of(Find::Fault(malformed("the puzzle seems to be cut short"))),
        _ => {}
    }
    match row {
        Some(row) if row.kind == Kind::Doubtful && (announces_solutions(text) || Claim::of(text).is_some()) => {
            Line::Title
        }
        Some(row) if row.kind == Kind::Rule || text.len() <= MAX_ROW_LENGTH => Line::Row(row),
        Some(_) if is_whole && digits(text) > 0 => Line::of(too_long("row", MAX_ROW_LENGTH)),
        _ => leftover::lone_code(text).map_or(Line::Title, |error| Line::of(Find::Fault(error))),
    }
}

/// The start of a line that is too long for a row, without its padding, to see whether it is meant as one.
fn squeezed(text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    if text.len() > MAX_ROW_LENGTH {
        text.dedup_by(|one, other| one == other && *one == b' ');
        text.truncate(MAX_ROW_LENGTH);
    }
    text
}

fn too_long(what: &str, limit: usize) -> Find {
    Find::Fault(Error::new(ErrorCode::InputTooLarge, format!("a {what} may have {limit} characters at most")))
}

/// `[Puzzle]`, `[State]`, `[PencilMarks]`, `[Colours]`.
fn section(text: &[u8]) -> Option<Role> {
    let [b'[', name @ .., b']'] = trim(text, b" \t,;\"") else { return None };
    let is_colours = count(name, is_alphanumeric) == name.len() && find(name, b"colo").is_some();
    Some(if is_colours { Role::Colours } else { Role::named(name) }).filter(|&role| role != Role::Unnamed)
}

fn announces_solutions(text: &[u8]) -> bool {
    Role::named(split_while(trim(text, b" \t,;\""), |byte| !is_letter(byte)).1) == Role::Solution
}

/// A short title or a tag may name the rules of the puzzles under it. A sentence only talks about them.
fn claim_of_title(text: &[u8]) -> Option<Claim> {
    const MOST_WORDS: usize = 6;
    let is_title = trim(text, b" \t").starts_with(b"<") || runs(text, is_letter).nth(MOST_WORDS).is_none();
    is_title.then(|| Claim::of(text))?
}

/// Whether the line starts with `#`, `//`, `%` or `; `, and is not numbered like `#12 PUZZLE`.
fn is_comment(text: &[u8]) -> bool {
    match split_while(text, |byte| byte == b' ').1 {
        [b'#', rest @ ..] => {
            let (number, rest) = split_while(rest, is_digit);
            let is_numbered =
                (1..STANDARD).contains(&number.len()) && rest.len() > CELLS / 2 && has(b" \t,;:)", rest[0]);
            // A row or a puzzle with `#` for its empty cells must get an error.
            let is_of_cells = count(text, is_letter) == 0 && digits(text) > 0 && has(rest, b'#');
            // So must a row that starts with a spreadsheet's `#VALUE!`. And `#57` may be a cell that a step marks.
            let is_row = |row: Row| match number {
                [] => row.has_fields() && rest.first().is_some_and(u8::is_ascii_uppercase),
                _ => row.width() == STANDARD && row.stray.is_none() && !row.is_annotated,
            };
            // The demo's links may be given from their `#`.
            let is_link = split_while(rest, is_letter).1.starts_with(b"?") && has(rest, b'=');
            !(is_numbered || is_of_cells || is_link || Row::read(head(text, MAX_ROW_LENGTH)).is_some_and(is_row))
        }
        [b'/', b'/', ..] | [b'%', b' ', ..] => true,
        [b';', b' ', rest @ ..] => count(rest, is_letter) > 0 && !has(rest, b';'),
        _ => false,
    }
}
