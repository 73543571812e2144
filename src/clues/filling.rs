//! The arithmetic of sums, on plain bits: which digits can fill which cells. Bit `i` is the digit `i + 1`.

use crate::bits::{bits, highest, lowest, share_out};

/// Digits for each of a sum's open cells, and none for the places beyond them.
pub type Notes = [u16; 16];

/// Every digit of any of `sets`.
pub fn union(sets: &[u16]) -> u16 {
    sets.iter().fold(0, |all, set| all | set)
}

/// Calls `visit` with each set of `count` of the `available` digits that makes `total`, in the order of their digits.
pub fn each_combination(available: u16, count: usize, total: i32, visit: &mut dyn FnMut(u16)) {
    complete(0, available, count as i32, total, visit);
}

fn complete(chosen: u16, mut available: u16, count: i32, total: i32, visit: &mut dyn FnMut(u16)) {
    if count == 0 && total == 0 {
        visit(chosen);
    } else if count == 1 && (1..=16).contains(&total) && available >> (total - 1) & 1 == 1 {
        visit(chosen | 1 << (total - 1));
    }
    let (others, highest) = (count - 1, 16 - available.leading_zeros() as i32);
    // What the others, which all differ, make beyond as many copies of their lowest.
    let spread = others * (others - 1) / 2;
    while others > 0 && available.count_ones() as i32 >= count {
        let lowest = available.trailing_zeros() as i32 + 1;
        available &= available - 1;
        if total - lowest < others * (lowest + 1) + spread {
            break;
        }
        if total - lowest <= others * highest - spread {
            complete(chosen | 1 << (lowest - 1), available, others, total - lowest, visit);
        }
    }
}

/// Adds to `used` the notes that take part in some way to share out `digits`, of which there is one for each cell.
///
/// Given one way, a cell can take another's digit if a ring of cells, each taking the next one's, leads back to it.
pub fn mark_used(notes: &[u16], digits: u16, used: &mut Notes) {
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

/// The ways to make a sum of up to 16 cells, of which only some see each other.
pub struct Ways {
    /// The number of cells.
    pub len: usize,
    /// For each cell, those of the others that it sees.
    pub sees: [u16; 16],
    /// What each cell's digit is multiplied by. None is 0.
    pub weights: [i32; 16],
    /// What they come to.
    pub total: i32,
}

impl Ways {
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
            let [low, high] = [lowest(own), highest(own)].map(|digit| digit * self.weights[later]);
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        if !(least..=most).contains(&total) {
            return None;
        }
        if cell == self.len {
            return test(&notes).then_some(notes);
        }
        bits(notes[cell]).find_map(|digit| {
            let mut next = notes;
            bits(self.sees[cell]).for_each(|other| next[other] &= !(1 << digit));
            next[cell] = 1 << digit;
            self.solve_from(cell + 1, next, total - self.weights[cell] * (digit as i32 + 1), test)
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
