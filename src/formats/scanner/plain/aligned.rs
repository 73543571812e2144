//! A standard grid whose empty cells are spaces.

use super::row::Row;
use crate::sheet::Sheet;
use crate::slot::{CELLS, STANDARD, Slot};

/// The most characters from one cell to the next, and the most that a box's edge adds.
const MAX_PITCH: usize = 4;
const MAX_GAP: usize = 4;

/// Tries every even spacing, and takes the result if all that fit agree.
#[inline(never)]
pub fn read(rows: &[&Row]) -> Option<Sheet> {
    let leftmost = rows.iter().filter_map(|row| row.text.iter().position(u8::is_ascii_digit)).min()?;
    let longest = rows.iter().fold(0, |longest, row| row.text.len().max(longest));
    let mut found = None;
    for layout in 0..MAX_PITCH * (MAX_GAP + 1) * STANDARD {
        let (pitch, gap) = (1 + layout % MAX_PITCH, layout / MAX_PITCH % (MAX_GAP + 1));
        let offset = |column: usize| column * pitch + column / 3 * gap;
        let Some(start) = leftmost.checked_sub(offset(layout / MAX_PITCH / (MAX_GAP + 1))) else { continue };
        // Lines of one length have kept their trailing spaces, so the last column lies within them.
        if start + offset(STANDARD - 1) >= longest && rows.iter().all(|row| row.text.len() == longest) {
            continue;
        }
        let mut slots = [Slot::Empty; CELLS];
        let fits = rows.iter().zip(slots.chunks_exact_mut(STANDARD)).all(|(row, slots)| {
            let mut column = 0;
            row.text.iter().enumerate().all(|(place, &byte)| {
                if column < STANDARD && place == start + offset(column) {
                    slots[column] = Slot::from_byte(byte);
                    column += 1;
                    byte == b' ' || byte.is_ascii_digit()
                } else {
                    !byte.is_ascii_digit() && (!matches!(byte, b'|' | b'!') || column % 3 == 0)
                }
            })
        });
        if fits && *found.get_or_insert(slots) != slots {
            return None;
        }
    }
    Some(Sheet::new(found?.to_vec()))
}
