//! Choosing where to guess.

use super::candidates::{
    Candidates, DIGITS, FIELD, FIELD_BITS, Place, ZERO, next_field, occupied, previous_field, where_empty,
    without_lowest,
};
use super::lanes::Lanes;
use super::propagate::triads;

/// Each box's number, in its own field.
const BOX_NUMBERS: Lanes = {
    let first_band = 1 << FIELD_BITS | 2 << (2 * FIELD_BITS);
    let step = 3 | 3 << FIELD_BITS | 3 << (2 * FIELD_BITS);
    Lanes::new([first_band, first_band + step, first_band + 2 * step])
};

impl Candidates {
    /// The two-candidate cell whose guess should lead furthest, if there is one.
    #[inline(always)]
    pub fn best_pair(&self) -> Option<Place> {
        let (mut open_cells, mut pair_slots, mut pairs) = (ZERO, ZERO, [ZERO; 9]);
        let (mut once, mut twice) = (ZERO, ZERO);
        for (&slot, pair) in self.0.iter().zip(&mut pairs) {
            let rest = without_lowest(slot);
            let open = occupied(rest);
            let is_pair = open.without((without_lowest(rest) + DIGITS) >> 9);
            open_cells = open_cells + open;
            pair_slots = pair_slots + pair_slots + is_pair;
            *pair = slot.without(is_pair + DIGITS);
            twice = twice | once & *pair;
            once = once | *pair;
        }
        let (rows, columns) = triads(&pairs);
        let rows = rows.map(|row| twice | next_field(row) | previous_field(row));
        let columns = columns.map(|column| column.next_lane() | column.previous_lane());
        let mut lonely_slots = ZERO;
        for (index, pair) in pairs.into_iter().enumerate() {
            lonely_slots = lonely_slots + lonely_slots + occupied(pair.without(rows[index / 3] | columns[index % 3]));
        }
        let linked_slots = pair_slots.without(lonely_slots);
        let slots = linked_slots | pair_slots & where_empty(linked_slots);
        let scores = ((open_cells + (occupied(linked_slots) << 2)) << 4 | BOX_NUMBERS).without(where_empty(slots));

        // Each box's score goes above its slots, so that one maximum picks both.
        let low = Lanes::new([FIELD; 3]);
        let entry = |shift| (scores >> shift & low) << 9 | slots >> shift & low;
        let best = entry(0).max(entry(FIELD_BITS)).max(entry(2 * FIELD_BITS));
        let best = best.max(best.next_lane()).max(best.previous_lane()).words()[0];
        (best != 0).then(|| Place { slot: 8 - best.trailing_zeros() as usize, box_: (best >> 9 & 15) as usize })
    }
}
