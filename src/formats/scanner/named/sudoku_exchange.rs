//! Sudoku Exchange's short link, `?s=CODE`. Its long link is a plain line.
//!
//! Each character is a number n in base 62 (0-9, A-Z, a-z), which stands for the digit n mod 10 and then n div 10 empty
//! cells.

use super::Match;
use crate::fault::Fault;
use crate::sheet::Sheet;
use crate::slot::{CELLS, Slot};
use crate::text::{count, find, first_word, head, is_cell, tail};

/// The host's name lies this near before the code.
const LONGEST_PATH: usize = 80;

pub fn read(before: &[u8], rest: &[u8]) -> Option<Match> {
    let code = first_word(head(rest.strip_prefix(b"s=")?, CELLS + 1));
    if count(code, is_cell) == code.len() || find(tail(before, LONGEST_PATH), b"sudokuexchange").is_none() {
        return None;
    }
    let mut slots = Vec::new();
    for &byte in code {
        let number = match byte {
            ..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            _ => byte - b'a' + 36,
        };
        slots.push(Slot::given(number % 10));
        slots.resize(slots.len() + usize::from(number / 10), Slot::Empty);
    }
    let result = if slots.len() == CELLS { Ok(Sheet::new(slots)) } else { Err(Fault::CellCount(slots.len())) };
    Some(Match { length: "s=".len() + code.len(), result })
}
