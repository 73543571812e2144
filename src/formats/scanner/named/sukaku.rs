//! Sukaku's notation: nine places for each cell, with each candidate in its own. The general reader counts the places.

use crate::fault::Fault;
use crate::sheet::{Place, Sheet};
use crate::slot::{CELLS, FEWEST_GIVENS, STANDARD, Slot};

pub const PLACES: usize = CELLS * STANDARD;

/// The position in [`PLACES`] places.
pub fn position(places: &[Slot]) -> Result<Sheet, Fault> {
    let mut sheet = Sheet::default();
    for (cell, nine) in places.chunks(STANDARD).enumerate() {
        sheet.slots.push(match candidates(nine) {
            Some(0) => return Err(Fault::NoCandidate(Place::of(cell, STANDARD))),
            Some(bits) => Slot::candidates(bits),
            None => return Err(Fault::MisplacedCandidate(Place::of(cell, STANDARD))),
        });
    }
    check(&sheet)?;
    Ok(sheet)
}

/// The row of cells, if 81 places are one. They can't also be a puzzle, since each column has only one digit.
#[inline(never)]
pub fn row(places: &[Slot]) -> Option<Vec<Slot>> {
    let cell = |nine| candidates(nine).filter(|&bits| bits != 0).map(Slot::candidates);
    places.chunks(STANDARD).map(cell).collect::<Option<_>>().filter(|_| places.len() == CELLS)
}

/// Refuses a true Sukaku, whose clues are the candidates that it lacks. The engine takes only givens for clues.
pub fn check(sheet: &Sheet) -> Result<(), Fault> {
    let lacks_some = sheet.candidates().iter().zip(&sheet.slots).any(|(all, slot)| all & !slot.bits() != 0);
    if sheet.count(Slot::is_given) < FEWEST_GIVENS && lacks_some {
        return Err(Fault::Unread("a puzzle that is defined by its candidates (Sukaku)"));
    }
    Ok(())
}

fn candidates(nine: &[Slot]) -> Option<u16> {
    nine.iter().zip(1..).try_fold(0, |bits, (&slot, place)| {
        (slot == Slot::Empty || slot == Slot::Given(place)).then_some(bits | slot.bits())
    })
}
