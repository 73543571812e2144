//! The rules, applied to the whole grid in rounds that have no branches.

use super::candidates::{Candidates, DIGITS, GUARDS, ZERO, next_field, previous_field, where_empty, without_lowest};
use super::lanes::Lanes;

/// Where the rules led.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Contradiction,
    Solved,
    Open,
}

impl Candidates {
    /// Applies the rules until a round leaves no hidden single to fill.
    ///
    /// That is a little short of all they can find. Stopping early costs a few more guesses, and saves the last
    /// round of every node, which mostly finds nothing.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let mut slots = self.0;
        let mut due = ZERO;
        let mut may_stop = false;
        loop {
            let (placed, emptied) = naked_singles(&mut slots);
            locked_candidates(&mut slots);
            let (once, twice) = places_in_box(&slots);
            // A digit that was due but is not placed shares its last cell with another. One that is placed but
            // still has two cells is placed in both.
            if !(emptied | DIGITS.without(once) | due.without(placed) | placed & twice).is_zero() {
                return Outcome::Contradiction;
            }
            due = DIGITS.without(twice);
            if may_stop && due.without(placed).is_zero() {
                self.0 = slots;
                return if twice.is_zero() { Outcome::Solved } else { Outcome::Open };
            }
            may_stop = true;
            hidden_singles(&mut slots, due);
        }
    }
}

/// Takes each filled cell's digit from the rest of its box. Gives those digits, and a mark for any cell with none.
#[inline(always)]
fn naked_singles(slots: &mut [Lanes; 9]) -> (Lanes, Lanes) {
    let (mut carries, mut placed, mut singles) = (GUARDS, ZERO, [ZERO; 9]);
    for (&slot, single) in slots.iter().zip(&mut singles) {
        carries = carries & (slot + DIGITS);
        *single = slot & where_empty(without_lowest(slot));
        placed = placed | *single;
    }
    for (slot, single) in slots.iter_mut().zip(singles) {
        *slot = slot.without(placed) | single;
    }
    (placed, GUARDS.without(carries))
}

/// The digits in each row of each box, and in each column of each box.
#[inline(always)]
pub fn triads(s: &[Lanes; 9]) -> ([Lanes; 3], [Lanes; 3]) {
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

/// The digits that have a cell in each box, and those that have several.
#[inline(always)]
fn places_in_box(slots: &[Lanes; 9]) -> (Lanes, Lanes) {
    let (rows, columns) = triads(slots);
    let several = |[a, b, c]: [Lanes; 3]| a & b | (a | b) & c;
    (rows[0] | rows[1] | rows[2], several(rows) | several(columns))
}

/// Fills each cell that is a digit's last in its box. With locked candidates, that covers rows and columns too.
#[inline(always)]
fn hidden_singles(slots: &mut [Lanes; 9], due: Lanes) {
    for slot in slots {
        *slot = *slot & (where_empty(*slot & due) | due);
    }
}
