//! An HTML table with one element for each cell. It is not read: pages keep cells in too many ways to be sure of them.
//!
//! Unlike the other formats it spans lines, so it watches them go by.

use crate::fault::{Fault, Located};
use crate::sheet::size_for;
use crate::slot::CELLS;
use crate::state::saved;
use crate::text::{has, starts_with};

/// A table with a digit in fewer than one of this many cells is no puzzle.
const CELLS_PER_DIGIT: usize = 5;

#[derive(Default)]
pub struct TableWatch {
    /// Of the first cell, or 0.
    line: u32,
    /// Boxes may be tables of their own.
    depth: usize,
    cells: usize,
    /// Digits that stand alone between tags, or as a value.
    digits: usize,
}
saved!(TableWatch { line, depth, cells, digits });

impl TableWatch {
    /// The fault of a table that ends on this line, if it looks like a grid.
    pub fn watch(&mut self, line: u32, text: &[u8]) -> Option<Located> {
        let mut fault = None;
        for at in 0..if self.line > 0 || has(text, b'<') { text.len() } else { 0 } {
            match &text[at..] {
                [b'>', b'1'..=b'9', b'<', ..] | [b'e', b'=', b'"', b'1'..=b'9', b'"', ..] if self.line > 0 => {
                    self.digits = self.digits.saturating_add(1);
                }
                [b'<', tag @ ..] if starts_with(tag, b"td") => {
                    self.line = if self.line == 0 { line } else { self.line };
                    self.cells = self.cells.saturating_add(1);
                }
                [b'<', tag @ ..] if starts_with(tag, b"table") => self.depth = self.depth.saturating_add(1),
                [b'<', tag @ ..] if starts_with(tag, b"/table") => {
                    self.depth = self.depth.saturating_sub(1);
                    if self.depth == 0 {
                        fault = fault.or(self.finish(0));
                    }
                }
                _ => {}
            }
        }
        fault
    }

    /// Ends the table. It has no fault if it gave an entry, the last of which was at `last_entry`.
    pub fn finish(&mut self, last_entry: u32) -> Option<Located> {
        let Self { line, cells, digits, .. } = std::mem::take(self);
        let is_grid = (cells >= CELLS || size_for(cells).is_some()) && digits * CELLS_PER_DIGIT >= cells.min(CELLS);
        (is_grid && last_entry < line).then_some((line, Fault::Unread("a grid as an HTML table")))
    }
}
