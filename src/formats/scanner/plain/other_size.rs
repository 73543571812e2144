//! When a line or a drawn grid is evidently not 9×9.

use super::fields::{Fields, each_word};
use super::row::{DOT, Kind, MAX_ROW_LENGTH, Row};
use crate::named::Match;
use crate::sheet::{Sheet, size_for};
use crate::slot::{Alphabet, CELLS, LARGEST, SMALLEST, STANDARD};
use crate::text::{MARKS, digits, has, has_run, head, is_mark, split_while, trim};

/// It takes this many rows of a width, and most of all the rows, to show a size.
const FEWEST_VOTES: usize = 3;
const ANY: Alphabet = Alphabet::of(LARGEST);

pub fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || is_mark(byte)
}

/// A puzzle as one run of characters, among any other words.
pub fn in_one_run(before: &[u8], rest: &[u8]) -> Option<Match> {
    if before.last().is_some_and(|&byte| is_symbol(byte)) {
        return None;
    }
    let run = split_while(head(rest, LARGEST * LARGEST + 1), is_symbol).0;
    let sheet = of_run(run).filter(Sheet::is_evident)?;
    // Sixteen different symbols alone on a line may be a row of a 16×16 grid. The stack decides that.
    let may_be_row = run.len() == LARGEST
        && sheet.digits().count_ones() as usize == sheet.count(|slot| slot.is_given())
        && before.len() + rest.len() <= MAX_ROW_LENGTH
        && trim(before, b" \t").is_empty()
        && trim(rest, b" \t") == run;
    (!may_be_row).then_some(Match { length: run.len(), result: Ok(sheet) })
}

/// `run` as a grid of another size, if it has the cells for one.
#[inline(never)]
pub fn of_run(run: &[u8]) -> Option<Sheet> {
    size_for(run.len()).filter(|&size| size != STANDARD)?;
    // Beside a mark for empty cells, 0 would be a digit.
    let is_hexadecimal = has(run, b'0') && MARKS.iter().any(|&mark| has(run, mark));
    Some(Sheet::new(ANY.cells(run))).filter(|sheet| sheet.slots.len() == run.len() && sheet.fits() && !is_hexadecimal)
}

/// A puzzle as a whole line of separate cells or of separate rows. A 4×4 would be just like a row of a 16×16.
pub fn in_groups(text: &[u8]) -> Option<Sheet> {
    const FEWEST_CELLS: usize = 36;
    if !(FEWEST_CELLS..=2 * MAX_ROW_LENGTH).contains(&text.len()) || has_run(text, LARGEST) {
        return None;
    }
    let alphabet = Alphabet::used_in(text, LARGEST);
    let is_grid = |sheet: &Sheet| sheet.slots.len() >= FEWEST_CELLS && sheet.slots.len() != CELLS && sheet.is_evident();
    let (mut words, mut run, mut lengths) = (0, Vec::new(), (usize::MAX, 0));
    each_word(text, &mut |word| {
        for word in word.split(|&byte| byte == b'/') {
            (words, lengths) = (words + 1, (lengths.0.min(word.len()), lengths.1.max(word.len())));
            run.extend_from_slice(word);
        }
    });
    if lengths == (words, words) {
        return of_run(&run).filter(is_grid);
    }
    if text.len() - run.len() < FEWEST_CELLS - 1 {
        return None;
    }
    let sheet = |fields: Fields| fields.sound.then(|| Sheet::new(fields.slots)).filter(is_grid);
    sheet(Fields::of(text, alphabet)).or_else(|| sheet(Fields::words(text, alphabet)))
}

/// `row`, marked with the other size in which `text` is a whole row. Such a line is kept even if it is no standard row.
pub fn with_guess(row: Option<Row>, text: &[u8], is_suspect: bool) -> Option<Row> {
    let Some(other) = guess(row.as_ref(), text) else { return row };
    let (other_size, above_nine) =
        (other.slots.len() as u8, other.slots.iter().any(|slot| slot.bits() >> STANDARD != 0));
    let kind = if is_suspect { Kind::Cells } else { Kind::Doubtful };
    Some(Row { other_size, above_nine, ..row.unwrap_or(Row { kind, ..other }) })
}

fn guess(row: Option<&Row>, text: &[u8]) -> Option<Row> {
    // Nine characters among separators may be a row of a small grid.
    let is_plain = row.is_some_and(|row| row.is_plain() && (row.spaced || text.len() == STANDARD));
    if is_plain || text.len() > MAX_ROW_LENGTH {
        return None;
    }
    let has_cells = digits(text) > 0 || MARKS[..3].iter().any(|&mark| has(text, mark));
    if row.is_none() && !has_cells {
        return None;
    }
    let mut words = 0;
    each_word(text, &mut |_| words += 1);
    let fields = Fields::of(text, Alphabet::of(SMALLEST)).slots.len();
    [fields, words, ANY.cells(text).len(), row.map_or(0, |row| row.slots.len())].into_iter().find_map(|size| {
        let is_whole = |row: &Row| row.slots.len() == size && row.stray.is_none() && row.kind != Kind::Rule;
        let is_other = (SMALLEST..=LARGEST).contains(&size) && size != STANDARD;
        is_other.then(|| Row::read(size, text))?.filter(is_whole)
    })
}

/// The size of the grids that `rows` draw. A large one must show a digit above 9, since margins and labels also widen
/// a standard grid.
#[inline(never)]
pub fn size_of(rows: &[Row]) -> usize {
    let (mut votes, mut above_nine, mut voters) = ([0; LARGEST + 1], [false; LARGEST + 1], 0);
    // Without digits, only dots are sure to be a row.
    let has_vote =
        |row: &&Row| !matches!(row.kind, Kind::Rule | Kind::Hollow) || (row.other_size > 0 && row.marks == DOT);
    for row in rows.iter().filter(has_vote) {
        let size = usize::from(row.other_size).min(LARGEST);
        votes[size] += 1;
        above_nine[size] |= row.above_nine;
        voters += 1;
    }
    let is_evident = |&size: &usize| {
        votes[size] >= FEWEST_VOTES && votes[size] * 2 > voters && (size < STANDARD || above_nine[size])
    };
    (SMALLEST..=LARGEST).find(is_evident).unwrap_or(STANDARD)
}
