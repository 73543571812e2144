//! Nine rows as one grid, or as several side by side.

use super::fault::Fault;
use super::row::{BLANK, Row};
use super::slot::{Sheet, Slot};
use super::text::has;

/// The grids in nine rows. Sets `inferred` if that took more than counting cells.
pub fn read(rows: &[&Row], notes_expected: bool, inferred: &mut bool) -> Result<Vec<Sheet>, Fault> {
    let line = rows[0].line;
    if let Some(row) = rows.iter().find(|row| row.stray.is_some() || (row.delimited && row.slots.is_empty())) {
        return Err(bad_row(row));
    }
    let blanks = rows.iter().all(|row| row.marks & !BLANK == 0 && !has(&row.text, b'0'));
    let delimited = rows.iter().any(|row| row.delimited);
    let width = rows.iter().fold(9, |width, row| row.slots.len().max(width));
    let short = rows.iter().filter(|row| row.slots.len() < width).count();

    if short > 0 && blanks && !delimited && rows.iter().all(|row| row.slots.len() <= 9) && short > 2 {
        *inferred = true;
        let cause = "the digits don't line up in nine columns; mark the empty cells with 0 or a dot";
        return by_position(rows).map(|sheet| vec![sheet]).ok_or(Fault::new(line, cause));
    }
    // Editors strip the tabs from the end of every line, or of the last.
    let stripped = rows.iter().all(|row| row.slots.last() != Some(&Slot::EMPTY) || row.text.iter().all(|&b| b <= b' '));
    let last_stripped = short == 1 && rows[8].slots.len() < width && rows[8].slots.last() != Some(&Slot::EMPTY);
    if short > 0 && !(blanks && delimited && (stripped || last_stripped)) {
        let usual = if short > 4 { 9 } else { width };
        return Err(bad_row(rows.iter().find(|row| row.slots.len() != usual).unwrap_or(&rows[0])));
    }
    *inferred |= short > 0 || width > 9 || rows[0].is_ruler();

    let at = |row: usize, column: usize| rows[row].slots.get(column).copied().unwrap_or_default();
    let columns = grid_columns(width, &at).ok_or_else(|| bad_row(rows[0]))?;
    let mut sheets = Vec::new();
    for nine in columns.chunks_exact(9) {
        let sheet: Sheet = std::array::from_fn(|cell| at(cell / 9, nine[cell % 9]));
        if let Some(cell) = sheet.iter().position(|slot| slot.is_notes()) {
            if let Some(row) = rows.iter().find(|row| !row.spaced) {
                return Err(Fault::new(row.line, "a row of notes needs nine cells with space between them"));
            }
            // Among many empty cells, a few with two digits are slips of the hand.
            let notes = sheet.iter().filter(|slot| slot.is_notes()).count();
            if !notes_expected && notes < 4 && sheet.iter().filter(|slot| slot.0 == 0).count() >= 9 {
                return Err(Fault::with(rows[cell / 9].line, "@ holds more than one digit", cell, 0));
            }
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Why `row` is not one.
pub fn bad_row(row: &Row) -> Fault {
    match (row.stray, row.slots.len()) {
        (Some(stray), _) => Fault::stray(row.line, stray),
        (None, 0) if row.delimited => Fault::new(row.line, "a field of the row is neither a digit nor notes"),
        (None, cells) => Fault::with(row.line, "a row has 9 cells and a puzzle 81, not #", cells, 0),
    }
}

/// The columns that hold cells, nine for each grid: not row numbers, margins or the gaps between boxes and grids.
fn grid_columns(width: usize, at: &dyn Fn(usize, usize) -> Slot) -> Option<Vec<usize>> {
    let is_empty = |column: usize| (0..9).all(|row| at(row, column) == Slot::EMPTY);
    let counts_up = |column: usize| (0..2).any(|from| (0..9).all(|row| at(row, column).0 == (1 << row) >> from));
    let (mut start, mut end) = (0, width);
    if width % 9 != 0 && counts_up(0) {
        start += 1;
    }
    if (end - start) % 9 != 0 && counts_up(end - 1) {
        end -= 1;
    }
    if (end - start) % 9 == 0 && (end - start == 9 || !(is_empty(end - 1) && is_empty(end - 2))) {
        return Some((start..end).collect());
    }
    let used: Vec<usize> = (start..end).filter(|&column| !is_empty(column)).collect();
    if !used.is_empty() && used.len() % 9 == 0 {
        return Some(used);
    }
    // With an empty column in the grid itself, its bounds must follow from the others.
    let (first, last) = (*used.first()?, *used.last()?);
    let mut fits = (start..=first).filter(|from| from + 9 > last && from + 9 <= end);
    fits.next().filter(|_| fits.next().is_none()).map(|from| (from..from + 9).collect())
}

/// Reads a grid whose empty cells are spaces: tries every even spacing, and takes the result if all that fit agree.
fn by_position(rows: &[&Row]) -> Option<Sheet> {
    let is_bar = |byte: u8| byte == b'|' || byte == b'!';
    let leftmost = rows.iter().filter_map(|row| row.text.iter().position(u8::is_ascii_digit)).min()?;
    let longest = rows.iter().fold(0, |longest, row| row.text.len().max(longest));
    let mut found = None;
    for layout in 0..4 * 5 * 9 {
        let (pitch, gap, first) = (1 + layout % 4, layout / 4 % 5, layout / 20);
        let offset = |column: usize| column * pitch + column / 3 * gap;
        let Some(start) = leftmost.checked_sub(offset(first)) else { continue };
        // Lines of one length have kept their trailing spaces, so the last column lies within them.
        if start + offset(8) >= longest && rows.iter().all(|row| row.text.len() == longest) {
            continue;
        }
        let mut sheet = [Slot::EMPTY; 81];
        let fits = rows.iter().zip(sheet.chunks_exact_mut(9)).all(|(row, slots)| {
            let mut column = 0;
            row.text.iter().enumerate().all(|(place, &byte)| {
                if column < 9 && place == start + offset(column) {
                    slots[column] = Slot::from_byte(byte);
                    column += 1;
                    byte == b' ' || byte.is_ascii_digit()
                } else {
                    !byte.is_ascii_digit() && (!is_bar(byte) || column % 3 == 0)
                }
            })
        });
        if fits && *found.get_or_insert(sheet) != sheet {
            return None;
        }
    }
    found
}
