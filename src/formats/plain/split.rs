//! Splits a line into cells: at delimiters, or else at spaces, or else into its characters.

use crate::formats::sheet::STANDARD;
use crate::formats::symbol::{BLANK, Symbol, set};
use crate::formats::text::{every, has, is_cell, is_separator, is_symbol, occurrences, runs, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// Tabs, commas, semicolons or bars make fields, which may be empty.
    Fields,
    /// Each cell stands apart from the next.
    Words,
    /// Each character is a cell.
    Packed,
}

#[derive(Clone)]
pub struct Split {
    pub way: Way,
    pub symbols: Vec<Symbol>,
    /// A character that has no place among cells, or a space for a field that is no cell.
    pub stray: Option<u8>,
}

/// Fewer words than these are groups of cells.
const FEWEST_CELLS: usize = 4;
/// What forum posts and HoDoKu put at the cells of a step.
const STEP_MARKS: &[u8] = b"*#@^-";

pub fn split(text: &[u8]) -> Split {
    let fields = fields(text);
    if let Some(symbols) = cells(&fields).filter(|_| fields.len() > 1) {
        return Split { way: Way::Fields, symbols, stray: None };
    }
    let is_blank = |field: &&[u8]| trim(field, b" \"").is_empty();
    let filled = fields.iter().filter(|field| !is_blank(field)).count();
    let span = fields.iter().rposition(|field| !is_blank(field)).zip(fields.iter().position(|field| !is_blank(field)));
    let has_gaps = span.is_some_and(|(last, first)| last - first >= filled);
    let symbols: Vec<_> = fields.iter().map(|field| Symbol::of_field(field).unwrap_or(BLANK)).collect();
    let has_digit = symbols.iter().any(|symbol| symbol.byte().is_ascii_digit());
    let has_misfit = fields.iter().any(|field| Symbol::of_field(field).is_none());
    // The gaps are cells, so to read the characters alone would be a misreading.
    if has_misfit && has_digit && (has_gaps || (filled >= FEWEST_CELLS && fields.len() >= STANDARD)) {
        let stray = text.iter().copied().find(|&byte| !is_cell(byte) && !is_separator(byte));
        return Split { way: Way::Fields, symbols, stray: stray.or(Some(b' ')) };
    }
    let words = words(text);
    let plain = cells(&words).filter(|symbols| symbols.len() >= FEWEST_CELLS || !symbols.iter().any(|s| s.is_word()));
    // Among notes, `-1` is a marked cell and not an empty one.
    let is_odd = |symbols: &Vec<Symbol>| symbols.contains(&Symbol::Char(b'-')) && symbols.iter().any(|s| s.is_word());
    let marked = plain.as_ref().is_none_or(is_odd).then(|| marked(&words)).flatten();
    if let Some(symbols) = marked.or(plain) {
        return Split { way: Way::Words, symbols, stray: None };
    }
    let characters = || text.iter().copied().filter(|&byte| !is_separator(byte));
    let stray = characters().find(|&byte| !is_symbol(byte));
    Split { way: Way::Packed, symbols: characters().map(Symbol::Char).collect(), stray }
}

/// What lies between separators. A plus sign before a digit is part of its word.
pub fn words(text: &[u8]) -> Vec<&[u8]> {
    runs(text, |byte| byte == b'+' || !is_separator(byte)).filter(|word| word != b"+").collect()
}

/// What lies between tabs, semicolons or commas, or between bars if there is one between all cells.
fn fields(text: &[u8]) -> Vec<&[u8]> {
    let text = trim(text, b" ");
    let inner = match text {
        [b'|', inner @ .., b'|'] if occurrences(text, b'|') != STANDARD - 1 => inner,
        _ => text,
    };
    // Where cells are padded, doubled bars are the thick lines between boxes.
    let is_padded = has(text, b' ');
    let boxes: Vec<&[u8]> =
        inner.split(|&byte| byte == b'|').filter(|field| !(is_padded && field.is_empty())).collect();
    if boxes.len() >= STANDARD || (boxes.len() >= FEWEST_CELLS && boxes.iter().all(|field| field.len() <= 5)) {
        return boxes;
    }
    let Some(&delimiter) = b"\t;,".iter().find(|&&byte| has(text, byte)) else { return Vec::new() };
    // The comma after a row of a list.
    let text = if let [inner @ .., b']' | b')' | b'}', b','] = text { inner } else { text };
    text.split(|&byte| byte == delimiter).collect()
}

/// Each piece as one cell, unless they are rather groups of cells.
fn cells(pieces: &[&[u8]]) -> Option<Vec<Symbol>> {
    let symbols = every(pieces.iter().map(|piece| Symbol::of_field(piece)))?;
    // Headings such as `C1 C2 C3` have a letter before every number.
    let is_header = pieces.iter().all(|piece| matches!(trim(piece, b" \""), [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9']));
    (pieces.is_empty() || !(is_header || are_groups(pieces))).then_some(symbols)
}

/// Whether these are a row in even groups, such as `123 456 789`, perhaps between labels. Notes would repeat a digit.
fn are_groups(pieces: &[&[u8]]) -> bool {
    const MOST_GROUPS: usize = 6;
    if pieces.len() > MOST_GROUPS {
        return false;
    }
    let groups: Vec<&[u8]> = pieces.iter().map(|piece| trim(piece, b" \"")).filter(|piece| piece.len() > 1).collect();
    let all = groups.concat();
    all.len() >= FEWEST_CELLS
        && groups.len() + 2 >= pieces.len()
        && groups.iter().all(|group| group.len() == groups[0].len() && (group.len() == 2 || !has(group, b'.')))
        && all.iter().all(|&byte| has(b"0.-_*", byte) || occurrences(&all, byte) == 1)
}

/// A row of pencil marks, some of whose cells have a step's marks, or a letter in front.
fn marked(words: &[&[u8]]) -> Option<Vec<Symbol>> {
    let cell = |word: &&[u8]| {
        let mut digits = word.to_vec();
        digits.retain(|&byte| !has(STEP_MARKS, byte));
        let start = usize::from(matches!(digits[..], [b'A'..=b'Z', _, ..] | [b'a'..=b'z', _, _, ..]));
        set(&digits[start..]).filter(|&notes| notes != 0).map(Symbol::of_notes)
    };
    let is_plain = |word: &&[u8]| !word[0].is_ascii_alphabetic();
    // `-1` may also be an empty cell among numbers above 9.
    let is_number = |word: &&[u8]| matches!(word, [_] | [b'-', b'1'] | [b'1', b'0'..=b'6']);
    let is_row = (STANDARD..=STANDARD + 2).contains(&words.len()) && words.iter().any(is_plain);
    (is_row && (words.len() == STANDARD || !words.iter().all(is_number))).then(|| every(words.iter().map(cell)))?
}
