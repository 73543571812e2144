//! A slower, warier way to guess, for searches that keep failing.
//!
//! A sparse grid can hide a contradiction, such as three digits with two cells between them, that the rules only see
//! once those cells are nearly settled. A search that guesses elsewhere then meets it again under every guess,
//! millions of times. Two cures work together here: each unit is tested for any such shortage of cells, and guesses go
//! where they have lately failed.

use super::candidates::{Candidates, Place};
use crate::bits::share_out;

/// By slot and box, how often a guess there has lately been a dead end.
pub struct Failures([[u16; 9]; 9]);

impl Failures {
    pub const NONE: Self = Self([[0; 9]; 9]);

    /// Counts a dead end at `place`, and lets the older ones fade.
    #[cold]
    pub fn blame(&mut self, place: Place) {
        for weight in self.0.as_flattened_mut() {
            *weight -= *weight >> 5;
        }
        self.0[usize::from(place.slot)][usize::from(place.box_)] += 1024;
    }

    /// The open cell with the most failures for each of its candidates. Without failures, that is the smallest.
    // Inlining both this and `Candidates::load` makes solving 3 to 6% slower.
    #[inline(never)]
    pub fn most_troubled_cell(&self, state: &Candidates) -> Place {
        let (mut best, mut best_weight, mut best_size) = (Place::FIRST, 0, 1);
        for (index, &weight) in (0..).zip(self.0.as_flattened()) {
            let place = Place { slot: index / 9, box_: index % 9 };
            let (weight, size) = (u32::from(weight) + 1, state.digits(place).count_ones());
            if size > 1 && weight * best_size > best_weight * size {
                (best, best_weight, best_size) = (place, weight, size);
            }
        }
        best
    }
}

impl Candidates {
    /// Whether in every unit each cell can have a digit of its own.
    #[cold]
    pub fn units_can_be_filled(&self) -> bool {
        (0..27).all(|unit| {
            let (high, low) = (unit % 9 / 3, unit % 3);
            let cells: [u16; 9] = std::array::from_fn(|member| {
                let member = member as u8;
                let (slot, box_) = match unit / 9 {
                    0 => (low * 3 + member % 3, high * 3 + member / 3),
                    1 => (member % 3 * 3 + low, member / 3 * 3 + high),
                    _ => (member, unit % 9),
                };
                self.digits(Place { slot, box_ }) as u16
            });
            share_out(&cells, u16::MAX).is_some()
        })
    }
}
