//! Where the grids of a stack start.
//!
//! A row without digits may be an empty row or a spacer, so there can be several ways to cut. They are told apart by
//! what a wrong cut makes: grids that repeat a digit, or that are mostly empty rows.

use super::row::{Kind, LEFT_OUT, Row};
use super::size::size_of;
use super::table::{self, Located, bad_row, first, keep, tally};
use crate::formats::sheet::{Find, Role, SMALLEST, STANDARD, fault, malformed};

/// The most spacers between grids that are tried as a regular pattern.
const MAX_GAP: usize = 3;
/// With no row of cells among them, this many doubtful lines are only headings. Among rows, one more for each grid.
const MOST_HEADINGS: usize = 3;

/// What is known of a stack besides its rows.
#[derive(Clone, Copy)]
pub struct Shape {
    pub size: usize,
    /// Whether these are all its rows. If not, the last few may be part of a grid.
    pub ended: bool,
    /// The spacers between its earlier grids, if they were regular.
    pub gap: Option<usize>,
}

pub struct Cut<'a> {
    /// Those of each grid in turn.
    pub rows: Vec<&'a Row>,
    /// The spacers between the grids, if they are regular.
    pub gap: Option<usize>,
}

/// The size of the grids, and the rows without the headings and rules that could have been rows.
pub fn tidy(all: &[Row], ended: bool) -> (usize, Vec<&Row>) {
    let mut rows: Vec<&Row> = all.iter().collect();
    let (size, width) = size_of(&rows);
    // An empty row is as wide as the others, and written the way that they write empty cells.
    let is_filled = |row: &Row| row.kind == Kind::Cells || (row.kind == Kind::Doubtful && row.width() == width);
    let marks = all.iter().filter(|row| is_filled(row)).fold(0, |marks, row| marks | row.marks);
    let marks = if first(&rows, &is_filled).is_none() { LEFT_OUT } else { marks };
    keep(&mut rows, &|row| match row.kind {
        Kind::Dots => row.width() == width || row.width() == size,
        Kind::Hollow => row.marks & marks != 0 && (row.marks == LEFT_OUT || row.width() == width),
        _ => true,
    });

    // A doubtful line is a heading, unless it completes a grid or a band, or there are too many for that.
    let (doubtful, sure) = (count(&rows, Kind::Doubtful), count(&rows, Kind::Cells) + count(&rows, Kind::Dots));
    let fitting = tally(&rows, &|row| row.kind == Kind::Doubtful && row.width() == width);
    let completes = ended && !sure.is_multiple_of(size) && (rows.len().is_multiple_of(size) || rows.len() == 3);
    if size != STANDARD || fitting > MOST_HEADINGS + sure / size {
        keep(&mut rows, &|row| {
            row.kind != Kind::Doubtful || row.width() == width || doubtful - fitting > MOST_HEADINGS + fitting / size
        });
    } else if !completes && doubtful <= MOST_HEADINGS + sure / size {
        keep(&mut rows, &|row| row.kind != Kind::Doubtful);
    }
    // So is a line with words and a row's worth of digits, if the others come out even without it.
    let annotated = tally(&rows, &|row| row.is_annotated);
    if ended && annotated <= MOST_HEADINGS && (rows.len() - annotated).is_multiple_of(size) {
        keep(&mut rows, &|row| !row.is_annotated);
    }
    (size, rows)
}

/// Whether there is more to these rows than spacers and headings.
pub fn has_substance(rows: &[&Row]) -> bool {
    count(rows, Kind::Cells) > 0 || count(rows, Kind::Doubtful) > MOST_HEADINGS || count(rows, Kind::Dots) >= SMALLEST
}

/// The one way to cut tidy rows into grids.
pub fn cut<'a>(rows: &[&'a Row], shape: Shape) -> Result<Cut<'a>, Located> {
    let cut = choose(rows, shape);
    if rows[0].is_ruler(shape.size) && !cut.as_ref().is_ok_and(|cut| doubts(&cut.rows, shape.size, true) == 0) {
        let mut below = rows.to_vec();
        keep(&mut below, &|row| row.text != rows[0].text);
        if let Ok(cut) = choose(&below, shape) {
            return Ok(cut);
        }
    }
    cut
}

fn choose<'a>(rows: &[&'a Row], shape: Shape) -> Result<Cut<'a>, Located> {
    let Shape { size, ended, gap: known } = shape;
    let Some(start) = rows.iter().position(|row| row.kind != Kind::Hollow) else {
        return Ok(Cut { rows: Vec::new(), gap: None });
    };
    // The plain reading, in which every row counts or the stack goes on as it began, wins a tie.
    let gap = known.unwrap_or(0);
    let plain = periodic(rows, shape, 0, gap).filter(|_| !ended || known.is_some() || rows.len().is_multiple_of(size));
    if count(rows, Kind::Hollow) == 0 {
        return plain.map(|rows| Cut { rows, gap: Some(gap) }).ok_or_else(|| misfit(rows, size));
    }

    let mut best: Option<(usize, Cut)> = None;
    let (mut is_plain, mut is_tied) = (false, false);
    let mut consider = |grids: Option<Vec<&'a Row>>, gap, plain: bool| {
        let Some(grids) = grids else { return };
        let doubts = doubts(&grids, size, grids.len() > size);
        // Only the plain reading and a pattern of spacers are sure enough to survive a mistyped digit.
        if doubts > 0 && grids.len() > size && !plain && (known.is_some() || matches!(gap, None | Some(0))) {
            return;
        }
        match &best {
            Some((least, _)) if doubts > *least => {}
            Some((least, cut)) if doubts == *least => is_tied |= !is_plain && !is_same(&cut.rows, &grids),
            _ => (best, is_plain, is_tied) = (Some((doubts, Cut { rows: grids, gap })), plain, false),
        }
    };
    // In the first rows of a long stack, a regular pattern of spacers is no accident.
    let offsets = if known.is_none() { start.saturating_sub(size - 1)..start + 1 } else { 0..0 };
    for pass in 0..2 {
        if (pass == 0) == ended {
            consider(plain.clone(), Some(gap), true);
        } else {
            for gap in 1..=MAX_GAP {
                offsets.clone().for_each(|offset| consider(periodic(rows, shape, offset, gap), Some(gap), false));
            }
        }
    }
    offsets.for_each(|offset| consider(periodic(rows, shape, offset, 0), Some(0), false));
    consider(parted(rows, shape), None, false);
    consider(without_hollow_rows(rows, shape), None, false);
    match best {
        Some(_) if is_tied && ended => {
            Err((rows[start].line, malformed("empty rows leave it open where the grid starts; mark them with 0")))
        }
        Some((_, cut)) => Ok(cut),
        None => Err(misfit(rows, size)),
    }
}

/// Grids that start at `offset` and have `gap` spacers between them.
fn periodic<'a>(rows: &[&'a Row], Shape { size, ended, .. }: Shape, offset: usize, gap: usize) -> Option<Vec<&'a Row>> {
    let (mut spacers, mut rest) = rows.split_at(offset.min(rows.len()));
    let mut grids = Vec::new();
    while are_hollow(spacers) {
        let Some((grid, after)) = rest.split_at_checked(size) else {
            return (!ended || are_hollow(rest)).then_some(grids);
        };
        if !are_hollow(grid) {
            grids.extend_from_slice(grid);
        }
        (spacers, rest) = after.split_at(gap.min(after.len()));
    }
    None
}

/// Grids that have digits in their first and last rows, and any number of spacers between them.
fn parted<'a>(mut rows: &[&'a Row], Shape { size, ended, .. }: Shape) -> Option<Vec<&'a Row>> {
    let mut grids = Vec::new();
    while let Some(start) = rows.iter().position(|row| row.kind != Kind::Hollow) {
        let Some((grid, after)) = rows[start..].split_at_checked(size) else { return (!ended).then_some(grids) };
        if are_hollow(&grid[size - 1..]) || !are_hollow(&after[..after.len().min(1)]) {
            return None;
        }
        grids.extend_from_slice(grid);
        rows = after;
    }
    Some(grids)
}

/// Grids with no empty row, where the hollow ones part the grids, the bands or all rows, or leave just one grid.
fn without_hollow_rows<'a>(rows: &[&'a Row], Shape { size, ended, .. }: Shape) -> Option<Vec<&'a Row>> {
    let band = (2..size).rfind(|&height| height * height <= size && size.is_multiple_of(height)).unwrap_or(size);
    let (mut grids, mut in_grids, mut in_bands, mut singly) = (Vec::new(), true, true, true);
    for run in rows.split(|row| row.kind == Kind::Hollow) {
        in_grids &= grids.len().is_multiple_of(size);
        in_bands &= grids.len().is_multiple_of(band) && run.len() <= 2 * band;
        singly &= run.len() <= 1;
        grids.extend_from_slice(run);
    }
    let rest = grids.len() % size;
    grids.truncate(grids.len() - rest);
    (!(ended && rest > 0) && (in_grids || in_bands || singly || (ended && grids.len() == size))).then_some(grids)
}

/// How many signs of a wrong cut these grids show.
fn doubts(grids: &[&Row], size: usize, repeats_count: bool) -> usize {
    let doubts_of = |grid: &[&Row]| {
        let repeats = |find: &Find| matches!(find, Find::Grid(sheet) if !sheet.repeats(true).is_empty());
        let repeats = repeats_count && table::read(grid, Role::Notes).is_ok_and(|finds| finds.iter().any(repeats));
        usize::from(repeats) + usize::from(count(grid, Kind::Hollow) * 2 > size)
    };
    let is_doubled = |pair: &&[&Row]| pair[0].line + 1 == pair[1].line && pair[0].text == pair[1].text;
    let doubled = grids
        .windows(2)
        .filter(is_doubled)
        .any(|pair| pair[0].count(|symbol| matches!(symbol.byte(), b'1'..=b'9')) > 0);
    grids.chunks(size).map(doubts_of).sum::<usize>() + usize::from(doubled)
}

/// Why these rows make no grids.
fn misfit(rows: &[&Row], size: usize) -> Located {
    match first(rows, &|row| row.stray.is_some() || (row.width() != size && row.marks != LEFT_OUT)) {
        Some(row) if row.stray.is_some() || rows.len() * 3 < size * 2 => bad_row(row, size),
        _ => {
            let (count, last) = (rows.len(), rows[rows.len() - 1].line as usize);
            (
                rows[0].line,
                fault(format_args!("a grid has {size} rows, but the rows from here to line {last} number {count}")),
            )
        }
    }
}

fn is_same(some: &[&Row], others: &[&Row]) -> bool {
    some.iter().map(|row| row.line).eq(others.iter().map(|row| row.line))
}

pub fn are_hollow(rows: &[&Row]) -> bool {
    count(rows, Kind::Hollow) == rows.len()
}

fn count(rows: &[&Row], kind: Kind) -> usize {
    tally(rows, &|row| row.kind == kind)
}
