//! What a line is. Nothing acts on a line until it has been classified here.

use super::claim::Claim;
use super::context::Context;
use super::leftover;
use super::named::simple_sudoku::{self, Frame, Move};
use super::named::sukaku;
use super::plain::inline::{self, Scanned};
use super::plain::row::{Kind, MAX_ROW_CELLS, MAX_ROW_LENGTH, Row};
use super::sheet::{CELLS, Find, LARGEST, Role, STANDARD, malformed};
use super::symbol::{Symbol, bare_puzzle};
use super::text::{
    count, digits, find, has, head, is_alphanumeric, is_cell, is_digit, is_letter, is_separator, is_symbol,
    occurrences, runs, split_while, start_of_run, trim,
};
use crate::{Error, ErrorCode};

pub enum Line {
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
    pub fn of(find: Find) -> Self {
        Self::Finds(Scanned { finds: vec![find], claim: None })
    }
}

pub fn classify(text: &[u8], context: &Context) -> Line {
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
    } else if let Some(row) = Row::plain(text) {
        return row_or_title(text, Some(row), context);
    } else if is_comment(text) {
        return Line::Comment;
    }
    if start_of_run(text, CELLS - 1).is_some() && text.len() > CELLS + 2 {
        // A record of a collection, which nothing below need look at.
        let scanned = inline::scan(text);
        if !scanned.finds.is_empty() {
            return Line::Finds(scanned);
        }
    } else if text.len() > 2 * CELLS && leftover::is_header(text) {
        return Line::Title;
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
        (Some(mut row), [find @ (Find::Fault(_) | Find::Leftover(_))]) if is_wide_row(&row, text, find) => {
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

fn is_wide_row(row: &Row, text: &[u8], find: &Find) -> bool {
    let is_bare = row.stray.is_none() && !row.is_annotated && !has(text, b':') && !has(text, b'+');
    is_bare
        && row.width() > STANDARD
        && (row.width() <= LARGEST + 2
            || (row.kind == Kind::Cells && matches!(find, Find::Fault(_)))
            || has(text, b' '))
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

pub fn too_long(what: &str, limit: usize) -> Find {
    Find::Fault(Error::new(ErrorCode::InputTooLarge, format!("a {what} may have {limit} characters at most")))
}

/// `[Puzzle]`, `[State]`, `[PencilMarks]`, `[Colours]`.
fn section(text: &[u8]) -> Option<Role> {
    let [b'[', name @ .., b']'] = trim(text, b" \t,;\"") else { return None };
    let is_colours = count(name, is_alphanumeric) == name.len() && find(name, b"colo").is_some();
    Some(if is_colours { Role::Colours } else { Role::named(name) }).filter(|&role| role != Role::Unnamed)
}

pub fn announces_solutions(text: &[u8]) -> bool {
    Role::named(split_while(trim(text, b" \t,;\""), |byte| !is_letter(byte)).1) == Role::Solution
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
