//! Positions as text. The host writes those formats that are JSON.

use super::named::solo;
use super::sheet::{Game, STANDARD, Sheet, Slot, fault};
use super::symbol::Symbol;
use crate::Error;
use crate::grid::Rules;

/// A way to write a position. The reader reads each back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The values, one character each: `0` for empty, `1` to `9`, then `A` to `G`.
    Line,
    /// The values in rows, with dots for empty cells and rules between the boxes.
    Grid,
    /// The same with notes, in a frame, as forums use. A cell with one note looks filled.
    Pencilmarks,
    /// HoDoKu's library line: givens, entries and which candidates are erased.
    Hodoku,
    /// A game ID of Simon Tatham's Solo: the rules, and the values as givens.
    Solo,
}

impl Format {
    /// Every format, in the order of their discriminants.
    pub const ALL: [Self; 5] = [Self::Line, Self::Grid, Self::Pencilmarks, Self::Hodoku, Self::Solo];

    /// Its name in JavaScript and on the command line.
    pub const fn id(self) -> &'static str {
        ["line", "grid", "pencilmarks", "hodoku", "solo"][self as usize]
    }

    /// Whether a position that is written so reads back with these rules.
    pub fn holds(self, rules: &Rules) -> bool {
        let plain = match self {
            Self::Line => Rules::of_size(rules.size()).ok(),
            Self::Grid | Self::Pencilmarks => {
                rules.box_shape().and_then(|(height, width)| Rules::of_boxes(height, width).ok())
            }
            Self::Hodoku => Some(Rules::standard()),
            // It says for itself what it can't hold.
            Self::Solo => return true,
        };
        plain.as_ref() == Some(rules)
    }
}

/// `game` as text, with no line end after the last line. It leaves out the rules unless [`Format::holds`] them.
///
/// Fails if HoDoKu's line can't hold the size, or Solo would reject the ID.
pub fn format_position(game: &Game, format: Format) -> Result<String, Error> {
    let size = game.values.len().isqrt();
    let rules = game.rules.clone().map_or_else(|| Rules::of_size(size), Ok)?;
    let shape = rules.box_shape().unwrap_or((size, size));
    let mut sheet = Sheet::new(game.values.iter().map(|&value| Slot::given(value)).collect());
    sheet.rules = Some(Box::new(rules.clone())).filter(|_| format != Format::Hodoku);
    let digits = || sheet.slots.iter().map(|slot| slot.bits()).collect::<Vec<_>>();
    match format {
        Format::Line => Ok(game.values.iter().map(|&value| character(value)).collect()),
        Format::Grid => Ok(draw(&digits(), shape, false)),
        Format::Pencilmarks => {
            let mut shown = digits();
            for ((shown, &notes), candidates) in shown.iter_mut().zip(&game.notes).zip(sheet.candidates()) {
                *shown = [*shown, notes, candidates].into_iter().find(|&digits| digits != 0).unwrap_or(0);
            }
            Ok(draw(&shown, shape, true))
        }
        Format::Hodoku if size == STANDARD => Ok(library_line(game, &sheet.candidates())),
        Format::Hodoku => Err(fault(format_args!("HoDoKu's line holds only 9x9 puzzles. Write the position as json."))),
        Format::Solo => solo::write(&rules, &game.values)
            .map_err(|what| fault(format_args!("A Solo game ID can't hold {what}. Write the position as json."))),
    }
}

fn character(digit: u8) -> char {
    char::from(if digit == 0 { b'0' } else { Symbol::of_notes(Slot::Given(digit).bits()).byte() })
}

/// The digits in a set.
fn members(digits: u16) -> impl Iterator<Item = u8> {
    (1..=16).filter(move |digit| digits >> (digit - 1) & 1 != 0)
}

fn push(text: &mut String, character: char, times: usize) {
    text.extend(std::iter::repeat_n(character, times));
}

/// Rows of sets of digits, with rules between boxes of this shape.
fn draw(cells: &[u16], (height, width): (usize, usize), is_framed: bool) -> String {
    let size = cells.len().isqrt();
    let mut widths = vec![1; size];
    for (cell, digits) in cells.iter().enumerate() {
        widths[cell % size] = widths[cell % size].max(digits.count_ones() as usize);
    }
    let gap = 1 + usize::from(is_framed);
    let rule = |text: &mut String, end: char, joint: char| {
        push(text, end, is_framed.into());
        for (stack, widths) in widths.chunks(width).enumerate() {
            let margins = usize::from(is_framed || stack > 0) + usize::from(is_framed || (stack + 1) * width < size);
            push(text, joint, (stack > 0).into());
            push(text, '-', widths.iter().sum::<usize>() + (width - 1) * gap + margins);
        }
        push(text, end, is_framed.into());
        text.push('\n');
    };
    let mut text = String::new();
    if is_framed {
        rule(&mut text, '.', '.');
    }
    for (cell, &digits) in cells.iter().enumerate() {
        let column = cell % size;
        if cell > 0 && cell % (size * height) == 0 {
            rule(&mut text, ':', '+');
        }
        if column % width == 0 && (is_framed || column > 0) {
            text += "| ";
        }
        members(digits).for_each(|digit| text.push(character(digit)));
        push(&mut text, '.', (digits == 0).into());
        let space = if (column + 1) % width > 0 { gap } else { usize::from(is_framed || column + 1 < size) };
        push(&mut text, ' ', widths[column] - digits.count_ones().max(1) as usize + space);
        if column + 1 == size {
            text += if is_framed { "|\n" } else { "\n" };
        }
    }
    if is_framed {
        rule(&mut text, '\'', '\'');
    }
    text.pop();
    text
}

fn library_line(Game { givens, values, notes, .. }: &Game, candidates: &[u16]) -> String {
    let mut text = String::from(":0000:x:");
    for (&given, &value) in givens.iter().zip(values) {
        push(&mut text, '+', (given != value).into());
        text.push(if value == 0 { '.' } else { character(value) });
    }
    let mut joint = ':';
    // The format has no way to say that a cell has no notes, or one that a peer rules out.
    for (cell, (&candidates, &notes)) in
        (0..).zip(candidates.iter().zip(notes)).filter(|(_, (all, notes))| *all & *notes != 0)
    {
        for digit in members(candidates & !notes) {
            text.push(std::mem::replace(&mut joint, ' '));
            [digit, cell / 9 + 1, cell % 9 + 1].into_iter().for_each(|number| text.push(character(number)));
        }
    }
    text + if joint == ':' { ":::" } else { "::" }
}
