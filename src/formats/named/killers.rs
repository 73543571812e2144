//! The two one-line notations of the killer forums. Neither has givens.

use crate::Error;
use crate::formats::pieces;
use crate::formats::sheet::{CELLS, Find, STANDARD, Sheet, fault, malformed};
use crate::formats::text::{base_62, count, has, head, is_alphanumeric, is_digit, runs, split_number, split_while};
use crate::grid::{Flag, Rules};

/// JSudoku's `3x3::k:`, or `3x3:d:k:` with diagonals, and for each cell 256 × the sum + the cage's number, and a colon.
pub fn jsudoku(_before: &[u8], text: &[u8]) -> Option<(usize, Find)> {
    let [height @ b'2'..=b'4', b'x', width, b':', rest @ ..] = text else { return None };
    let diagonals = rest.strip_prefix(b"d");
    let rest = diagonals.unwrap_or(rest).strip_prefix(b":k:").filter(|_| height == width)?;
    let (cells, after) = split_while(rest, |byte| is_digit(byte) || byte == b':');
    let side = usize::from(height - b'0');
    let killer = || {
        let mut rules = Rules::of_boxes(side, side)?;
        if diagonals.is_some() {
            rules = rules.with(Flag::Diagonals)?;
        }
        let numbers: Vec<usize> =
            runs(cells, is_digit).map(|cell| split_number(cell).map_or(0, |(number, _)| number)).collect();
        let (expected, found) = (rules.cell_count(), numbers.len());
        if found != expected {
            return Err(fault(format_args!("JSudoku's killer has {expected} numbers, not {found}")));
        }
        let cages = pieces::numbered(&numbers.iter().map(|number| number % 256).collect::<Vec<_>>());
        let sums: Vec<usize> = numbers.iter().map(|number| number / 256).collect();
        Sheet::whole(Vec::new(), pieces::with_cages(rules, &cages, &sums)?)
    };
    Some((text.len() - after.len(), killer().into()))
}

/// The ways that a cell can point, in reading order around it.
const POINTERS: &[u8; 9] = b"`^'< >,v.";

/// 81 characters, each a cage's sum in base 62 or a pointer at a neighbour in its cage.
pub fn short(before: &[u8], text: &[u8]) -> Option<(usize, Find)> {
    let is_cell = |byte| is_alphanumeric(byte) || (byte != b' ' && has(POINTERS, byte));
    let is_apart = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == b',' || !is_cell(byte));
    if text.len() < CELLS || !is_apart(before.last()) || !is_apart(text.get(CELLS)) {
        return None;
    }
    let cells = split_while(head(text, CELLS), is_cell).0;
    let is_killer = cells.len() == CELLS && count(cells, |byte| byte == b'^' || byte == b'<') >= CELLS / 4;
    let killer = is_killer.then(|| pointed(cells))?;
    // A comma both points and parts fields, so beside one these may be the wrong 81 characters.
    let is_sure = before.last() != Some(&b',') && text.get(CELLS) != Some(&b',');
    (is_sure || killer.is_ok()).then(|| (CELLS, killer.into()))
}

fn pointed(cells: &[u8]) -> Result<Sheet, Error> {
    let (mut links, mut sums) = (Vec::new(), Vec::new());
    for (cell, &byte) in cells.iter().enumerate() {
        let way = POINTERS.iter().position(|&pointer| pointer == byte);
        if let Some(way) = way {
            let (row, column) =
                ((cell / STANDARD + way / 3).wrapping_sub(1), (cell % STANDARD + way % 3).wrapping_sub(1));
            if row.max(column) >= STANDARD {
                return Err(malformed("a cell of the killer points out of the grid"));
            }
            links.push((cell, row * STANDARD + column));
        }
        sums.push(if way.is_some() { 0 } else { base_62(byte).into() });
    }
    Sheet::whole(Vec::new(), pieces::with_cages(Rules::standard(), &pieces::join(STANDARD, &links), &sums)?)
}
