//! Nine rows as one grid, or as several side by side.

use super::fault::Fault;
use super::row::{BLANK, Row};
use super::slot::{Sheet, Slot};
use super::text::{digits, has};

/// The grids in nine rows. Sets `inferred` if that took more than counting cells.
#[inline(never)]
pub fn read(rows: &[&Row], notes_expected: bool, inferred: &mut bool) -> Result<Vec<Sheet>, Fault> {
    if let Some(row) = first(rows, &|row| row.stray.is_some() || (row.delimited && row.slots.is_empty())) {
        return Err(bad_row(row));
    }
    let blanks = tally(rows, &|row| row.marks & !BLANK != 0 || has(&row.text, b'0')) == 0;
    let delimited = tally(rows, &|row| row.delimited) > 0;
    let width = rows.iter().fold(9, |width, row| row.slots.len().max(width));
    let short = tally(rows, &|row| row.slots.len() < width);
    *inferred |= short > 0 || width > 9 || rows[0].is_ruler();

    if short > 2 && blanks && !delimited && width == 9 {
        let cause = "the digits don't line up in nine columns; mark the empty cells with 0 or a dot";
        return by_position(rows).map(|sheet| vec![sheet]).ok_or(Fault::new(rows[0].line, cause));
    }
    // Editors strip the tabs from the end of every line, or of the last.
    let is_whole = |row: &Row| row.slots.last() == Some(&Slot::EMPTY) && digits(&row.text) > 0;
    let stripped = tally(rows, &is_whole) == 0 || (short == 1 && rows[8].slots.len() < width && !is_whole(rows[8]));
    if short > 0 && !(blanks && delimited && stripped) {
        let usual = if short > 4 { 9 } else { width };
        return Err(bad_row(first(rows, &|row| row.slots.len() != usual).unwrap_or(rows[0])));
    }

    let columns = grid_columns(rows, width).ok_or(bad_row(rows[0]))?;
    let mut sheets = Vec::new();
    for nine in columns.chunks(9) {
        let mut sheet = [Slot::EMPTY; 81];
        let (mut noted, mut last_noted, mut empty) = (0, 0, 0);
        for (cell, slot) in sheet.iter_mut().enumerate() {
            *slot = at(rows[cell / 9], nine[cell % 9]);
            empty += usize::from(*slot == Slot::EMPTY);
            if slot.is_notes() {
                (noted, last_noted) = (noted + 1, cell);
            }
        }
        if let Some(row) = first(rows, &|row| noted > 0 && !row.spaced) {
            return Err(Fault::new(row.line, "a row of notes needs nine cells with space between them"));
        }
        // Among many empty cells, a few with two digits are slips of the hand.
        if !notes_expected && (1..4).contains(&noted) && empty >= 9 {
            return Err(Fault::with(rows[last_noted / 9].line, "@ holds more than one digit", last_noted, 0));
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

#[inline(never)]
fn at(row: &Row, column: u8) -> Slot {
    row.slots.get(usize::from(column)).copied().unwrap_or_default()
}

/// How many rows pass `test`. It takes no type parameter, so that all callers share one copy.
#[inline(never)]
pub fn tally(rows: &[&Row], test: &dyn Fn(&Row) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}

/// The first row that passes `test`.
#[inline(never)]
pub fn first<'a>(rows: &[&'a Row], test: &dyn Fn(&Row) -> bool) -> Option<&'a Row> {
    rows.iter().copied().find(|row| test(row))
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
#[inline(never)]
fn grid_columns(rows: &[&Row], width: usize) -> Option<Vec<u8>> {
    let is_empty = |column: u8| first(rows, &|row| at(row, column) != Slot::EMPTY).is_none();
    let (mut start, mut end) = (0, width as u8);
    if end % 9 != 0 && counts_up(rows, 0) {
        start += 1;
    }
    if (end - start) % 9 != 0 && counts_up(rows, end - 1) {
        end -= 1;
    }
    let all = end - start == 9 || ((end - start) % 9 == 0 && !(is_empty(end - 1) && is_empty(end - 2)));
    let mut used = Vec::new();
    for column in start..end {
        if all || !is_empty(column) {
            used.push(column);
        }
    }
    let (first, last) = (*used.first()?, *used.last()?);
    if used.len() % 9 == 0 {
        return Some(used);
    }
    // With an empty column in the grid itself, its bounds must follow from the others.
    let from = start.max(last.saturating_sub(8));
    (from == first.min(end - 9)).then(|| (from..from + 9).collect())
}

/// Whether a column numbers the rows, from 0 or from 1.
#[inline(never)]
fn counts_up(rows: &[&Row], column: u8) -> bool {
    let from_zero = u16::from(at(rows[0], column) == Slot::EMPTY);
    rows.iter().zip(0..).all(|(row, index): (_, u16)| at(row, column).0 == (1 << index) >> from_zero)
}

/// Reads a grid whose empty cells are spaces: tries every even spacing, and takes the result if all that fit agree.
#[inline(never)]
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
