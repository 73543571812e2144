//! Folds text to ASCII, so that every later rule has one spelling of each thing to think about.

/// Stands for any character that means nothing here, such as a letter of another script.
pub const FOREIGN: u8 = 0x7f;

/// The marks for an empty cell, apart from `0`.
pub const MARKS: &[u8; 9] = b".-_*?xXoO";

/// What may stand between and around the cells of a row.
const SEPARATORS: &[u8] = b" \t,;|!:+\"'`[](){}>";

const MARK: u8 = 1;
const NUMERAL: u8 = 2;
const LETTER: u8 = 4;
const SEPARATOR: u8 = 8;

/// Digits and marks alternate at random, so a branch for each would be mispredicted.
static CLASSES: [u8; 256] = {
    let (mut classes, mut index) = ([0; 256], 0);
    while index < classes.len() {
        classes[index] |=
            ((index as u8).is_ascii_digit() as u8 * NUMERAL) | ((index as u8).is_ascii_alphabetic() as u8 * LETTER);
        if index < MARKS.len() {
            classes[MARKS[index] as usize] |= MARK;
        }
        if index < SEPARATORS.len() {
            classes[SEPARATORS[index] as usize] |= SEPARATOR;
        }
        index += 1;
    }
    classes
};

pub fn is_mark(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & MARK != 0
}

/// Whether `byte` can stand for a cell of a standard grid.
pub fn is_cell(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & (MARK | NUMERAL) != 0
}

/// Whether `byte` can stand for a cell of any grid or map.
pub fn is_symbol(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & (MARK | NUMERAL | LETTER) != 0
}

pub fn is_separator(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & SEPARATOR != 0
}

/// Where more than `length` cells first stand side by side.
pub fn start_of_run(text: &[u8], length: usize) -> Option<usize> {
    let (mut at, mut run) = (0, 0);
    while at < text.len() && run <= length {
        run = if CLASSES[usize::from(text[at])] & (MARK | NUMERAL) != 0 { run + 1 } else { 0 };
        at += 1;
    }
    (run > length).then(|| at - run)
}

/// Whether `byte` is part of a word.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == FOREIGN
}

pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

pub fn is_alphanumeric(byte: u8) -> bool {
    byte.is_ascii_alphanumeric()
}

/// How many bytes pass `test`.
pub fn count(text: &[u8], test: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}

pub fn digits(text: &[u8]) -> usize {
    count(text, is_digit)
}

pub fn occurrences(text: &[u8], byte: u8) -> usize {
    text.iter().filter(|&&other| other == byte).count()
}

// `contains` is slower on short texts, and 300 bytes longer.
#[expect(clippy::manual_contains)]
pub fn has(text: &[u8], byte: u8) -> bool {
    text.iter().any(|&other| other == byte)
}

/// All the items, unless one is missing. Collecting into an `Option` takes 300 bytes more for each use.
pub fn every<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    let mut all = Vec::with_capacity(16);
    for item in items {
        all.push(item?);
    }
    Some(all)
}

/// The longest start of `text` whose bytes pass `test`, and the rest.
pub fn split_while(text: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !test(byte)).unwrap_or(text.len()))
}

/// The longest runs of bytes that pass a test.
pub struct Runs<'a> {
    /// What follows the last run.
    pub rest: &'a [u8],
    test: fn(u8) -> bool,
}

pub fn runs(text: &[u8], test: fn(u8) -> bool) -> Runs<'_> {
    Runs { rest: text, test }
}

impl<'a> Iterator for Runs<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let start = self.rest.iter().position(|&byte| (self.test)(byte))?;
        let run;
        (run, self.rest) = split_while(&self.rest[start..], self.test);
        Some(run)
    }
}

/// The first `length` bytes at most.
pub fn head(text: &[u8], length: usize) -> &[u8] {
    &text[..length.min(text.len())]
}

/// The last `length` bytes at most.
pub fn tail(text: &[u8], length: usize) -> &[u8] {
    &text[text.len().saturating_sub(length)..]
}

/// The number of up to five digits at the start of `text`, and the rest.
pub fn split_number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (number, rest) = text.split_at(split_while(head(text, 6), is_digit).0.len());
    let value = number.iter().fold(0, |sum, byte| sum * 10 + usize::from(byte - b'0'));
    (1..=5).contains(&number.len()).then_some((value, rest))
}

/// `0` to `9`, then `A` to `Z` for 10 to 35, then `a` to `z` for 36 to 61.
pub fn base_62(byte: u8) -> u8 {
    base_36(byte) + if byte.is_ascii_lowercase() { 26 } else { 0 }
}

/// `0` to `9`, then the letters in either case. Anything else is 0.
pub fn base_36(byte: u8) -> u8 {
    char::from(byte).to_digit(36).unwrap_or(0) as u8
}

/// `text` without any of `bytes` at its ends.
pub fn trim<'a>(text: &'a [u8], bytes: &[u8]) -> &'a [u8] {
    let start = text.iter().position(|&byte| !has(bytes, byte)).unwrap_or(text.len());
    &text[start..text.iter().rposition(|&byte| !has(bytes, byte)).map_or(start, |last| last + 1)]
}

/// Whether `text` starts with the lower-case `word`, in either case.
pub fn starts_with(text: &[u8], word: &[u8]) -> bool {
    text.len() >= word.len() && text.iter().zip(word).all(|(byte, letter)| byte.to_ascii_lowercase() == *letter)
}

/// Where the lower-case `word` first stands in `text`, in either case.
pub fn find(text: &[u8], word: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| text[at].to_ascii_lowercase() == word[0] && starts_with(&text[at..], word))
}

/// Whether `text` is one of the lower-case `words`, which spaces part, in either case.
pub fn is_one_of(text: &[u8], words: &[u8]) -> bool {
    words.split(|&byte| byte == b' ').any(|word| word.len() == text.len() && starts_with(text, word))
}

/// Folded text as a string.
pub fn to_string(text: &[u8]) -> String {
    text.iter().map(|&byte| char::from(if byte == FOREIGN { b'?' } else { byte.clamp(b' ', b'~') })).collect()
}

/// The start of `text` in quotation marks, for a message.
pub fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let text = trim(text, b" \t,;");
    format!("\"{}{}\"", to_string(head(text, LONGEST)), if text.len() > LONGEST { "[...]" } else { "" })
}

/// Whether this UTF-16 code unit ends a line.
#[inline(always)]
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
