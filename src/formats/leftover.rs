//! Whether words that gave no puzzle could be one, or part of one. This is what covers the formats that we don't know.

use super::sheet::{CELLS, fault, malformed, packed, stray, unread};
use super::text::{
    count, digits, find, has, is_alphanumeric, is_cell, is_digit, is_letter, is_mark, is_separator, is_symbol,
    occurrences, quote, runs, split_number, split_while, trim,
};
use crate::Error;

/// A line with this many numbers is data. The statistics beside a puzzle have fewer.
const MANY_NUMBERS: usize = 35;
/// A word is a map, or a puzzle in letters, from this length.
const SHORTEST_GRID: usize = 16;

/// The word of `text` that is a map of regions or of cages, or all of it if it is a list of cells.
pub fn map_or_list(text: &[u8]) -> Option<&[u8]> {
    let has_pointers = |word: &&[u8]| occurrences(word, b'^') * 8 > word.len().max(CELLS / 2) && digits(word) > 0;
    let map = || runs(text, is_alphanumeric).find(|word| is_map(word));
    let pointers = || runs(text, |byte| byte > b' ').find(has_pointers);
    (text.len() >= SHORTEST_GRID)
        .then(|| map().or_else(pointers))
        .flatten()
        .or_else(|| lists_cells(text).then_some(text))
}

/// `text`, if it is data of the size of a grid.
pub fn many_cells(text: &[u8]) -> Option<&[u8]> {
    if text.len() <= 2 * MANY_NUMBERS {
        return None;
    }
    let has_numbers = runs(text, is_digit).nth(MANY_NUMBERS).is_some() && digits(text) * 3 >= count(text, is_letter);
    let letters = runs(text, is_alphanumeric).filter(|word| word.len() == 1).count();
    (has_numbers || (letters > MANY_NUMBERS && letters * 2 > count(text, is_letter))).then_some(text)
}

/// A line that is one long code may be a puzzle in some program's own packing.
pub fn lone_code(text: &[u8]) -> Option<Error> {
    let code = trim(text, b" \t\"=");
    let is_code = code.len() >= CELLS
        && digits(code) > 0
        && count(code, |byte| is_symbol(byte) || has(b"+/", byte)) == code.len();
    is_code.then(|| packed("", code))
}

/// Whether these are the names of a table's columns, one for each cell: `r1c1,r1c2,…`, `cell_0,cell_1,…` or `0,1,2,…`.
pub fn is_header(text: &[u8]) -> bool {
    let names = || runs(text, |byte| !has(b" \t,;\"", byte));
    let is_name = |(column, name): (usize, &[u8])| {
        let is_number = split_number(name).is_some_and(|(number, _)| number.abs_diff(column) <= 1);
        is_number || (is_letter(name[0]) && (2..SHORTEST_GRID).contains(&name.len()) && digits(name) > 0)
    };
    names().take(CELLS).enumerate().skip(1).take_while(|&name| is_name(name)).count() == CELLS - 1
        && !names().any(|name| name.len() >= SHORTEST_GRID)
        && text.len() < 24 * CELLS
}

/// Whether a third of a long word's characters repeat the one before, and are not empty cells.
fn is_map(word: &[u8]) -> bool {
    let twins = || word.windows(2).filter(|pair| pair[0] == pair[1] && pair[0] != b'0' && !is_mark(pair[0]));
    let is_mixed = |first| twins().any(|pair| pair != first);
    word.len() >= SHORTEST_GRID && twins().count() * 3 >= word.len() && twins().next().is_some_and(is_mixed)
}

/// Whether `text` is mostly cells or sums: `15: r1c1 r1c2`, `12 = A1 + A2`, `(0,1) (0,2)`, `a=6 b=4 c=12 d=13`.
/// A step of a solution names cells too, but draws a conclusion or has more words.
fn lists_cells(text: &[u8]) -> bool {
    let (mut cells, mut squares, mut sums, mut numbers, mut words, mut placed) = (0, 0, 0, 0, 0, 0);
    let mut all = runs(text, is_alphanumeric);
    let is_opened = |rest: &[u8]| matches!(text[..text.len() - rest.len()], [.., b'(' | b'[', _]);
    while let Some(word) = all.next() {
        let number_after = |joints: &[u8]| match all.rest {
            [joint, b' ', rest @ ..] | [joint, rest @ ..] if has(joints, *joint) => split_number(rest),
            _ => None,
        };
        match word {
            [b'r' | b'R', b'0'..=b'9', ..] if find(word, b"c").is_some() => {
                cells += 1;
                placed += usize::from(matches!(number_after(b"="), Some((..10, _))));
            }
            [b'a'..=b'i' | b'A'..=b'I', b'1'..=b'9'] => squares += 1,
            [b'0'..=b'9'] if is_opened(all.rest) && matches!(number_after(b","), Some((_, [b')' | b']', ..]))) => {
                cells += 1
            }
            [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => numbers += 1,
            [_] if number_after(b"=:").is_some() => sums += 1,
            [_, _, _, ..] => words += 1,
            _ => {}
        }
    }
    let items = cells + sums / 2 + if numbers > 0 { squares } else { 0 };
    items > words.max(placed).max(1) && find(text, b"=>").or(find(text, b"<>")).is_none()
}

/// How many cells of a grid `text` may hold as markup: numbers that stand alone in an element, or as a value.
pub fn numbers_in_tags(text: &[u8]) -> usize {
    let is_number = |at: &usize| match &text[*at..] {
        [b'>', rest @ ..] => matches!(split_number(rest), Some((_, [b'<', ..]))),
        [b'=', b'"', b'0'..=b'9', b'"', ..] => true,
        _ => false,
    };
    (0..text.len()).filter(is_number).count()
}

/// Why a line that holds no puzzle seems to be a damaged one.
pub fn damaged_puzzle(text: &[u8]) -> Option<Error> {
    rounded_number(text).or_else(|| unknown_mark(text)).or_else(|| packed_link(text))
}

/// A number such as `3.10084E+80`, which is what a spreadsheet makes of 81 digits.
pub fn rounded_number(text: &[u8]) -> Option<Error> {
    let is_rounded = |window: &[u8]| matches!(window, [b'0'..=b'9', b'e' | b'E', b'+', b'5'..=b'8', b'0'..=b'9']);
    let clause = "a spreadsheet has rounded the puzzle to a number; save that column as text";
    text.windows(5).any(is_rounded).then(|| malformed(clause))
}

/// Many digits among many of one other character: that is an unknown mark, or the delimiter of bad fields.
fn unknown_mark(text: &[u8]) -> Option<Error> {
    const FEWEST_EMPTY: usize = 30;
    const FEWEST_GIVENS: usize = 17;
    let is_other = |byte| !is_cell(byte) && byte != b' ';
    let others =
        Some(count(text, is_other)).filter(|&others| others >= FEWEST_EMPTY && digits(text) >= FEWEST_GIVENS)?;
    let byte = (0..128).find(|&byte| is_other(byte) && occurrences(text, byte) * 4 > others * 3)?;
    Some(if is_separator(byte) { malformed("the fields are not 81 single cells") } else { stray(byte) })
}

/// A word with many empty cells and some letters: a damaged large puzzle, or one in letters, as KSudoku writes them.
pub fn lettered_puzzle(text: &[u8]) -> Option<Error> {
    /// Its letters and its empty cells each fall into this many runs. The dots of a table of contents make one.
    const FEWEST_RUNS: usize = 4;
    let is_puzzle = |word: &&[u8]| {
        let is_empty = |&mark: &u8| {
            // Zeros also pad hexadecimal ids, which are no longer than a hash.
            (mark != b'0' || word.len() >= CELLS)
                && word.windows(2).filter(|pair| pair[0] == mark && pair[1] != mark).count() >= FEWEST_RUNS
                && occurrences(word, mark) * 3 >= word.len()
                && find(word, &[mark; 2]).is_some()
        };
        word.len() >= SHORTEST_GRID
            && runs(word, |byte| is_letter(byte) && !is_mark(byte)).count() >= FEWEST_RUNS
            && b"._-*0".iter().any(is_empty)
    };
    let word = runs(text, is_symbol).find(is_puzzle)?;
    Some(match (word.len(), digits(word) - occurrences(word, b'0')) {
        (CELLS, 0) => unread("a puzzle in letters, as KSudoku writes them"),
        (cells, _) => {
            fault(format_args!("{} seems to be a puzzle of {cells} cells with letters, but fits no grid", quote(word)))
        }
    })
}

/// A link with a long code is a puzzle in some site's own packing, not the credit for one.
fn packed_link(text: &[u8]) -> Option<Error> {
    /// A word is a code from the first length if it mixes capitals and digits, and always from the second.
    const CODE: [usize; 2] = [24, 65];
    let link = split_while(&text[find(text, b"://")?..], |byte| byte > b' ').0;
    let is_mixed = |word: &[u8]| digits(word) > 0 && count(word, |byte| byte.is_ascii_uppercase()) > 3;
    let code = runs(link, is_alphanumeric).find(|word| word.len() >= CODE[usize::from(!is_mixed(word))])?;
    Some(packed("the link's ", code))
}
