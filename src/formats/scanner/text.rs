//! Folds text to ASCII, so that every later rule has one spelling of each thing to think about.
//!
//! The helpers have many callers, so they stay out of line.

/// Stands for any character that means nothing here, such as a letter of another script.
pub const FOREIGN: u8 = 0x7f;

/// The marks for an empty cell, apart from `0`.
pub const MARKS: &[u8; 9] = b".-_*?xXoO";

/// What may stand between and around the cells of a row.
pub const SEPARATORS: &[u8] = b" \t,;|!:+\"'`[](){}>";

/// In [`CLASSES`], a mark. One more than its value stands for a digit: `0` to `9`, then `A` to `G` in either case.
const MARK: u8 = 0;
const SEPARATOR: u8 = 32;
const OTHER: u8 = 33;

/// Cells and marks alternate at random, so a branch for each is mispredicted.
static CLASSES: [u8; 256] = {
    let (mut classes, mut index) = ([OTHER; 256], 0);
    while index < classes.len() {
        if let Some(digit) = (index as u8 as char).to_digit(17) {
            classes[index] = digit as u8 + 1;
        }
        if index < MARKS.len() {
            classes[MARKS[index] as usize] = MARK;
        }
        if index < SEPARATORS.len() {
            classes[SEPARATORS[index] as usize] = SEPARATOR;
        }
        index += 1;
    }
    classes
};

/// Whether `byte` marks an empty cell and is not a digit.
pub fn is_mark(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == MARK
}

/// The value of `byte` as a cell of a grid of this size, which is 0 for an empty one.
pub fn cell_value(byte: u8, size: usize) -> Option<u8> {
    let class = CLASSES[usize::from(byte)];
    (usize::from(class) <= size + 1).then_some(class.saturating_sub(1))
}

/// Whether `byte` can stand for a cell of a standard grid.
pub fn is_cell(byte: u8) -> bool {
    cell_value(byte, 9).is_some()
}

/// Whether `byte` is one of [`SEPARATORS`].
pub fn is_separator(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == SEPARATOR
}

/// Whether `byte` is part of a word.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == FOREIGN
}

/// How many bytes pass `test`.
#[inline(never)]
pub fn count(text: &[u8], test: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}

/// How often `byte` occurs.
#[inline(never)]
pub fn occurrences(text: &[u8], byte: u8) -> usize {
    text.iter().filter(|&&other| other == byte).count()
}

/// How many cells `text` starts with.
#[inline(never)]
pub fn leading_cells(text: &[u8]) -> usize {
    text.iter().position(|byte| !is_cell(*byte)).unwrap_or(text.len())
}

/// Where more than `length` cells first stand side by side.
#[inline(never)]
pub fn start_of_run(text: &[u8], length: usize) -> Option<usize> {
    let mut run = 0;
    for (at, &byte) in text.iter().enumerate() {
        run = if is_cell(byte) { run + 1 } else { 0 };
        if run > length {
            return Some(at - length);
        }
    }
    None
}

/// Whether more than `length` cells stand side by side.
pub fn has_run(text: &[u8], length: usize) -> bool {
    start_of_run(text, length).is_some()
}

/// How many digits there are.
#[inline(never)]
pub fn digits(text: &[u8]) -> usize {
    text.iter().filter(|byte| byte.is_ascii_digit()).count()
}

/// The longest start of `text` whose bytes pass `test`, and the rest.
#[inline(never)]
pub fn split_while(text: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !test(byte)).unwrap_or(text.len()))
}

/// The letters and digits at the start of `text`.
#[inline(never)]
pub fn first_word(text: &[u8]) -> &[u8] {
    split_while(text, |byte| byte.is_ascii_alphanumeric()).0
}

/// The first `length` bytes at most.
pub fn head(text: &[u8], length: usize) -> &[u8] {
    &text[..length.min(text.len())]
}

/// The last `length` bytes at most.
pub fn tail(text: &[u8], length: usize) -> &[u8] {
    &text[text.len().saturating_sub(length)..]
}

/// The number of up to four digits at the start of `text`, and the rest.
#[inline(never)]
pub fn split_number(text: &[u8]) -> Option<(u16, &[u8])> {
    let (number, rest) = text.split_at(split_while(head(text, 5), |byte| byte.is_ascii_digit()).0.len());
    (1..=4)
        .contains(&number.len())
        .then(|| (number.iter().fold(0, |sum, byte| sum * 10 + u16::from(byte - b'0')), rest))
}

/// Two letters or digits as a number in base 36.
#[inline(never)]
pub fn base_36(pair: &[u8]) -> u16 {
    pair.iter().fold(0, |sum, &byte| sum * 36 + char::from(byte).to_digit(36).unwrap_or(0) as u16)
}

/// `text` without any of `bytes` at its ends.
#[inline(never)]
pub fn trim<'a>(mut text: &'a [u8], bytes: &[u8]) -> &'a [u8] {
    while let [first, rest @ ..] = text
        && has(bytes, *first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && has(bytes, *last)
    {
        text = rest;
    }
    text
}

/// Whether `byte` is one of `bytes`.
#[inline(never)]
pub fn has(bytes: &[u8], byte: u8) -> bool {
    bytes.contains(&byte)
}

/// Whether `text` starts with `word`, in either case.
#[inline(never)]
pub fn starts_with(text: &[u8], word: &[u8]) -> bool {
    text.len() >= word.len() && text.iter().zip(word).all(|(byte, letter)| byte.to_ascii_lowercase() == *letter)
}

/// Where `word` first stands in `text`, in either case.
#[inline(never)]
pub fn find(text: &[u8], word: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| text[at].to_ascii_lowercase() == word[0] && starts_with(&text[at..], word))
}

/// Whether `text` is one of the space-separated `words`, in either case.
#[inline(never)]
pub fn is_one_of(text: &[u8], words: &[u8]) -> bool {
    words.split(|&byte| byte == b' ').any(|word| word.len() == text.len() && starts_with(text, word))
}

/// Whether `text` holds a number such as `3.10084E+80`, which is what a spreadsheet makes of 81 digits.
pub fn has_rounded_number(text: &[u8]) -> bool {
    has(text, b'+')
        && find(text, b"e+")
            .is_some_and(|at| at > 0 && matches!(text[at - 1..], [b'0'..=b'9', _, _, b'5'..=b'8', b'0'..=b'9', ..]))
}

/// Whether this UTF-16 code unit ends a line.
pub fn is_line_end(unit: u16) -> bool {
    matches!(unit, 0x0a | 0x0b | 0x0d | 0x85 | 0x2028 | 0x2029)
}

/// A line of UTF-16 as ASCII, with the escapes of a link decoded.
pub fn fold(line: &[u16], folded: &mut Vec<u8>) {
    folded.clear();
    if line.iter().fold(true, |plain, unit| plain & matches!(unit, 0x20..0x7f) & (*unit != u16::from(b'%'))) {
        return folded.extend(line.iter().map(|&unit| unit as u8));
    }
    let mut rest = line;
    let mut in_link = false;
    while let [unit, after @ ..] = rest {
        rest = after;
        let mut unit = *unit;
        in_link = (in_link && unit != 0x20) || folded.ends_with(b"://");
        if let (true, 0x25, [high, low, after @ ..]) = (in_link, unit, rest)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            (unit, rest) = (high * 16 + low, after);
        }
        match unit {
            // Byte-order marks, zero-width and direction marks, soft hyphens, the parts of keycap emoji, DOS's end,
            // and the zeros of UTF-16 that was decoded as bytes.
            0xfeff | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xad | 0xfe0f | 0x20e3 | 0x1a | 0 => {}
            // Word processors turn three dots into one character.
            0x2026 => folded.extend_from_slice(b"..."),
            _ => folded.push(fold_unit(unit)),
        }
    }
}

fn hex(unit: u16) -> Option<u16> {
    char::from(u8::try_from(unit).ok()?).to_digit(16).map(|value| value as u16)
}

fn fold_unit(unit: u16) -> u8 {
    match unit {
        0x09 | 0x20..0x7f => unit as u8,
        0xff01..=0xff5e => (unit - 0xfee0) as u8,
        // Arabic, Persian and Devanagari digits.
        0x660..=0x669 | 0x6f0..=0x6f9 => b'0' + (unit & 15) as u8,
        0x966..=0x96f => b'0' + (unit - 0x966) as u8,
        0x0a..=0x0d | 0xa0 | 0x2000..=0x200a | 0x202f | 0x3000 => b' ',
        // Dots, bullets, squares and circles.
        0xb7 | 0x2022 | 0x2219 | 0x22c5 | 0x25a0..=0x25ff | 0x2610 | 0x2b1b | 0x2b1c | 0x3002 | 0x3007 | 0x30fb => b'.',
        0x2010..=0x2015 | 0x2212 | 0x30fc => b'-',
        0xd7 => b'x',
        0x2018 | 0x2019 => b'\'',
        0x201c..=0x201e => b'"',
        0x3001 => b',',
        0xa6 | 0x2502 | 0x2503 | 0x2506 | 0x2507 | 0x250a | 0x250b | 0x254e | 0x254f | 0x2551 => b'|',
        // The rest of box drawing only ever makes rules.
        0x2500..=0x257f => b'=',
        _ => FOREIGN,
    }
}
