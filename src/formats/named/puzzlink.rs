//! puzz.link's `p?sudoku/9/9/DATA`. A hexadecimal digit is a given, as are two after a dash, and `g` to `z` are 1 to 20
//! empty cells.

use crate::formats::sheet::{Find, Sheet, Slot, malformed};
use crate::formats::text::{base_36, has, is_alphanumeric, split_number, split_while, trim};
use crate::grid::Rules;

pub fn read(before: &[u8], text: &[u8]) -> Option<(usize, Find)> {
    let path = text.strip_prefix(b"sudoku/").filter(|_| before.ends_with(b"?"))?;
    let (path, after) = split_while(path, |byte| is_alphanumeric(byte) || has(b"/-.:", byte));
    let puzzle = cells(trim(path, b"./"))
        .ok_or_else(|| malformed("the puzz.link link is damaged, cut short or has other rules"));
    let sheet = puzzle.and_then(|(size, slots)| Sheet::whole(slots, Rules::of_size(size)?));
    Some((text.len() - after.len(), sheet.into()))
}

fn cells(path: &[u8]) -> Option<(usize, Vec<Slot>)> {
    let (size, rest) = split_number(path).filter(|(size, _)| Rules::SIZES.contains(size))?;
    let (_, rest) = split_number(rest.strip_prefix(b"/")?).filter(|&(height, _)| height == size)?;
    let (mut data, mut slots) = (rest.strip_prefix(b"/")?, Vec::new());
    while slots.len() < size * size {
        let digit;
        (digit, data) = match *data {
            [run @ b'g'..=b'z', ref rest @ ..] => {
                slots.resize(slots.len() + usize::from(run - b'g'), Slot::Empty);
                (0, rest)
            }
            [b'-', b'1', b'0', ref rest @ ..] => (16, rest),
            [digit @ (b'1'..=b'9' | b'a'..=b'f'), ref rest @ ..] => (base_36(digit), rest),
            _ => return None,
        };
        slots.push((usize::from(digit) <= size).then_some(Slot::given(digit))?);
    }
    (data.is_empty() && slots.len() == size * size).then_some((size, slots))
}
