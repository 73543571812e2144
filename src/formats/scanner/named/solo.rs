//! A game ID of Simon Tatham's Solo: `PARAMS:GRID`, then a jigsaw's walls, then a killer's walls and sums.
//!
//! `PARAMS` is the box's `HxW`, or `Nj` for a jigsaw of size N. `x` adds the diagonals and `k` cages. `GRID` is numbers
//! in reading order: a letter is a run of 1 to 26 empty cells, and `_` parts two numbers. The walls and sums are only
//! kept here; `variants::solo` decodes them.

use super::Match;
use crate::fault::Fault;
use crate::sheet::{Sheet, Topic};
use crate::slot::{CELLS, FEWEST_GIVENS, LARGEST, SMALLEST, STANDARD, Slot};
use crate::text::{count, first_word, has, head, is_cell, split_number, split_while};

/// A wall for each edge, or a sum of three digits and `_` for each cell, of the largest grid.
const LONGEST_PART: usize = 4 * LARGEST * LARGEST;
/// Letters for the rules, the symmetry and the difficulty.
const LONGEST_FLAGS: usize = 10;

pub fn read(_before: &[u8], text: &[u8]) -> Option<Match> {
    with_parameters(text).or_else(|| without_parameters(text))
}

fn with_parameters(text: &[u8]) -> Option<Match> {
    let (height, rest) = split_number(text)?;
    let (width, rest) = rest.strip_prefix(b"x").and_then(split_number).unwrap_or((0, rest));
    let flags = first_word(head(rest, LONGEST_FLAGS));
    let is_jigsaw = has(flags, b'j');
    let (&separator, rest) = rest[flags.len()..].split_first().filter(|_| width > 0 || flags.starts_with(b"j"))?;
    let grid = part(rest);
    let size = usize::from(height) * usize::from(width.max(1));
    if separator == b'#' && grid.first().is_some_and(u8::is_ascii_digit) && grid.len() > STANDARD && grid.len() < CELLS
    {
        return Some(Match {
            length: text.len() - rest.len() + grid.len(),
            result: Err(Fault::Unread("a seed of Solo's")),
        });
    }
    // A size may also stand before a plain line, or before words.
    let is_plain = count(grid, is_cell) == grid.len() && grid.len() <= (size * size).max(CELLS);
    let is_word = !grid.iter().any(u8::is_ascii_digit) && numbers(grid).is_none_or(|cells| cells.len() != size * size);
    if separator != b':' || is_plain || is_word {
        return None;
    }

    let mut rest = &rest[grid.len()..];
    let mut sheet = Sheet::default();
    sheet.state(Topic::Size, &[size as u16]);
    if !is_jigsaw {
        sheet.state(Topic::Box, &[height, width]);
    }
    // After `d` comes a letter for the difficulty.
    sheet.state(Topic::Diagonals, &[has(split_while(flags, |byte| byte != b'd').0, b'x').into()]);
    let is_killer = has(flags, b'k');
    let mut is_whole = true;
    for (topic, applies) in
        [(Topic::SoloRegions, is_jigsaw), (Topic::SoloCages, is_killer), (Topic::SoloSums, is_killer)]
    {
        let more = rest.strip_prefix(b",").filter(|_| applies).map(part).unwrap_or_default();
        is_whole &= !applies || !more.is_empty();
        if !more.is_empty() {
            sheet.state(topic, &more.iter().map(|&byte| byte.into()).collect::<Vec<_>>());
            rest = &rest[1 + more.len()..];
        }
    }
    let result = match givens(grid, size) {
        _ if !(SMALLEST..=LARGEST).contains(&size) => Err(Fault::Unread("a Solo game outside the sizes 4 to 16")),
        Some(slots) if is_whole => Ok(Sheet { slots, ..sheet }),
        Some(_) => Err(Fault::Malformed("the Solo game ID lacks its walls or its sums")),
        None => Err(Fault::Malformed("the cells of the Solo game ID don't fit its size")),
    };
    Some(Match { length: text.len() - rest.len(), result })
}

/// A bare `GRID` doesn't say which rules it has.
fn without_parameters(text: &[u8]) -> Option<Match> {
    let grid = part(head(text, 2 * CELLS));
    if grid.len() < FEWEST_GIVENS || count(grid, is_cell) == grid.len() {
        return None;
    }
    let sheet = Sheet::new(givens(grid, STANDARD)?);
    let fault = Fault::Malformed("this seems to be a Solo game ID without its start, such as \"3x3:\"");
    (sheet.count(Slot::is_given) >= FEWEST_GIVENS).then_some(Match { length: grid.len(), result: Err(fault) })
}

fn part(text: &[u8]) -> &[u8] {
    split_while(head(text, LONGEST_PART), |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_')).0
}

fn givens(grid: &[u8], size: usize) -> Option<Vec<Slot>> {
    let cells = numbers(grid).filter(|cells| cells.len() == size * size)?;
    cells.iter().map(|&number| (usize::from(number) <= size).then_some(Slot::given(number as u8))).collect()
}

/// The number in each cell of a `GRID`, or 0.
#[inline(never)]
pub fn numbers(mut grid: &[u8]) -> Option<Vec<u16>> {
    let mut cells = Vec::new();
    while let [first, rest @ ..] = grid {
        grid = match *first {
            b'_' => rest,
            run @ b'a'..=b'z' => {
                cells.resize(cells.len() + usize::from(run - b'a') + 1, 0);
                rest
            }
            _ => {
                let (number, rest) = split_number(grid)?;
                cells.push(number);
                rest
            }
        };
    }
    Some(cells)
}
