//! Sudoku Exchange's short link, `?s=CODE`. Its long link is a plain line.
//!
//! Each character is a number n in base 62, which stands for the digit n mod 10 and then n div 10 empty cells.

use crate::formats::sheet::{CELLS, Find, Sheet, Slot, cell_count};
use crate::formats::text::{base_62, count, find, head, is_alphanumeric, is_cell, split_while, tail};

/// The host's name lies this near before the code.
const LONGEST_PATH: usize = 80;

pub fn read(before: &[u8], rest: &[u8]) -> Option<(usize, Find)> {
    let code = split_while(head(rest.strip_prefix(b"s=")?, CELLS + 1), is_alphanumeric).0;
    if count(code, is_cell) == code.len() || find(tail(before, LONGEST_PATH), b"sudokuexchange").is_none() {
        return None;
    }
    let mut slots = Vec::new();
    for number in code.iter().map(|&byte| base_62(byte)) {
        slots.push(Slot::given(number % 10));
        slots.resize(slots.len() + usize::from(number / 10), Slot::Empty);
    }
    let find = if slots.len() == CELLS { Find::Grid(Sheet::new(slots)) } else { Find::Fault(cell_count(slots.len())) };
    Some(("s=".len() + code.len(), find))
}
