//! Choosing where to guess.

use super::candidates::{Candidates, FIELD_BITS, GUARDS, ONES, Place, occupied};

impl Candidates {
    /// A cell with the fewest candidates, among those with several.
    #[inline(always)]
    pub fn best_cell(&self) -> Place {
        let drop_lowest = |fields| fields & ((fields | GUARDS) - ONES);
        let mut rest = self.0.map(drop_lowest);
        for _ in 2..=9 {
            for (slot, rest) in rest.iter_mut().enumerate() {
                let fewer = drop_lowest(*rest);
                let found = occupied(*rest).without(occupied(fewer));
                for (band, word) in found.words().into_iter().enumerate() {
                    if word != 0 {
                        return Place::new(slot, band * 3 + (word.trailing_zeros() / FIELD_BITS) as usize);
                    }
                }
                *rest = fewer;
            }
        }
        Place::new(0, 0)
    }
}
