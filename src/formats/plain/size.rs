//! The size of the grids that some rows draw.

use super::row::{Kind, LEFT_OUT, MAX_ROW_CELLS, Row};
use super::table::{counts_up, first, is_blank, keep, tally};
use crate::formats::sheet::{LARGEST, SMALLEST, STANDARD};
use crate::formats::symbol::Symbol;

/// The size, and the width that most of the rows have. The size is 9 unless the rows show another.
pub fn size_of(all: &[&Row]) -> (usize, usize) {
    let mut votes = [0_usize; MAX_ROW_CELLS + 1];
    all.iter().filter(|row| row.kind != Kind::Hollow).for_each(|row| votes[row.width()] += 1);
    let widest = (0..votes.len()).fold(0, |best, width| if votes[width] >= votes[best] { width } else { best });
    let width = if votes[widest] == votes[STANDARD] { STANDARD } else { widest };
    let mut rows = all.to_vec();
    keep(&mut rows, &|row| row.width() == width);
    let is_left_out = first(all, &|row| row.kind != Kind::Hollow && row.has_written_empty()).is_none();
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
    let is_high = |row: &Row| row.symbols[1..width - 1].iter().any(|symbol| symbol.is_high());
    // In `0` to `9`, the zero is that digit.
    let has_zero = |row: &Row| row.marks & !LEFT_OUT != 0 && row.symbols.contains(&Symbol::Char(b'0'));
    let is_large = most > STANDARD && (first(&rows, &is_high).is_some() || tally(&rows, &has_zero) > 1);
    let sizes = least..1 + if is_large { most } else { most.min(STANDARD) };
    let size = if sizes.contains(&rows.len()) && (misfits == 0 || !is_left_out) {
        rows.len()
    } else if sizes.is_empty() || sizes.contains(&STANDARD) {
        STANDARD
    } else {
        sizes.rev().find(|&size| rows.len().is_multiple_of(size)).unwrap_or(least)
    };
    (size, width)
}
