//! The one-line forms that hold notes: 729 candidates, HoDoKu's library line and SudokuWiki's `S9B`.

use super::fault::Fault;
use super::slot::{Sheet, Slot, to_position};
use super::text::split_while;

const NO_CANDIDATE: &str = "@ is left with no candidate";

/// Nine characters for a cell, each digit in its own place, as the set of those digits.
pub fn in_place(nine: &[Slot]) -> Option<u16> {
    nine.iter().zip(0..).try_fold(0, |bits, (slot, place)| (slot.0 & !(1 << place) == 0).then_some(bits | slot.0))
}

/// 81 times nine candidates.
pub fn sukaku(line: u32, slots: &[Slot]) -> Result<Sheet, Fault> {
    let mut sheet = [Slot::EMPTY; 81];
    for (cell, (slot, nine)) in sheet.iter_mut().zip(slots.chunks(9)).enumerate() {
        *slot = match in_place(nine) {
            Some(0) => return Err(Fault::with(line, NO_CANDIDATE, cell, 0)),
            Some(bits) => Slot::candidates(bits),
            None => return Err(Fault::with(line, "among 729 candidates, a digit of @ is out of its place", cell, 0)),
        };
    }
    Ok(sheet)
}

/// Writes every candidate in `sheet` but those in `field`, which lists them as digit, row, column.
pub fn erase_notes(line: u32, sheet: &mut Sheet, field: &[u8]) -> Result<(), Fault> {
    let mut notes = to_position(sheet).values.candidates();
    for erased in split_while(field, |byte| byte != b':').0.split(|&byte| byte <= b' ') {
        match *erased {
            [] => {}
            [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] => {
                let cell = usize::from((row - b'1') * 9 + (column - b'1'));
                let before = notes[cell];
                notes[cell] -= Slot::from_byte(digit).digits();
                if notes[cell].is_empty() && !before.is_empty() {
                    return Err(Fault::with(line, NO_CANDIDATE, cell, 0));
                }
            }
            _ => return Err(Fault::new(line, "an erased note must be three digits: the note, its row and its column")),
        }
    }
    for (slot, notes) in sheet.iter_mut().zip(notes) {
        if !slot.is_filled() {
            *slot = Slot::notes(notes.bits());
        }
    }
    Ok(())
}

/// 81 pairs in base 36: 0 is empty, 1 to 9 a given, 10 to 18 an entry, and above that 18 plus the notes as bits.
pub fn base_36(line: u32, code: &[u8]) -> Result<Sheet, Fault> {
    if code.len() != 162 {
        return Err(Fault::with(line, "an S9B code has 162 characters, not #", code.len(), 0));
    }
    let value = |byte: u8| u16::from(if byte <= b'9' { byte - b'0' } else { (byte | 0x20) - b'a' + 10 });
    let mut sheet = [Slot::EMPTY; 81];
    for (cell, (slot, pair)) in sheet.iter_mut().zip(code.chunks_exact(2)).enumerate() {
        *slot = match value(pair[0]) * 36 + value(pair[1]) {
            0 => Slot::EMPTY,
            given @ 1..=9 => Slot(1 << (given - 1)),
            entry @ 10..=18 => Slot(1 << (entry - 10)).entered(),
            notes @ 19..=529 => Slot::notes(notes - 18),
            _ => return Err(Fault::with(line, "the S9B code of @ is neither a digit nor notes", cell, 0)),
        };
    }
    Ok(sheet)
}
