//! A game in OpenSudoku's export: `version: N`, a line break, and `value|notes|editable|` for each cell.
//!
//! In version 1 the notes are `1,9,` or `-`. In versions 2 and 3 they are a bit mask. An editable value is an entry.

use super::Match;
use crate::fault::Fault;
use crate::sheet::{Place, Sheet};
use crate::slot::{CELLS, STANDARD, Slot};
use crate::text::{find, head, split_number, split_while, tail};

/// `version: 3`, with its line break written in the longest way.
const LONGEST_HEADER: usize = 24;
/// A line of 81 cells between bars could pass for this many.
const LOOKALIKE: usize = CELLS / 3;

pub fn read(before: &[u8], text: &[u8]) -> Option<Match> {
    let [b'0'..=b'9', b'|', ..] = text else { return None };
    let announced = !before.ends_with(b"|") && find(tail(before, LONGEST_HEADER), b"version:").is_some();
    let (mut sheet, mut rest) = (Sheet::default(), text);
    while sheet.slots.len() < CELLS
        && let Some((slot, after)) = cell(rest)
    {
        sheet.slots.push(slot);
        rest = after;
    }
    let cells = sheet.slots.len();
    // Where the line break is a real one, the cells must speak for themselves.
    if !announced && (cells <= LOOKALIKE || sheet.count(Slot::is_given) == 0) {
        return None;
    }
    // The element's further attributes hold the steps to undo.
    let length = text.len() - split_while(rest, |byte| byte != b'>').1.len();
    let fault = Fault::BadCell { format: "OpenSudoku's game", cell: Place::of(cells, STANDARD) };
    Some(Match { length, result: if cells == CELLS { Ok(sheet) } else { Err(fault) } })
}

fn cell(text: &[u8]) -> Option<(Slot, &[u8])> {
    let [value @ b'0'..=b'9', b'|', rest @ ..] = text else { return None };
    let (notes, rest) = rest.split_at(head(rest, 2 * STANDARD + 1).iter().position(|&byte| byte == b'|')?);
    let [b'|', editable @ (b'0' | b'1'), rest @ ..] = rest else { return None };
    let notes = match (notes, split_number(notes)) {
        (b"-", _) => 0,
        (_, Some((mask, []))) if mask < 1 << STANDARD => mask,
        ([_, ..], _) => notes.chunks(2).try_fold(0, |bits, note| match *note {
            [digit @ b'1'..=b'9', b','] => Some(bits | Slot::from_byte(digit).bits()),
            _ => None,
        })?,
        _ => return None,
    };
    let slot = match Slot::from_byte(*value) {
        Slot::Empty => Slot::Notes(notes),
        filled if *editable == b'1' => filled.entered(),
        given => given,
    };
    match rest {
        [b'|', rest @ ..] => Some((slot, rest)),
        [next, ..] if next.is_ascii_digit() => None,
        _ => Some((slot, rest)),
    }
}
