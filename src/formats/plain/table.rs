//! The rows of one grid, or of several side by side. There are as many rows as the grid's size.

use std::rc::Rc;

use super::row::{Kind, Row};
use super::split::Way;
use crate::Error;
use crate::formats::named::sukaku;
use crate::formats::sheet::{CELLS, Find, Role, STANDARD, Sheet, Slot, fault, malformed, place, stray};
use crate::formats::symbol::{BLANK, Symbol, first_misfit, spell};
use crate::formats::text::{digits, trim};
use crate::grid::Rules;

/// An error and the line where it lies.
pub type Located = (u32, Error);

const BAD_FIELD: &str = "a field of the row is neither a digit nor notes";

/// The grids in `rows`. Each is marked as inferred if it took more than counting cells.
pub fn read(rows: &[&Row], role: Role) -> Result<Vec<Find>, Located> {
    /// With spaces for empty cells, this few short rows are rather damaged.
    const MOST_DAMAGED: usize = 2;
    let size = rows.len();
    if let Some(row) = first(rows, &|row| row.stray.is_some()) {
        return Err(bad_row(row, size));
    }
    let is_left_out = first(rows, &Row::has_written_empty).is_none();
    let has_fields = tally(rows, &|row| row.way == Way::Fields) > 0;
    let width = rows.iter().fold(size, |width, row| row.width().max(width));
    // Words may stand in the fields that the other rows leave empty.
    let is_short = |row: &Row| row.width() < width && !(row.is_annotated && row.way == Way::Fields);
    let short = tally(rows, &is_short);
    if short > MOST_DAMAGED
        && is_left_out
        && !has_fields
        && size == STANDARD
        && tally(rows, &|row| digits(&row.text) > size) == 0
    {
        let clause = "the digits don't line up in nine columns; mark the empty cells with 0 or a dot";
        let sheet = aligned(rows).ok_or_else(|| (rows[0].line, malformed(clause)))?;
        return Ok(vec![Find::Grid(Sheet { is_inferred: true, ..sheet })]);
    }
    // Editors strip the tabs from the end of every line, or of the last.
    let is_whole = |row: &Row| row.symbols.last() == Some(&BLANK) && row.kind != Kind::Hollow && !row.is_annotated;
    let is_stripped =
        tally(rows, &is_whole) == 0 || (short == 1 && is_short(rows[size - 1]) && !is_whole(rows[size - 1]));
    let has_remarks = tally(rows, &|row| row.is_annotated && row.width() > size) > 0;
    if short > 0 && !(is_left_out && has_fields && is_stripped) && !has_remarks {
        let usual = if short * 2 > size { size } else { width };
        return Err(bad_row(first(rows, &|row| row.width() != usual).unwrap_or(rows[0]), size));
    }

    let columns = grid_columns(rows, width, is_left_out).ok_or_else(|| bad_row(rows[0], size))?;
    if let Some(row) =
        first(rows, &|row| row.width() <= columns[columns.len() - 1] && (row.is_annotated || !is_left_out))
    {
        return Err((row.line, malformed(BAD_FIELD)));
    }
    let has_doubts = size == STANDARD && tally(rows, &|row| row.kind == Kind::Doubtful) > 0;
    let is_inferred = short > 0 || width > size || rows[0].is_ruler(size) || has_doubts;
    let mut finds = Vec::new();
    for columns in columns.chunks(size) {
        let mut symbols = Vec::with_capacity(size * size);
        rows.iter().for_each(|row| symbols.extend(columns.iter().map(|&column| at(row, column))));
        finds.push(match spell(&symbols, role, &rows[0].text) {
            Find::Fault(error) => return Err((rows[first_misfit(&symbols, role) / size].line, error)),
            Find::Grid(sheet) => {
                check_notes(&sheet, rows, role)?;
                Find::Grid(Sheet { is_inferred, rules: drawn_boxes(rows).map(Rc::new), ..sheet })
            }
            other => other,
        });
    }
    Ok(finds)
}

fn check_notes(sheet: &Sheet, rows: &[&Row], role: Role) -> Result<(), Located> {
    /// Among many empty cells, this few with two digits are slips of the hand, not notes.
    const MOST_SLIPS: usize = 3;
    let size = rows.len();
    let Some(last) = sheet.slots.iter().rposition(|slot| slot.is_notes()) else { return Ok(()) };
    if let Some(row) = first(rows, &|row| row.way == Way::Packed) {
        return Err((row.line, malformed("a row of notes needs space between its cells")));
    }
    if role != Role::Notes
        && sheet.count(Slot::is_notes) <= MOST_SLIPS
        && sheet.count(|slot| slot == Slot::Empty) >= size
    {
        return Err((rows[last / size].line, fault(format_args!("{} holds more than one digit", place(last, size)))));
    }
    if role != Role::Notes && rows[0].text.is_empty() {
        sukaku::check(sheet).map_err(|error| (rows[0].line, error))
    } else {
        Ok(())
    }
}

/// The boxes of a grid of another size, if bars cut every row into the same parts.
fn drawn_boxes(rows: &[&Row]) -> Option<Rules> {
    let size = Some(rows.len()).filter(|&size| size != STANDARD)?;
    // A label may stand outside the frame.
    let stacks = |row: &Row| {
        row.text
            .split(|&byte| byte == b'|')
            .filter(|part| trim(part, b" ").len() > 1 + usize::from(row.width() > size))
            .count()
    };
    let height = stacks(rows[0]);
    let is_even =
        (2..size).contains(&height) && size.is_multiple_of(height) && tally(rows, &|row| stacks(row) == height) == size;
    is_even.then(|| Rules::of_boxes(height, size / height).ok())?
}

fn at(row: &Row, column: usize) -> Symbol {
    row.symbols.get(column).copied().unwrap_or(BLANK)
}

/// How many rows pass `test`.
pub fn tally(rows: &[&Row], test: &dyn Fn(&Row) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}

/// The first row that passes `test`.
pub fn first<'a>(rows: &[&'a Row], test: &dyn Fn(&Row) -> bool) -> Option<&'a Row> {
    rows.iter().copied().find(|row| test(row))
}

/// Leaves only the rows that pass `test`.
pub fn keep(rows: &mut Vec<&Row>, test: &dyn Fn(&Row) -> bool) {
    rows.retain(|row| test(row));
}

/// Why `row` is not one.
pub fn bad_row(row: &Row, size: usize) -> Located {
    let error = match row.stray {
        Some(b' ') => malformed(BAD_FIELD),
        Some(byte) => stray(byte),
        None => fault(format_args!("a row has {size} cells and a puzzle {}, not {}", size * size, row.width())),
    };
    (row.line, error)
}

/// Whether a column has nothing in it, not even a mark.
pub fn is_blank(rows: &[&Row], column: usize) -> bool {
    first(rows, &|row| at(row, column) != BLANK).is_none()
}

/// Whether a column labels the rows, from 0, 1 or A. Letters may leave out the I.
pub fn counts_up(rows: &[&Row], column: usize) -> bool {
    let start = at(rows[0], column);
    let follows = |pair: &[&Row]| match at(pair[1], column).label().wrapping_sub(at(pair[0], column).label()) {
        2 => at(pair[0], column).byte().eq_ignore_ascii_case(&b'h'),
        step => step == 1,
    };
    matches!(start.byte(), b'0' | b'1' | b'A' | b'a') && rows.windows(2).all(follows)
}

/// The columns that hold cells: not labels, margins or the gaps between boxes and grids.
fn grid_columns(rows: &[&Row], width: usize, is_left_out: bool) -> Option<Vec<usize>> {
    let size = rows.len();
    let mut columns: Vec<usize> =
        (0..width).filter(|&column| is_left_out || width == size || !is_blank(rows, column)).collect();
    if !columns.len().is_multiple_of(size) && counts_up(rows, columns[0]) {
        columns.remove(0);
    }
    if !columns.len().is_multiple_of(size) && counts_up(rows, columns[columns.len() - 1]) {
        columns.pop();
    }
    let is_used =
        |&column: &usize| first(rows, &|row| at(row, column) != BLANK && !at(row, column).is_written_empty()).is_some();
    let count = columns.len();
    if count == size || (count > size && count.is_multiple_of(size) && columns[count - 2..].iter().any(is_used)) {
        return Some(columns);
    }
    let used: Vec<usize> = columns.iter().copied().filter(is_used).collect();
    let (first, last) = (*used.first()?, *used.last()?);
    if used.len().is_multiple_of(size) {
        return Some(used);
    }
    // With an empty column in the grid itself, its bounds must follow from the others.
    let from = columns[0].max(last.saturating_sub(size - 1));
    (count > size && from == first.min(columns[count - 1] + 1 - size)).then(|| (from..from + size).collect())
}

/// A standard grid whose empty cells are spaces. It tries every even spacing, and takes the result if all that fit agree.
fn aligned(rows: &[&Row]) -> Option<Sheet> {
    /// The most characters from one cell to the next, and the most that a box's edge adds.
    const MOST: usize = 4;
    let leftmost = rows.iter().filter_map(|row| row.text.iter().position(u8::is_ascii_digit)).min()?;
    let longest = rows.iter().fold(0, |longest, row| row.text.len().max(longest));
    let mut found = None;
    for layout in 0..MOST * (MOST + 1) * STANDARD {
        let (pitch, gap) = (1 + layout % MOST, layout / MOST % (MOST + 1));
        let offset = |column: usize| column * pitch + column / 3 * gap;
        let Some(start) = leftmost.checked_sub(offset(layout / MOST / (MOST + 1))) else { continue };
        // Lines of one length have kept their trailing spaces, so the last column lies within them.
        if start + offset(STANDARD - 1) >= longest && rows.iter().all(|row| row.text.len() == longest) {
            continue;
        }
        let mut slots = [Slot::Empty; CELLS];
        let fits = rows.iter().zip(slots.chunks_exact_mut(STANDARD)).all(|(row, slots)| {
            let mut column = 0;
            row.text.iter().enumerate().all(|(place, &byte)| {
                if column < STANDARD && place == start + offset(column) {
                    slots[column] = Slot::from_byte(byte);
                    column += 1;
                    byte == b' ' || byte.is_ascii_digit()
                } else {
                    !byte.is_ascii_digit() && (!matches!(byte, b'|' | b'!') || column % 3 == 0)
                }
            })
        });
        if fits && *found.get_or_insert(slots) != slots {
            return None;
        }
    }
    Some(Sheet::new(found?.to_vec()))
}
