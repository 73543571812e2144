//! The rules, applied to the whole grid in rounds that have no branches.

use super::candidates::{Candidates, Slots, in_columns, in_rows};
use super::fields::{DIGITS, GUARDS, ZERO, other_boxes, where_empty, without_lowest};
use super::word::{PARTS, Word, is_zero, other_bands};

/// Where the rules led.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Contradiction,
    Solved,
    /// Some cell has several candidates.
    Open,
}

impl Candidates {
    /// Applies the rules until a round leaves no hidden single to fill.
    ///
    /// That is a little short of all they can find. Stopping early costs a few more guesses, and saves the last round
    /// after each, which mostly finds nothing. For the same reason, only the end looks for a cell with no candidate.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        // In each box, the digits that are down to one cell, and those that are alone in a cell.
        let (mut due, mut placed) = ([ZERO; PARTS], [ZERO; PARTS]);
        let mut columns = [[ZERO; 3]; PARTS];
        let mut is_first_round = true;
        loop {
            for (part, slots) in self.0.iter_mut().enumerate() {
                if !is_first_round {
                    hidden_singles(slots, due[part]);
                }
                placed[part] = naked_singles(slots);
                columns[part] = in_columns(slots);
            }
            let (mut broken, mut hidden, mut open) = (ZERO, ZERO, ZERO);
            for (part, slots) in self.0.iter_mut().enumerate() {
                locked_candidates(slots, |column| other_bands(|part| columns[part][column], part));
                let (once, twice) = places_in_box(slots);
                // A digit has no cell, or shares its last cell with another, or is placed twice.
                broken |= DIGITS & !once | due[part] & !placed[part] | placed[part] & twice;
                due[part] = DIGITS & !twice;
                hidden |= due[part] & !placed[part];
                open |= twice;
            }
            if !is_zero(broken) {
                return Outcome::Contradiction;
            }
            if !is_first_round && is_zero(hidden) {
                return if is_zero(open) {
                    Outcome::Solved
                } else if self.has_empty_cell() {
                    Outcome::Contradiction
                } else {
                    Outcome::Open
                };
            }
            is_first_round = false;
        }
    }

    #[inline(always)]
    fn has_empty_cell(&self) -> bool {
        let carries = self.0.as_flattened().iter().fold(GUARDS, |carries, &slot| carries & (slot + DIGITS));
        !is_zero(GUARDS & !carries)
    }
}

/// Fills each cell that holds a digit that is `due`. With locked candidates, that covers rows and columns too.
#[inline(always)]
fn hidden_singles(slots: &mut Slots, due: Word) {
    for slot in slots {
        *slot &= where_empty(*slot & due) | due;
    }
}

/// Takes each filled cell's digit from the rest of its box, and gives those digits.
#[inline(always)]
fn naked_singles(slots: &mut Slots) -> Word {
    let (mut placed, mut singles) = (ZERO, [ZERO; 9]);
    for (&slot, single) in slots.iter().zip(&mut singles) {
        *single = slot & where_empty(without_lowest(slot));
        placed |= *single;
    }
    for (slot, &single) in slots.iter_mut().zip(&singles) {
        *slot = *slot & !placed | single;
    }
    placed
}

/// A digit can use a row of a box only if the band's other two boxes can share out the other two rows; likewise for
/// columns. That one rule clears a placed digit's lines, and finds pointing and claiming.
#[inline(always)]
fn locked_candidates(slots: &mut Slots, column_elsewhere: impl Fn(usize) -> (Word, Word)) {
    let rows = in_rows(slots);
    let rows = usable_lines([other_boxes(rows[0]), other_boxes(rows[1]), other_boxes(rows[2])]);
    let columns = usable_lines([column_elsewhere(0), column_elsewhere(1), column_elsewhere(2)]);
    for (index, slot) in slots.iter_mut().enumerate() {
        *slot &= rows[index / 3] & columns[index % 3];
    }
}

/// The digits that can use each of three lines in a box, from those that the lines hold in their other two boxes.
#[inline(always)]
fn usable_lines([a, b, c]: [(Word, Word); 3]) -> [Word; 3] {
    [b.0 & c.1 | c.0 & b.1, a.0 & c.1 | c.0 & a.1, a.0 & b.1 | b.0 & a.1]
}

/// The digits that have a cell in each box, and those that have several.
#[inline(always)]
fn places_in_box(slots: &Slots) -> (Word, Word) {
    let (rows, columns) = (in_rows(slots), in_columns(slots));
    let several = |[a, b, c]: [Word; 3]| a & b | (a | b) & c;
    (rows[0] | rows[1] | rows[2], several(rows) | several(columns))
}
