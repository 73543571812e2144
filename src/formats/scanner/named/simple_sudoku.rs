//! Simple Sudoku's `.ss` files and clipboard text. The grids are plain, but their frame says that more may follow.
//!
//! After the grid, `I014` enters 4 in cell 01, and `E12008` erases the note 8 from cell 12. Cells count from 0.

use crate::fault::Fault;
use crate::line::Line;
use crate::slot::{CELLS, STANDARD};
use crate::state::saved;
use crate::text::{digits, split_number, trim};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frame {
    #[default]
    Other,
    /// Only rules between the bands, as in older files. Moves may follow.
    Ruled,
    /// Stars at the corners. Moves may follow, or further grids of the same position.
    Starred,
}
saved! { enum Frame { Other, Ruled, Starred } }

pub enum Move {
    /// The digit 0 empties the cell.
    Enter {
        cell: usize,
        digit: u8,
    },
    Erase {
        cell: usize,
        digit: u8,
    },
}

impl Move {
    pub const WITHOUT_GRID: Fault = Fault::Malformed("Simple Sudoku's moves must follow a grid in its frame");
}

pub fn line(text: &[u8]) -> Option<Line<'static>> {
    let (&action, code) = match trim(text, b" \t") {
        b"*-----------*" => return Some(Line::Frame(Frame::Starred)),
        b"-----------" | b"|---+---+---|" => return Some(Line::Frame(Frame::Ruled)),
        text => text.split_first()?,
    };
    if !matches!((action, code.len()), (b'I', 3) | (b'E', 5)) || digits(code) < code.len() {
        return None;
    }
    let (cell, digit) = (usize::from(split_number(&code[..2])?.0), split_number(&code[2..])?.0);
    Some(Line::Move(match (action, digit as u8) {
        _ if cell >= CELLS || usize::from(digit) > STANDARD => {
            Err(Fault::Malformed("a move of Simple Sudoku's needs a cell from 00 to 80 and a digit"))
        }
        (b'I', digit) => Ok(Move::Enter { cell, digit }),
        (_, digit) => Ok(Move::Erase { cell, digit }),
    }))
}
