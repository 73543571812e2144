//! The rules, applied to the whole grid in rounds that have no branches.

use super::candidates::{Candidates, DIGITS, GUARDS, ONES, ZERO, next_field, occupied, previous_field, spread};
use super::lanes::Lanes;

/// Where the rules led.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Contradiction,
    Solved,
    Open,
}

impl Candidates {
    /// Applies the rules until they stop filling cells.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let mut slots = self.0;
        let mut before = ZERO;
        let outcome = loop {
            let emptied = naked_singles(&mut slots);
            locked_candidates(&mut slots);
            let (once, twice) = hidden_singles(&mut slots);
            if !(emptied | DIGITS.without(once)).is_zero() {
                return Outcome::Contradiction;
            }
            let sum = slots.iter().fold(ZERO, |sum, &slot| sum + slot);
            if (sum - before).is_zero() {
                break if twice.is_zero() { Outcome::Solved } else { Outcome::Open };
            }
            before = sum;
        };
        self.0 = slots;
        outcome
    }
}

/// Takes each filled cell's digit from the rest of its box. The result is not zero if a cell had no candidate.
#[inline(always)]
fn naked_singles(slots: &mut [Lanes; 9]) -> Lanes {
    let (mut borrows, mut placed, mut singles) = (ZERO, ZERO, [ZERO; 9]);
    for (slot, single) in slots.iter_mut().zip(&mut singles) {
        *slot = slot.without(placed);
        let less = *slot - ONES;
        borrows = borrows | less;
        *single = slot.without(spread(occupied(*slot & less)));
        placed = placed | *single;
    }
    for (slot, single) in slots.iter_mut().zip(singles) {
        *slot = slot.without(placed) | single;
    }
    borrows & GUARDS
}

/// The digits in each row of each box, and in each column of each box.
#[inline(always)]
fn triads(s: &[Lanes; 9]) -> ([Lanes; 3], [Lanes; 3]) {
    (
        [s[0] | s[1] | s[2], s[3] | s[4] | s[5], s[6] | s[7] | s[8]],
        [s[0] | s[3] | s[6], s[1] | s[4] | s[7], s[2] | s[5] | s[8]],
    )
}

/// A digit can use a row of a box only if the band's other two boxes can share out the other two rows; likewise for
/// columns. That one rule clears a placed digit's lines, and finds pointing and claiming.
#[inline(always)]
fn locked_candidates(slots: &mut [Lanes; 9]) {
    let (rows, columns) = triads(slots);
    let rows = supported(rows.map(next_field), rows.map(previous_field));
    let columns = supported(columns.map(Lanes::next_lane), columns.map(Lanes::previous_lane));
    for (index, slot) in slots.iter_mut().enumerate() {
        *slot = *slot & rows[index / 3] & columns[index % 3];
    }
}

#[inline(always)]
fn supported(a: [Lanes; 3], b: [Lanes; 3]) -> [Lanes; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// Fills each cell that is a digit's last in its box. Gives the digits that had a cell in each box, and several.
#[inline(always)]
fn hidden_singles(slots: &mut [Lanes; 9]) -> (Lanes, Lanes) {
    let (rows, columns) = triads(slots);
    let several = |[a, b, c]: [Lanes; 3]| a & b | (a | b) & c;
    let twice = several(rows) | several(columns);
    for slot in slots {
        *slot = slot.without(spread(occupied(slot.without(twice))) & twice);
    }
    (rows[0] | rows[1] | rows[2], twice)
}
