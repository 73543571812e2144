//! The size of the grids that some rows draw.

use super::row::{Kind, LEFT_OUT, MAX_ROW_CELLS, Row};
use super::table::{counts_up, is_blank, tally};
use crate::formats::sheet::{LARGEST, SMALLEST, STANDARD};
use crate::formats::symbol::Symbol;

/// The size, and the width that most of the rows have. The size is 9 unless the rows show another.
pub fn size_of(all: &[&Row]) -> (usize, usize) {
    let mut votes = [0_usize; MAX_ROW_CELLS + 1];
    all.iter().filter(|row| row.kind != Kind::Hollow).for_each(|row| votes[row.width()] += 1);
    let width = (0..=MAX_ROW_CELLS).max_by_key(|&width| (votes[width], width == STANDARD)).unwrap_or(STANDARD);
    let rows: Vec<&Row> = all.iter().copied().filter(|row| row.width() == width).collect();
    let is_left_out = tally(all, &|row| row.kind != Kind::Hollow && row.count(Symbol::is_written_empty) > 0) == 0;
    // Where empty cells are left out, the rows of a standard grid have any widths.
    let misfits =
        tally(all, &|row| row.kind == Kind::Cells && row.width() != width && (row.marks == LEFT_OUT || !is_left_out));
    if votes[width] < SMALLEST - 1 || width < SMALLEST || misfits > if is_left_out { 1 } else { rows.len() / 2 } {
        return (STANDARD, width);
    }

    let blank = (0..width).take_while(|&column| is_blank(&rows, column)).count()
        + (0..width).rev().take_while(|&column| is_blank(&rows, column)).count();
    let top = &rows[..rows.len().min(SMALLEST)];
    let labels = usize::from(counts_up(top, 0)) + usize::from(counts_up(top, width - 1));
    let least = width.saturating_sub(blank + labels).max(SMALLEST);
    let most = if is_left_out { width } else { width.saturating_sub(blank) }.min(LARGEST);
    // A large grid must show a digit above 9, since margins and labels also widen a standard one.
    let is_large = rows.iter().any(|row| row.symbols[1..width - 1].iter().any(|symbol| symbol.is_high()));
    // In `0` to `9`, the zero is that digit.
    let is_large =
        is_large || (tally(&rows, &|row| row.marks & !LEFT_OUT != 0 && row.symbols.contains(&Symbol::Char(b'0'))) > 1);
    let sizes = || (least..=most).rev().filter(|&size| size <= STANDARD || is_large);
    let size = sizes().find(|&size| size == rows.len() && (misfits == 0 || !is_left_out));
    let size =
        size.or(sizes().find(|&size| size == STANDARD)).or(sizes().find(|&size| rows.len().is_multiple_of(size)));
    (size.or(sizes().next_back()).unwrap_or(STANDARD), width)
}
