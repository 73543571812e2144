//! What a line seems to be, when it looks like a puzzle and none was read from it.

use super::other_size::is_symbol;
use crate::fault::Fault;
use crate::slot::{CELLS, FEWEST_GIVENS};
use crate::text::{count, digits, find, is_cell, is_mark, is_separator, occurrences, split_while};

const FEWEST_EMPTY: usize = 30;
/// A word of letters and marks is a puzzle, or the start of one, from this length.
const SHORTEST_LETTERED: usize = 16;
/// Its letters and its empty cells each fall into at least this many runs. The dots of a table of contents make one.
const FEWEST_RUNS: usize = 4;
/// A word in a link is a code from the first length if it mixes capitals and digits, and always from the second.
const MIXED_CODE: usize = 24;
const LONG_CODE: usize = 65;

#[inline(never)]
pub fn disguised_puzzle(text: &[u8]) -> Option<Fault> {
    unknown_mark(text).or_else(|| packed_link(text))
}

/// Many digits among many of one other character: that is an unknown mark, or the delimiter of bad fields.
fn unknown_mark(text: &[u8]) -> Option<Fault> {
    let mut tally = [0; 128];
    for &byte in text {
        tally[usize::from(byte & 0x7f)] += usize::from(!is_cell(byte) && byte != b' ');
    }
    let others = count(text, |byte| !is_cell(byte) && byte != b' ');
    let byte = (0..128).find(|&byte| tally[byte] >= FEWEST_EMPTY && tally[byte] * 4 > others * 3)? as u8;
    (digits(text) >= FEWEST_GIVENS).then_some(if is_separator(byte) { Fault::BadFields } else { Fault::Stray(byte) })
}

/// A word with many empty cells and some letters: a damaged large puzzle, or one in letters, as KSudoku writes them.
#[inline(never)]
pub fn lettered_puzzle(text: &[u8]) -> Option<Fault> {
    let is_puzzle = |word: &&[u8]| {
        let is_letter = |byte: u8| byte.is_ascii_alphabetic() && !is_mark(byte);
        let letter_runs = word.windows(2).filter(|pair| is_letter(pair[0]) && !is_letter(pair[1])).count();
        let is_empty = |&mark: &u8| {
            let runs = word.windows(2).filter(|pair| pair[0] == mark && pair[1] != mark).count();
            // Zeros also pad hexadecimal ids, which are no longer than a hash.
            let is_long = mark != b'0' || word.len() >= CELLS;
            is_long
                && runs >= FEWEST_RUNS
                && occurrences(word, mark) * 3 >= word.len()
                && find(word, &[mark; 2]).is_some()
        };
        word.len() >= SHORTEST_LETTERED && letter_runs >= FEWEST_RUNS && b"._-*0".iter().any(is_empty)
    };
    let word = text.split(|&byte| !is_symbol(byte)).find(is_puzzle)?;
    Some(match (word.len(), digits(word) - occurrences(word, b'0')) {
        (CELLS, 0) => Fault::Unread("a puzzle in letters, as KSudoku writes them"),
        (cells, _) => Fault::OtherSymbols { cells },
    })
}

/// A link with a long code is a puzzle in some site's own packing, not the credit for one.
fn packed_link(text: &[u8]) -> Option<Fault> {
    let link = split_while(&text[find(text, b"://")?..], |byte| byte > b' ').0;
    let is_code = |word: &[u8]| {
        let is_mixed = digits(word) > 0 && count(word, |byte| byte.is_ascii_uppercase()) > 3;
        word.len() >= if is_mixed { MIXED_CODE } else { LONG_CODE }
    };
    let fault = Fault::Malformed("the link is packed in a way that can't be read");
    link.split(|byte| !byte.is_ascii_alphanumeric()).any(is_code).then_some(fault)
}
