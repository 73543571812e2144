//! Positions as text.

use crate::grid::{Cell, DigitSet, Position};

/// A way to write a position. The reader reads each back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The values as 81 characters, `0` for empty.
    #[default]
    Line,
    /// The values as nine rows, with dots for empty cells and rules between the boxes.
    Grid,
    /// A framed grid of values and notes, as forums use. A cell with one note looks filled.
    Pencilmarks,
    /// HoDoKu's library line: givens, entries and which candidates are erased.
    Hodoku,
}

/// `position` as text, with no line end after the last line.
pub fn format_position(position: &Position, format: Format) -> String {
    let mut text = String::new();
    let candidates = position.values.candidates();
    match format {
        Format::Line => Cell::all().for_each(|cell| push_number(&mut text, position.values.values()[cell.index()])),
        Format::Grid => draw(&mut text, &shown(position, None), false),
        Format::Pencilmarks => draw(&mut text, &shown(position, Some(&candidates)), true),
        Format::Hodoku => library_line(&mut text, position, &candidates),
    }
    text
}

#[inline(never)]
fn push_number(text: &mut String, number: u8) {
    push(text, b'0' + number, 1);
}

#[inline(never)]
fn push(text: &mut String, byte: u8, times: usize) {
    for _ in 0..times {
        text.push(char::from(byte & 0x7f));
    }
}

/// The digits to write in each cell: its value or, if there are `candidates`, its notes or else those.
#[inline(never)]
fn shown(position: &Position, candidates: Option<&[DigitSet; 81]>) -> Vec<DigitSet> {
    let mut cells = Vec::new();
    for cell in Cell::all() {
        let notes = position.notes[cell.index()];
        cells.push(match (position.values.get(cell), candidates) {
            (Some(digit), _) => DigitSet::only(digit),
            (None, None) => DigitSet::EMPTY,
            (None, Some(candidates)) if notes.is_empty() => candidates[cell.index()],
            (None, Some(_)) => notes,
        });
    }
    cells
}

fn draw(text: &mut String, cells: &[DigitSet], framed: bool) {
    let mut widths = [1; 9];
    for (cell, digits) in cells.iter().enumerate() {
        widths[cell % 9] = digits.len().max(widths[cell % 9]);
    }
    let gap = 1 + usize::from(framed);
    let rule = |text: &mut String, end: u8, joint: u8| {
        push(text, end, framed.into());
        for (stack, widths) in widths.chunks(3).enumerate() {
            push(text, joint, (stack > 0).into());
            push(text, b'-', widths.iter().sum::<usize>() + 2 * gap + 1 + usize::from(framed || stack == 1));
        }
        push(text, end, framed.into());
        push(text, b'\n', 1);
    };
    if framed {
        rule(text, b'.', b'.');
    }
    for (cell, digits) in cells.iter().enumerate() {
        let column = cell % 9;
        if cell == 27 || cell == 54 {
            rule(text, b':', b'+');
        }
        if column % 3 == 0 && (framed || column > 0) {
            text.push_str("| ");
        }
        digits.iter().for_each(|digit| push_number(text, digit.value()));
        push(text, b'.', digits.is_empty().into());
        let space = if column % 3 < 2 { gap } else { usize::from(framed || column < 8) };
        push(text, b' ', widths[column] - digits.len().max(1) + space);
        if column == 8 {
            text.push_str(if framed { "|\n" } else { "\n" });
        }
    }
    if framed {
        rule(text, b'\'', b'\'');
    }
    text.pop();
}

fn library_line(text: &mut String, position: &Position, candidates: &[DigitSet; 81]) {
    text.push_str(":0000:x:");
    for cell in Cell::all() {
        match position.values.get(cell) {
            Some(digit) => {
                push(text, b'+', position.givens.get(cell).is_none().into());
                push_number(text, digit.value());
            }
            None => push(text, b'.', 1),
        }
    }
    push(text, b':', 1);
    let start = text.len();
    for (cell, (&candidates, &notes)) in (0..81).zip(candidates.iter().zip(&position.notes)) {
        // The format has no way to say that a cell has no notes, or one that a peer rules out.
        if candidates.intersects(notes) {
            for digit in candidates - notes {
                push(text, b' ', (text.len() > start).into());
                for number in [digit.value(), cell / 9 + 1, cell % 9 + 1] {
                    push_number(text, number);
                }
            }
        }
    }
    text.push_str("::");
}
