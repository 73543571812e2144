//! Simple Sudoku's `.ss` files and clipboard text. The grids are plain, but their frame says that more may follow.
//!
//! After the grid, `I014` enters 4 in cell 01, and `E12008` erases the note 8 from cell 12. Cells count from 0.

use crate::Error;
use crate::formats::sheet::{CELLS, STANDARD, malformed};
use crate::formats::text::{digits, split_number, trim};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frame {
    #[default]
    Other,
    /// Only rules between the bands, as in older files. Moves may follow.
    Ruled,
    /// Stars at the corners. Moves may follow, or further grids of the same position.
    Starred,
}

/// Entering the digit 0 empties the cell.
pub enum Move {
    Enter { cell: usize, digit: u8 },
    Erase { cell: usize, digit: u8 },
}

pub fn frame(line: &[u8]) -> Option<Frame> {
    match trim(line, b" \t") {
        b"*-----------*" => Some(Frame::Starred),
        b"-----------" | b"|---+---+---|" => Some(Frame::Ruled),
        _ => None,
    }
}

pub fn action(line: &[u8]) -> Option<Result<Move, Error>> {
    let (&action, code) = trim(line, b" \t").split_first()?;
    if !matches!((action, code.len()), (b'I', 3) | (b'E', 5)) || digits(code) < code.len() {
        return None;
    }
    let (cell, digit) = (split_number(&code[..2])?.0, split_number(&code[2..])?.0);
    Some(match (action, digit as u8) {
        _ if cell >= CELLS || digit > STANDARD => {
            Err(malformed("a move of Simple Sudoku's needs a cell from 00 to 80 and a digit"))
        }
        (b'I', digit) => Ok(Move::Enter { cell, digit }),
        (_, digit) => Ok(Move::Erase { cell, digit }),
    })
}
