//! A game in OpenSudoku's export: `version: N`, a line break, and `value|notes|editable|` for each cell.
//!
//! In version 1 the notes are `1,9,` or `-`, and later a bit mask. Version 4 has second notes before `editable`, and
//! version 5 a colour after those. An editable value is an entry.

use crate::formats::sheet::{CELLS, Find, STANDARD, Sheet, Slot, malformed};
use crate::formats::text::{every, find, has, head, is_digit, split_number, split_while, tail, trim};

/// `version: 3`, with its line break written in the longest way.
const LONGEST_HEADER: usize = 24;
const LONGEST_CELL: usize = 32;

pub fn read(before: &[u8], text: &[u8]) -> Option<(usize, Find)> {
    if !matches!(text, [b'0'..=b'9', b'|', ..]) || matches!(before, [.., b'|' | b',']) {
        return None;
    }
    let (data, rest) = text
        .split_at(split_while(head(text, CELLS * LONGEST_CELL), |byte| is_digit(byte) || has(b"|,-", byte)).0.len());
    let fields: Vec<&[u8]> = trim(data, b"|").split(|&byte| byte == b'|').collect();
    let width = Some(fields.len() / CELLS).filter(|width| (3..=5).contains(width) && fields.len() == width * CELLS);
    let sheet = width.and_then(|width| every(fields.chunks(width).map(cell))).map(Sheet::new);
    // Where the line break is a real one, the cells must speak for themselves.
    let is_announced = find(tail(before, LONGEST_HEADER), b"version:").is_some();
    if !is_announced && sheet.as_ref().is_none_or(|sheet| sheet.count(Slot::is_given) == 0) {
        return None;
    }
    // The element's further attributes hold the steps to undo.
    let length = text.len() - split_while(rest, |byte| byte != b'>').1.len();
    Some((length, sheet.ok_or_else(|| malformed("OpenSudoku's game is damaged or cut short")).into()))
}

fn cell(fields: &[&[u8]]) -> Option<Slot> {
    let &[&[value @ b'0'..=b'9'], notes, .., &[editable @ (b'0' | b'1')]] = fields else { return None };
    let notes = match (notes, split_number(notes)) {
        (b"-", _) => 0,
        (_, Some((mask, []))) if mask < 1 << STANDARD => mask as u16,
        _ => notes.chunks(2).try_fold(0, |bits, note| match *note {
            [digit @ b'1'..=b'9', b','] => Some(bits | Slot::from_byte(digit).bits()),
            _ => None,
        })?,
    };
    Some(match Slot::from_byte(value) {
        Slot::Empty => Slot::Notes(notes),
        filled if editable == b'1' => filled.entered(),
        given => given,
    })
}
