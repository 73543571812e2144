//! A game ID of Simon Tatham's Solo: `PARAMS:GRID`, then a jigsaw's walls, then a killer's walls and sums.
//!
//! `PARAMS` is the box's `HxW`, or `Nj` for a jigsaw of size N. `x` adds the diagonals and `k` cages. `GRID` is numbers
//! in reading order: a letter is a run of 1 to 26 empty cells, and `_` parts two numbers.
//!
//! Walls are listed in the order of [`pieces::edges`], and then for one closing wall. `_` is a wall, and `a` to `y` are
//! 1 to 25 open edges and then a wall. Longer runs are written with `z`; they hardly occur, and are refused.

use crate::Error;
use crate::formats::pieces;
use crate::formats::sheet::{CELLS, Find, LARGEST, STANDARD, Sheet, Slot, fault, malformed, unread};
use crate::formats::text::{count, digits, every, has, head, is_alphanumeric, is_cell, split_number, split_while};
use crate::grid::{Flag, Rules};

/// A wall for each edge, or a sum of three digits and `_` for each cell, of the largest grid.
const LONGEST_PART: usize = 4 * LARGEST * LARGEST;
/// Letters for the rules, the symmetry and the difficulty.
const LONGEST_FLAGS: usize = 10;

pub fn read(_before: &[u8], text: &[u8]) -> Option<(usize, Find)> {
    with_parameters(text).or_else(|| without_parameters(text))
}

fn with_parameters(text: &[u8]) -> Option<(usize, Find)> {
    let (height, rest) = split_number(text).filter(|&(height, _)| height < 100)?;
    let (width, rest) =
        rest.strip_prefix(b"x").and_then(split_number).filter(|&(width, _)| width < 100).unwrap_or((0, rest));
    let flags = split_while(head(rest, LONGEST_FLAGS), is_alphanumeric).0;
    let (&separator, rest) = rest[flags.len()..].split_first().filter(|_| width > 0 || flags.starts_with(b"j"))?;
    let (grid, size) = (part(rest), height * width.max(1));
    let mut rest = &rest[grid.len()..];
    if separator == b'#' && digits(head(grid, 1)) > 0 && (STANDARD + 1..CELLS).contains(&grid.len()) {
        return Some((text.len() - rest.len(), Find::Fault(unread("a seed of Solo's"))));
    }
    // A size may also stand before a plain line, or before words.
    let is_plain = count(grid, is_cell) == grid.len() && grid.len() <= (size * size).max(CELLS);
    if separator != b':' || is_plain || (digits(grid) == 0 && numbers(grid, size).is_none()) {
        return None;
    }
    let mut more = |applies: bool| {
        let more = rest.strip_prefix(b",").filter(|_| applies).map(part);
        rest = &rest[more.map_or(0, |more| 1 + more.len())..];
        applies.then(|| {
            more.filter(|more| !more.is_empty())
                .ok_or_else(|| malformed("the Solo game ID lacks its walls or its sums"))
        })
    };
    let [regions, cages, sums] = [b'j', b'k', b'k'].map(|flag| more(has(flags, flag)));
    let puzzle = || {
        if !Rules::SIZES.contains(&size) {
            return Err(unread("a Solo game outside the sizes 4 to 16"));
        }
        let slots = givens(grid, size).ok_or_else(|| misfit("cells"))?;
        let mut rules = match regions {
            Some(walls) => Rules::of_regions(size, walled(walls?, size)?)?,
            None => Rules::of_boxes(height, width)?,
        };
        // After `d` comes a letter for the difficulty.
        if has(split_while(flags, |byte| byte != b'd').0, b'x') {
            rules = rules.with(Flag::Diagonals)?;
        }
        if let (Some(walls), Some(sums)) = (cages, sums) {
            let sums = numbers(sums?, size).ok_or_else(|| misfit("sums"))?;
            rules = pieces::with_cages(rules, &walled(walls?, size)?, &sums)?;
        }
        Sheet::whole(slots, rules)
    };
    Some((text.len() - rest.len(), puzzle().into()))
}

/// A bare `GRID` doesn't say which rules it has.
fn without_parameters(text: &[u8]) -> Option<(usize, Find)> {
    let grid = Some(part(head(text, 2 * CELLS)))
        .filter(|grid| grid.len() > 2 * STANDARD && count(grid, is_cell) < grid.len())?;
    let clause = "this seems to be a Solo game ID without its start, such as \"3x3:\"";
    Sheet::new(givens(grid, STANDARD)?).has_enough_givens().then(|| (grid.len(), Find::Fault(malformed(clause))))
}

fn misfit(what: &str) -> Error {
    fault(format_args!("the {what} of the Solo game ID don't fit its size"))
}

fn part(text: &[u8]) -> &[u8] {
    split_while(head(text, LONGEST_PART), |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_')).0
}

fn givens(grid: &[u8], size: usize) -> Option<Vec<Slot>> {
    every(numbers(grid, size)?.iter().map(|&number| (number <= size).then_some(Slot::given(number as u8))))
}

/// The number in each cell of a `GRID`, or 0.
fn numbers(mut grid: &[u8], size: usize) -> Option<Vec<usize>> {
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
    (cells.len() == size * size).then_some(cells)
}

/// Each cell's region or cage.
fn walled(walls: &[u8], size: usize) -> Result<Vec<u8>, Error> {
    let (edges, mut links, mut at) = (pieces::edges(size), Vec::new(), 0);
    for &code in walls {
        let openings = match code {
            b'_' => 0,
            b'a'..=b'y' => usize::from(code - b'a') + 1,
            _ => return Err(unread("a Solo game ID with more than 25 open edges in a run")),
        };
        links.extend_from_slice(edges.get(at..at + openings).ok_or_else(|| misfit("walls"))?);
        at += openings + 1;
    }
    if at == edges.len() + 1 { Ok(pieces::join(size, &links)) } else { Err(misfit("walls")) }
}
