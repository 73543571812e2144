//! Positions as text.

use sudokuru_scanner::{STANDARD, Slot};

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

impl Format {
    /// Every format, with the default first.
    pub const ALL: [Self; 4] = [Self::Line, Self::Grid, Self::Pencilmarks, Self::Hodoku];

    /// Its name in JavaScript and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Pencilmarks => "pencilmarks",
            Self::Hodoku => "hodoku",
        }
    }
}

/// `position` as text, with no line end after the last line.
pub fn format_position(position: &Position, format: Format) -> String {
    let (values, candidates) = (position.values.values(), position.values.candidates());
    let notes =
        |cell: usize| if position.notes[cell].is_empty() { candidates[cell] } else { position.notes[cell] }.bits();
    match format {
        Format::Line => line(values),
        Format::Grid => draw(values, (3, 3), None),
        Format::Pencilmarks => draw(values, (3, 3), Some(&notes)),
        Format::Hodoku => library_line(position, &candidates),
    }
}

/// One character for each value.
pub(super) fn line(values: &[u8]) -> String {
    let mut text = String::new();
    values.iter().for_each(|&value| push_digit(&mut text, value));
    text
}

#[inline(never)]
fn push_digit(text: &mut String, digit: u8) {
    push(text, if usize::from(digit) <= STANDARD { b'0' + digit } else { b'A' + digit - 10 }, 1);
}

#[inline(never)]
fn push(text: &mut String, byte: u8, times: usize) {
    for _ in 0..times {
        text.push(char::from(byte & 0x7f));
    }
}

/// Rows of values with rules between boxes of this shape. With `notes` for the empty cells, it is wider and framed.
#[inline(never)]
pub(super) fn draw(values: &[u8], (height, width): (usize, usize), notes: Option<&dyn Fn(usize) -> u16>) -> String {
    let (size, framed) = (values.len().isqrt(), notes.is_some());
    let shown = |cell: usize| match notes {
        Some(notes) if values[cell] == 0 => notes(cell),
        _ => Slot::given(values[cell]).bits(),
    };
    let mut widths = vec![1; size];
    for cell in 0..values.len() {
        widths[cell % size] = widths[cell % size].max(shown(cell).count_ones() as usize);
    }
    let gap = 1 + usize::from(framed);
    let rule = |text: &mut String, end: u8, joint: u8| {
        push(text, end, framed.into());
        for (stack, widths) in widths.chunks(width).enumerate() {
            let margins = usize::from(framed || stack > 0) + usize::from(framed || (stack + 1) * width < size);
            push(text, joint, (stack > 0).into());
            push(text, b'-', widths.iter().sum::<usize>() + (width - 1) * gap + margins);
        }
        push(text, end, framed.into());
        push(text, b'\n', 1);
    };
    let mut text = String::new();
    if framed {
        rule(&mut text, b'.', b'.');
    }
    for cell in 0..values.len() {
        let (column, digits) = (cell % size, shown(cell));
        if cell > 0 && cell % (size * height) == 0 {
            rule(&mut text, b':', b'+');
        }
        if column % width == 0 && (framed || column > 0) {
            text.push_str("| ");
        }
        (0..size as u8).filter(|index| digits >> index & 1 != 0).for_each(|index| push_digit(&mut text, index + 1));
        push(&mut text, b'.', (digits == 0).into());
        let space = if (column + 1) % width > 0 { gap } else { usize::from(framed || column + 1 < size) };
        push(&mut text, b' ', widths[column] - digits.count_ones().max(1) as usize + space);
        if column + 1 == size {
            text.push_str(if framed { "|\n" } else { "\n" });
        }
    }
    if framed {
        rule(&mut text, b'\'', b'\'');
    }
    text.pop();
    text
}

fn library_line(position: &Position, candidates: &[DigitSet; 81]) -> String {
    let mut text = String::from(":0000:x:");
    for cell in Cell::all() {
        match position.values.get(cell) {
            Some(digit) => {
                push(&mut text, b'+', position.givens.get(cell).is_none().into());
                push_digit(&mut text, digit.value());
            }
            None => push(&mut text, b'.', 1),
        }
    }
    push(&mut text, b':', 1);
    let start = text.len();
    for (cell, (&candidates, &notes)) in (0..81).zip(candidates.iter().zip(&position.notes)) {
        // The format has no way to say that a cell has no notes, or one that a peer rules out.
        if candidates.intersects(notes) {
            for digit in candidates - notes {
                let is_first = text.len() == start;
                push(&mut text, b' ', (!is_first).into());
                for number in [digit.value(), cell / 9 + 1, cell % 9 + 1] {
                    push_digit(&mut text, number);
                }
            }
        }
    }
    text + "::"
}
