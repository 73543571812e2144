//! HoDoKu's library line, `:0000:x:PUZZLE:ERASED::`, and a bare `PUZZLE:ERASED`.
//!
//! `+` marks a player's entry. Each erased note is three digits: the note, its row and its column.

use crate::Error;
use crate::formats::sheet::{CELLS, Find, STANDARD, Sheet, Slot, malformed};
use crate::formats::text::{count, head, is_cell, is_digit, occurrences, runs, split_while, tail};

/// The technique's code and its digits, with their colons.
const LONGEST_PREFIX: usize = 24;

pub fn read(before: &[u8], rest: &[u8]) -> Option<(usize, Find)> {
    if before.last().is_some_and(|&byte| is_cell(byte)) {
        return None;
    }
    let run = split_while(head(rest, 2 * CELLS + 1), |byte| is_cell(byte) || byte == b'+').0;
    let fields = rest[run.len()..].strip_prefix(b":").filter(|_| run.len() - occurrences(run, b'+') == CELLS)?;
    let fields = if has_prefix(before) {
        split_while(fields, |byte| byte != b',' && byte != b'"').0
    } else {
        // Anything else after a colon is a remark, such as a rating.
        let (listed, after) = split_while(fields, |byte| is_digit(byte) || byte == b' ');
        erased_note(runs(listed, is_digit).next()?).filter(|_| !after.starts_with(b"."))?;
        listed
    };
    Some((run.len() + 1 + fields.len(), position(run, fields).into()))
}

/// Whether `before` ends like `:0000:x:`. The code is `xxxx` for a step that no technique has found.
fn has_prefix(before: &[u8]) -> bool {
    let prefix = tail(before, LONGEST_PREFIX);
    let is_code = |code: &[u8]| code[0] == b':' && count(code, |byte| is_digit(byte) || byte == b'x') == 4;
    prefix.ends_with(b":") && occurrences(prefix, b':') >= 3 && prefix.windows(5).any(is_code)
}

fn position(run: &[u8], fields: &[u8]) -> Result<Sheet, Error> {
    let (mut sheet, mut erased) = (Sheet::default(), [0; CELLS]);
    for (at, &byte) in run.iter().enumerate().filter(|&(_, &byte)| byte != b'+') {
        let slot = Slot::from_byte(byte);
        sheet.slots.push(if run[..at].ends_with(b"+") { slot.entered() } else { slot });
    }
    for word in runs(split_while(fields, |byte| byte != b':').0, |byte| byte > b' ') {
        let (cell, note) = erased_note(word)
            .ok_or_else(|| malformed("an erased note must be three digits: the note, its row and its column"))?;
        erased[cell] |= note.bits();
    }
    sheet.erase_notes(&erased)?;
    Ok(sheet)
}

fn erased_note(word: &[u8]) -> Option<(usize, Slot)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word else { return None };
    Some((usize::from(row - b'1') * STANDARD + usize::from(column - b'1'), Slot::from_byte(digit)))
}
