//! Formats that are known by how they start, but not read. Most are compressed, and may hold rules of any kind.

use super::Match;
use crate::fault::Fault;
use crate::text::{head, split_while};

/// The start, the least length of the whole word, and what it is.
const STARTS: [(&[u8], usize, &str); 6] = [
    (b"SCv", 40, "a sudoku.coach code"),
    (b"N4Ig", 40, "a compressed f-puzzles or SudokuPad link or code"),
    (b"fpuzzlesN4Ig", 40, "a compressed SudokuPad link or code"),
    (b"sclN4Ig", 40, "a compressed SudokuPad link or code"),
    (b"ctcN4Ig", 40, "a compressed SudokuPad link or code"),
    (b"SAVEFILE:41:Simon", 0, "a saved game of Solo's, not its game ID"),
];

pub fn recognise(_before: &[u8], rest: &[u8]) -> Option<Match> {
    let &(_, shortest, what) = STARTS.iter().find(|(start, ..)| rest.starts_with(start))?;
    let word = |text| split_while(text, |byte| byte > b' ' && !b"\"'<>,".contains(&byte)).0.len();
    (word(head(rest, shortest)) == shortest).then(|| Match { length: word(rest), result: Err(Fault::Unread(what)) })
}
