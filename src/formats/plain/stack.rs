//! Gathers rows until something parts them, and then reads their grids.
//!
//! Nine rows are not taken as soon as they have come: if a tenth follows, or the next grid is one short, no row can be
//! trusted to be in its place. Words always end a stack. A blank line does so under a whole grid, but under a few rows
//! it only parts the bands or rows of one.
//!
//! Once a row is lost, every later grid is made of two puzzles, and about three in four of those repeat a digit. So a
//! grid is given only when the stack has come out even, or many sound grids have followed it.

use super::cut::{self, Shape, are_hollow, has_substance, tidy};
use super::row::{Kind, LEFT_OUT, Row};
use super::split::Way;
use super::table::{self, Located, tally};
use crate::formats::ledger::Ledger;
use crate::formats::sheet::{CELLS, Find, LARGEST, Leftover, Role, STANDARD};
use crate::formats::symbol::{Symbol, spell};
use crate::formats::text::{every, has, quote};
use crate::{Error, ErrorCode};

/// A stack this long is cut before it ends, and the first half of its grids are given.
const LONG_STACK: usize = 100 * STANDARD;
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

#[derive(Default)]
pub struct Stack {
    rows: Vec<Row>,
    alignment: Alignment,
    /// The spacers between the grids that have been given, if they were regular.
    spacers: Option<usize>,
    /// How many gaps have come since the last row or rule.
    gaps: usize,
    /// How many rows have come since the last gap. A rule alone counts as one.
    since_gap: usize,
    /// How many standard rows have come since the last gap or rule.
    unbroken: usize,
    /// How many hollow rows have come since any other.
    hollow: usize,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, line: u32, row: Row, out: &mut Ledger) {
        let is_rule = match row.kind {
            Kind::Doubtful => row.stray.is_none() && row.width() <= LONGEST_NUMBER,
            Kind::Dots | Kind::Hollow => row.marks != LEFT_OUT && row.width() != STANDARD,
            kind => kind == Kind::Rule,
        };
        if is_rule {
            self.divide(out);
        }
        if row.kind == Kind::Rule {
            return;
        }
        self.since_gap = self.since_gap.saturating_add(1);
        self.unbroken = self.unbroken.saturating_add((row.kind != Kind::Hollow && row.width() == STANDARD).into());
        self.hollow = if row.kind == Kind::Hollow { self.hollow + 1 } else { 0 };
        let follows_gap = std::mem::take(&mut self.gaps) > 0;
        if self.alignment != Alignment::Kept {
            return self.hollow = 0;
        }
        self.rows.push(Row { line, follows_gap, ..row });
        // More empty rows than any grid has are a gap. The last few may start the next grid.
        if self.hollow >= 2 * LARGEST {
            let kept = self.rows[self.rows.len().saturating_sub(STANDARD - 1)..].to_vec();
            self.end(self.rows.len(), true, out);
            (self.hollow, self.rows) =
                if self.alignment == Alignment::Kept { (kept.len(), kept) } else { (0, Vec::new()) };
        }
        if self.rows.len() >= LONG_STACK {
            self.part_from_earlier_rows(out);
        }
        if self.rows.len() >= LONG_STACK {
            self.end(self.rows.len(), false, out);
        }
    }

    /// A rule, which is a gap if a whole grid lies above it.
    pub fn divide(&mut self, out: &mut Ledger) {
        if std::mem::take(&mut self.unbroken) >= MORE_THAN_TWO_BANDS {
            self.pause(out);
        }
        (self.since_gap, self.gaps) = (self.since_gap.max(1), self.gaps.min(1));
    }

    /// A blank line: the end of a grid, or a gap in one.
    pub fn pause(&mut self, out: &mut Ledger) {
        let since_gap = std::mem::take(&mut self.since_gap);
        let is_first = self.gaps == 0;
        (self.gaps, self.unbroken) = (if since_gap > 0 { 1 } else { (self.gaps + 1).min(3) }, 0);
        if self.alignment == Alignment::LostUntilGap && !(1..MORE_THAN_TWO_BANDS).contains(&since_gap) {
            self.alignment = Alignment::Kept;
        }
        let is_nearly_whole = |(size, rows): (usize, Vec<&Row>)| rows.len() + 1 >= size || rows.is_empty();
        if !self.is_empty()
            && ((is_first && self.part_from_earlier_rows(out))
                || (self.gaps == 2 && is_nearly_whole(tidy(&self.rows, true))))
        {
            self.end(self.rows.len(), true, out);
        }
    }

    /// Something other than a row: no grid goes on past it.
    pub fn close(&mut self, out: &mut Ledger) {
        if !self.is_empty() {
            self.part_from_earlier_rows(out);
            self.end(self.rows.len(), true, out);
        }
        *self = Self::default();
    }

    /// Whether the rows since the last gap are enough for a grid. If so, what came before them is ended.
    fn part_from_earlier_rows(&mut self, out: &mut Ledger) -> bool {
        let start = self.rows.iter().rposition(|row| row.follows_gap).unwrap_or(0);
        let (size, latest) = tidy(&self.rows[start..], true);
        let is_whole = latest.len() >= size || bands(&latest).is_some();
        if is_whole && start > 0 {
            self.end(start, true, out);
        }
        is_whole
    }

    /// Gives the grids in the first `length` rows. Unless they have `ended`, the later half is held back.
    fn end(&mut self, length: usize, ended: bool, out: &mut Ledger) {
        let (size, rows) = tidy(&self.rows[..length], ended);
        let shape = Shape { size, ended, gap: self.spacers.take() };
        let is_frame = |row: &Row| row.kind == Kind::Hollow && row.marks != LEFT_OUT;
        let written = self.rows[..length].iter().filter(|row| !is_frame(row)).count().max(rows.len());
        let is_alone = written == size && shape.gap.is_none() && !rows.iter().skip(1).any(|row| row.follows_gap);
        match grids(&rows, shape, is_alone, out.heading) {
            Ok((mut finds, gap)) => {
                let held = if ended { 0 } else { finds.len() / 2 };
                let first_held = finds.get(finds.len() - held).map_or(u32::MAX, |&(line, _)| line);
                finds.retain(|&(line, _)| line < first_held);
                let given = self.rows[..length].iter().take_while(|row| row.line < first_held).count();
                self.spacers = gap.filter(|_| held > 0 && !finds.is_empty());
                self.rows.drain(..if finds.is_empty() { length } else { given });
                finds.into_iter().for_each(|(line, find)| out.add(line, find));
            }
            Err(error) => {
                let (line, find) = blame(&rows, size, error);
                let is_stripped = |row: &Row| {
                    row.kind == Kind::Cells && row.marks == LEFT_OUT && row.width() < STANDARD && has(&row.text, b'\t')
                };
                // Rows that have lost their last tabs leave nothing of an empty row but a blank line.
                self.alignment = match (tally(&rows, &is_stripped), ended) {
                    (2.., _) => Alignment::LostUntilWords,
                    (_, false) => Alignment::LostUntilGap,
                    (_, true) => Alignment::Kept,
                };
                self.rows.drain(..if self.alignment == Alignment::Kept { length } else { self.rows.len() });
                out.add(line, find);
            }
        }
    }
}

type Finds = Vec<(u32, Find)>;

/// What tidy rows hold, with the lines where each starts, and the spacers between the grids if they are regular.
fn grids(rows: &[&Row], shape: Shape, is_alone: bool, heading: Role) -> Result<(Finds, Option<usize>), Located> {
    if !has_substance(rows) || are_hollow(rows) {
        return Ok((Vec::new(), None));
    } else if let Some(finds) = bands(rows).or_else(|| small_lines(rows)) {
        return Ok((finds, None));
    }
    let cut = cut::cut(rows, shape)?;
    let role = if cut.rows.len() == shape.size { heading } else { Role::Unnamed };
    let mut finds = Vec::new();
    for grid in cut.rows.chunks(shape.size) {
        match table::read(grid, role) {
            Ok(found) => finds.extend(found.into_iter().map(|find| (grid[0].line, find))),
            Err(error) => finds.push(blame(grid, shape.size, error)),
        }
    }
    // Beside maps, the boxes say nothing.
    let has_boxes = !finds.iter().any(|(_, find)| matches!(find, Find::Leftover(_)));
    let mut suspects = 0;
    for (line, find) in &mut finds {
        let Find::Grid(sheet) = find else { continue };
        sheet.is_inferred = (sheet.is_inferred || !is_alone) && !matches!(role, Role::Notes | Role::Colours);
        suspects += usize::from(sheet.is_inferred && !sheet.repeats(has_boxes).is_empty());
        if suspects > 1 {
            let line = *line as usize;
            let clause = format!(
                "a row seems to be lost or doubled, since by line {line} two grids repeat a digit; the rest of this stack is left out"
            );
            return Err((rows[0].line, Error::new(ErrorCode::DuplicateValue, clause)));
        }
    }
    Ok((finds, cut.gap))
}

/// Rows that make no grid are a damaged puzzle if most are a puzzle's rows. Otherwise they may be part of another.
fn blame(rows: &[&Row], size: usize, (line, error): Located) -> (u32, Find) {
    let is_plain = |row: &Row| {
        let is_whole = row.width() >= size || row.way == Way::Fields && row.marks == LEFT_OUT && has(&row.text, b'\t');
        let twins = row
            .symbols
            .windows(2)
            .filter(|pair| pair[0] == pair[1] && !pair[0].is_written_empty() && pair[0].byte() != b' ');
        is_whole && twins.count() < 2 && (size > STANDARD || row.count(Symbol::is_high) == 0)
    };
    if rows.len() < 3 || tally(rows, &is_plain) * 2 >= rows.len() {
        return (line, Find::Fault(error));
    }
    let why = format!("{} and the rows under it can't be accounted for: {}", quote(&rows[0].text), error.message());
    (line, Find::Leftover(Leftover { why, jigsaw: None }))
}

/// Three lines of 27 cells, unless they are the top band of three grids side by side, which would repeat digits.
fn bands(rows: &[&Row]) -> Option<Finds> {
    let is_band = |row: &Row| row.width() == CELLS / 3 && !row.is_annotated;
    let mut symbols = (rows.len() == 3 && tally(rows, &is_band) == 3).then(Vec::new)?;
    rows.iter().for_each(|row| symbols.extend_from_slice(&row.symbols));
    let find = spell(&symbols, Role::Unnamed, &rows[0].text);
    matches!(&find, Find::Grid(sheet) if sheet.repeats(true).is_empty()).then(|| vec![(rows[0].line, find)])
}

/// 4×4 puzzles, one to a line. No grid of size 16 has only the digits 1 to 4.
fn small_lines(rows: &[&Row]) -> Option<Finds> {
    let puzzle = |row: &&Row| {
        let find = (row.width() == LARGEST).then(|| spell(&row.symbols, Role::Unnamed, &row.text))?;
        matches!(&find, Find::Grid(sheet) if sheet.is_evident()).then_some((row.line, find))
    };
    every(rows.iter().map(puzzle))
}
