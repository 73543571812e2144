//! What one line is to a grid.

use super::packed::in_place;
use super::slot::Slot;
use super::tape::Tape;
use super::text::{
    MARKS, count, digits, find, has, is_cell, is_letter, is_mark, occurrences, split_while, starts_with, trim,
};

/// No row is longer, even with every note written and the columns padded.
pub const MAX_ROW_LENGTH: usize = 1000;
/// Four grids side by side, and a label at each end.
const MAX_ROW_CELLS: usize = 38;

/// What may stand between and around the cells of a row.
const SEPARATORS: &[u8] = b" \t,;|!:+\"'`[](){}>";

/// In [`Row::marks`]: some cell is empty by being left out.
pub const BLANK: u16 = 1 << MARKS.len();

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Cells for certain, though perhaps too few or too many.
    #[default]
    Cells,
    /// No digit: an empty row, or else a rule or a spacer.
    Hollow,
    /// A short number, a date or a mix of cells and letters: a heading, or else a damaged row.
    Doubtful,
    /// Part of a frame.
    Rule,
}

#[derive(Clone, Default)]
pub struct Row {
    pub line: u32,
    pub kind: Kind,
    /// The line with its labels blanked out.
    pub text: Vec<u8>,
    pub slots: Vec<Slot>,
    /// The marks for an empty cell that it uses, one bit for each of [`MARKS`].
    pub marks: u16,
    /// Whether tabs, commas, semicolons or bars make fields, which may be empty.
    pub delimited: bool,
    /// Whether each cell stands apart from the next.
    pub spaced: bool,
    /// A character that has no place in a row.
    pub stray: Option<u8>,
}

impl Row {
    /// The line as a row, or as 81 separate cells. Prose, and runs of cells that are too long for a row, are neither.
    pub fn read(line: u32, text: &[u8]) -> Option<Self> {
        if text.len() > MAX_ROW_LENGTH || text.first_chunk::<81>().is_some_and(|run| run.iter().all(|&b| is_cell(b))) {
            return None;
        }
        let mut row = Self { line, text: without_labels(text), ..Self::default() };
        let text = row.text.clone();
        for (bit, &mark) in MARKS.iter().enumerate() {
            row.marks |= u16::from(has(&text, mark)) << bit;
        }
        let (cells, digits) = (count(&text, is_cell), digits(&text));
        let strays: Vec<u8> = text.iter().copied().filter(|&byte| !is_cell(byte) && !has(SEPARATORS, byte)).collect();
        let fields = fields(&text);
        let words = slots_of(
            &mut text.split(|&byte| has(SEPARATORS, byte) && byte != b'+').filter(|w| !matches!(w, [] | [b'+'])),
        );
        let is_row = |slots: &[Slot]| matches!(slots.len(), 9..=11 | 81);

        if let Some((Some(slots), _)) = &fields
            && slots.len() >= 9
            && (slots.len() <= MAX_ROW_CELLS || slots.len() == 81)
        {
            (row.slots, row.delimited) = (slots.clone(), true);
        } else if let Some(slots) = words.filter(|slots| is_row(slots) && !matches!(fields, Some((_, true)))) {
            (row.slots, row.spaced) = (slots, true);
        } else if digits == 0 && (cells != 9 || !strays.is_empty()) && fields.as_ref().is_none_or(|f| f.0.is_none()) {
            let dots = cells % 9 == 0 && cells > 0 && row.marks == 1 && strays.is_empty();
            if !dots {
                row.kind = Kind::Rule;
                return (count(&strays, is_letter) == 0).then_some(row);
            }
            row.slots = vec![Slot::EMPTY; cells];
            return (cells <= MAX_ROW_CELLS).then_some(row);
        } else if let Some(&stray) = strays.first() {
            let one_kind = occurrences(&strays, stray) == strays.len();
            (row.kind, row.stray) = (Kind::Doubtful, Some(stray));
            let size = cells + strays.len();
            return ((6..=MAX_ROW_CELLS).contains(&size) && (one_kind || digits * 2 > size)).then_some(row);
        } else if let Some((Some(slots), gaps)) = &fields
            && (*gaps || cells != 9)
            && slots.len() < 9
        {
            (row.slots, row.delimited) = (slots.clone(), true);
        } else {
            row.slots = text.iter().filter(|&&byte| is_cell(byte)).map(|&byte| Slot::from_byte(byte)).collect();
            if cells > MAX_ROW_CELLS {
                return row.into_candidates();
            }
            if matches!(fields, Some((None, true))) {
                // The empty fields are cells too, so the characters alone would be a misreading.
                (row.kind, row.delimited) = (Kind::Doubtful, true);
                row.slots.clear();
                return Some(row);
            }
        }

        row.delimited &= !row.slots.is_empty();
        row.spaced |= row.delimited;
        if cells < row.slots.len().max(9) && row.marks == 0 && !has(&text, b'0') {
            row.marks = BLANK;
        }
        if digits == 0 && row.marks != 1 {
            row.kind = if row.marks.is_power_of_two() && row.slots.len() <= 11 { Kind::Hollow } else { Kind::Rule };
        } else if is_date(trim(&text, SEPARATORS)) || (row.slots.len() < 9 && is_number(&text)) {
            row.kind = Kind::Doubtful;
        }
        Some(row)
    }

    /// A line of nine times nine candidates, each in its place, is one row of notes and can't be a puzzle.
    pub fn of_candidates(line: u32, slots: &[Slot]) -> Option<Self> {
        let mut row = Self { line, spaced: true, ..Self::default() };
        for nine in slots.chunks(9) {
            row.slots.push(Slot::candidates(in_place(nine).filter(|&bits| bits != 0)?));
        }
        (slots.len() == 81).then_some(row)
    }

    fn into_candidates(self) -> Option<Self> {
        Self::of_candidates(self.line, &self.slots)
    }

    /// Whether the cells count up from 0 or 1, as the heading of the columns does.
    pub fn is_ruler(&self) -> bool {
        let digits: Vec<u8> = self.text.iter().copied().filter(u8::is_ascii_digit).collect();
        digits == b"123456789" || digits == b"012345678"
    }

    pub fn transfer(tape: &mut Tape, row: &mut Self) {
        let (mut kind, mut marks, mut stray) = (row.kind as u8, row.marks.into(), row.stray.unwrap_or(0));
        tape.number(&mut row.line);
        tape.byte(&mut kind);
        tape.list(&mut row.text, Tape::byte);
        tape.slots(&mut row.slots);
        tape.number(&mut marks);
        tape.flag(&mut row.delimited);
        tape.flag(&mut row.spaced);
        tape.byte(&mut stray);
        row.kind = [Kind::Cells, Kind::Hollow, Kind::Doubtful, Kind::Rule][usize::from(kind & 3)];
        (row.marks, row.stray) = (marks as u16, (stray != 0).then_some(stray));
    }
}

#[inline(never)]
fn slots_of(fields: &mut dyn Iterator<Item = &[u8]>) -> Option<Vec<Slot>> {
    let mut slots = Vec::new();
    for field in fields {
        slots.push(Slot::from_field(field)?);
    }
    Some(slots)
}

/// If the line has fields: their cells, provided that each is one, and whether an inner field is empty.
fn fields(text: &[u8]) -> Option<(Option<Vec<Slot>>, bool)> {
    let mut text = trim(text, b" ");
    let boxed = occurrences(text, b'|') >= 8;
    let delimiter = if boxed { b'|' } else { *b";,\t".iter().find(|&&delimiter| has(text, delimiter))? };
    match text {
        [b'|', inner @ .., b'|'] if boxed && occurrences(inner, b'|') >= 8 => text = inner,
        // The comma after a row of a list, or after a line of 81 fields.
        [inner @ .., b']' | b')' | b'}', b','] => text = inner,
        [inner @ .., last] if *last == delimiter && occurrences(text, delimiter) == 81 => text = inner,
        _ => {}
    }
    let is_delimiter = |byte: &u8| *byte == delimiter;
    // Doubled bars are the thick lines between boxes.
    let doubled = boxed && count(text, |byte| byte == b' ') > 0;
    let slots = slots_of(&mut text.split(is_delimiter).filter(|field| !(doubled && field.is_empty())));
    let gaps = !boxed && trim(text, &[delimiter, b' ']).split(is_delimiter).any(|field| trim(field, b" ").is_empty());
    Some((slots, gaps))
}

/// Blanks out a row's label (`A`, `r1`, `Row 1:`, `1)`) and cuts off a comment.
fn without_labels(text: &[u8]) -> Vec<u8> {
    let end = find(text, b" //").or(find(text, b" # ").filter(|_| occurrences(text, b'#') == 1));
    let mut text = text[..end.unwrap_or(text.len())].to_vec();
    let rest = split_while(&text, |byte| has(b" \t|\">", byte)).1;
    let start = text.len() - rest.len();
    let word = if starts_with(rest, b"row ") {
        4
    } else if starts_with(rest, b"row") {
        3
    } else {
        1
    };
    let is_name = |byte: u8| byte.is_ascii_alphabetic() && !is_mark(byte);
    let length = match (rest, rest.get(word..).unwrap_or_default()) {
        ([b'r' | b'R', ..], [b'0'..=b'9', next, ..]) if !is_cell(*next) => word + 1,
        ([b'1'..=b'9', b':' | b')', b' ', ..], _) => 2,
        ([name, next, ..], _) if is_name(*name) && has(SEPARATORS, *next) => 1,
        _ => 0,
    };
    if count(&rest[length..], is_letter) <= 1 + count(&rest[length..], is_mark) && rest.len() >= length + 9 {
        text[start..start + length].fill(b' ');
        if let [.., b' ' | b'|', name] = text[..]
            && is_name(name)
        {
            text.pop();
        }
    }
    text
}

/// Whether `text` is a date in this century, with the year first or last.
fn is_date(text: &[u8]) -> bool {
    let is_joint = |byte: u8| byte == b'-' || byte == b'.';
    let year_first = matches!(*text, [b'2', b'0', _, _, joint, ..] if is_joint(joint));
    let year_last = matches!(*text, [.., joint, b'2', b'0', _, _] if is_joint(joint));
    (year_first || year_last) && text.len() <= 10 && digits(text) + 2 == text.len()
}

/// Whether `text` is one number, decorated or not: `12`, `3.`, `4.5`, `-- 7 --`, `20260301`.
fn is_number(text: &[u8]) -> bool {
    let number = trim(text, b" -*_.:()[]");
    digits(number) > 0 && digits(number) + occurrences(number, b'.').min(1) == number.len()
}
