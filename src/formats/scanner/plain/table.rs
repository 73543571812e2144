//! The rows of one grid, or of several side by side. There are as many rows as the grid's size.

use super::aligned;
use super::row::{BLANK, Kind, Row};
use crate::fault::{Fault, Located};
use crate::named::sukaku;
use crate::sheet::{Place, Sheet, Topic};
use crate::slot::{Alphabet, STANDARD, Slot};
use crate::text::{digits, has, trim};

/// Among many empty cells, this few with two digits are slips of the hand, not notes.
const MOST_SLIPS: usize = 3;
/// With spaces for empty cells, this few short rows are rather damaged.
const MOST_DAMAGED: usize = 2;

/// The grids in `rows`. Sets `inferred` if that took more than counting cells.
#[inline(never)]
pub fn read(rows: &[&Row], notes_expected: bool, inferred: &mut bool) -> Result<Vec<Sheet>, Located> {
    let size = rows.len();
    if let Some(row) = first(rows, &|row| row.stray.is_some() || (row.delimited && row.slots.is_empty())) {
        return Err(bad_row(row, size));
    }
    let blanks = tally(rows, &|row| row.marks & !BLANK != 0 || has(&row.text, b'0')) == 0;
    let delimited = tally(rows, &|row| row.delimited) > 0;
    let width = rows.iter().fold(size, |width, row| row.slots.len().max(width));
    // Words may stand in the fields that the other rows leave empty.
    let is_short = |row: &Row| row.slots.len() < width && !(row.annotated && row.delimited);
    let short = tally(rows, &is_short);
    *inferred |=
        short > 0 || width > size || rows[0].is_ruler(size) || tally(rows, &|row| row.kind == Kind::Doubtful) > 0;

    if short > MOST_DAMAGED && blanks && !delimited && (size, width) == (STANDARD, STANDARD) {
        return aligned::read(rows).map(|sheet| vec![sheet]).ok_or((rows[0].line, Fault::Unaligned));
    }
    // Editors strip the tabs from the end of every line, or of the last.
    let is_whole = |row: &Row| row.slots.last() == Some(&Slot::Empty) && digits(&row.text) > 0 && !row.annotated;
    let last = rows[size - 1];
    let stripped = tally(rows, &is_whole) == 0 || (short == 1 && is_short(last) && !is_whole(last));
    if short > 0
        && !(blanks && delimited && stripped)
        && tally(rows, &|row| row.annotated && row.slots.len() > size) == 0
    {
        let usual = if short * 2 > size { size } else { width };
        return Err(bad_row(first(rows, &|row| row.slots.len() != usual).unwrap_or(rows[0]), size));
    }

    let columns = grid_columns(rows, width).ok_or(bad_row(rows[0], size))?;
    let ends_early = |row: &Row| row.slots.len() <= columns[columns.len() - 1] && (row.annotated || !blanks);
    if let Some(row) = first(rows, &ends_early) {
        return Err((row.line, Fault::BadField));
    }
    let in_numbers = |row: &Row| Alphabet::used_in(&row.text, size).numbers;
    let has_letters = size > STANDARD && tally(rows, &in_numbers) < size;
    let mut sheets = Vec::new();
    for columns in columns.chunks(size) {
        let mut sheet = Sheet::default();
        for row in rows {
            // A row of a lettered grid may happen to have no letter.
            let mend = if has_letters && in_numbers(row) { Slot::as_two_notes } else { std::convert::identity };
            sheet.slots.extend(columns.iter().map(|&column| mend(at(row, column))));
        }
        check_notes(&sheet, rows, notes_expected)?;
        if size != STANDARD {
            state_shape(&mut sheet, rows);
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn check_notes(sheet: &Sheet, rows: &[&Row], notes_expected: bool) -> Result<(), Located> {
    let size = rows.len();
    let Some(last) = sheet.slots.iter().rposition(|slot| slot.is_notes()) else { return Ok(()) };
    if let Some(row) = first(rows, &|row| !row.spaced) {
        return Err((row.line, Fault::CrowdedNotes));
    }
    if notes_expected {
        return Ok(());
    }
    if sheet.count(Slot::is_notes) <= MOST_SLIPS && sheet.count(|slot| slot == Slot::Empty) >= size {
        return Err((rows[last / size].line, Fault::SeveralDigits(Place::of(last, size))));
    }
    if rows[0].text.is_empty() { sukaku::check(sheet).map_err(|fault| (rows[0].line, fault)) } else { Ok(()) }
}

/// States the size, which the drawing shows, and the boxes if bars cut every row into the same parts.
#[inline(never)]
fn state_shape(sheet: &mut Sheet, rows: &[&Row]) {
    let size = rows.len();
    let stacks = |row: &Row| trim(&row.text, b" |").split(|&byte| byte == b'|').count();
    let height = stacks(rows[0]);
    sheet.state(Topic::Size, &[size as u16]);
    if (2..size).contains(&height) && size.is_multiple_of(height) && tally(rows, &|row| stacks(row) == height) == size {
        sheet.state(Topic::Box, &[height as u16, (size / height) as u16]);
    }
}

#[inline(never)]
fn at(row: &Row, column: usize) -> Slot {
    row.slots.get(column).copied().unwrap_or_default()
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
#[inline(never)]
pub fn bad_row(row: &Row, size: usize) -> Located {
    let fault = match (row.stray, row.slots.len()) {
        (Some(stray), _) => Fault::Stray(stray),
        (None, 0) if row.delimited => Fault::BadField,
        (None, cells) => Fault::RowWidth { size, cells },
    };
    (row.line, fault)
}

/// The columns that hold cells: not row numbers, margins or the gaps between boxes and grids.
#[inline(never)]
fn grid_columns(rows: &[&Row], width: usize) -> Option<Vec<usize>> {
    let size = rows.len();
    let is_empty = |column| first(rows, &|row| at(row, column) != Slot::Empty).is_none();
    let (mut start, mut end) = (0, width);
    if end % size != 0 && counts_up(rows, 0) {
        start += 1;
    }
    if (end - start) % size != 0 && counts_up(rows, end - 1) {
        end -= 1;
    }
    let all = end - start == size || ((end - start) % size == 0 && !(is_empty(end - 1) && is_empty(end - 2)));
    let mut used = Vec::new();
    for column in start..end {
        if all || !is_empty(column) {
            used.push(column);
        }
    }
    let (first, last) = (*used.first()?, *used.last()?);
    if used.len() % size == 0 {
        return Some(used);
    }
    // With an empty column in the grid itself, its bounds must follow from the others.
    let from = start.max(last.saturating_sub(size - 1));
    (from == first.min(end - size)).then(|| (from..from + size).collect())
}

/// Whether a column numbers the rows, from 0 or from 1.
#[inline(never)]
fn counts_up(rows: &[&Row], column: usize) -> bool {
    let start = at(rows[0], column).value().min(1);
    rows.iter().zip(start..).all(|(row, number)| at(row, column) == Slot::given(number))
}
