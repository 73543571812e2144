//! Choosing where to guess.

use super::candidates::{Candidates, Place, in_columns, in_rows};
use super::fields::{
    BAND_ONES, DIGITS, FIELD, FIELD_BITS, ZERO, occupied, or_else, other_boxes, where_empty, without_lowest,
};
use super::word::{PARTS, Word, from_bands, greatest, other_bands, splat};

/// Each box's number, in its own field.
const BOX_NUMBERS: [Word; PARTS] = {
    let top = 1 << FIELD_BITS | 2 << (2 * FIELD_BITS);
    from_bands([top, top + 3 * BAND_ONES, top + 6 * BAND_ONES])
};

impl Candidates {
    /// The *pair* (cell with two candidates) whose guess should lead furthest, if there is one.
    ///
    /// It is in the box with the most open cells. A *linked* pair, each of whose digits is also in a pair among its
    /// peers, fills another cell whichever way the guess goes, so it comes first and counts for two more open cells.
    #[inline(always)]
    pub fn best_pair(&self) -> Option<Place> {
        let mut pairs = [[ZERO; 9]; PARTS];
        let mut columns = [[ZERO; 3]; PARTS];
        // A field of `pair_slots` has a bit for each slot of its box, the first slot highest.
        let (mut open_cells, mut pair_slots) = ([ZERO; PARTS], [ZERO; PARTS]);
        for (part, slots) in self.0.iter().enumerate() {
            for (&slot, pair) in slots.iter().zip(&mut pairs[part]) {
                let rest = without_lowest(slot);
                let is_pair = occupied(rest) & !occupied(without_lowest(rest));
                open_cells[part] += occupied(rest);
                pair_slots[part] = (pair_slots[part] << 1) + is_pair;
                *pair = slot & !(is_pair + DIGITS);
            }
            columns[part] = in_columns(&pairs[part]);
        }

        let mut best = 0;
        for (part, pairs) in pairs.iter().enumerate() {
            let (_, in_box) =
                pairs.iter().fold((ZERO, ZERO), |(once, twice), &pair| (once | pair, twice | once & pair));
            let rows = in_rows(pairs);
            let mut unlinked_slots = ZERO;
            for (slot, &pair) in pairs.iter().enumerate() {
                let in_row = other_boxes(rows[slot / 3]);
                let in_column = other_bands(|part| columns[part][slot % 3], part);
                let in_peers = (in_box | in_row.0 | in_row.1) | (in_column.0 | in_column.1);
                unlinked_slots = (unlinked_slots << 1) + occupied(pair & !in_peers);
            }
            let linked_slots = pair_slots[part] & !unlinked_slots;
            let slots = or_else(linked_slots, pair_slots[part]);
            let scores = open_cells[part] + (occupied(linked_slots) << 1);
            let ranks = (scores << 4 | BOX_NUMBERS[part]) & !where_empty(slots);
            // Score, box and slots make one number, so that one maximum picks the box and brings its slots along.
            let entry = |shift: u32| (ranks >> shift & splat(FIELD)) << 9 | slots >> shift & splat(FIELD);
            best = best.max(greatest([entry(0), entry(FIELD_BITS), entry(2 * FIELD_BITS)]));
        }
        (best != 0).then(|| Place { slot: 8 - best.trailing_zeros() as u8, box_: (best >> 9 & 15) as u8 })
    }
}
