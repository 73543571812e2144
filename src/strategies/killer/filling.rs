//! The arithmetic of sums, on plain bits: which digits can fill which cells. Bit `i` is the digit `i + 1`.

use crate::grid::bits::{bits, share_out};

/// Digits for each of a sum's open cells, and none for the places beyond them.
pub(super) type Notes = [u16; 16];

pub(super) fn union(sets: &[u16]) -> u16 {
    sets.iter().fold(0, |all, set| all | set)
}

/// Adds to `used` the notes that take part in some way to share out `digits`.
///
/// Given one way, a cell can take another's digit if a ring of cells, each taking the next one's, leads back to it.
pub(super) fn mark_used(notes: &[u16], digits: u16, used: &mut Notes) {
    let Some(owners) = share_out(notes, digits) else { return };
    let mut reach = [0; 16];
    bits(digits).for_each(|digit| reach[digit] = notes[usize::from(owners[digit])] & digits);
    for middle in bits(digits) {
        for digit in bits(digits) {
            reach[digit] |= if reach[digit] >> middle & 1 == 1 { reach[middle] } else { 0 };
        }
    }
    for own in bits(digits) {
        let cell = usize::from(owners[own]);
        for digit in bits(notes[cell] & digits) {
            used[cell] |= (reach[digit] >> own & 1) << digit;
        }
    }
}

/// A sum in which only some of the cells see each other, and some may be subtracted.
pub(super) struct Equation {
    pub len: usize,
    /// For each cell, those of the others that it sees.
    pub sees: [u16; 16],
    pub subtracted: u16,
    pub total: i32,
}

impl Equation {
    /// One way to make the total, as one note for each cell.
    pub fn solve(&self, notes: &Notes) -> Option<Notes> {
        self.find_way(notes, &mut |_| true)
    }

    /// The first such way that passes a test.
    pub fn find_way(&self, notes: &Notes, test: &mut dyn FnMut(&Notes) -> bool) -> Option<Notes> {
        self.solve_from(0, *notes, self.total, test)
    }

    fn solve_from(&self, cell: usize, notes: Notes, total: i32, test: &mut dyn FnMut(&Notes) -> bool) -> Option<Notes> {
        let (mut least, mut most) = (0, 0);
        for (later, &own) in notes.iter().enumerate().take(self.len).skip(cell) {
            if own == 0 {
                return None;
            }
            let (low, high) = (own.trailing_zeros() as i32 + 1, 16 - own.leading_zeros() as i32);
            let (low, high) = if self.subtracted >> later & 1 == 1 { (-high, -low) } else { (low, high) };
            (least, most) = (least + low, most + high);
        }
        if !(least..=most).contains(&total) {
            return None;
        }
        if cell == self.len {
            return test(&notes).then_some(notes);
        }
        let sign = if self.subtracted >> cell & 1 == 1 { -1 } else { 1 };
        bits(notes[cell]).find_map(|digit| {
            let mut next = notes;
            bits(self.sees[cell]).for_each(|other| next[other] &= !(1 << digit));
            next[cell] = 1 << digit;
            self.solve_from(cell + 1, next, total - sign * (digit as i32 + 1), test)
        })
    }

    /// The notes that take part in some way to make the total.
    pub fn used(&self, notes: &Notes) -> Notes {
        let mut used = [0; 16];
        for cell in 0..self.len {
            for digit in bits(notes[cell]) {
                let mut trial = *notes;
                trial[cell] = 1 << digit;
                if let Some(way) = (used[cell] & trial[cell] == 0).then(|| self.solve(&trial)).flatten() {
                    used.iter_mut().zip(way).for_each(|(used, note)| *used |= note);
                }
            }
        }
        used
    }
}
