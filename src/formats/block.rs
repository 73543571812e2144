//! Gathers rows until their block ends, and cuts it into grids.
//!
//! Nine rows are not taken as soon as they have come: if a tenth follows, or the next grid is one short, no row
//! can be trusted to be in its place.

use super::collector::{Collector, Role};
use super::fault::Fault;
use super::row::{BLANK, Kind, Row};
use super::slot::{Slot, repeated_given};
use super::table;
use super::tape::Tape;
use crate::ErrorCode;

/// A block this long is cut as soon as it divides into grids, so that memory stays flat.
const LONG_BLOCK: usize = 45;
/// One that still does not divide at this length is given up.
const MAX_BLOCK: usize = 180;

const WRONG_HEIGHT: &str = "a grid has 9 rows, but the rows from here to line # number #";

#[derive(Default)]
pub struct Block {
    /// The rows since the last blank line.
    rows: Vec<Row>,
    /// Earlier rows that are too few for a grid, such as a band with a blank line under it.
    fragment: Vec<Row>,
}

impl Block {
    pub fn is_open(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn push(&mut self, row: Row, out: &mut Collector) {
        if row.kind == Kind::Rule {
            return;
        }
        self.rows.push(row);
        let length = self.rows.len();
        let is_whole = |rows: &[Row]| tally(&borrowed(&rows[length - 9..]), Kind::Cells) == 9;
        if length >= MAX_BLOCK || (length >= LONG_BLOCK && is_whole(&self.rows) && cut(&tidy(&self.rows)).is_ok()) {
            self.pause(out);
        }
    }

    /// A blank line: the end of a grid, or a gap in one.
    pub fn pause(&mut self, out: &mut Collector) {
        if self.rows.is_empty() {
            return;
        }
        let all = std::mem::take(&mut self.rows);
        let rows = tidy(&all);
        if rows.is_empty() || (self.fragment.is_empty() && rows.len() != 3 && tally(&rows, Kind::Hollow) == rows.len())
        {
            return;
        }
        if self.fragment.len() + rows.len() > 9 {
            self.drop_fragment(out);
        }
        if rows.len() >= 9 {
            return match cut(&rows) {
                Ok(grids) => grids.chunks(9).for_each(|grid| emit(grid, all.len() > 9, out)),
                Err(fault) => out.fail(fault),
            };
        }
        let are_bands = rows.len() == 3 && table::tally(&rows, &|row| row.slots.len() == 27) == 3;
        if are_bands && self.fragment.is_empty() && emit_bands(&rows, out) {
            return;
        }
        for row in rows {
            self.fragment.push(row.clone());
        }
        if self.fragment.len() == 9 {
            emit(&borrowed(&std::mem::take(&mut self.fragment)), true, out);
        }
    }

    /// Something other than a row: no grid goes on past it.
    #[inline(never)]
    pub fn close(&mut self, out: &mut Collector) {
        self.pause(out);
        self.drop_fragment(out);
    }

    fn drop_fragment(&mut self, out: &mut Collector) {
        if self.fragment.is_empty() {
            return;
        }
        let fragment = std::mem::take(&mut self.fragment);
        let rows = borrowed(&fragment);
        if tally(&rows, Kind::Cells) > 0 || tally(&rows, Kind::Doubtful) > 3 {
            out.fail(misfit(&rows));
        }
    }

    pub fn transfer(&mut self, tape: &mut Tape) {
        for rows in [&mut self.rows, &mut self.fragment] {
            tape.list(rows, Row::transfer);
        }
    }
}

#[inline(never)]
fn tally(rows: &[&Row], kind: Kind) -> usize {
    table::tally(rows, &|row| row.kind == kind)
}

#[inline(never)]
fn borrowed(rows: &[Row]) -> Vec<&Row> {
    rows.iter().collect()
}

/// The rows without the headings, rules and spacers that could have been rows.
fn tidy(all: &[Row]) -> Vec<&Row> {
    let mut rows = borrowed(all);
    let sure = tally(&rows, Kind::Cells);
    let marks = all.iter().filter(|row| row.kind == Kind::Cells).fold(0, |marks, row| marks | row.marks);
    // A hollow row is an empty one only if it is written the way that the others write empty cells.
    keep(&mut rows, &|row| row.kind != Kind::Hollow || row.marks & if sure == 0 { BLANK } else { marks } != 0);

    // A doubtful line is a heading, unless it completes a grid or a band, or there are too many for that.
    let completes = !sure.is_multiple_of(9) && (rows.len().is_multiple_of(9) || rows.len() == 3);
    if !completes && tally(&rows, Kind::Doubtful) <= if sure == 0 { 2 } else { 3 + sure / 9 } {
        keep(&mut rows, &|row| row.kind != Kind::Doubtful);
    }

    let (length, sure) = (rows.len(), tally(&rows, Kind::Cells));
    if length > 3 && (length % 3 != 0 || sure > 9) && !sure.is_multiple_of(9) && rows[0].is_ruler() {
        let heading = &rows[0].text;
        keep(&mut rows, &|row| row.text != *heading);
    }

    let sure = tally(&rows, Kind::Cells);
    if sure > 0 && sure.is_multiple_of(9) && (sure == 9 || !rows.len().is_multiple_of(9)) {
        keep(&mut rows, &|row| row.kind != Kind::Hollow);
    }
    rows
}

#[inline(never)]
fn keep(rows: &mut Vec<&Row>, test: &dyn Fn(&Row) -> bool) {
    rows.retain(|row| test(row));
}

/// The rows of each grid in turn. Hollow rows between grids are left out, where only one reading allows it.
fn cut<'a>(all: &[&'a Row]) -> Result<Vec<&'a Row>, Fault> {
    let mut grids = Vec::new();
    let mut rows = all;
    while let Some(first) = rows.iter().position(|row| row.kind != Kind::Hollow) {
        let ends_well = |start: &usize| {
            start + 9 == rows.len() || rows.get(start + 9).is_some_and(|next| next.kind == Kind::Hollow)
        };
        let mut starts = (first.saturating_sub(8)..=first).filter(ends_well);
        let start = match (starts.next(), starts.next()) {
            (Some(start), None) => start,
            (None, _) if first == 0 && rows.len() > 9 => 0,
            (None, _) => return Err(misfit(all)),
            _ => {
                return Err(Fault::new(
                    rows[first].line,
                    "empty rows leave it open where the grid starts; mark them with 0",
                ));
            }
        };
        grids.extend_from_slice(&rows[start..start + 9]);
        rows = &rows[start + 9..];
    }
    Ok(grids)
}

/// Why these rows make no grid.
#[inline(never)]
fn misfit(rows: &[&Row]) -> Fault {
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    match table::first(rows, &|row| row.stray.is_some() || (row.slots.len() != 9 && row.marks != BLANK)) {
        Some(row) if row.stray.is_some() || rows.len() < 6 => table::bad_row(row),
        _ => Fault::with(first.line, WRONG_HEIGHT, last.line as usize, rows.len()),
    }
}

/// Three lines of 27 cells, unless they are the top band of three grids side by side, which would repeat digits.
fn emit_bands(rows: &[&Row], out: &mut Collector) -> bool {
    let mut sheet = [Slot::EMPTY; 81];
    for (band, row) in sheet.chunks_mut(27).zip(rows) {
        band.copy_from_slice(&row.slots);
    }
    let sound = repeated_given(&sheet).is_none();
    if sound {
        out.add(rows[0].line, &sheet);
    }
    sound
}

/// Reads nine rows. Where their bounds or layout were `inferred`, a repeated digit is taken as a sign of a misreading.
#[inline(never)]
fn emit(rows: &[&Row], mut inferred: bool, out: &mut Collector) {
    let line = rows[0].line;
    let notes = out.heading == Role::Notes;
    let sheets = match table::read(rows, notes, &mut inferred) {
        Ok(sheets) => sheets,
        Err(fault) => return out.fail(fault),
    };
    for sheet in &sheets {
        if inferred
            && !notes
            && let Some((first, second)) = repeated_given(sheet)
        {
            let cause = "@ and @ hold the same digit, so a row or a cell may be out of place";
            out.fail_as(ErrorCode::DuplicateValue, Fault::with(line, cause, first, second));
        } else {
            out.add(line, sheet);
        }
    }
}
