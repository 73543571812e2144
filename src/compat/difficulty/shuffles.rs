//! The shuffles of the 81 cells that the simulation draws.
//!
//! Draw `n` is the fractional part of `sin(81 + n) × 10000`. A shuffle takes 80 draws: for `i` from 80 down to 1 it
//! swaps places `i` and `floor(draw × (i + 1))`.

use std::cell::RefCell;

use super::sine::sin_cos;
use crate::grid::{Cell, CellSet};

pub(super) const DRAWS_PER_STEP: u32 = 80;

/// A puzzle that singles solve starts every shuffle at a multiple of 80, and needs at most this many.
const ALIGNED_SHUFFLES: usize = 30 * (65 + 20);

pub(super) struct Shuffles {
    /// `(sin, cos)` of 0 to 79, times 10,000: the sum rule then gives a shuffle's sines from its first.
    turns: [(f64, f64); 80],
    /// Each cell's place in the aligned shuffles, which are the same for every puzzle. All zero until first needed.
    aligned: Vec<[u8; 81]>,
}

thread_local! {
    static SHUFFLES: RefCell<Option<Box<Shuffles>>> = const { RefCell::new(None) };
}

impl Shuffles {
    pub fn with<T>(user: impl FnOnce(&mut Self) -> T) -> T {
        SHUFFLES.with_borrow_mut(|shuffles| user(shuffles.get_or_insert_with(|| Box::new(Self::new()))))
    }

    fn new() -> Self {
        let turns = std::array::from_fn(|turn| sin_cos(turn as u32)).map(|(sin, cos)| (sin * 1e4, cos * 1e4));
        Self { turns, aligned: vec![[0; 81]; ALIGNED_SHUFFLES] }
    }

    /// Which of `cells` comes first in the shuffle that starts at `draws`, which then moves past it.
    #[inline(never)]
    pub fn step(&mut self, draws: &mut u32, cells: CellSet) -> Option<Cell> {
        let start = *draws;
        *draws += DRAWS_PER_STEP;
        if cells.len() <= 1 {
            return cells.first();
        }
        let index = (start / DRAWS_PER_STEP) as usize;
        if !start.is_multiple_of(DRAWS_PER_STEP) || index >= self.aligned.len() {
            return self.last_to_settle(start, cells);
        }
        if self.aligned[index][0] == self.aligned[index][1] {
            self.aligned[index] = self.places(start);
        }
        let places = &self.aligned[index];
        let first = cells.iter().map(|cell| usize::from(places[cell.index()]) << 7 | cell.index()).min()?;
        Some(Cell::from_index(first & 127))
    }

    /// The pairs of places that the shuffle from `start` swaps. The first of each pair is then settled.
    fn swaps(&self, start: u32) -> impl Iterator<Item = (usize, usize)> {
        let (sin, cos) = sin_cos(81 + start);
        let mut choices = 82.0;
        (0..80).map(move |turn| {
            let (turn_sin, turn_cos) = self.turns[turn];
            let scaled = sin * turn_cos + cos * turn_sin;
            choices -= 1.0;
            (80 - turn, (((scaled - scaled.floor()) * choices) as i32 & 127) as usize)
        })
    }

    fn places(&self, start: u32) -> [u8; 81] {
        let mut order: [u8; 128] = std::array::from_fn(|cell| cell as u8);
        let mut places = [0; 81];
        for (place, other) in self.swaps(start) {
            places[usize::from(order[other])] = place as u8;
            order[other] = order[place];
        }
        places
    }

    /// Places settle from the back, so the shuffle can stop when only one of `cells` has yet to settle.
    fn last_to_settle(&self, start: u32, cells: CellSet) -> Option<Cell> {
        // The high bits of `unsettled` count the cells, and the low bits add up their indices.
        const ONE: u32 = 1 << 12;
        let mut weights = [0_u16; 128];
        let mut unsettled = 0;
        for cell in cells {
            weights[cell.index()] = ONE as u16 | cell.index() as u16;
            unsettled += ONE | cell.index() as u32;
        }
        for (place, other) in self.swaps(start) {
            unsettled -= u32::from(weights[other]);
            if unsettled < 2 * ONE {
                return Some(Cell::from_index((unsettled - ONE) as usize));
            }
            weights[other] = weights[place];
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every draw is met in every role, well past the most that any known puzzle uses (1.13 million).
    #[test]
    fn the_sum_rule_swaps_as_the_sine_does() {
        let draws: Vec<f64> = (0..2_000_080).map(|n| (f64::from(81 + n).sin() * 1e4).rem_euclid(1.0)).collect();
        let shuffles = Shuffles::new();
        for (start, draws) in draws.windows(80).enumerate() {
            for ((place, other), draw) in shuffles.swaps(start as u32).zip(draws) {
                assert_eq!(other, (draw * (place + 1) as f64) as usize, "the shuffle from {start}");
            }
        }
    }
}
