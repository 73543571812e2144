//! Sukaku's notation: nine places for each cell, with each candidate in its own. The plain reader counts the places.

use crate::Error;
use crate::formats::sheet::{CELLS, STANDARD, Sheet, Slot, fault, no_candidate, place, unread};
use crate::formats::symbol::Symbol;
use crate::formats::text::every;

pub const PLACES: usize = CELLS * STANDARD;

/// The position in [`PLACES`] places.
pub fn position(places: &[Symbol]) -> Result<Sheet, Error> {
    let mut sheet = Sheet::default();
    for (cell, nine) in places.chunks(STANDARD).enumerate() {
        sheet.slots.push(match candidates(nine) {
            Some(0) => return Err(no_candidate(cell)),
            Some(bits) => Slot::candidates(bits),
            None => {
                return Err(fault(format_args!(
                    "among 729 candidates, a digit of {} is out of its place",
                    place(cell, STANDARD)
                )));
            }
        });
    }
    check(&sheet)?;
    Ok(sheet)
}

/// The row of cells, if 81 places are one. They can't also be a puzzle, since each column has only one digit.
pub fn row(places: &[Symbol]) -> Option<Vec<Symbol>> {
    let cell = |nine| candidates(nine).filter(|&notes| notes != 0).map(Symbol::of_notes);
    (places.len() == CELLS).then(|| every(places.chunks(STANDARD).map(cell)))?
}

/// Refuses a true Sukaku, whose clues are the candidates that it lacks. The engine takes only givens for clues.
pub fn check(sheet: &Sheet) -> Result<(), Error> {
    let lacks_some = sheet.candidates().iter().zip(&sheet.slots).any(|(all, slot)| all & !slot.bits() != 0);
    if !sheet.has_enough_givens() && lacks_some {
        return Err(unread("a puzzle that is defined by its candidates (Sukaku)"));
    }
    Ok(())
}

fn candidates(nine: &[Symbol]) -> Option<u16> {
    nine.iter().zip(b'1'..).try_fold(0, |bits, (symbol, place)| {
        (symbol.is_written_empty() || symbol.byte() == place).then_some(bits | Slot::from_byte(symbol.byte()).bits())
    })
}
