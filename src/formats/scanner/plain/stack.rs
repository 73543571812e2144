//! Gathers rows until something parts them, and hands their grids to the window.
//!
//! Nine rows are not taken as soon as they have come: if a tenth follows, or the next grid is one short, no row can be
//! trusted to be in its place. Words always end a stack. A blank line does so under a whole grid, but under a few rows
//! it only parts the bands or rows of one.

use super::cut::{self, Shape, are_hollow, has_substance, tidy};
use super::other_size::{of_run, size_of};
use super::row::{BLANK, Kind, Row};
use super::table::tally;
use super::window::Window;
use crate::collector::Collector;
use crate::fault::Located;
use crate::sheet::Sheet;
use crate::slot::{CELLS, LARGEST, STANDARD};
use crate::state::saved;
use crate::text::trim;

/// A stack this long is cut before it ends, and half of its grids are moved to the window.
const LONG_STACK: usize = 6 * STANDARD;
/// A rule or a short number under this many unbroken rows lies between grids, not bands.
const MORE_THAN_TWO_BANDS: usize = 7;
/// A number of more digits may be a damaged row.
const LONGEST_NUMBER: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Alignment {
    #[default]
    Kept,
    /// Rows are skipped up to a blank line or a rule between grids.
    LostUntilGap,
    /// Rows are skipped up to words, since in this stack a blank line may be an empty row.
    LostUntilWords,
}
saved! { enum Alignment { Kept, LostUntilGap, LostUntilWords } }

#[derive(Default)]
pub struct Stack {
    /// Those that are not yet in the window.
    rows: Vec<Row>,
    window: Window,
    alignment: Alignment,
    /// The spacers between the grids so far, if they are regular.
    gap: Option<usize>,
    /// The line of the last gap, and how many rows have come since. A rule alone counts as one.
    gap_line: u32,
    since_gap: usize,
    /// How many standard rows have come since the last gap or rule.
    unbroken: usize,
}
saved!(Stack { rows, window, alignment, gap, gap_line, since_gap, unbroken });

impl Stack {
    pub fn push(&mut self, line: u32, row: Row, out: &mut Collector) {
        let is_number =
            row.kind == Kind::Doubtful && row.stray.is_none() && (1..=LONGEST_NUMBER).contains(&row.slots.len());
        if row.kind == Kind::Rule || is_number {
            self.divide(line, out);
        }
        // In a grid of another size, what looks like a rule may be an empty row.
        if row.kind == Kind::Rule && row.other_size == 0 {
            return;
        }
        self.since_gap = self.since_gap.saturating_add(1);
        self.unbroken = self.unbroken.saturating_add((row.kind == Kind::Cells && row.slots.len() == STANDARD).into());
        if self.alignment == Alignment::Kept {
            self.rows.push(Row { line, ..row });
            if self.rows.len() >= LONG_STACK {
                self.shorten(out);
            }
        }
    }

    /// A rule, which is a gap if a whole grid lies above it.
    pub fn divide(&mut self, line: u32, out: &mut Collector) {
        if std::mem::take(&mut self.unbroken) >= MORE_THAN_TWO_BANDS {
            self.pause(line, out);
        }
        self.since_gap = self.since_gap.max(1);
    }

    /// A blank line: the end of a grid, or a gap in one.
    #[inline(never)]
    pub fn pause(&mut self, line: u32, out: &mut Collector) {
        let since_gap = std::mem::take(&mut self.since_gap);
        if self.alignment == Alignment::Kept {
            self.weigh_gap(since_gap == 0, out);
        } else if self.alignment == Alignment::LostUntilGap && !(1..MORE_THAN_TWO_BANDS).contains(&since_gap) {
            self.alignment = Alignment::Kept;
        }
        (self.gap_line, self.unbroken) = (line, 0);
    }

    /// Something other than a row: no grid goes on past it.
    #[inline(never)]
    pub fn close(&mut self, out: &mut Collector) {
        if !self.rows.is_empty() || !self.window.is_empty() {
            self.part_from_earlier_rows(out);
            self.end(self.rows.len(), out);
        }
        (self.alignment, self.since_gap, self.unbroken) = (Alignment::Kept, 0, 0);
    }

    fn weigh_gap(&mut self, is_second: bool, out: &mut Collector) {
        if self.rows.is_empty() && self.window.is_empty() {
            return;
        }
        if self.part_from_earlier_rows(out) {
            return self.end(self.rows.len(), out);
        }
        let (size, total, latest) = measure(&self.rows, self.gap_line);
        let earlier = total - latest;
        if (is_second && (total + 1 >= size || total == 0)) || bands(&self.rows).is_some() {
            self.end(self.rows.len(), out);
        } else if latest > 1 && total.is_multiple_of(size) {
            // A whole band may have been lost, so the grid stays in the window.
            let rows = std::mem::take(&mut self.rows);
            if let Err(fault) = self.cut(&rows, true, out) {
                self.lose(&rows, fault, out);
            }
        } else if latest > 1 && (earlier + 1 == size || total == size + 1) {
            // The bands show which grid has a row too few or too many.
            self.window.release(0, out);
            self.end(if earlier + 1 == size { self.start_of_latest() } else { self.rows.len() }, out);
        }
    }

    fn start_of_latest(&self) -> usize {
        self.rows.iter().position(|row| row.line >= self.gap_line).unwrap_or(self.rows.len())
    }

    /// Whether the rows since the last gap are enough for a grid. If so, what came before them is ended.
    #[inline(never)]
    fn part_from_earlier_rows(&mut self, out: &mut Collector) -> bool {
        let start = self.start_of_latest();
        let (size, latest, _) = measure(&self.rows[start..], 0);
        // A long stack's first grids are in the window already.
        let is_new = start > 0 || self.window.ends_before(self.gap_line);
        if latest >= size && is_new {
            self.end(start, out);
        }
        latest >= size
    }

    /// Ends the stack of the first `length` rows.
    #[inline(never)]
    fn end(&mut self, length: usize, out: &mut Collector) {
        let later = self.rows.split_off(length.min(self.rows.len()));
        let rows = std::mem::replace(&mut self.rows, later);
        match self.cut(&rows, true, out) {
            Ok(_) => self.window.release(0, out),
            Err(fault) if may_hide_empty_rows(&rows) => self.lose(&rows, fault, out),
            Err(fault) => out.fail(self.window.discard(fault)),
        }
        self.gap = None;
    }

    /// Moves the first grids of a long stack to the window.
    fn shorten(&mut self, out: &mut Collector) {
        self.part_from_earlier_rows(out);
        let mut rows = std::mem::take(&mut self.rows);
        // More empty rows than any grid has are a gap. The last few may start the next grid.
        let recent: Vec<&Row> = rows.iter().skip(rows.len().saturating_sub(LARGEST)).collect();
        if !has_substance(&recent) && rows.len() >= LARGEST {
            let kept = rows[rows.len() - STANDARD + 1..].to_vec();
            self.rows = rows;
            self.end(self.rows.len(), out);
            if self.alignment == Alignment::Kept {
                self.rows = kept;
            }
            return;
        }
        match self.cut(&rows, false, out) {
            Ok(last_line) if last_line > 0 || rows.len() < 2 * LONG_STACK => {
                rows.retain(|row| row.line > last_line);
                self.rows = rows;
            }
            Ok(_) => {
                self.rows = rows;
                self.end(self.rows.len(), out);
            }
            Err(fault) => self.lose(&rows, fault, out),
        }
    }

    fn lose(&mut self, rows: &[Row], fault: Located, out: &mut Collector) {
        out.fail(self.window.discard(fault));
        self.alignment = if may_hide_empty_rows(rows) { Alignment::LostUntilWords } else { Alignment::LostUntilGap };
        (self.rows, self.gap) = (Vec::new(), None);
    }

    /// Moves the grids in `all` to the window, or half of them if more rows will come. Gives the last line it took.
    #[inline(never)]
    fn cut(&mut self, all: &[Row], ended: bool, out: &mut Collector) -> Result<u32, Located> {
        if let Some(sheets) = bands(all).map(|sheet| vec![sheet]).or_else(|| small_lines(all)) {
            self.window.release(0, out);
            let first_rows = all.iter().filter(|row| row.kind == Kind::Cells);
            first_rows.zip(sheets).for_each(|(row, sheet)| out.add(row.line, sheet));
            return Ok(all.last().map_or(0, |row| row.line));
        }
        let size = size_of(all);
        let (shape, all) = (Shape { size, ended, gap: self.gap }, in_size(all, size));
        let rows = tidy(&all, shape);
        if !has_substance(&rows) || are_hollow(&rows) {
            return Ok(0);
        }
        let cut = cut::cut(&rows, shape)?;
        let grids = cut.rows.len() / size;
        let is_alone =
            ended && self.window.is_empty() && all.iter().filter(|row| row.kind != Kind::Rule).count() == size;
        let inferred = !is_alone || (all[0].line < self.gap_line && self.gap_line < all[all.len() - 1].line);
        let mut last_line = 0;
        for grid in cut.rows.chunks(size).take(if ended { grids } else { grids.div_ceil(2) }) {
            self.window.hold(grid, inferred, out)?;
            last_line = grid[size - 1].line;
        }
        self.gap = cut.gap.filter(|_| !ended && last_line > 0);
        Ok(last_line)
    }
}

/// The size of the grids, how many of `all` are their rows, and how many of those lie at `line` or later.
#[inline(never)]
fn measure(all: &[Row], line: u32) -> (usize, usize, usize) {
    let size = size_of(all);
    let all = in_size(all, size);
    let rows = tidy(&all, Shape { size, ended: true, gap: None });
    (size, rows.len(), tally(&rows, &|row| row.line >= line))
}

#[inline(never)]
fn in_size(rows: &[Row], size: usize) -> std::borrow::Cow<'_, [Row]> {
    if size == STANDARD { rows.into() } else { rows.iter().map(|row| row.in_size(size)).collect() }
}

/// Three lines of 27 cells, unless they are the top band of three grids side by side, which would repeat digits.
#[inline(never)]
fn bands(all: &[Row]) -> Option<Sheet> {
    let mut sheet = Sheet::default();
    for row in all.iter().filter(|row| row.kind == Kind::Cells && !row.annotated) {
        sheet.slots.extend_from_slice(Some(&row.slots).filter(|slots| slots.len() == CELLS / 3)?);
    }
    (sheet.slots.len() == CELLS && sheet.repeated_given().is_none()).then_some(sheet)
}

/// 4×4 puzzles, one to a line. No grid of size 16 has only the digits 1 to 4.
#[inline(never)]
fn small_lines(all: &[Row]) -> Option<Vec<Sheet>> {
    let rows = all.iter().filter(|row| row.kind == Kind::Cells || row.other_size != 0);
    let sheets: Vec<Sheet> =
        rows.map(|row| of_run(trim(&row.text, b" \t")).filter(Sheet::is_evident)).collect::<Option<_>>()?;
    (!sheets.is_empty()).then_some(sheets)
}

/// Whether the rows have lost the tabs or spaces at their ends, which leaves nothing of an empty row.
fn may_hide_empty_rows(rows: &[Row]) -> bool {
    let is_stripped = |row: &&Row| row.kind == Kind::Cells && row.marks == BLANK && row.slots.len() < STANDARD;
    rows.iter().filter(is_stripped).filter(|row| row.text.contains(&b'\t')).count() > 1
}
